import { isPartOfCode } from '../scan.js';
import type { Span } from '../../text/span.js';
import { wordSet } from '../../text/word-set.js';
import { capitalized } from '../../text/letter-case.js';
import { isWord, wordListOf } from '../lexicon/dictionary.js';
import type { Block } from '../nodes.js';
import type { Token } from '../token.js';
import { isOwn } from './prose.js';

export type HeadingCase = 'title' | 'sentence';

export interface HeadingFact {
  level: number;
  /** The words whose capital depends on the case, at their offsets in the span. */
  words: { at: number; text: string }[];
  isFirstLower: boolean;
}

export interface Heading {
  level: number;
  written: HeadingCase;
  /** In the other case. Undefined if there is no telling which of its words are names. */
  recased?: string;
}

/** Some guide or other keeps these in lower case in a title, so they prove nothing. */
const MINOR_WORDS =
  wordSet(`a an the and but or nor for so yet as at by in of off on per to up via vs with from into onto over
  about after against among before between through under upon versus within without if than de la van von`);
const MOST_WORDS = 12;
/** From one shown character to the next, across `***`. */
const LONGEST_EMPHASIS_GAP = 4;

function isFreeToVary(block: Block, token: Token, before: Token | undefined): boolean {
  const followsWord = before !== undefined && (before.kind === 'word' || /^[,&'‘]$/.test(before.text));
  return (
    followsWord && isOwn(token) && /^[A-Za-z][a-z'’-]+$/.test(token.text) && !isPartOfCode(token, { block })
  );
}

/** A link takes its capitals from another title, and brackets often hold a name or an aside in lower case. */
function hasBorrowedCapitals({ text, plain: { offsets } }: Block): boolean {
  const hasAddress = offsets.some(
    (offset, at) => at > 0 && offset - (offsets[at - 1] ?? 0) > LONGEST_EMPHASIS_GAP,
  );
  return hasAddress || text.includes('(');
}

/** Undefined unless the block is a heading with a word whose capital depends on the case. */
export function headingIn(block: Block): { span: Span; text: string; fact: HeadingFact } | undefined {
  const sentence = block.kind === 'heading' ? block.children.at(-1) : undefined;
  if (!sentence || sentence.words.length > MOST_WORDS || hasBorrowedCapitals(block)) return undefined;
  const { tokens, start, text } = sentence;
  const words = tokens
    .filter((token) => isFreeToVary(block, token, tokens[token.index - 1]))
    .map((token) => ({ at: token.start - start, text: token.text }));
  const fact = { level: block.level, words, isFirstLower: /^[a-z]+ /.test(text) };
  return words.length > 0 ? { span: sentence, text, fact } : undefined;
}

interface WrittenHeading {
  text: string;
  fact: HeadingFact;
}

function recase(use: WrittenHeading, change: (word: string) => string): string {
  const replace = (heading: string, { at, text }: HeadingFact['words'][number]): string =>
    heading.slice(0, at) + change(text) + heading.slice(at + text.length);
  return use.fact.words.reduce(replace, use.text);
}

/** Undefined if it could be in either case, as "Meeting with Ada Brook" could. `body` is the text under it. */
export function caseOfHeading(use: WrittenHeading, body: string): Heading | undefined {
  const { level, words, isFirstLower } = use.fact;
  // Many writers of titles leave "is" in lower case, although no guide does.
  const major = words
    .map(({ text }) => text)
    .filter((word) => word !== 'is' && !MINOR_WORDS.has(word.toLowerCase()));
  if (major.length === 0 || isFirstLower) return undefined;
  if (major.some((word) => /^[a-z]/.test(word))) {
    const recased = recase(use, (word) =>
      MINOR_WORDS.has(word) ? word : word.split('-').map(capitalized).join('-'),
    );
    return { level, written: 'sentence', recased };
  }

  const isLowerInBody = (word: string): boolean => body.includes(` ${word.toLowerCase().replace(/s$/, '')}`);
  const isNoName = (word: string): boolean =>
    isWord(word.toLowerCase()) && !wordListOf('us').has(word) && !body.includes(` ${word}`);
  const isAllEveryday = major.every((word) => isLowerInBody(word) || isNoName(word));
  const isTitleOfSomething = body.includes(` ${use.text}`);
  if (isTitleOfSomething || !(isAllEveryday || major.some(isLowerInBody))) return undefined;
  const recased = isAllEveryday ? recase(use, (word) => word.toLowerCase()) : undefined;
  return { level, written: 'title', recased };
}
