import { isPartOfCode } from '../../../english/scan.js';
import { wordSet } from '../../../text/word-set.js';
import { capitalized } from '../../../text/letter-case.js';
import { isWord, wordListOf } from '../../../english/lexicon/dictionary.js';
import type { Block } from '../../../english/nodes.js';
import type { Token } from '../../../english/token.js';
import type { BlockSummary, GatherContext, Use } from '../../rule.js';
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

function isFreeToVary(block: Block, token: Token, before: Token | undefined): boolean {
  const followsWord = before !== undefined && (before.kind === 'word' || /^[,&'‘()]$/.test(before.text));
  return followsWord && isOwn(token) && /^[A-Za-z][a-z'’-]+$/.test(token.text) && !isPartOfCode(token, { block });
}

export function gatherHeading(block: Block, { keep }: GatherContext<HeadingFact>): void {
  const sentence = block.kind === 'heading' ? block.children.at(-1) : undefined;
  if (!sentence || sentence.words.length > MOST_WORDS) return;
  const { tokens, start } = sentence;
  const words = tokens
    .filter((token) => isFreeToVary(block, token, tokens[token.index - 1]))
    .map((token) => ({ at: token.start - start, text: token.text }));
  if (words.length > 0)
    keep(sentence, { level: block.level, words, isFirstLower: /^[a-z]+ /.test(sentence.text) });
}

function recase(use: Use<HeadingFact>, change: (word: string) => string): string {
  const replace = (heading: string, { at, text }: HeadingFact['words'][number]): string =>
    heading.slice(0, at) + change(text) + heading.slice(at + text.length);
  return use.fact.words.reduce(replace, use.text);
}

function sectionText({ index, section }: BlockSummary, blocks: BlockSummary[]): string {
  let text = '';
  for (let at = index + 1; blocks[at]?.section === section; at++) text += `\n${blocks[at]?.text}`;
  return text;
}

/** Undefined if it could be in either case, as "Meeting with Ada Brook" could. */
export function readHeading(use: Use<HeadingFact>, blocks: BlockSummary[]): Heading | undefined {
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

  const body = sectionText(use.block, blocks);
  const isLowerInBody = (word: string): boolean => body.includes(` ${word.toLowerCase().replace(/s$/, '')}`);
  const isNoName = (word: string): boolean =>
    isWord(word.toLowerCase()) && !wordListOf('us').has(word) && !body.includes(` ${word}`);
  const isAllEveryday = major.every((word) => isLowerInBody(word) || isNoName(word));
  const isTitleOfSomething = body.includes(` ${use.text}`);
  if (isTitleOfSomething || !(isAllEveryday || major.some(isLowerInBody))) return undefined;
  const recased = isAllEveryday ? recase(use, (word) => word.toLowerCase()) : undefined;
  return { level, written: 'title', recased };
}
