import { applyEdits, type Edit } from '../text/edits.js';
import { linesOf } from '../text/line-endings.js';
import { textAt } from '../text/span.js';
import { linksIn, type Link } from '../note/links.js';
import type { GatheredPassage } from './expansion.js';
import type { LinkWriter } from './link-writer.js';
import { partOf } from './source.js';
import { TAG } from './tags.js';

const CODE_OR_MATH = /(`+[^`]*`+|\$\$[^]*?\$\$|\$[^\s$][^$\n]*\$(?!\d))/;
const LABEL = /^!?\[\[[^|]*\|(.*)\]\]$|^!?\[\[(.*)\]\]$|^!?\[(.*?)\]\(/;
const SAME_NOTE_LINK = /!?\[\[#[^[\]\n]+\]\]|\[[^[\]\n]*\]\(#[^)\n]+\)/g;

function labelOf(link: string): string {
  return LABEL.exec(link)?.slice(1).find(Boolean)?.replace(/^#\^?/, '') ?? '';
}

/** A link that would lead elsewhere from the stub is written anew. An embed becomes a link, since it could embed the stub. */
function relinked(link: string, { target }: Link, sourcePath: string, writer: LinkWriter): string {
  const path = writer.resolver.resolve(target, sourcePath);
  const label = labelOf(link) || target;
  const isMarkdown = !link.endsWith(']]');
  const folderOf = (one: string): string => one.slice(0, one.lastIndexOf('/') + 1);
  const isRelative = target.startsWith('.') && folderOf(sourcePath) !== folderOf(writer.from);
  if (!isRelative && path === writer.resolver.resolve(target, writer.from))
    return link.replace(/^!(?!\[\])/, '');
  return path ? writer.link({ path, part: partOf(link) }, label, isMarkdown) : label;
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
  return prose
    .replace(/ ?(?:%%[^]*?%%|<!--[^]*?-->)/g, '')
    .replace(/\[\^[^[\]\s]+\]:?/g, '')
    .replace(SAME_NOTE_LINK, (link) =>
      writer.link({ path, part: partOf(link) }, labelOf(link), !link.endsWith(']]')),
    )
    .replace(/(^|[^\]])\[([^[\]\n]+)\]\[[^[\]\n]*\](?!\()/g, (whole, before: string, label: string) =>
      /\w/.test(before) ? whole : before + label,
    )
    .replace(TAG, (whole, space: string, name?: string) => (name ? `${space}\\#${name}` : whole))
    .replace(/::(?= )/g, ':\\:');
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
        .replace(
          /^(\s*(?:[-*+]|\d+[.)]) )\[(.)\] /u,
          (_whole, marker: string, mark: string) => marker + boxOf(mark),
        )
        .replace(/(?:^|\s)\^[\w-]+\s*$/, '')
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
