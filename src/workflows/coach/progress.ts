import type { CoachEvent } from '../../core/coach/learning/events.js';
import { titleOf } from '../../core/coach/learning/wording.js';
import { progressOf, type Progress } from '../../core/coach/progress/progress.js';
import { progressMarkdown, progressReport, type ProgressReport } from '../../core/coach/progress/report.js';
import { TABLE_NAMES, tableText, type TableFormat } from '../../core/coach/progress/tables.js';
import { localDate } from '../calendar.js';
import type { VaultFiles } from '../ports.js';
import { readHabits } from './learned-habits.js';
import { profileIn } from './note-profile.js';
import { readStoredProfile, type CoachPorts } from './record.js';
import { createNote, freeName, inBrackets, isMissing } from '../stored/new-note.js';
import { StoredNote } from '../stored/stored-note.js';

const PROGRESS_NOTE = new StoredNote({ kind: 'progress', folder: 'Reviews' });

export async function readProgress(
  ports: CoachPorts,
): Promise<{ figures: Progress; report: ProgressReport }> {
  const figures = progressOf((await ports.history.read()).events, localDate);
  const stored = await readStoredProfile(ports);
  const settings = ports.settings();
  const learned = await readHabits(ports.files, settings.profileFolder);
  const { profile } = profileIn(undefined, { stored, settings, learned });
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
  const isFree = async (folder: string): Promise<boolean> =>
    (await Promise.all(pathsIn(folder).map((path) => isMissing(files, path)))).every(Boolean);
  const folder = await freeName(
    [profileFolder, 'Exports', today].filter(Boolean).join('/'),
    isFree,
    inBrackets,
  );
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
  const stem = `${PROGRESS_NOTE.folder(profileFolder)}/Writing progress ${today}`;
  const text = (title: string): string =>
    `${PROGRESS_NOTE.create(today, title)}\n${progressMarkdown(report)}`;
  return createNote(files, stem, text, inBrackets);
}
