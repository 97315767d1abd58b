import type { Edit } from '../../core/text/edits.js';
import { lineEndingOf, linesOf } from '../../core/text/line-endings.js';
import { findFrontmatter } from '../../core/note/frontmatter.js';
import {
  anyOf,
  CODE,
  MARKDOWN_LINK,
  MATH,
  REFERENCE_LINK,
  TEMPLATE_TAG,
  WIKILINK,
} from '../../core/note/syntax.js';

const LETTER = String.raw`[\w\p{sc=Latin}\p{sc=Cyrillic}]`;
const WORD = `#?(?:${LETTER}[/:.@'’-]*)*${LETTER}`;
const LINK_OR_WORD = anyOf(WIKILINK, MARKDOWN_LINK, REFERENCE_LINK, CODE, MATH, TEMPLATE_TAG, WORD);
const EMPTY_ITEM = /^[ \t>]*[-*+] $/;

const bulleted = (links: string[], marker: string, ending: string): string =>
  links.map((link) => marker + link).join(ending);

function atEnd(note: string, links: string[]): Edit {
  const ending = lineEndingOf(note);
  const breaks = /(?:\r?\n){0,2}$/.exec(note.slice(-4))?.[0].split('\n').length ?? 1;
  const gap = note.trim() ? ending.repeat(3 - breaks) : '';
  const text = gap + bulleted(links, links.length > 1 ? '- ' : '', ending) + ending;
  return { start: note.length, end: note.length, text };
}

/** Never splits a word, a link or inline code. */
function withinLine(line: string, column: number, link: string): Edit {
  const around = [...line.matchAll(LINK_OR_WORD)].find(
    ({ 0: found, index }) => index < column && column < index + found.length,
  );
  const at = around ? around.index + around[0].length : column;
  const before = /[^\s([“‘]$/.test(line.slice(0, at)) ? ' ' : '';
  const after = /^[\p{L}\p{N}[]/u.test(line.slice(at)) ? ' ' : '';
  return { start: at, end: at, text: before + link + after };
}

function asList(line: string, nextLine: string, links: string[], ending: string): Edit {
  const marker = /^[ \t>]*[-*+] /.exec(line)?.[0] ?? '- ';
  // Without a blank line, text that follows would become part of the last item.
  const gap = /^(?![-*+] )[^\s>]/.test(nextLine) ? ending : '';
  const list = bulleted(links, marker, ending) + gap;
  const isVacant = line === '' || EMPTY_ITEM.test(line);
  return { start: line.length, end: line.length, text: isVacant ? list.slice(line.length) : ending + list };
}

/**
 * Adds text and removes none: one link at the cursor, and several as a list below its line. They go to the end
 * if there is no cursor, or it is still at the top of the note or in the properties.
 */
export function linkInsertion(note: string, links: string[], cursor = 0): Edit {
  if (cursor <= (findFrontmatter(note)?.end ?? -1) + 1) return atEnd(note, links);
  const lineStart = note.lastIndexOf('\n', cursor - 1) + 1;
  const [line = '', nextLine = ''] = linesOf(note.slice(lineStart));
  const [only] = links;
  const { start, text } =
    only && links.length === 1
      ? withinLine(line, cursor - lineStart, only)
      : asList(line, nextLine, links, lineEndingOf(note));
  return { start: lineStart + start, end: lineStart + start, text };
}
