// Tells what the user wrote inside a generated block from what Idiolect wrote there.
import { linesOf } from '../../core/text/line-endings.js';
import { isShortMark, markOf, possibleShortMarks } from './line-marks.js';

/** A sentence, or as much of one as stands on its line. */
interface Piece {
  text: string;
  line: number;
  isOurs: boolean;
}

const BLANK = /^[\s>]*$/;
const STARTS_BLOCK = /^\s*(?:[-*+•]\s|#+\s|[|>])/;
const STANDS_ALONE = /^\s*(?:#+\s|[|>])/;
const TABLE_RULE = /^\s*\|[\s|:-]+$/;
const SENTENCE = /.+?(?:\.\s+|$)/g;
const MOST_PIECES = 60;

function piecesOf(lines: string[]): Piece[] {
  return lines.flatMap((whole, line) => {
    if (BLANK.test(whole)) return [];
    const texts = STANDS_ALONE.test(whole) ? [whole] : (whole.match(SENTENCE) ?? [whole]);
    return texts.map((text) => ({ text, line, isOurs: false }));
  });
}

function textOf(run: Piece[]): string {
  return run
    .map(({ text, line }, at) => (at > 0 && run[at - 1]?.line !== line ? `\n${text}` : text))
    .join('');
}

/** The stretches that one of our lines may have become, those of whole lines first. */
function runsOf(pieces: Piece[]): Piece[][] {
  const whole: Piece[][] = [];
  const partial: Piece[][] = [];
  const startsLine = (at: number): boolean => pieces[at]?.line !== pieces[at - 1]?.line;
  for (const [start, first] of pieces.entries()) {
    for (let end = start + 1; end <= Math.min(pieces.length, start + MOST_PIECES); end++) {
      (startsLine(start) && startsLine(end) ? whole : partial).push(pieces.slice(start, end));
      if (STANDS_ALONE.test(first.text) || (startsLine(end) && STARTS_BLOCK.test(pieces[end]?.text ?? '')))
        break;
    }
  }
  return [...whole, ...partial];
}

/**
 * Short marks can collide, so each is given to one wording only. Lines that are about to be written again go
 * first, since nothing is lost with them.
 */
function claim(pieces: Piece[], marks: readonly string[], fresh: ReadonlySet<string>): void {
  const open = new Set(marks);
  const hasShortMarks = marks.some(isShortMark);
  const known = new Set<string>();
  const runs = runsOf(pieces).map((run) => ({ run, mark: markOf(textOf(run)) }));
  for (const { run, mark } of [...runs.filter(({ mark }) => fresh.has(mark)), ...runs]) {
    if (run.some(({ isOurs }) => isOurs)) continue;
    const possible = hasShortMarks ? possibleShortMarks(textOf(run)) : [mark];
    const stored = possible.find((candidate) => open.has(candidate));
    if (stored === undefined && !known.has(mark) && !fresh.has(mark)) continue;
    open.delete(stored ?? '');
    known.add(mark);
    for (const piece of run) piece.isOurs = true;
  }
}

/** The user's lines, with the blank lines between them. `marks` are those of the old block, `fresh` of the new. */
export function addedText(inside: string, marks: readonly string[], fresh: ReadonlySet<string>): string[] {
  const lines = linesOf(inside);
  const pieces = piecesOf(lines);
  claim(pieces, marks, fresh);
  const theirs = lines.map(() => '');
  for (const { text, line, isOurs } of pieces) if (!isOurs) theirs[line] += text;
  // A table of theirs may have a rule that looks like ours.
  for (const [at, line] of lines.entries())
    if (TABLE_RULE.test(line) && theirs[at - 1] && theirs[at + 1]) theirs[at] = line;

  const added: string[] = [];
  let previous = -1;
  for (const [at, text] of theirs.entries()) {
    if (!text) continue;
    const between = lines.slice(previous + 1, at);
    if (previous >= 0) added.push(...(between.every((line) => BLANK.test(line)) ? between : ['']));
    added.push(text);
    previous = at;
  }
  return added;
}
