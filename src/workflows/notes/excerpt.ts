import { rankPassages } from '../../core/related/rank-passages.js';
import { termOf, wordsOfRun } from '../../core/related/terms.js';
import { oneLine } from '../../core/text/line-endings.js';
import { textAt, type Span } from '../../core/text/span.js';
import { locatorOf } from '../../core/text/positions.js';
import { shownText, withoutLineMarks } from '../../core/note/shown-text.js';

/** A note's best passage, cut to a few lines and without its markup. */
export interface Excerpt {
  text: string;
  /** The shared words in `text`. */
  marks: Span[];
  heading?: string;
  /** Where the passage starts in its note, from 1. */
  line: number;
}

const LONGEST = 220;
const LEAD_IN = 60;
const LONGEST_SOURCE = 5000;

const readable = (markdown: string): string => oneLine(shownText(markdown)).normalize('NFC');

/** Words are compared as the index compares them, so "lens" marks "lenses". */
function marksIn(text: string, terms: string[]): Span[] {
  const termsIn = (words: string): string[] => wordsOfRun(words).flatMap((word) => termOf(word) ?? []);
  const wanted = new Set(terms.flatMap(termsIn));
  return [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)]
    .filter(({ segment }) => termsIn(segment).some((term) => wanted.has(term)))
    .map(({ segment, index }) => ({ start: index, end: index + segment.length }));
}

/** Whole words around the first mark. */
function shortened(text: string, firstMark: number): string {
  if (text.length <= LONGEST) return text;
  const start = firstMark < LONGEST / 2 ? 0 : Math.min(firstMark - LEAD_IN, text.length - LONGEST);
  let shown = text.slice(start, start + LONGEST);
  if (start > 0) shown = `…${shown.replace(/^\S{0,20} |^\p{Cs}/u, '')}`;
  return start + LONGEST < text.length ? `${shown.replace(/ \S{0,20}$|\p{Cs}$/u, '')}…` : shown;
}

/** If no passage has one of the terms, the note's first stands for it. */
export function excerptOf(note: string, terms: string[]): Excerpt | undefined {
  const [passage] = rankPassages(note, terms);
  if (!passage) return undefined;
  const whole = readable(withoutLineMarks(textAt(note, passage).slice(0, LONGEST_SOURCE)));
  const text = shortened(whole, marksIn(whole, terms)[0]?.start ?? 0);
  const { line } = locatorOf(note)(passage.start);
  return { text, marks: marksIn(text, terms), heading: passage.heading && readable(passage.heading), line };
}
