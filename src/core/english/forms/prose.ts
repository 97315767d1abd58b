// Which of a note's words count as evidence of the writer's habits.
import type { Span } from '../../text/span.js';
import type { Block, Sentence } from '../nodes.js';
import type { Token } from '../token.js';

const FEWEST_WORDS_OF_PROSE = 5;

/** A finished sentence with a verb, as opposed to a heading, a table cell or a jotting. */
export function isRunningProse(sentence: Sentence): boolean {
  const { block, words } = sentence;
  return (
    (block.kind === 'paragraph' || block.kind === 'item') &&
    words.length >= FEWEST_WORDS_OF_PROSE &&
    sentence.isTerminated &&
    words.some(({ pos, clitic }) => pos === 'VERB' || pos === 'AUX' || (pos === 'PRON' && clitic !== ''))
  );
}

const proseByBlock = new WeakMap<Block, Sentence[]>();

/** Its sentences of running prose, found once for all the rules that ask. */
export function proseOf(block: Block): Sentence[] {
  const sentences = proseByBlock.get(block) ?? block.children.filter(isRunningProse);
  proseByBlock.set(block, sentences);
  return sentences;
}

/** Whether the writer chose its form: it is not quoted, not a link to a note and not code. */
export function isOwn(token: Token): boolean {
  return !token.isShielded && !token.isQuoted;
}

/** Whether emphasis or a link begins or ends at it. Titles and the labels of buttons are set off that way. */
export function touchesMarkup({ plain: { offsets } }: Block, { start, end }: Span): boolean {
  const skipsAt = (at: number): boolean => (offsets[at] ?? 0) - (offsets[at - 1] ?? -1) > 1;
  return skipsAt(start) || skipsAt(end);
}

export interface Match extends Span {
  parts: Partial<Record<string, string>>;
}

/** Where a global pattern matches from the start of one of the writer's own tokens. */
export function ownMatches(sentence: Sentence, pattern: RegExp): Match[] {
  // Unlike matchAll, search does not copy the pattern, and most sentences have no match.
  if (sentence.text.search(pattern) === -1) return [];
  const starts = new Set(sentence.tokens.filter(isOwn).map((token) => token.start));
  return [...sentence.text.matchAll(pattern)]
    .map(({ 0: text, index, groups = {} }) => {
      const start = sentence.start + index;
      return { start, end: start + text.length, parts: groups };
    })
    .filter(({ start }) => starts.has(start));
}

export function wordsOf(table: string): string[] {
  return table.trim().split(/\s+/);
}
