const NONE: ReadonlySet<never> = new Set();

/** Sets of values by key. A key goes when its last value does. */
export class Groups<Key, Value> {
  private readonly groups = new Map<Key, Set<Value>>();

  get(key: Key): ReadonlySet<Value> {
    return this.groups.get(key) ?? NONE;
  }

  add(key: Key, value: Value): void {
    const group = this.groups.get(key);
    if (group) group.add(value);
    else this.groups.set(key, new Set([value]));
  }

  delete(key: Key, value: Value): void {
    const group = this.groups.get(key);
    group?.delete(value);
    if (group?.size === 0) this.groups.delete(key);
  }
}
