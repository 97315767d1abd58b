export class Listeners {
  private readonly listeners = new Set<() => void>();

  /** Gives the function that removes it again. */
  add(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
