import { splitSentences, unwrapped } from '../../english/sentences.js';
import { TOKENS } from '../../messages/sample.js';
import { OPAQUE } from '../../note/mask.js';
import { plainTextOf } from '../../note/plain-text.js';
import { isUnfencedCode } from '../../note/unfenced-code.js';
import type { Token } from '../../english/token.js';
import { tokenize } from '../../english/tokenize.js';

export interface ReadMessage {
  /** The paragraphs of prose, each with its sentences, untagged. */
  paragraphs: Token[][][];
  hasPastedCode: boolean;
}

const NOT_PROSE = new RegExp([TOKENS.link, TOKENS.mention, TOKENS.code].join('|'), 'g');
const CODE_SYMBOL = /^[={}\\|#<^]$/;
const LONGEST_LABEL = 3;

export const blocksOf = (text: string): string[] => text.split(/\n\s*\n/).map((block) => block.trim());

export function sentencesOf(paragraph: string): Token[][] {
  const text = unwrapped(paragraph).replaceAll(TOKENS.emoji, '🙂').replace(NOT_PROSE, OPAQUE);
  return splitSentences(tokenize(plainTextOf(text)));
}

function isProse(sentence: Token[]): boolean {
  const count = (wanted: Token['kind']): number => sentence.filter(({ kind }) => kind === wanted).length;
  const hasSymbol = sentence.some(({ text }) => CODE_SYMBOL.test(text));
  return count('word') > count('number') + count('opaque') && !hasSymbol;
}

const startsLower = (sentence: Token[]): boolean => /^\p{Ll}/u.test(sentence[0]?.text ?? '');

/** A later paragraph may finish a sentence that code or a quotation broke off, or be a mere name or label. */
function isScrap(sentence: Token[], opening: Token[]): boolean {
  const isLabel = sentence.length <= LONGEST_LABEL && sentence.at(-1)?.kind !== 'punctuation';
  return isLabel || (startsLower(sentence) && !startsLower(opening));
}

export function readMessage(text: string): ReadMessage {
  const blocks = blocksOf(text);
  const paragraphs: Token[][][] = [];
  for (const block of blocks.filter((candidate) => !isUnfencedCode(candidate))) {
    const sentences = sentencesOf(block).filter(isProse);
    const [opening] = paragraphs[0] ?? [];
    if (opening && sentences[0] && isScrap(sentences[0], opening)) sentences.shift();
    if (sentences.length > 0) paragraphs.push(sentences);
  }
  return { paragraphs, hasPastedCode: blocks.some(isUnfencedCode) };
}
