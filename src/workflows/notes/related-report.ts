import type { Excerpt } from './excerpt.js';

export interface ListedNote {
  path: string;
  isLinked: boolean;
  reasons: string[];
  passage?: Excerpt;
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
