function comparable(path: string): string {
  const plain = /[^ -~]/.test(path) ? path.normalize('NFC').replaceAll('\u00a0', ' ') : path;
  const lower = plain.toLowerCase();
  return lower.endsWith('.md') ? lower.slice(0, -'.md'.length) : lower;
}

/** What a note's path and every link that could lead to it have in common. */
export function linkName(pathOrTarget: string): string {
  return comparable(pathOrTarget.slice(pathOrTarget.lastIndexOf('/') + 1));
}

function besideNote(target: string, notePath: string): string {
  const parts = comparable(notePath).split('/').slice(0, -1);
  for (const part of target.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Finds the note that a link leads to: by its full path, beside the linking note, or by the end of its path. */
export class LinkResolver {
  private readonly byName = new Map<string, Set<string>>();

  constructor(paths: Iterable<string> = []) {
    for (const path of paths) this.add(path);
  }

  add(path: string): void {
    const name = linkName(path);
    this.byName.set(name, (this.byName.get(name) ?? new Set<string>()).add(path));
  }

  remove(path: string): void {
    const namesakes = this.byName.get(linkName(path));
    namesakes?.delete(path);
    if (namesakes?.size === 0) this.byName.delete(linkName(path));
  }

  resolve(target: string, fromPath: string): string | undefined {
    const namesakes = this.byName.get(linkName(target));
    if (!namesakes) return undefined;
    if (namesakes.size === 1 && !target.includes('/')) return namesakes.values().next().value;

    const wanted = comparable(target).replace(/^\//, '');
    const beside = besideNote(wanted, fromPath);
    const ending = `/${wanted.replace(/^(?:\.\.?\/)+/, '')}`;
    const shortestFirst = [...namesakes].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    return (
      shortestFirst.find((path) => comparable(path) === wanted) ??
      shortestFirst.find((path) => comparable(path) === beside) ??
      shortestFirst.find((path) => `/${comparable(path)}`.endsWith(ending))
    );
  }
}
