import { findFrontmatter } from '../note/frontmatter.js';
import { textAt } from '../text/span.js';
import { linksIn } from '../note/links.js';
import { looseValues } from '../note/loose-properties.js';

/** Of a longer note only the start is indexed. This is about 150,000 words. */
export const CHARACTERS_INDEXED = 1_000_000;

/** What the index takes from a note. */
export interface NoteParts {
  /** The file's name, then its title and aliases. */
  names: string[];
  tags: string[];
  linkTargets: string[];
  /** When it was begun, in days since 1970, or NaN. */
  day: number;
  /** The words a reader sees, with line breaks. */
  prose: string;
}

const UNSEEN = new RegExp(
  [
    String.raw`%%[^]{0,5000}?%%|<!--[^]{0,5000}?-->|<%[^]{0,5000}?%>`,
    String.raw`\x60{3}(?:dataview|tasks|query|base|compressed-json)[^\x60]*`,
    String.raw`\]\([^)\n]{0,500}\)|https?://\S+|</?[a-z][^<>\n]{0,300}>|\\[a-zA-Z]+`,
    String.raw`!\[\[[^\]\n]{0,300}\]\]|\[\[[^\]|\n]{0,300}[/|]|\[![\w-]+\]`,
  ].join('|'),
  'g',
);
const MILLISECONDS_A_DAY = 86_400_000;
const INLINE_TAG = /(?:^|\s)#([\p{L}_][\p{L}\p{N}_/-]*)/gu;

/** Without comments, queries, addresses, and the targets of links that have a label. */
export function visibleText(markdown: string): string {
  return markdown.replace(UNSEEN, ' ');
}

function dayOf(texts: string[]): number {
  const [date = ''] = /\d{4}-\d\d-\d\d/.exec(texts.join(' ')) ?? [];
  return Date.parse(date) / MILLISECONDS_A_DAY;
}

/** `path` is empty for text that is no note. */
export function partsOf(path: string, text: string): NoteParts {
  const note = text.slice(0, CHARACTERS_INDEXED);
  const frontmatter = findFrontmatter(note);
  const yaml = frontmatter ? textAt(note, frontmatter.yaml) : '';
  const values = (...keys: string[]): string[] =>
    keys.flatMap((key) => (yaml.includes(key) ? looseValues(yaml, key) : []));
  const body = visibleText(note.slice(frontmatter?.end ?? 0));
  const inlineTags = /#[^\s#]/.test(body) ? Array.from(body.matchAll(INLINE_TAG), ([, tag = '']) => tag) : [];
  const tags = [...values('tags').flatMap((tag) => tag.split(/[\s,#]+/)), ...inlineTags];
  const fileName = path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '');
  return {
    names: [...new Set([fileName, ...values('title', 'aliases')])],
    tags: [...new Set(tags.filter(Boolean).map((tag) => tag.normalize('NFC').toLowerCase()))],
    linkTargets: [...new Set(linksIn(note).map(({ target }) => target))],
    day: dayOf([...values('created', 'date'), fileName]),
    prose: [body, ...values('summary', 'description')].join('\n'),
  };
}
