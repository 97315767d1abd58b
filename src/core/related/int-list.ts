/** A list of 32-bit integers that grows at its end. */
export class IntList {
  length = 0;
  /** Holds the list in its first `length` places. */
  values: Int32Array;

  constructor(capacity = 16) {
    this.values = new Int32Array(capacity);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.length++] = value;
  }

  copy(): Int32Array {
    return this.values.slice(0, this.length);
  }
}
