// A note read as one message. Spans here are in the note's source.
import type { Span } from '../../../text/span.js';
import { sourceSpan } from '../../engine/place.js';
import type { Draft, DraftBlock } from '../../rule.js';

const HEADER_LINES = /^(?:[*_]*(?:subject|to|cc|bcc|from|channel)[*_]*:.*\s*)+/i;
const QUOTE_INTRODUCTION = /wrote:\s*$/;

export interface Message extends Span {
  blocks: DraftBlock[];
}

/** The message without a title, header lines such as `Subject:`, or the quoted mail under it. */
export function messageIn({ note, blocks }: Draft): Message | undefined {
  const textOf = ({ start, end }: Span): string => note.slice(start, end);
  const startOf = (block: Span): number => block.start + (HEADER_LINES.exec(textOf(block))?.[0].length ?? 0);
  const prose = blocks.filter(({ kind, text }) => kind !== 'comment' && text.trim());
  const opening = prose.findIndex((block) => block.kind !== 'heading' && startOf(block) < block.end);
  if (opening === -1) return undefined;
  const quoting = prose.findIndex(({ text }, index) => index > opening && QUOTE_INTRODUCTION.test(text));
  const isReply = quoting === prose.length - 1;
  const own = prose.slice(opening, isReply ? quoting : undefined);
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return undefined;
  return { blocks: own, start: startOf(first), end: last.start + textOf(last).trimEnd().length };
}

/** A span of a block's plain text, in the note. */
export function inNote(block: DraftBlock, span: Span): Span {
  const { start, end } = sourceSpan(block.mapping, span);
  return { start: block.start + start, end: block.start + end };
}

/** The block's words that a finding may touch. */
export function openWords(block: DraftBlock): Span[] {
  return [...block.text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu)]
    .filter(({ index }) => !block.mapping.shielded[index])
    .map(({ 0: word, index }) => inNote(block, { start: index, end: index + word.length }));
}
