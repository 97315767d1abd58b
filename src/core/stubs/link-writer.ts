import type { LinkResolver } from '../note/link-resolver.js';

export interface Destination {
  path: string;
  /** A heading, or a block id with its `^`. */
  part?: string;
}

/** Obsidian's settings "Use [[Wikilinks]]" and "New link format". */
export interface LinkFormat {
  isMarkdown: boolean;
  paths: 'shortest' | 'relative' | 'absolute';
}

function relativePath(from: string, to: string): string {
  const folders = from.split('/').slice(0, -1);
  const parts = to.split('/');
  let shared = 0;
  while (shared < folders.length && folders[shared] === parts[shared]) shared++;
  return [...folders.slice(shared).map(() => '..'), ...parts.slice(shared)].join('/');
}

function encoded(address: string): string {
  return address.replace(/[%\s()<>#]/g, (mark) =>
    mark === '(' ? '%28' : mark === ')' ? '%29' : encodeURIComponent(mark),
  );
}

/** Writes links for the note at `from`. */
export class LinkWriter {
  constructor(
    readonly from: string,
    readonly resolver: LinkResolver,
    private readonly format: LinkFormat,
  ) {}

  /** The label is Markdown. A file name that no wikilink can hold gets a Markdown link. */
  link({ path, part }: Destination, label: string, isMarkdown = this.format.isMarkdown): string {
    const address = this.addressOf(path);
    if (isMarkdown || /[#^[\]|]/.test(address))
      return `[${label}](${encoded(address)}${part ? `#${encoded(part)}` : ''})`;
    const target = `${address.replace(/\.md$/i, '')}${part ? `#${part}` : ''}`;
    return label === target ? `[[${target}]]` : `[[${target}|${label}]]`;
  }

  private addressOf(path: string): string {
    if (this.format.paths === 'relative') return relativePath(this.from, path);
    const name = path.slice(path.lastIndexOf('/') + 1);

    const isEnough = this.resolver.resolve(name, this.from) === path;
    return this.format.paths === 'shortest' && isEnough ? name : path;
  }
}
