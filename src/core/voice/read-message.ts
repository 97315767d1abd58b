// This holds the tokenizer, so the plugin runs it in the worker only.
import { TOKENS } from '../messages/sample.js';
import { isEnglish } from '../text/prose/language.js';
import { OPAQUE } from '../text/prose/mask.js';
import { plainTextOf } from '../text/prose/plain-text.js';
import type { Token } from '../text/prose/token.js';
import { splitSentences, tokenize } from '../text/prose/tokenize.js';

export interface ReadMessage {
  /** Each holds its sentences, untagged. */
  paragraphs: Token[][][];
  isEnglish: boolean;
}

const NOT_PROSE = new RegExp([TOKENS.link, TOKENS.mention, TOKENS.code].join('|'), 'g');

export function readMessage(text: string): ReadMessage {
  const paragraphs = text
    .replaceAll(TOKENS.emoji, '🙂')
    .replace(NOT_PROSE, OPAQUE)
    .split(/\n\s*\n/)
    .map((paragraph) => splitSentences(tokenize(plainTextOf(paragraph.trim()))));
  return { paragraphs, isEnglish: isEnglish(paragraphs.flat(2)) };
}
