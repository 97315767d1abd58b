import { applyEdits, type Edit } from '../text/edits.js';
import { HIDDEN, maskNote } from '../note/mask.js';
import { countWords } from '../text/words.js';
import {
  anyOf,
  CALLOUT_MARK,
  HEADING_MARK,
  LIST_MARK,
  TASK_BOX,
  TEMPLATE_TAG,
  WEB_ADDRESS,
} from '../note/syntax.js';
import { propertiesOf } from '../note/properties.js';
import { inlineTags, isTagUnder, replaceTags, tagsOf } from '../note/tags.js';
import { withoutApparatus } from '../note/shown-text.js';

export type StubKind = 'tagged' | 'empty' | 'one-liner';

/** A longer line is a paragraph. */
const ONE_LINER_WORDS = 40;
const HEADING = anyOf(`^ {0,3}${HEADING_MARK}.*`, String.raw`^.+\n {0,3}(?:=+|-{2,}) *$`);
/** What a template leaves to fill in: a variable, a task's box, a numbered item, a callout or a label with no value. */
const BLANKS = anyOf(
  TEMPLATE_TAG,
  String.raw`^[\s>]*(?:${LIST_MARK}(?:\s+${TASK_BOX}|\s|$)|${CALLOUT_MARK})`,
  String.raw`^[^:\n]{1,30}::?\**\s*$`,
);
const ADDRESS = anyOf(WEB_ADDRESS);

/** The words that a reader sees, leaving out addresses and tags. */
export function countShownWords(markdown: string): number {
  return countWords(withoutApparatus(replaceTags(markdown, () => '')).replace(ADDRESS, ' '));
}

export function isStubTag(tag: string): boolean {
  return isTagUnder(tag, 'stub');
}

function* contentLines(note: string): Generator<string, undefined> {
  for (const written of maskNote(note).replaceAll(HIDDEN, '').replace(HEADING, '').split('\n')) {
    const line = written.replace(BLANKS, '');
    if (/https?:|\uFFFC/.test(line) || countShownWords(line) > 0) yield line;
  }
}

/** Why the note is a stub, or undefined if it is none. */
export function stubKindOf(note: string): StubKind | undefined {
  if (tagsOf(propertiesOf(note)).some(isStubTag)) return 'tagged';
  if (/#stub/i.test(note) && inlineTags(note).some(({ name }) => isStubTag(name))) return 'tagged';
  const [line, second] = contentLines(note);
  if (line === undefined) return 'empty';
  return second === undefined && countShownWords(line) <= ONE_LINER_WORDS ? 'one-liner' : undefined;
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
