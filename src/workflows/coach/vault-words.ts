// Which words the user writes in several notes. They are theirs, whatever the dictionary says.
import type { Finding } from '../../core/coach/finding.js';
import type { Standards } from '../../core/coach/profile.js';
import { isGenerated } from '../notes/scope.js';
import { interned } from '../../core/text/interned.js';

const WORD = /[a-z]{3,24}/g;
/** More than any finding asks for, so that a word stays known when some of these notes lose it. */
const NOTES_KEPT_PER_WORD = 8;
const NOTES_OF_LARGE_VAULT = 20;
const WORDS_PER_STEP = 1000;

/** A word and its plural count as one. */
const keyOf = (word: string): string => (word.endsWith('s') ? word.slice(0, -1) : word);

export class VaultWords {
  private readonly paths = new Set<string>();
  private readonly pathsByWord = new Map<string, string[]>();

  get size(): Standards['vault'] {
    return this.paths.size >= NOTES_OF_LARGE_VAULT ? 'large' : 'small';
  }

  /** Adds the note or replaces it. Idiolect's own notes quote misspellings, so they are left out. */
  set(path: string, text: string): void {
    Array.from(this.setInSteps(path, text));
  }

  /** As `set`, but it pauses often, so that a long note need not hold up the thread. */
  *setInSteps(path: string, text: string): Generator<void> {
    this.remove(path);
    if (isGenerated(text)) return;
    this.paths.add(path);
    let wordsRead = 0;
    for (const [word] of text.toLowerCase().matchAll(WORD)) {
      this.add(path, keyOf(word));
      if (++wordsRead % WORDS_PER_STEP === 0) yield;
    }
  }

  remove(path: string): void {
    if (!this.paths.delete(path)) return;
    for (const [word, paths] of this.pathsByWord) {
      const at = paths.indexOf(path);
      if (at >= 0) paths.splice(at, 1);
      if (paths.length === 0) this.pathsByWord.delete(word);
    }
  }

  /** The findings of the note at `path`, less those about a word that enough notes have. */
  withoutOwnWords(path: string, findings: Finding[]): Finding[] {
    return findings.flatMap(({ unlessUsed, ...finding }) => {
      if (!unlessUsed) return finding;
      const others = this.pathsByWord.get(keyOf(unlessUsed.word))?.filter((other) => other !== path) ?? [];
      return others.length + 1 >= unlessUsed.inNotes ? [] : finding;
    });
  }

  private add(path: string, key: string): void {
    const paths = this.pathsByWord.get(key);
    // A slice would keep the whole note alive.
    if (!paths) this.pathsByWord.set(interned(key), [path]);
    else if (paths.length < NOTES_KEPT_PER_WORD && paths.at(-1) !== path) paths.push(path);
  }
}
