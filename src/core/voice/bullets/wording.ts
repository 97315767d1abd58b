// Phrases that mail and Slack share. Each one is chosen by a figure and shows it.
import { counted, listed } from '../../text/words.js';
import { percent, sum, type CountsByKey } from '../../statistics.js';
import { ASKS, OPENINGS } from '../traits.js';
import { LEAST_ENGLISH_PERCENT, type Markers } from '../voice-profile.js';

export const NOTABLE = 10;
/** What comes with the occasion takes this many messages to show as a habit, or as missing. */
export const LEAST_FOR_OCCASIONAL = 20;
const LEAST_USES = 3;
const KINDS_NAMED = 3;

function howOften(share: number): string {
  if (share === 0) return 'never';
  if (share < NOTABLE) return 'rarely';
  if (share < 40) return 'sometimes';
  if (share <= 60) return 'about half the time';
  if (share < 90) return 'usually';
  return share < 100 ? 'almost always' : 'always';
}

/** "usually start with a capital (80%)", or "start with a capital about half the time (50%)". */
export function habit(action: string, share: number): string {
  const often = howOften(share);
  const phrase = often.includes('half') ? `${action} ${often}` : `${often} ${action}`;
  return `${phrase} (${share}%)`;
}

/** Breaking a convention is what an agent would not do untold, so that side is named unless it is rare. */
function convention(kept: string, broken: string, share?: number): string | undefined {
  if (share === undefined) return undefined;
  return share >= 85 ? habit(kept, share) : habit(broken, 100 - share);
}

export function capitalsAndStops({ capitalizedPercent, finalPunctuationPercent }: Markers): string {
  const habits = [
    convention('start with a capital', 'start in lower case', capitalizedPercent),
    convention('end with punctuation', 'leave off the final period', finalPunctuationPercent),
  ];
  return habits.filter(Boolean).join('; ');
}

export function length({ medianWords, p25Words, p75Words, p90Words }: Markers): string {
  const median = Math.round(medianWords);
  const most = p90Words >= median ? `; nine in ten have at most ${p90Words}` : '';
  // The user's own median or limit outranks a range that does not fit it.
  const isRange = p25Words && p75Words && p25Words < p75Words && p25Words <= median && median <= p75Words;
  if (!isRange || p75Words > p90Words) return `aim for about ${counted(median, 'word')} (the median${most})`;
  return `aim for ${p25Words} to ${p75Words} words (median ${median}${most})`;
}

export function expressiveness({ samples, exclamationPercent, emojiPercent }: Markers): string {
  const marks = Object.entries({ 'exclamation marks': exclamationPercent, emoji: emojiPercent });
  const used = marks.filter(([, share]) => share > 0).map(([name, share]) => habit(`use ${name}`, share));
  const unused = marks.filter(([, share]) => share === 0).map(([name]) => name);
  const isShown = unused.length > 0 && samples >= LEAST_FOR_OCCASIONAL;
  return [...used, ...(isShown ? [`use no ${listed(unused, 'or')}`] : [])].join('; ');
}

export function language({ englishPercent }: Markers): string | undefined {
  if (englishPercent === undefined || englishPercent >= LEAST_ENGLISH_PERCENT) return undefined;
  return 'many are not in English, so their wording is not described';
}

/** The commonest kinds, each with its share. Ids that this version does not know are passed over. */
function commonest(counts: CountsByKey, names: Record<string, string>): string[] {
  const total = sum(Object.values(counts));
  if (total < LEAST_FOR_OCCASIONAL) return [];
  return Object.entries(names)
    .map(([id, name]) => ({ name, count: counts[id] ?? 0 }))
    .filter(({ count }) => count >= LEAST_USES && percent(count, total) >= NOTABLE)
    .sort((a, b) => b.count - a.count)
    .slice(0, KINDS_NAMED)
    .map(({ name, count }) => `${name} (${percent(count, total)}%)`);
}

export function opening(openings: CountsByKey = {}): string | undefined {
  const kinds = commonest(openings, OPENINGS);
  if (kinds.length === 0) return undefined;
  const courtesies = percent(
    (openings['thanks'] ?? 0) + (openings['apology'] ?? 0),
    sum(Object.values(openings)),
  );
  const rare =
    courtesies < NOTABLE ? `; ${howOften(courtesies)} with thanks or an apology (${courtesies}%)` : '';
  return `begin with ${listed(kinds, 'or')}${rare}`;
}

export function asking(asks: CountsByKey = {}): string | undefined {
  const kinds = commonest(asks, ASKS);
  return kinds.length > 0 ? `ask or advise with ${listed(kinds, 'or')}` : undefined;
}
