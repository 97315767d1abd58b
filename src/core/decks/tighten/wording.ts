import type { Edit } from '../../text/edits.js';
import { textAt, type Span } from '../../text/span.js';
import { plainAt, type Bullet } from '../slide.js';
import { inForm, joinedVerb, phrasingOf, titleStyleOf } from '../style/phrasing.js';
import {
  endsBare,
  endsInPeriod,
  PHRASING_NAMES,
  TIC_NAMES,
  TICS,
  type DeckRules,
  type Phrasing,
} from '../style/rules.js';
import { withoutFixed } from './fixed.js';
import { CONTINUED, type Departure, type Subject } from './departure.js';

const STYLE_NAMES = { statement: 'statements', label: 'labels', question: 'questions' } as const;

/** With a comma for its dash, "Two guides — Ann and Bo" would be four people. */
const READS_AS_LIST = /,|—.*(?:—|\b(?:and|or)\b)/s;
/** Under such a title, "Cutting the budget" names a thing and does not ask for it. */
const NO_PLAN =
  /\b(?:risks?|mistakes?|avoid|wrong|not|never|stop|pitfalls?|problems?|dangers?|threats?|causes?|rejected|against|cons|options?|failed|failures?|lessons?|concerns?|challenges?)\b|n['’]ts?\b/i;
/** What follows may be a verdict on the opening words, as in "Closing the pier - a bad idea". */
const COMMENTED = /[—;:?(]|\s[–-]\s(?!(?:because|so|by|and)\b)|, (?:an?|which|not) |\n\s*(?:[*+]|\d+[.)]) /;

function ending(note: string, span: Span, rule: DeckRules['bulletPeriod'], what: string): Departure[] {
  const text = withoutFixed(textAt(note, span));
  const { end } = span;
  const lastWord = { start: end - (/[\p{L}\p{M}\d]{0,40}.$/su.exec(text.slice(-41))?.[0].length ?? 0), end };
  if (rule === 'never' && endsInPeriod(text))
    return [
      {
        ...lastWord,
        message: `Your ${what} end without a period.`,
        edits: [{ start: end - 1, end, text: '' }],
      },
    ];
  // A period after a link or a tag could become part of it.
  if (rule === 'always' && endsBare(text) && !text.endsWith('\uFFFC') && !CONTINUED.test(text))
    return [
      { ...lastWord, message: `Your ${what} end with a period.`, edits: [{ start: end, end, text: '.' }] },
    ];
  return [];
}

function tics({ note, rules }: Subject, span: Span): Departure[] {
  const text = withoutFixed(textAt(note, span));
  return TIC_NAMES.filter((tic) => rules[tic] === 'never').flatMap((tic) =>
    [...text.matchAll(TICS[tic].pattern)].map(({ 0: found, index }): Departure => {
      const [before, after] = [text.slice(0, index), text.slice(index + found.length)];
      const start = span.start + (before.trim() ? before.trimEnd().length : 0);
      const end =
        span.start + text.length - (tic === 'emDashes' || !before.trim() ? after.trimStart() : after).length;
      const departure = { start, end, message: `You use no ${TICS[tic].name}.` };
      // An emoji between words, or alone, stands for something, and so does a dash between numbers or in a list.
      const isNeeded =
        tic === 'emoji'
          ? /\p{L}/u.test(before) === /\p{L}/u.test(after)
          : tic === 'emDashes' && (!after || !/[^\d\s]\s*$/.test(before) || READS_AS_LIST.test(text));
      const replacement = { exclamations: after.trim() ? '.' : '', emoji: '', emDashes: ', ' }[tic];
      return isNeeded ? departure : { ...departure, edits: [{ start, end, text: replacement }] };
    }),
  );
}

export function titleWording(subject: Subject): Departure[] {
  const { note, slide, rules } = subject;
  if (!slide.title) return [];
  const found = [...ending(note, slide.title, rules.titlePeriod, 'titles'), ...tics(subject, slide.title)];
  const title = plainAt(note, slide.title);
  const style = titleStyleOf(title);
  if (rules.titleStyle && style !== 'unclear' && style !== rules.titleStyle && !CONTINUED.test(title))
    found.push({
      ...slide.title,
      message: `Your titles are ${STYLE_NAMES[rules.titleStyle]}, and this one is a ${style}.`,
    });
  return found;
}

/** The opening verb, and each verb that "and" joins to it. */
function rephrased(source: string, start: number, from: Phrasing, to: Phrasing): Edit[] | undefined {
  const text = withoutFixed(source);
  const opening = /^([^\p{L}\d\uFFFC]*)(\p{L}+)(?![-\p{L}])/u.exec(text);
  const joined = [...text.matchAll(/((?:,|,? and|,? or|,? then) )(\p{Ll}+)(?= (\S+))/gu)].filter(
    ([, , word = '']) => joinedVerb(word, from),
  );
  const isVerb = ({ index, 1: joint = '' }: RegExpExecArray): boolean =>
    phrasingOf(text.slice(index + joint.length)) === from;
  if (!opening || !joined.every(isVerb)) return undefined;
  const edits = [opening, ...joined].map(({ index, 1: lead = '', 2: word = '' }) => {
    const at = start + index + lead.length;
    return { start: at, end: at + word.length, text: inForm(word, from, to) ?? '' };
  });
  return edits.every((edit) => edit.text) ? edits : undefined;
}

function commonest(phrasings: (Phrasing | 'unclear')[]): Phrasing | undefined {
  const isMost = (one: Phrasing): boolean =>
    2 * phrasings.filter((other) => other === one).length >= phrasings.length;
  return (['verb', 'ing'] as const).find(isMost);
}

/** Whether its opening verb can change its form and still say the same. */
function isPlainAction({ note, slide }: Subject, { item, text }: Bullet): boolean {
  const whole = withoutFixed(note.slice(text.start, item.end));
  return !slide.leadIn && !NO_PLAN.test(plainAt(note, slide.title)) && !COMMENTED.test(whole);
}

export function bulletWording(subject: Subject): Departure[] {
  const { note, slide, rules, fallback } = subject;
  const phrasings = slide.bullets.map(({ text }) => phrasingOf(plainAt(note, text)));
  const wanted = rules.phrasing ?? (fallback.mostBullets ? commonest(phrasings) : undefined);
  const whose = rules.phrasing ? 'Your bullets' : 'The other bullets';
  // A list of names or figures is parallel in its own way.
  const isPlainList = phrasings.every((phrasing) => phrasing === 'noun' || phrasing === 'unclear');
  return slide.bullets.flatMap((bullet, index) => {
    const span = bullet.text;
    const goesOn = /^\s*\n\s+[-*+] \p{Ll}/u.test(note.slice(span.end, bullet.item.end));
    const found = [
      ...ending(note, span, goesOn ? undefined : rules.bulletPeriod, 'bullets'),
      ...tics(subject, span),
    ];
    const phrasing = phrasings[index] ?? 'unclear';
    if (!wanted || isPlainList || phrasing === 'unclear' || phrasing === wanted) return found;
    const edits = isPlainAction(subject, bullet)
      ? rephrased(textAt(note, span), span.start, phrasing, wanted)
      : undefined;
    const place = edits ? { start: edits[0]?.start ?? 0, end: edits.at(-1)?.end ?? 0 } : span;
    return [{ ...place, edits, message: `${whose} open with ${PHRASING_NAMES[wanted]}.` }, ...found];
  });
}
