import { findFrontmatter } from '../note/frontmatter.js';
import * as syntax from '../note/syntax.js';
import { linksIn } from '../note/links.js';
import { CHARACTERS_INDEXED } from '../note/passages.js';
import { tagName, tagsOf } from '../note/tags.js';
import { indexedProperties } from './indexed-properties.js';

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

const UNSEEN = syntax.anyOf(
  syntax.COMMENT,
  syntax.TEMPLATE_TAG,
  syntax.HTML_TAG,
  syntax.WEB_ADDRESS,
  syntax.CALLOUT_MARK,
  String.raw`\]${syntax.DESTINATION}`,
  syntax.EMBED,
  // A wikilink's folders, or all that precedes its label.
  String.raw`\[\[[^\]|\n]{0,300}[/|]`,
  // Queries, drawings and the commands of LaTeX.
  String.raw`\x60{3}(?:dataview|tasks|query|base|compressed-json)[^\x60]*|\\[a-zA-Z]+`,
);
const MILLISECONDS_A_DAY = 86_400_000;
const INLINE_TAG = syntax.anyOf(String.raw`(?:^|\s)${syntax.TAG}`);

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
  const property = indexedProperties(note);
  const values = (...names: string[]): string[] => names.flatMap(property);
  const body = visibleText(note.slice(findFrontmatter(note)?.end ?? 0));
  const inlineTags = (/#[^\s#]/.test(body) && body.match(INLINE_TAG)) || [];
  const fileName = path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '');
  return {
    names: [...new Set([fileName, ...values('title', 'aliases')])],
    tags: [...new Set([...tagsOf(property), ...inlineTags.map(tagName)])],
    linkTargets: [...new Set(linksIn(note).map(({ target }) => target))],
    day: dayOf([...values('created', 'date'), fileName]),
    prose: [body, ...values('summary', 'description')].join('\n'),
  };
}
