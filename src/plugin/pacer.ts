/** Spreads long work on the main thread over stretches, between which the window gets a turn. */
export class Pacer {
  private restedAt = performance.now();

  constructor(private readonly stretchMilliseconds: number) {}

  get isDue(): boolean {
    return performance.now() - this.restedAt >= this.stretchMilliseconds;
  }

  async restIfDue(): Promise<void> {
    if (!this.isDue) return;
    await new Promise((resolve) => window.setTimeout(resolve));
    this.restedAt = performance.now();
  }

  async finish(steps: Iterator<void>): Promise<void> {
    while (!steps.next().done) await this.restIfDue();
  }
}
