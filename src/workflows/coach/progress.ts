import type { CoachEvent } from '../../core/coach/learning/events.js';
import { titleOf } from '../../core/coach/learning/wording.js';
import { DEFAULT_PROFILE } from '../../core/coach/profile.js';
import { progressOf, type Progress } from '../../core/coach/progress/progress.js';
import { progressMarkdown, progressReport, type ProgressReport } from '../../core/coach/progress/report.js';
import { TABLE_NAMES, tableText, type TableFormat } from '../../core/coach/progress/tables.js';
import { UserError } from '../../core/user-error.js';
import { localDate } from '../calendar.js';
import type { VaultFiles } from '../ports.js';
import { newStoredNote, storedNotePath } from '../stored/stored-note.js';
import { readStoredProfile, type CoachPorts } from './record.js';

/** `name`, or else "name (2)" and so on: the first for which none of its paths is taken. */
async function freeName(
  files: VaultFiles,
  name: string,
  pathsOf: (name: string) => string[],
): Promise<string> {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? name : `${name} (${copy})`;
    // A spreadsheet may have saved an earlier export in an encoding that cannot be read.
    const found = await Promise.all(
      pathsOf(candidate).map((path) => files.read(path).catch(takenIfUnreadable)),
    );
    if (found.every((text) => text === undefined)) return candidate;
  }
}

function takenIfUnreadable(error: unknown): string {
  if (error instanceof UserError) return '';
  throw error;
}

export async function readProgress(
  ports: CoachPorts,
): Promise<{ figures: Progress; report: ProgressReport }> {
  const figures = progressOf((await ports.history.read()).events, localDate);
  const profile = { ...DEFAULT_PROFILE, ...(await readStoredProfile(ports)) };
  return { figures, report: progressReport(figures, profile, titleOf) };
}

export interface TableExport {
  folder: string;
  paths: string[];
  write(): Promise<void>;
}

/** The three tables, in a folder of today's where they replace nothing. */
export async function planTableExport(
  files: VaultFiles,
  profileFolder: string,
  today: string,
  { events, format }: { events: readonly CoachEvent[]; format: TableFormat },
): Promise<TableExport> {
  const pathIn = (folder: string, table: string): string => `${folder}/${table}.${format}`;
  const pathsIn = (folder: string): string[] => TABLE_NAMES.map((table) => pathIn(folder, table));
  const folder = await freeName(files, [profileFolder, 'Exports', today].filter(Boolean).join('/'), pathsIn);
  return {
    folder,
    paths: pathsIn(folder),
    async write() {
      const texts = TABLE_NAMES.map((table) => [table, tableText(events, table, format)] as const);
      for (const [table, text] of texts) await files.update(pathIn(folder, table), (old) => old ?? text);
    },
  };
}

/** Writes the report as a new note beside the exported reviews, and gives its path. */
export async function saveProgressReport(
  files: VaultFiles,
  profileFolder: string,
  today: string,
  report: ProgressReport,
): Promise<string> {
  const pathOf = (title: string): string => storedNotePath(profileFolder, `Reviews/${title}`);
  const title = await freeName(files, `Writing progress ${today}`, (name) => [pathOf(name)]);
  const note = `${newStoredNote(title, 'progress', today)}\n${progressMarkdown(report)}`;
  await files.update(pathOf(title), (current) => current ?? note);
  return pathOf(title);
}
