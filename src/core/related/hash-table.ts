const FIRST_SIZE = 1024;
const SLOT = 3;

/**
 * Maps a text, given as two independent 32-bit hashes, to a positive number. Unlike a Map it needs no string
 * for a look-up, and making those strings would be most of the cost of indexing.
 */
export class HashTable {
  private slots = new Int32Array(FIRST_SIZE * SLOT);
  private mask = FIRST_SIZE - 1;
  private used = 0;

  /** 0 for a text that is not there. */
  get(first: number, second: number): number {
    return this.slots[this.slotOf(first, second) + 2] ?? 0;
  }

  /** A value of 0 removes the text. */
  set(first: number, second: number, value: number): void {
    const slot = this.slotOf(first, second);
    const isNew = this.slots[slot] === 0;
    this.slots[slot] = first | 1;
    this.slots[slot + 1] = second;
    this.slots[slot + 2] = value;
    if (isNew && ++this.used > this.mask * 0.7) this.rebuild();
  }

  private slotOf(first: number, second: number): number {
    const { slots, mask } = this;
    const key = first | 1;
    for (let place = (first ^ (first >>> 15)) >>> 1; ; place++) {
      const slot = (place & mask) * SLOT;
      const held = slots[slot];
      if (held === 0 || (held === key && slots[slot + 1] === second)) return slot;
    }
  }

  private rebuild(): void {
    const old = this.slots;
    let live = 0;
    for (let slot = 0; slot < old.length; slot += SLOT) if (old[slot + 2]) live++;
    const size = (this.mask + 1) * (live > this.mask * 0.35 ? 2 : 1);
    this.slots = new Int32Array(size * SLOT);
    this.mask = size - 1;
    this.used = 0;
    for (let slot = 0; slot < old.length; slot += SLOT) {
      const value = old[slot + 2];
      if (value) this.set(old[slot] ?? 0, old[slot + 1] ?? 0, value);
    }
  }
}
