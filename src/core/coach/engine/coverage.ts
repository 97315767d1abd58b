// How much of a note the rules could read.
import type { Block } from '../../english/nodes.js';
import type { OtherText } from '../../note/blocks.js';
import type { Span } from '../../text/span.js';
import { countWords } from '../../text/words.js';
import type { DraftBlock, SourceMapping } from '../rule.js';
import { sourceSpan } from './place.js';

type Reason = OtherText['kind'] | 'otherLanguage';

/** Numbers of words. All but `outsideSelection` are of the text that was asked for. */
export interface Coverage {
  checked: number;
  unchecked: Record<Reason | 'outsideSelection', number>;
}

/** Words of a block that get no findings. The span is in the block's source. */
export interface Unchecked extends Span {
  kind: Reason;
  words: number;
}

interface ReadNote {
  blocks: (DraftBlock & { analysis: { unchecked: Unchecked[] } })[];
  others: OtherText[];
}

export function uncheckedIn({ children, text }: Block, mapping: SourceMapping): Unchecked[] {
  const betweenSentences = [...children, { start: text.length }].map(({ start }, index) => ({
    start: children[index - 1]?.end ?? 0,
    end: start,
  }));
  const stretches = (kind: Reason, spans: Span[]): Unchecked[] =>
    spans.flatMap((span) => {
      const words = countWords(text.slice(span.start, span.end));
      return words > 0 ? [{ ...sourceSpan(mapping, span), kind, words }] : [];
    });
  return [...stretches('otherLanguage', betweenSentences), ...stretches('quotation', mapping.quotations)];
}

export function coverageOf(note: string, { blocks, others }: ReadNote, range: Span): Coverage {
  const unchecked = { otherLanguage: 0, quotation: 0, code: 0, outsideSelection: 0 };
  const wordsInRange = (start: number, end: number, known?: number): number =>
    known !== undefined && range.start <= start && end <= range.end
      ? known
      : countWords(note.slice(Math.max(start, range.start), Math.min(end, range.end)));
  let checked = 0;
  for (const { kind, start, end } of others) unchecked[kind] += wordsInRange(start, end);
  for (const { kind, start, end, counts, analysis } of blocks) {
    const all = analysis.unchecked.reduce(
      (words, part) => words + (part.kind === 'otherLanguage' ? part.words : 0),
      counts.words,
    );
    let left = Math.min(all, wordsInRange(start, end, all));
    if (kind === 'comment') unchecked.code = Math.max(0, unchecked.code - left);
    else unchecked.outsideSelection += all - left;
    for (const part of analysis.unchecked) {
      const words = Math.min(left, wordsInRange(start + part.start, start + part.end, part.words));
      unchecked[part.kind] += words;
      left -= words;
    }
    checked += left;
  }
  return { checked, unchecked };
}
