import type { Span } from '../text/span.js';

export interface Link extends Span {
  /** The path or name as written, without heading, block or label. */
  target: string;
}

const FENCE = String.raw`^[ \t>]*(?<fence>\x60{3,}|~{3,})[^\x60\n]*\n[^]*?(?:^[ \t>]*\k<fence>|(?![^]))`;
const CODE_OR_COMMENT = String.raw`\x60[^\x60\n]{1,500}\x60|%%[^]{0,5000}?%%|<!--[^]{0,5000}?-->`;
const WIKILINK = String.raw`!?\[\[(?<wiki>[^\[\]\n]{1,500})\]\]`;
const DESTINATION = String.raw`<[^<>\n]{1,500}>|(?:[^()\s]|\([^()\s]{0,100}\)){1,500}`;
const MARKDOWN_LINK = String.raw`!?\[[^\[\]\n]{0,500}\]\((?<path>${DESTINATION})(?: "[^"\n]{0,200}")?\)`;
const LINK_OR_SKIPPED = new RegExp([FENCE, CODE_OR_COMMENT, WIKILINK, MARKDOWN_LINK].join('|'), 'gm');
const EXTERNAL = /^<?(?:[a-z][\w+.-]*:|\/\/)/i;

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function targetOf({ wiki, path }: Partial<Record<string, string>>): string {
  if (wiki) return wiki.replace(/\\?[|#].*/, '').trim();
  if (!path || EXTERNAL.test(path)) return '';
  return decoded(path.replace(/^<|>$/g, '').replace(/#.*/, ''));
}

/** Wikilinks, embeds and Markdown links to other files of the vault, outside code and comments. */
export function linksIn(note: string): Link[] {
  const links: Link[] = [];
  if (!note.includes('[')) return links;
  for (const { 0: whole, index, groups = {} } of note.matchAll(LINK_OR_SKIPPED)) {
    const target = targetOf(groups);
    if (target) links.push({ start: index, end: index + whole.length, target });
  }
  return links;
}
