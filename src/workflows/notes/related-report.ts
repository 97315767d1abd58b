import type { VaultFiles } from '../ports.js';
import { isPrivateAt, type PrivacySettings } from '../privacy.js';
import type { Excerpt } from './excerpt.js';

export interface ListedNote {
  path: string;
  isLinked: boolean;
  reasons: string[];
  passage?: Excerpt;
  isPrivate?: true;
}

/** An agent reads the list, so a private note is only named. The words that it shares are its text too. */
export function withoutPrivateText(
  notes: ListedNote[],
  files: VaultFiles,
  settings: PrivacySettings,
): Promise<ListedNote[]> {
  return Promise.all(
    notes.map(async (note): Promise<ListedNote> => {
      const { path, isLinked } = note;
      if (!(await isPrivateAt(files, path, settings))) return note;
      return { path, isLinked, isPrivate: true, reasons: ['Private, so it is not quoted'] };
    }),
  );
}

/** What both command lines print. */
export function relatedReport(notes: ListedNote[]): string {
  const lines = notes.flatMap(({ path, isLinked, reasons, passage }) => [
    `${path}${passage ? `:${passage.line}` : ''}${isLinked ? ' (linked)' : ''}`,
    `  ${reasons.join(' · ')}`,
    ...(passage ? [`  > ${passage.text}`] : []),
  ]);
  return lines.join('\n') || 'No note is closely related.';
}
