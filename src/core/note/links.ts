import type { Span } from '../text/span.js';
import { anyOf, CODE_IN_LINE, COMMENT, FENCED_CODE, MARKDOWN_LINK, WIKILINK } from './syntax.js';

export interface LinkParts {
  /** The path or name as written. Empty for a link within the note, or one that leads out of the vault. */
  target: string;
  /** What follows the `#`: a heading, or a block id with its `^`. */
  part?: string;
  /** What the writer gave it to show. */
  label?: string;
}

export type Link = Span & LinkParts;

const LINK_OR_SKIPPED = anyOf(FENCED_CODE, CODE_IN_LINE, COMMENT, `(?<link>${WIKILINK}|${MARKDOWN_LINK})`);
const EXTERNAL = /^(?:[a-z][\w+.-]*:|\/\/)/i;
const ADDRESS = /^\s*(?:<([^<>]*)>|(\S*))(?:\s+["'(].*)?\s*$/;

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function splitAt(text: string, mark: string): [before: string, after?: string] {
  const at = text.indexOf(mark);
  return at === -1 ? [text] : [text.slice(0, at), text.slice(at + mark.length)];
}

/** For a whole wikilink or Markdown link, embedded or not. */
export function partsOfLink(link: string): LinkParts {
  const opening = link.indexOf('[');
  if (link.endsWith(']]')) {
    const [address, label] = splitAt(link.slice(opening + 2, -2), '|');
    // In a table the bar is escaped.
    const [target, part] = splitAt(address.replace(/\\$/, ''), '#');
    return { target: target.trim(), part, label };
  }
  const [label, destination = ''] = splitAt(link.slice(opening + 1, -1), '](');
  const [, bracketed, bare = ''] = ADDRESS.exec(destination) ?? [];
  const address = bracketed ?? bare;
  const [target, part] = splitAt(EXTERNAL.test(address) ? '' : address, '#');
  return { target: decoded(target), part: part && decoded(part), label };
}

/** Wikilinks, embeds and Markdown links to other files of the vault, outside code and comments. */
export function linksIn(note: string): Link[] {
  const links: Link[] = [];
  if (!note.includes('[')) return links;
  for (const { groups: { link } = {}, index } of note.matchAll(LINK_OR_SKIPPED)) {
    const parts = link && partsOfLink(link);
    if (parts && parts.target) links.push({ start: index, end: index + link.length, ...parts });
  }
  return links;
}
