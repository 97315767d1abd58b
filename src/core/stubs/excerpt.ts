import { quotableSpans } from '../english/sentence-spans.js';
import { BOM } from '../text/line-endings.js';
import { textAt, type Span } from '../text/span.js';
import { anyOf, COMMENT, hasTemplateTag, LIST_MARK, MARKDOWN_LINK, WIKILINK } from '../note/syntax.js';
import { countShownWords } from './stub.js';

/** A paragraph with more words is cut down to the sentences that matter. */
const LONG_PARAGRAPH = 70;
const LONGEST_EXCERPT = 150;
const LEAST_OWN_WORDS = 3;

const LEANS_BACK =
  /^(?:this|these|that|those|it|its|they|their|he|she|his|her|such|but|however|so|thus|therefore|instead|then|also|and|otherwise|here|hence|similarly|for example|in other words)\b/i;
const POINTER =
  /^[\s*_>(]*(?:see|related|relates to|more|read more|source|from|via|cf|part of|next|previous|up|parent|notes? (?:from|on|for))\b[^[]{0,25}\[/i;
const APPARATUS = /^\[\^[^[\]]+\]:|^[*_]*(?:sources?|references?|tags?|author|url|links?)[*_]*:/i;
const LIST_MARKER = new RegExp(String.raw`^([ \t>]*)${LIST_MARK}[ \t]`);
const LINK_OR_COMMENT = anyOf(WIKILINK, MARKDOWN_LINK, COMMENT);
const DISPLAY_MATH = /^\s*\$\$[^]{1,500}?\$\$/;

export function lineStartOf(note: string, offset: number): number {
  const start = offset === 0 ? 0 : note.lastIndexOf('\n', offset - 1) + 1;
  return note[start] === BOM ? start + 1 : start;
}

/** The sentence at `focus`, after those that it leans on and before one that leans on it. */
function sentencesAround(note: string, passage: Span, focus: number): Span {
  const sentences = quotableSpans(note, passage);
  const leansBack = (index: number): boolean =>
    LEANS_BACK.test(textAt(note, sentences[index] ?? { start: 0, end: 0 }));
  const at = Math.max(
    0,
    sentences.findIndex(({ end }) => focus < end),
  );
  let first = at;
  while (first > 0 && at - first < 2 && leansBack(first)) first--;
  const last = leansBack(at + 1) || at === 0 ? at + 1 : at;
  return { start: sentences[first]?.start ?? passage.start, end: sentences[last]?.end ?? passage.end };
}

/** Where the items end that are nested under a list item, or that a paragraph announces. */
function endOfList(note: string, passage: Span, ownIndent: number): number {
  const line = /[ \t]*\r?\n(?:[ \t]*\r?\n)?([ \t]*)(\S.*)/y;
  let { end } = passage;
  line.lastIndex = end;
  for (let match = line.exec(note); match; match = line.exec(note)) {
    const [, indent = '', rest = ''] = match;
    if (indent.length <= ownIndent || !LIST_MARKER.test(rest)) break;
    end = line.lastIndex - (rest.length - rest.trimEnd().length);
  }
  return end;
}

function withWhatItAnnounces(note: string, passage: Span, excerpt: Span): Span {
  if (excerpt.end < passage.end) return excerpt;
  const marker = LIST_MARKER.exec(note.slice(lineStartOf(note, passage.start), passage.start));
  const isOpen = !/[.!?][\s*_)"”]*$/.test(textAt(note, excerpt));
  if (!marker && !isOpen) return excerpt;
  const formula = DISPLAY_MATH.exec(note.slice(passage.end, passage.end + 600))?.[0];
  const end = formula ? passage.end + formula.length : endOfList(note, passage, marker?.[1]?.length ?? -1);
  return countShownWords(note.slice(excerpt.start, end)) <= LONGEST_EXCERPT ? { ...excerpt, end } : excerpt;
}

/** False for a bare link, a "see also", a footnote, template code, and a lead-in to something that is not quoted. */
function saysSomething(text: string): boolean {
  if (/:[\s*_]*$/.test(text) || hasTemplateTag(text) || countShownWords(text) > LONGEST_EXCERPT) return false;
  const ownWords = countShownWords(text.replace(LINK_OR_COMMENT, ' '));
  return ownWords >= (POINTER.test(text) ? 4 * LEAST_OWN_WORDS : LEAST_OWN_WORDS);
}

/** The part of a passage around `focus` that can be read on its own, or undefined if there is none. */
export function excerptOf(note: string, passage: Span, focus = passage.start): Span | undefined {
  if (APPARATUS.test(textAt(note, passage))) return undefined;
  const isLong = countShownWords(textAt(note, passage)) > LONG_PARAGRAPH;
  const { start, end } = withWhatItAnnounces(
    note,
    passage,
    isLong ? sentencesAround(note, passage, focus) : passage,
  );
  const text = note.slice(start, end).trimEnd();
  return saysSomething(text) ? { start, end: start + text.length } : undefined;
}

/** Whether the text begins by referring to something before it. */
export function leansOnContext(text: string): boolean {
  return LEANS_BACK.test(text);
}
