// Reads a Hunspell dictionary. It keeps only the stems, and takes affixes off a word to look it up.
import { StemList } from './stem-list.js';

interface Affix {
  flag: string;
  /** What the stem loses. */
  strip: string;
  add: string;
  /** What the stem must end with. */
  condition: RegExp;
}

const AFFIX_RULE = /^(PFX|SFX) (\S) +(\S+) +(\S+) +(\S+)$/gm;
/** The flag of words that are right but should never be offered, such as slurs. */
const NEVER_SUGGEST = '!';

/** The keys of affixes: a word's first two letters, and its last one. */
const headOf = (word: string): number => word.charCodeAt(0) * 256 + word.charCodeAt(1);
const tailOf = (word: string): number => word.charCodeAt(word.length - 1);
const NO_AFFIXES: Affix[] = [];

export class WordList {
  readonly stems: StemList;
  private readonly prefixes = new Map<number, Affix[]>();
  private readonly suffixes = new Map<number, Affix[]>();

  constructor({ aff, dic }: { aff: Uint8Array; dic: Uint8Array }) {
    const decoder = new TextDecoder();
    for (const [, side, flag = '', strip = '', add = '', ending] of decoder
      .decode(aff)
      .matchAll(AFFIX_RULE)) {
      const affix = { flag, add, strip: strip === '0' ? '' : strip, condition: new RegExp(`${ending}$`) };
      const [affixes, edge] = side === 'PFX' ? [this.prefixes, headOf(add)] : [this.suffixes, tailOf(add)];
      affixes.set(edge, [...(affixes.get(edge) ?? []), affix]);
    }
    this.stems = new StemList(decoder.decode(dic));
  }

  /** Capitals must match. */
  has(word: string): boolean {
    return this.flagsOf(word) !== undefined;
  }

  canSuggest(word: string): boolean {
    return this.flagsOf(word)?.includes(NEVER_SUGGEST) === false;
  }

  private flagsOf(word: string): string | undefined {
    let flags = this.flagsOfStem(word, '');
    for (const { flag, add } of this.prefixes.get(headOf(word)) ?? NO_AFFIXES) {
      if (word.startsWith(add)) flags ??= this.flagsOfStem(word.slice(add.length), flag);
    }
    return flags;
  }

  private flagsOfStem(word: string, prefixFlag: string): string | undefined {
    const own = this.stems.flagsOf(word);
    if (own?.includes(prefixFlag)) return own;
    for (const { flag, strip, add, condition } of this.suffixes.get(tailOf(word)) ?? NO_AFFIXES) {
      const cut = word.length - add.length;
      if (word.charCodeAt(cut) !== add.charCodeAt(0) || !word.endsWith(add)) continue;
      const flags = this.stems.flagsOf(word, cut, strip);
      if (flags?.includes(flag) && flags.includes(prefixFlag) && condition.test(word.slice(0, cut) + strip))
        return flags;
    }
    return undefined;
  }
}
