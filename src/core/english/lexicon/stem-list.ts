const [SLASH, LINE_FEED] = [0x2f, 0x0a];
/** A power of two, over twice the number of stems. */
const SLOTS = 2 ** 17;

const mixed = (hash: number, code: number): number => (Math.imul(hash, 31) + code) | 0;
const slotOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> 15;

/** The stems of a Hunspell dictionary, found in its own text through a hash table. A `Map` would take four times the memory. */
export class StemList {
  /** Where a stem's line starts. 0 is free, since the first line holds only the number of stems. */
  private readonly starts = new Int32Array(SLOTS);

  /** `dic` has lines of `stem/flags` or `stem`, each ending in a line feed. */
  constructor(private readonly dic: string) {
    for (
      let start = dic.indexOf('\n') + 1;
      start > 0 && start < dic.length;
      start = dic.indexOf('\n', start) + 1
    ) {
      let hash = 0;
      for (let at = start; !this.endsStem(at); at++) hash = mixed(hash, dic.charCodeAt(at));
      let slot = slotOf(hash);
      while (this.starts[slot] !== 0) slot = (slot + 1) % SLOTS;
      this.starts[slot] = start;
    }
  }

  /** The affix flags of the word's first letters and an ending, or undefined if they are no stem. */
  flagsOf(word: string, letters = word.length, ending = ''): string | undefined {
    const { dic, starts } = this;
    let hash = 0;
    for (let at = 0; at < letters; at++) hash = mixed(hash, word.charCodeAt(at));
    for (let at = 0; at < ending.length; at++) hash = mixed(hash, ending.charCodeAt(at));
    for (let slot = slotOf(hash); starts[slot] !== 0; slot = (slot + 1) % SLOTS) {
      const start = starts[slot] ?? 0;
      const end = start + letters + ending.length;
      if (this.endsStem(end) && dic.startsWith(word.slice(0, letters) + ending, start))
        return dic.slice(end + 1, dic.indexOf('\n', end));
    }
    return undefined;
  }

  /** The stems of the letters a to z that start with this one. */
  startingWith(letter: string): string[] {
    return this.dic.match(new RegExp(`^${letter}[a-z]+(?=/|$)`, 'gm')) ?? [];
  }

  private endsStem(at: number): boolean {
    const code = this.dic.charCodeAt(at);
    return code === SLASH || code === LINE_FEED || at >= this.dic.length;
  }
}
