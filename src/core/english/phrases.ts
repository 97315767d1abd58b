import type { Token } from './token.js';

export interface PhraseMatch<Value> {
  value: Value;
  tokens: Token[];
  start: number;
  end: number;
}

interface Found<Value> {
  value: Value;
  /** The index of the token after the phrase. */
  after: number;
}

/** Most branches are leaves, so their maps are made only when needed. */
interface Branch<Value> {
  byWord?: Map<string, Branch<Value>>;
  byLemma?: Map<string, Branch<Value>>;
  value?: Value;
}

/**
 * Finds many phrases in one walk over a sentence. A phrase is lower-case tokens with spaces between them.
 * `a|b` allows either, and `~make` allows any word whose lemma is "make".
 */
export class PhraseTable<Value> {
  private readonly root: Branch<Value> = {};

  constructor(entries: Iterable<readonly [phrase: string, value: Value]>) {
    for (const [phrase, value] of entries) this.add(this.root, phrase.split(' '), value);
  }

  /** The longest match at each place, left to right and without overlaps. */
  find(tokens: Token[]): PhraseMatch<Value>[] {
    const matches: PhraseMatch<Value>[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const found = this.longest(this.root, tokens, index);
      if (!found) continue;
      const matched = tokens.slice(index, found.after);
      matches.push({
        value: found.value,
        tokens: matched,
        start: matched[0]?.start ?? 0,
        end: matched.at(-1)?.end ?? 0,
      });
      index = found.after - 1;
    }
    return matches;
  }

  private add(branch: Branch<Value>, [word, ...rest]: string[], value: Value): void {
    if (word === undefined) branch.value = value;
    for (const alternative of word?.split('|') ?? []) {
      const isLemma = alternative.startsWith('~');
      const children = (branch[isLemma ? 'byLemma' : 'byWord'] ??= new Map<string, Branch<Value>>());
      const key = isLemma ? alternative.slice(1) : alternative;
      const child = children.get(key) ?? {};
      children.set(key, child);
      this.add(child, rest, value);
    }
  }

  private longest(branch: Branch<Value>, tokens: Token[], index: number): Found<Value> | undefined {
    const token = tokens[index];
    const wordChild = token && branch.byWord?.get(token.lower);
    const lemmaChild = token && !token.clitic ? branch.byLemma?.get(token.lemma) : undefined;
    const byWord = wordChild && this.longest(wordChild, tokens, index + 1);
    const byLemma = lemmaChild && this.longest(lemmaChild, tokens, index + 1);
    if (byLemma && (!byWord || byLemma.after > byWord.after)) return byLemma;
    if (byWord) return byWord;
    return branch.value === undefined ? undefined : { value: branch.value, after: index };
  }
}
