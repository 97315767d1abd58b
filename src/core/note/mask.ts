import { BOM } from '../text/line-endings.js';
import { textAt, type Span } from '../text/span.js';
import { findFrontmatter } from './frontmatter.js';
import { anyOf, FENCED_CODE } from './syntax.js';

/** Stands for a character that readers never see. */
export const HIDDEN = '\u0001';
/** Stands for a character of something that is seen but is no prose. */
export const OPAQUE = '\uFFFC';

const OPENER = anyOf(FENCED_CODE, String.raw`(?<ticks>\x60+)|%%|<!--|<%|\$\$`);
const REGIONS: Record<string, { closer: string; fill: string }> = {
  '%%': { closer: '%%', fill: HIDDEN },
  '<!--': { closer: '-->', fill: HIDDEN },
  '<%': { closer: '%>', fill: OPAQUE },
  $$: { closer: '$$', fill: OPAQUE },
};

/** Over 100 levels of lists and quotations, which would take the parser seconds or overflow its stack. */
const TOO_DEEP = /^(?:(?:[ \t]{0,4}(?:>|[-*+] |\d{1,9}[.)] )){101}|[ \t]{400}).*/gm;

function endOfCodeSpan(source: string, from: number, ticks: string): number {
  const close = source.indexOf(ticks, from);
  return close !== -1 && !source.slice(from, close).includes('\n') ? close + ticks.length : from;
}

/** The note at its own length, with blank lines for its frontmatter. Every line then ends in a line feed alone. */
export function maskFrontmatter(note: string): string {
  const lines = note.replace(/\r(?!\n)/g, '\n');
  const bodyStart = findFrontmatter(lines)?.end ?? (note.startsWith(BOM) ? BOM.length : 0);
  const body = lines.slice(bodyStart).replaceAll('\r', ' ');
  return '\n'.repeat(bodyStart) + body.replace(TOO_DEEP, (line) => ' '.repeat(line.length));
}

/** Also fills in what may span blank lines: comments, Templater code and display math. */
export function maskNote(note: string): string {
  const source = maskFrontmatter(note);
  const pieces: string[] = [];
  const neverClosed = new Set<string>();
  const opener = new RegExp(OPENER);
  let copiedTo = 0;
  for (let match = opener.exec(source); match; match = opener.exec(source)) {
    const { 0: mark, groups: { ticks } = {} } = match;
    const region = REGIONS[mark];
    if (ticks) opener.lastIndex = endOfCodeSpan(source, opener.lastIndex, ticks);
    if (!region || neverClosed.has(mark)) continue;

    const close = source.indexOf(region.closer, opener.lastIndex);
    if (close === -1) {
      neverClosed.add(mark);
      continue;
    }
    const end = close + region.closer.length;
    const filled = source
      .slice(match.index, end)
      .replace(/[^\n]+/g, (line) => region.fill.repeat(line.length));
    pieces.push(source.slice(copiedTo, match.index), filled);
    copiedTo = opener.lastIndex = end;
  }
  return pieces.join('') + source.slice(copiedTo);
}

/** How far a note must be read for a span of whole lines to be masked as in the whole note. */
export function reachOfMasks(note: string, span: Span): number {
  const ends = Object.entries(REGIONS).map(([opener, { closer }]) => {
    const close = textAt(note, span).includes(opener) ? note.indexOf(closer, span.end) : -1;
    return close === -1 ? span.end : close + closer.length;
  });
  return Math.max(...ends);
}

const BREAK_INSIDE_MASK = new RegExp(`[${HIDDEN}${OPAQUE}]\\n+(?=[${HIDDEN}${OPAQUE}])`, 'g');

/** A comment or formula of several lines becomes one, so that no block can end inside it. */
export function maskUnbroken(note: string): string {
  return maskNote(note).replace(BREAK_INSIDE_MASK, (inside) => HIDDEN.repeat(inside.length));
}
