import { HashTable } from './hash-table.js';
import { IntList } from './int-list.js';
import { termOf, wordsOfRun } from './terms.js';

/** Ends each line, and each label before a colon, in a list of word ids. */
export const BREAK = 0;
const IGNORED = 1;

/** One number for two terms, whose ids stay far below the factor. */
export const pairKey = (first: number, second: number): number => first * 2 ** 24 + second;

enum Kind {
  Other,
  Letter,
  Apostrophe,
  Break,
}

function kindOfAscii(code: number): Kind {
  const character = String.fromCharCode(code);
  if (/[a-z\d]/i.test(character)) return Kind.Letter;
  if (character === "'") return Kind.Apostrophe;
  return /[\n\r:]/.test(character) ? Kind.Break : Kind.Other;
}

const ASCII_KINDS = Uint8Array.from({ length: 128 }, (_, code) => kindOfAscii(code));
const LOWER_CASE_BIT = 32;

/** Numbers the words of a vault and their terms. The forms of one word have different ids and the same term. */
export class Vocabulary {
  private readonly words = ['', ''];
  private readonly terms = new IntList();
  private readonly wordIds = new Map<string, number>();
  private readonly termIds = new Map<string, number>();
  private readonly asciiRuns = new HashTable();
  private readonly found = new IntList();

  constructor() {
    this.terms.push(BREAK);
    this.terms.push(BREAK);
  }

  /** The term of each word id. Terms count from 1. Reading more text may replace the array. */
  get termOfWord(): Int32Array {
    return this.terms.values;
  }

  get termCount(): number {
    return this.termIds.size + 1;
  }

  spelling(word: number): string {
    return this.words[word] ?? '';
  }

  /** The ids of the telling words in order, with a `BREAK` after each stretch. */
  read(text: string): Int32Array {
    const { found } = this;
    found.length = 0;
    for (let at = 0; at < text.length;) {
      const code = text.charCodeAt(at);
      const kind = code < 128 ? ASCII_KINDS[code] : Kind.Letter;
      if (kind === Kind.Break) this.endStretch();
      at = kind === Kind.Letter ? this.readRun(text, at) : at + 1;
    }
    this.endStretch();
    return found.copy();
  }

  private endStretch(): void {
    const { found } = this;
    if (found.length > 0 && found.values[found.length - 1] !== BREAK) found.push(BREAK);
  }

  /** Gives the offset after the run. A plain English word that was seen before costs no string. */
  private readRun(text: string, start: number): number {
    let first = 0x811c9dc5;
    let second = 0;
    let isAscii = true;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code >= 128) isAscii = false;
      else if (ASCII_KINDS[code] === Kind.Other || ASCII_KINDS[code] === Kind.Break) break;
      first = Math.imul(first ^ (code | LOWER_CASE_BIT), 0x01000193);
      second = (Math.imul(second, 0x9e3779b1) + (code | LOWER_CASE_BIT)) | 0;
    }

    const known = isAscii ? this.asciiRuns.get(first | 1, second) : 0;
    if (known > IGNORED) this.found.push(known);
    if (known) return end;
    const ids = wordsOfRun(text.slice(start, end)).map((word) => this.idOf(word));
    if (isAscii) this.asciiRuns.set(first | 1, second, ids[0] ?? IGNORED);
    for (const id of ids) if (id !== IGNORED) this.found.push(id);
    return end;
  }

  private idOf(found: string): number {
    const known = this.wordIds.get(found);
    if (known) return known;
    // A slice would keep the whole note alive.
    const word = [...found].join('');
    const term = termOf(word);
    if (term === undefined) {
      this.wordIds.set(word, IGNORED);
      return IGNORED;
    }
    if (!this.termIds.has(term)) this.termIds.set(term, this.termCount);
    this.terms.push(this.termIds.get(term) ?? BREAK);
    this.wordIds.set(word, this.words.length);
    return this.words.push(word) - 1;
  }
}
