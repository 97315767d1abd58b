import { applyEdits, type Edit } from '../text/edits.js';
import { HIDDEN, maskNote } from '../note/mask.js';
import { countWords } from '../text/words.js';
import { propertyTags } from './describe.js';
import { inlineTags, TAG } from './tags.js';

const STUB_TAG = 'stub';
export type StubKind = 'tagged' | 'empty' | 'one-liner';

/** A longer line is a paragraph. */
const ONE_LINER_WORDS = 40;
const HEADING = /^ {0,3}#{1,6}(?:\s.*)?$|^.+\n {0,3}(?:=+|-{2,}) *$/gm;
/** What a template leaves to fill in: a variable, a task's box, a numbered item, a callout or a label with no value. */
const BLANKS =
  /\{\{[^}\n]*\}\}|^[\s>]*(?:(?:[-*+]|\d+[.)])(?:\s+\[.\]|\s|$)|\[![\w-]+\])|^[^:\n]{1,30}::?\**\s*$/g;
const LINK_ADDRESS = /\]\([^)\]\n]*\)|\[\[[^[\]|\n]*\||https?:\/\/\S+/g;

/** The words that a reader sees, leaving out addresses and tags. */
export function countShownWords(markdown: string): number {
  const withoutTags = markdown.replace(TAG, (whole, _space, name?: string) => (name ? ' ' : whole));
  return countWords(withoutTags.replace(LINK_ADDRESS, ' '));
}

export function isStubTag(tag: string): boolean {
  return tag === STUB_TAG || tag.startsWith(`${STUB_TAG}/`);
}

function contentLines(note: string): string[] {
  const lines = maskNote(note).replaceAll(HIDDEN, '').replace(HEADING, '').split('\n');
  return lines
    .map((line) => line.replace(BLANKS, ''))
    .filter((line) => /https?:|\uFFFC/.test(line) || countShownWords(line) > 0);
}

/** Why the note is a stub, or undefined if it is none. */
export function stubKindOf(note: string): StubKind | undefined {
  if (propertyTags(note).some(isStubTag)) return 'tagged';
  if (/#stub/i.test(note) && inlineTags(note).some(({ name }) => isStubTag(name))) return 'tagged';
  const [line, ...others] = contentLines(note);
  if (line === undefined) return 'empty';
  return others.length === 0 && countShownWords(line) <= ONE_LINER_WORDS ? 'one-liner' : undefined;
}

/** Each tag takes one space with it, or its line if it stands alone. */
export function withoutInlineStubTags(note: string): string {
  const tag = inlineTags(note).find(({ name }) => isStubTag(name));
  if (!tag) return note;
  const before = note.slice(0, tag.start);
  const after = note.slice(tag.end);
  const startsLine = /(?:^\uFEFF?|\n)$/.test(before);
  const edit: Edit = { start: tag.start, end: tag.end, text: '' };
  if (startsLine) edit.end += /^[ \t]*(?:\r?\n)?/.exec(after)?.[0].length ?? 0;
  else if (/[^\n][ \t]$/.test(before)) edit.start--;
  return withoutInlineStubTags(applyEdits(note, [edit]));
}
