import type { Entry, Name } from './entry.js';
import { Groups } from './groups.js';
import { BREAK, pairKey, type Vocabulary } from './vocabulary.js';

export interface Mention {
  name: Name;
  count: number;
  /** Whether it stands in the very words of the name somewhere, and not just in other forms of them. */
  isExact: boolean;
}

interface Named {
  entry: Entry;
  name: Name;
}

/** Finds the titles and aliases of notes in a text. */
export class Mentions {
  /** By a name's first two terms. */
  private readonly byOpening = new Groups<number, Entry>();

  constructor(private readonly vocabulary: Vocabulary) {}

  add(entry: Entry): void {
    for (const { words } of entry.names) this.byOpening.add(this.openingOf(words), entry);
  }

  remove(entry: Entry): void {
    for (const { words } of entry.names) this.byOpening.delete(this.openingOf(words), entry);
  }

  /** For each note that the words mention, its longest name among them. */
  in(words: Int32Array): Map<Entry, Mention> {
    const mentions = new Map<Entry, Mention>();
    for (let at = 0; at < words.length; at++) {
      for (const { entry, name } of this.namesAt(words, at)) {
        const mention = mentions.get(entry) ?? { name, count: 0, isExact: false };
        if (name.words.length > mention.name.words.length) mention.name = name;
        mention.count++;
        mention.isExact ||= name.words.every((word, index) => word === words[at + index]);
        mentions.set(entry, mention);
      }
    }
    return mentions;
  }

  /** Whether the words hold one of the names. */
  has(words: Int32Array, names: Name[]): boolean {
    const { termOfWord } = this.vocabulary;
    return names.some((name) => {
      const first = termOfWord[name.words[0] ?? BREAK];
      for (let at = 0; at < words.length; at++) {
        if (termOfWord[words[at] ?? BREAK] === first && this.standsAt(name, words, at)) return true;
      }
      return false;
    });
  }

  private namesAt(words: Int32Array, at: number): Named[] {
    const [first, second] = [this.termAt(words, at), this.termAt(words, at + 1)];
    const single = this.byOpening.get(pairKey(first, BREAK));
    const longer = this.byOpening.get(pairKey(first, second));
    if (single.size + longer.size === 0) return [];
    return [...new Set([...single, ...longer])].flatMap((entry) => {
      const names = entry.names.filter((name) => this.standsAt(name, words, at));
      const [name] = names.sort((a, b) => b.words.length - a.words.length);
      return name ? { entry, name } : [];
    });
  }

  private standsAt(name: Name, words: Int32Array, at: number): boolean {
    return name.words.every((_, index) => this.termAt(name.words, index) === this.termAt(words, at + index));
  }

  private termAt(words: ArrayLike<number>, at: number): number {
    return this.vocabulary.termOfWord[words[at] ?? BREAK] ?? BREAK;
  }

  private openingOf(words: number[]): number {
    return pairKey(this.termAt(words, 0), this.termAt(words, 1));
  }
}
