// Sentences as stretches of the Markdown source, for whoever counts, quotes or cuts them and needs no tags.
import { plainTextOf } from '../note/plain-text.js';
import { textAt, trimmed, type Span } from '../text/span.js';
import { anyOf, MARKDOWN_LINK, REFERENCE_LINK, WIKILINK } from '../note/syntax.js';
import { splitSentences } from './sentences.js';
import { tokenize } from './tokenize.js';

const PARAGRAPH_BREAK = /\n[ \t\r]*\n|\n(?=[ \t]*[-*+] )/g;
/** Links, brackets, emphasis and quotations, which would be left open by a cut. */
const ENCLOSED = anyOf(
  WIKILINK,
  MARKDOWN_LINK,
  REFERENCE_LINK,
  String.raw`\([^()]*\)|“[^”]*”|"[^"]*"`,
  String.raw`\*\*[^*]+\*\*|\*[^*\s][^*]*\*|\b_[^_]+_|==[^=]+==`,
);
const ENDS_IN_STOP = /[.?!…。！？][)\]"'”’»*_=]*(?:\[\^[^[\]]+\])*$/;

function cutAt(source: string, { start, end }: Span, cuts: number[]): Span[] {
  return [start, ...cuts]
    .map((from, index) => trimmed(source, { start: from, end: cuts[index] ?? end }))
    .filter((piece) => piece.start < piece.end);
}

/** Cuts in the white space between two sentences, so that markup stays with the words that it touches. */
function cutsIn(paragraph: string): number[] {
  const plain = plainTextOf(paragraph);
  const openers = splitSentences(tokenize(plain)).flatMap((sentence) => sentence.slice(0, 1));
  return openers.slice(1).map(({ start, gap }) => plain.offsets[start - gap.length] ?? paragraph.length);
}

/** Together they hold all of the text but the white space between them. */
export function sentenceSpans(source: string, within: Span = { start: 0, end: source.length }): Span[] {
  const breaks = [...textAt(source, within).matchAll(PARAGRAPH_BREAK)].map(
    ({ index }) => within.start + index,
  );
  return cutAt(source, within, breaks).flatMap((paragraph) => {
    const cuts = cutsIn(textAt(source, paragraph)).map((cut) => paragraph.start + cut);
    return cutAt(source, paragraph, cuts);
  });
}

export function sentencesIn(source: string): string[] {
  return sentenceSpans(source).map((span) => textAt(source, span));
}

/** Like `sentenceSpans`, but sentences stay together where markup spans them, or no more than a line break parts them. */
export function quotableSpans(source: string, within: Span = { start: 0, end: source.length }): Span[] {
  const enclosed = [...textAt(source, within).matchAll(ENCLOSED)].map(({ 0: text, index }) => ({
    start: within.start + index,
    end: within.start + index + text.length,
  }));
  const cuts = sentenceSpans(source, within)
    .filter((sentence) => ENDS_IN_STOP.test(textAt(source, sentence)))
    .map(({ end }) => end)
    .filter((cut) => !enclosed.some(({ start, end }) => start < cut && cut < end));
  return cutAt(source, within, cuts);
}
