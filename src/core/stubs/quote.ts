import { applyEdits, type Edit } from '../text/edits.js';
import { linesOf } from '../text/line-endings.js';
import { textAt } from '../text/span.js';
import { linksIn, partsOfLink, type Link } from '../note/links.js';
import {
  anyOf,
  BLOCK_ID,
  CODE,
  COMMENT,
  FOOTNOTE_MARKER,
  LIST_MARK,
  MARKDOWN_LINK,
  MATH,
  WIKILINK,
} from '../note/syntax.js';
import { labelOf, withoutReferences } from '../note/shown-text.js';
import { replaceTags } from '../note/tags.js';
import type { GatheredPassage } from './expansion.js';
import type { LinkWriter } from './link-writer.js';

const CODE_OR_MATH = anyOf(`(${CODE}|${MATH})`);
const COMMENT_OR_FOOTNOTE = anyOf(` ?(?:${COMMENT})`, `${FOOTNOTE_MARKER}:?`);
const LINK = anyOf(WIKILINK, MARKDOWN_LINK);
const TASK = anyOf(String.raw`^(\s*${LIST_MARK} )\[(.)\] `);
const BLOCK_IDS = anyOf(BLOCK_ID);

/** A link that would lead elsewhere from the stub is written anew. An embed becomes a link, since it could embed the stub. */
function relinked(link: string, { target, part }: Link, sourcePath: string, writer: LinkWriter): string {
  const path = writer.resolver.resolve(target, sourcePath);
  const label = labelOf(link) || target;
  const isMarkdown = !link.endsWith(']]');
  const folderOf = (one: string): string => one.slice(0, one.lastIndexOf('/') + 1);
  const isRelative = target.startsWith('.') && folderOf(sourcePath) !== folderOf(writer.from);
  if (!isRelative && path === writer.resolver.resolve(target, writer.from))
    return link.replace(/^!(?!\[\])/, '');
  return path ? writer.link({ path, part }, label, isMarkdown) : label;
}

function withLinksFromStub(text: string, path: string, writer: LinkWriter): string {
  const edits = linksIn(text).map((link): Edit => ({
    ...link,
    text: relinked(textAt(text, link), link, path, writer),
  }));
  return applyEdits(text, edits);
}

/** Marks that mean something only in their own note: there they are its tags, fields, footnotes and block ids. */
function neutralized(prose: string, path: string, writer: LinkWriter): string {
  const linked = prose.replace(COMMENT_OR_FOOTNOTE, '').replace(LINK, (link) => {
    const { target, part } = partsOfLink(link);
    return part && !target ? writer.link({ path, part }, labelOf(link), !link.endsWith(']]')) : link;
  });
  return replaceTags(withoutReferences(linked), (tag) => `\\${tag}`).replace(/::(?= )/g, ':\\:');
}

/** Lines lose the indentation and callout marks of their old place. A task is shown, and does not become a second task. */
function unindented(text: string): string[] {
  const [first = '', ...rest] = linesOf(text).map((line, index) =>
    index > 0 ? line.replace(/^[ \t]*(?:> ?)+/, '') : line,
  );
  const indents = rest.filter((line) => line.trim()).map((line) => line.length - line.trimStart().length);
  const shared = Math.min(...indents);
  return [first.replace(/^(?=\[!|[-*+] |#+ |>)/, '\\'), ...rest.map((line) => line.slice(shared))].map(
    (line) =>
      line
        .replace(TASK, (_whole, marker: string, mark: string) => marker + boxOf(mark))
        .replace(BLOCK_IDS, '')
        .trimEnd(),
  );
}

function boxOf(mark: string): string {
  if (mark === ' ') return '☐ ';
  return /x/i.test(mark) ? '☑ ' : `(${mark}) `;
}

/** The passage's lines, with its words as they stand and its markup made to work in the stub. */
export function quotedLines({ path, text, taskMark }: GatheredPassage, writer: LinkWriter): string[] {
  const pieces = withLinksFromStub(text, path, writer).split(CODE_OR_MATH);
  const safe = pieces.map((piece, index) => (index % 2 === 0 ? neutralized(piece, path, writer) : piece));
  return unindented((taskMark ? boxOf(taskMark) : '') + safe.join('').trim());
}
