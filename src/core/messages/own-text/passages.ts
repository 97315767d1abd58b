import { attributionEnd, isGroupWiseAttribution } from './attribution.js';
import { ruledWords } from './attribution-shape.js';
import { headerBlockEnd, isForwardTitle, isHistoryTitle } from './header-block.js';
import { labelledRunEnd } from './header-shape.js';
import { hasText, LONGEST_GENERATED_LINE, nextTextIndex, type Passage, previousTextIndex } from './lines.js';
import type { SenderNames } from './person-names.js';
import { isQuoted, withUniformQuoteMarks } from './quote-marks.js';

/** What people leave where they cut a quote: "[...]", "<snip>". */
const OMISSION = /^[[(<]? ?(?:\.{2,5}|…|snip(?:ped)?) ?[\])>]?$/i;

/**
 * The runs of lines that belong to no other message, in order.
 * Replies can follow a marked quote. A message that is quoted without marks has no visible end, so it takes the rest.
 */
export function unquotedPassages(body: readonly string[], sender: SenderNames): Passage[] {
  const lines = withUniformQuoteMarks(body);
  const passages: Passage[] = [];
  let start = 0;
  let index = nextTextIndex(lines, 0);
  while (index < lines.length) {
    const afterQuote = quoteEnd(lines, index, sender);
    if (afterQuote !== undefined) {
      passages.push(lines.slice(start, index));
      start = afterQuote;
    }
    index = nextTextIndex(lines, afterQuote ?? index + 1);
  }
  passages.push(lines.slice(start));
  return passages.filter(hasText);
}

/** If quoted matter starts at `start`, the index of the next line that may be the sender's. */
function quoteEnd(lines: readonly string[], start: number, sender: SenderNames): number | undefined {
  const end = introductionEnd(lines, start, sender);
  if (end === undefined)
    return isQuoted(lines[start] ?? '') || isOmission(lines, start) ? start + 1 : undefined;
  const quoteStart = nextTextIndex(lines, end);
  const next = lines[quoteStart] ?? '';
  if (!isQuoted(next) && !OMISSION.test(next.trim())) return lines.length;
  if (!isForwardTitle(lines[start] ?? '')) return end;
  // Nobody replies inside a forward, so lines there that lack a mark are forwarded too.
  const blank = lines.indexOf('', quoteStart);
  return blank === -1 ? lines.length : blank;
}

function introductionEnd(lines: readonly string[], start: number, sender: SenderNames): number | undefined {
  const line = lines[start] ?? '';
  if (isQuoted(line)) return isGroupWiseAttribution(line) ? start + 1 : undefined;
  const headerEnd = (at: number): number | undefined =>
    headerBlockEnd(lines, at) ?? labelledRunEnd(lines, at, sender);
  const below = nextTextIndex(lines, start + 1);
  if (isHistoryTitle(line)) return headerEnd(below) ?? start + 1;
  // Any words between dashes are a title if a header block follows.
  const isRuled = line.length <= LONGEST_GENERATED_LINE && ruledWords(line) !== undefined;
  return (isRuled ? headerEnd(below) : undefined) ?? headerEnd(start) ?? attributionEnd(lines, start);
}

function isOmission(lines: readonly string[], index: number): boolean {
  if (!OMISSION.test((lines[index] ?? '').trim())) return false;
  const neighbours = [previousTextIndex(lines, index), nextTextIndex(lines, index + 1)];
  return neighbours.some((neighbour) => isQuoted(lines[neighbour] ?? ''));
}
