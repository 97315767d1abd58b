import { withoutApparatus, withoutLineMarks } from '../note/shown-text.js';

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu;
/** The share of a passage's word pairs that must have been said for it to be a repeat. */
const REPEAT = 0.7;

function wordPairs(markdown: string): string[] {
  const words = withoutApparatus(withoutLineMarks(markdown)).normalize('NFC').toLowerCase().match(WORD) ?? [];
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

/** Remembers texts, to tell whether another says the same in nearly the same words. */
export class Said {
  private readonly texts: Set<string>[] = [];

  add(markdown: string): this {
    this.texts.push(new Set(wordPairs(markdown)));
    return this;
  }

  has(markdown: string): boolean {
    const pairs = wordPairs(markdown);
    return this.texts.some((text) => pairs.filter((pair) => text.has(pair)).length >= REPEAT * pairs.length);
  }
}
