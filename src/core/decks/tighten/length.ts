import { textAt, type Span } from '../../text/span.js';
import { countWords } from '../../text/words.js';
import { plainAt } from '../slide.js';
import { endsInPeriod } from '../style/rules.js';
import { cutPoint } from './cut.js';
import { CONTINUED, limitOf, type Departure, type Subject } from './departure.js';

function tooLong(subject: Subject, span: Span, what: 'title' | 'bullet'): Departure[] {
  const { most, whose } = limitOf(subject, what === 'title' ? 'mostTitleWords' : 'mostBulletWords');
  const words = countWords(plainAt(subject.note, span));
  if (words <= most) return [];
  const source = textAt(subject.note, span);
  const opening = plainAt(subject.note, span).replaceAll('\uFFFC', '…').split(' ', 3).join(' ');
  const departure = { ...span, message: `The ${what} “${opening}…” has ${words} words; ${whose} ${most}.` };
  const point = source.endsWith('?') ? undefined : cutPoint(source, most);
  if (point === undefined) return [departure];
  const edits = [{ start: span.start + point, end: span.end, text: endsInPeriod(source) ? '.' : '' }];
  return [{ ...departure, edits, toNotes: source }];
}

export function longTitle(subject: Subject): Departure[] {
  const { title } = subject.slide;
  return title && !CONTINUED.test(textAt(subject.note, title)) ? tooLong(subject, title, 'title') : [];
}

export function longBullets(subject: Subject): Departure[] {
  return subject.slide.bullets.flatMap(({ text }) => tooLong(subject, text, 'bullet'));
}

/** The bullets are shared out evenly, in their order. */
export function manyBullets(subject: Subject): Departure[] {
  const { note, slide } = subject;
  const { most, whose } = limitOf(subject, 'mostBullets');
  const { bullets } = slide;
  const [extra, last] = [bullets[most], bullets.at(-1)];
  if (!extra || !last) return [];
  const departure = { ...extra.text, message: `The slide has ${bullets.length} bullets; ${whose} ${most}.` };
  if (!slide.hasPlainList) return [departure];
  const parts = Math.ceil(bullets.length / most);
  const edge = (part: number): number => Math.ceil((part * bullets.length) / parts);
  const [staying, ...moving] = Array.from({ length: parts }, (_, part) => ({
    start: bullets[edge(part)]?.item.start ?? 0,
    end: bullets[edge(part + 1) - 1]?.item.end ?? 0,
  }));
  // A list may say 1. on every line, and Markdown goes by its first number alone.
  const firstNumber = parseInt(textAt(note, staying ?? slide));
  const numberedOn = (list: string, before: number): string =>
    list.replace(/^\d+/, String(firstNumber + before));
  const edits = [{ start: staying?.end ?? 0, end: last.item.end, text: '' }];
  return [
    {
      ...departure,
      edits,
      toSlides: moving.map((span, part) => numberedOn(textAt(note, span), edge(part + 1))),
    },
  ];
}
