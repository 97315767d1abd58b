import { markdownReport, type ReportMode } from '../../core/coach/report/markdown-report.js';
import type { Review } from '../../core/coach/review.js';
import type { VaultFiles } from '../ports.js';
import { isPrivate } from '../privacy.js';
import type { Settings } from '../settings.js';
import { withProperties } from '../../core/note/properties.js';
import { newStoredNote, storedNotePath } from '../stored/stored-note.js';
import { titlesOf } from './note-profile.js';

export interface ReportRequest {
  path: string;
  note: string;
  review: Review;
  mode: ReportMode;
}

/** Writes the report as a new note beside earlier ones, and gives its path. That of a private note is private. */
export async function exportReport(
  files: VaultFiles,
  settings: Settings,
  today: string,
  { path, note, review, mode }: ReportRequest,
): Promise<string> {
  const name = `Review of ${titlesOf(path).join('').slice(0, 120)} ${today}`;
  for (let copy = 1; ; copy++) {
    const title = copy === 1 ? name : `${name} (${copy})`;
    const reportPath = storedNotePath(settings.profileFolder, `Reviews/${title}`);
    if ((await files.read(reportPath)) !== undefined) continue;
    const head = withProperties(newStoredNote(title, 'review', today), {
      note: `[[${path.replace(/\.md$/i, '')}]]`,
      mode,
      private: isPrivate(path, note, settings) || undefined,
    });
    await files.update(reportPath, (current) => current ?? `${head}\n${markdownReport(note, review, mode)}`);
    return reportPath;
  }
}
