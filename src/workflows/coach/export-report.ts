import { markdownReport, type ReportMode } from '../../core/coach/report/markdown-report.js';
import type { Review } from '../../core/coach/review.js';
import type { VaultFiles } from '../ports.js';
import { isPrivate } from '../privacy.js';
import type { Settings } from '../settings.js';
import { createNote, inBrackets } from '../stored/new-note.js';
import { StoredNote } from '../stored/stored-note.js';
import { titlesOf } from './note-profile.js';

const REVIEW_NOTE = new StoredNote({ kind: 'review', folder: 'Reviews' });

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
  const properties = {
    note: `[[${path.replace(/\.md$/i, '')}]]`,
    mode,
    private: isPrivate(path, note, settings) || undefined,
  };
  const text = (title: string): string =>
    `${REVIEW_NOTE.create(today, title, properties)}\n${markdownReport(note, review, mode)}`;
  return createNote(files, `${REVIEW_NOTE.folder(settings.profileFolder)}/${name}`, text, inBrackets);
}
