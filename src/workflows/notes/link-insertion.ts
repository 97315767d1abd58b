import { applyEdits, type Edit } from '../../core/text/edits.js';
import { lineEndingOf, linesOf } from '../../core/text/line-endings.js';
import { closedBlockAt, type ClosedBlock } from '../../core/note/closed-blocks.js';
import { findFrontmatter } from '../../core/note/frontmatter.js';
import {
  anyOf,
  BLOCK_ID,
  BRACKETED,
  CALLOUT_MARK,
  CODE,
  DESTINATION,
  HEADING_MARK,
  HTML_TAG,
  LIST_MARK,
  MARKDOWN_LINK,
  MATH,
  REFERENCE_LINK,
  TASK_BOX,
  TEMPLATE_TAG,
  WEB_ADDRESS,
  WIKILINK,
} from '../../core/note/syntax.js';

const LETTER = String.raw`[\w\p{sc=Latin}\p{sc=Cyrillic}]`;
const WORD = `#?(?:${LETTER}[/:.@'’-]*)*${LETTER}`;
/** Such as a linked image. */
const NESTED_LINK = String.raw`!?\[(?:[^\[\]]|${BRACKETED}){0,500}\]${DESTINATION}`;
const UNBREAKABLE = anyOf(
  WIKILINK,
  MARKDOWN_LINK,
  NESTED_LINK,
  REFERENCE_LINK,
  BRACKETED,
  CODE,
  MATH,
  TEMPLATE_TAG,
  HTML_TAG,
  WEB_ADDRESS,
  WORD,
);
const LINE_MARKS = new RegExp(
  String.raw`^(?:[ \t>]|${LIST_MARK} (?:${TASK_BOX} )?)*(?:${HEADING_MARK}|${CALLOUT_MARK} ?)?`,
);
/** A table or a rule, either of which changes its meaning with text right above it. */
const NEEDS_GAP_ABOVE = /^(?:---|===)|\|/;
const EMPTY_ITEM = /^[ \t>]*[-*+] $/;

const bulleted = (links: string[], marker: string, ending: string): string =>
  links.map((link) => marker + link).join(ending);

const asParagraph = (links: string[], ending: string): string =>
  bulleted(links, links.length > 1 ? '- ' : '', ending);

function atEnd(note: string, links: string[]): Edit {
  const ending = lineEndingOf(note);
  const breaks = /(?:\r?\n){0,2}$/.exec(note.slice(-4))?.[0].split('\n').length ?? 1;
  const gap = note.trim() ? ending.repeat(3 - breaks) : '';
  const text = gap + asParagraph(links, ending) + ending;
  return { start: note.length, end: note.length, text };
}

/** The offset itself, or the end of the word, link or inline code around it, which may be wrapped over lines. */
function pastUnbreakable(note: string, offset: number): number {
  const gaps = [...note.matchAll(/\n\s*\n/g)].map(({ index }) => index);
  const start = gaps.filter((gap) => gap < offset).at(-1) ?? 0;
  const paragraph = note.slice(
    start,
    gaps.find((gap) => gap >= offset),
  );
  for (const { 0: found, index } of paragraph.matchAll(UNBREAKABLE)) {
    const end = start + index + found.length;
    if (start + index < offset && offset < end) return end;
  }
  return offset;
}

/** The marks that begin a line stay first, and a block id stays last. */
function withinLine(line: string, nextLine: string, column: number, link: string, ending: string): Edit {
  const earliest = LINE_MARKS.exec(line)?.[0].length ?? 0;
  const latest = new RegExp(BLOCK_ID).exec(line)?.index ?? line.length;
  const at = Math.max(earliest, Math.min(column, latest));
  const gap = line === '' && NEEDS_GAP_ABOVE.test(nextLine) ? ending : '';
  const before = /[^\s([“‘]$/.test(line.slice(0, at)) ? ' ' : '';
  const after = /^[\p{L}\p{N}[^`#]/u.test(line.slice(at)) ? ' ' : '';
  return { start: at, end: at, text: before + link + after + gap };
}

function asList(line: string, nextLine: string, links: string[], ending: string): Edit {
  const marker = /^[ \t>]*[-*+] /.exec(line)?.[0] ?? '- ';
  // Without a blank line, text that follows would become part of the last item.
  const gap = /^(?![-*+] )[^\s>]/.test(nextLine) ? ending : '';
  const list = bulleted(links, marker, ending) + gap;
  const isVacant = line === '' || EMPTY_ITEM.test(line);
  return { start: line.length, end: line.length, text: isVacant ? list.slice(line.length) : ending + list };
}

function atCursor(note: string, links: string[], cursor: number): Edit {
  const [only] = links;
  const isInline = only !== undefined && links.length === 1;
  const endOfLine = (offset: number): number => offset + (linesOf(note.slice(offset))[0] ?? '').length;
  const at = pastUnbreakable(note, isInline ? cursor : endOfLine(cursor));
  const lineStart = note.lastIndexOf('\n', at - 1) + 1;
  const [line = '', nextLine = ''] = linesOf(note.slice(lineStart));
  const { start, text } = isInline
    ? withinLine(line, nextLine, at - lineStart, only, lineEndingOf(note))
    : asList(line, nextLine, links, lineEndingOf(note));
  return { start: lineStart + start, end: lineStart + start, text };
}

/** A paragraph of their own below the block, or above it if it never ends. */
function beside(note: string, links: string[], block: ClosedBlock): Edit {
  const ending = lineEndingOf(note);
  const paragraph = asParagraph(links, ending);
  if (block.isEndless) {
    const start = note.slice(0, block.start).lastIndexOf('\n') + 1;
    const gap = /\S[ \t]*\r?\n$/.test(note.slice(0, start)) ? ending : '';
    return { start, end: start, text: gap + paragraph + ending.repeat(2) };
  }
  const last = note.slice(0, block.end).trimEnd().length;
  const [rest = '', nextLine = ''] = linesOf(note.slice(last));
  const start = last + rest.length;
  return { start, end: start, text: ending.repeat(2) + paragraph + (nextLine.trim() ? ending : '') };
}

/**
 * Adds text and removes none: one link at the cursor, and several as a list below its line. They go to the end
 * if there is no cursor, or it is still at the top of the note or in the properties. They never go into a table,
 * code, a formula or a comment, but beside it.
 */
export function linkInsertion(note: string, links: string[], cursor = 0): Edit {
  const hasCursor = cursor > (findFrontmatter(note)?.end ?? -1) + 1;
  const around = hasCursor ? closedBlockAt(note, cursor) : undefined;
  if (around) return beside(note, links, around);

  const edit = hasCursor ? atCursor(note, links, cursor) : atEnd(note, links);
  // Text can also join a block, as it does on the empty line below a table.
  const joined = closedBlockAt(applyEdits(note, [edit]), edit.start + edit.text.trimEnd().length - 1);
  if (!joined) return edit;
  const end = note[edit.start - 1] === '\n' ? edit.start : joined.end - edit.text.length;
  return beside(note, links, { ...joined, end });
}
