// Only a slide's title and bullets go to the model, so its layout, images and notes cannot change.
import { readSlides } from './read/slides.js';
import type { Slide, Syntax } from './slide.js';
import { canAddNotes, withNotes } from './tighten/write.js';
import { applyEdits } from '../text/edits.js';
import { oneLine } from '../text/line-endings.js';
import { textAt, type Span } from '../text/span.js';
import { counted, countWords } from '../text/words.js';

const BULLET = /^\s*[-*+•] +/;

const spansOf = ({ title, bullets }: Slide): Span[] => [
  ...(title ? [title] : []),
  ...bullets.map(({ text }) => text),
];
const linesIn = (piece: string): string[] => piece.split('\n').filter((line) => line.trim());

export const slidesToReword = (text: string, syntax: Syntax): Slide[] =>
  readSlides(text, syntax).filter(({ bullets }) => bullets.length > 0);

export function slidePiece(text: string, slide: Slide): string {
  return spansOf(slide)
    .map((span) => `${span === slide.title ? '##' : '-'} ${oneLine(textAt(text, span))}`)
    .join('\n');
}

/** Such as "a title and 2 bullets". */
export function shapeOf(piece: string): string {
  const bullets = linesIn(piece).filter((line) => !line.startsWith('#'));
  return `${piece.startsWith('#') ? 'a title and ' : ''}${counted(bullets.length, 'bullet')}`;
}

/** A reply of the bullets alone keeps the title. */
function withTitle([title = '', ...bullets]: string[], written: string[]): string[] {
  const areBullets = written.every((line) => BULLET.test(line) && line.replace(BULLET, '## ') !== title);
  return title.startsWith('#') && areBullets && written.length === bullets.length
    ? [title, ...written]
    : written;
}

/** The reply line for line as the piece has it, or undefined if it has another shape. */
export function inShapeOf(piece: string, reply: string): string | undefined {
  const given = linesIn(piece);
  const written = withTitle(given, linesIn(reply));
  const shaped = written.map((line, index) =>
    line.trim().replace(/^(?:#+|[-*+•]|\d+\.) +|^/, given[index]?.startsWith('#') ? '## ' : '- '),
  );
  return given.length === written.length ? shaped.join('\n') : undefined;
}

/** The old wording of a line that has lost words goes to the speaker notes, where there are any. */
function rewordedSlide(source: string, reworded: string, syntax: Syntax): string {
  const [slide] = readSlides(source, syntax);
  if (!slide) return source;
  const lines = linesIn(reworded).map((line) => line.replace(/^\S+ /, ''));
  const edits = spansOf(slide).map((span, index) => ({
    ...span,
    text: lines[index] ?? textAt(source, span),
  }));
  const cut = edits
    .filter((edit) => countWords(edit.text) < countWords(textAt(source, edit)) - 1)
    .map((edit) => textAt(source, edit));
  const text = applyEdits(source, edits);
  const [edited] = readSlides(text, syntax);
  return edited && cut.length > 0 && canAddNotes(syntax) ? withNotes(text, edited, cut, syntax) : text;
}

/** `reworded` has an entry for each of `slidesToReword` that is to change. */
export function withRewordedSlides(text: string, syntax: Syntax, reworded: (string | undefined)[]): string {
  const edits = slidesToReword(text, syntax).flatMap(({ start, end }, index) => {
    const piece = reworded[index];
    return piece === undefined
      ? []
      : { start, end, text: rewordedSlide(text.slice(start, end), piece, syntax) };
  });
  return applyEdits(text, edits);
}
