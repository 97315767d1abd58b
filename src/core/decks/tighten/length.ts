import { applyEdits } from '../../text/edits.js';
import { oneLine } from '../../text/line-endings.js';
import { textAt, type Span } from '../../text/span.js';
import { countWords } from '../../text/words.js';
import { plainAt, type Bullet } from '../slide.js';
import { endsInPeriod } from '../style/rules.js';
import { CONTINUED, limitOf, type Departure, type Subject } from './departure.js';
import { withoutArticles, withoutOpener } from './omissions.js';
import { atSecondClause } from './second-clause.js';

/** No bullet of a slide is this long, and the tagger is spared it. */
const LONGEST_BULLET = 600;

const wordsIn = (source: string): number => countWords(plainAt(source, { start: 0, end: source.length }));

function tooLong(subject: Subject, span: Span, what: 'title' | 'bullet'): Departure[] {
  const { most, whose } = limitOf(subject, what === 'title' ? 'mostTitleWords' : 'mostBulletWords');
  const plain = plainAt(subject.note, span);
  const words = countWords(plain);
  if (words <= most) return [];
  const opening = plain.replaceAll('\uFFFC', '…').split(' ', 3).join(' ');
  return [{ ...span, message: `The ${what} “${opening}…” has ${words} words; ${whose} ${most}.` }];
}

/** A title is left to the writer, since links name it by its words. */
export function longTitle(subject: Subject): Departure[] {
  const { title } = subject.slide;
  return title && !CONTINUED.test(textAt(subject.note, title)) ? tooLong(subject, title, 'title') : [];
}

/** Without a subject, a bullet would seem to be for whoever else the slide speaks of. */
function isAllOurs({ note, slide }: Subject): boolean {
  const shown = note.slice(slide.start, slide.bullets.at(-1)?.item.end);
  return !slide.leadIn && !/\b(?:your?|will|shall|must)\b/i.test(shown.replace(/\bwe \w+/gi, ''));
}

function lineBreakUnder(note: string, { text }: Bullet): string {
  const prefix = note.slice(note.lastIndexOf('\n', text.start) + 1, text.start);
  return `\n${prefix.replace(/\S/g, ' ')}${/[*+]/.exec(prefix)?.[0] ?? '-'} `;
}

/** Every clause stays on the slide. */
function shortened(subject: Subject, bullet: Bullet): string {
  const { note, rules, findPadding } = subject;
  const source = textAt(note, bullet.text);
  if (!findPadding || source.length > LONGEST_BULLET || source.includes('?')) return source;
  const unpadded = (padded: string): string => applyEdits(padded, findPadding(padded));
  let text = unpadded(source);
  // One phrase can hide another, as in "make a decision prior to".
  if (text !== source) text = unpadded(text);
  if (rules.openers === 'dropped' && rules.phrasing !== 'sentence')
    text = withoutOpener(text, isAllOurs(subject));
  const trim = (part: string): string => (rules.articles === 'dropped' ? withoutArticles(part) : part);
  const { most } = limitOf(subject, 'mostBulletWords');
  // Whatever hangs on the bullet, such as a nested list or a comment, would come to hang on its second half.
  const maySplit = wordsIn(trim(text)) > most && bullet.text.end === bullet.item.end;
  const parts = maySplit ? atSecondClause(text, (part) => wordsIn(trim(part)) <= most) : undefined;
  if (!parts) return trim(text);
  const tail =
    rules.bulletPeriod === 'never' && endsInPeriod(parts.tail) ? parts.tail.slice(0, -1) : parts.tail;
  return trim(parts.head) + lineBreakUnder(note, bullet) + oneLine(trim(tail));
}

export function longBullets(subject: Subject): Departure[] {
  return subject.slide.bullets.flatMap((bullet) =>
    tooLong(subject, bullet.text, 'bullet').map((departure) => {
      const text = shortened(subject, bullet);
      return text === textAt(subject.note, bullet.text)
        ? departure
        : { ...departure, edits: [{ ...bullet.text, text }] };
    }),
  );
}
