// What lowered a score, read from the same counts and weights that gave it.
import { listed } from '../text/words.js';
import { sum } from '../statistics.js';
import type { Feature } from './likeness/background.js';
import type { FeatureKind } from './likeness/features.js';
import type { Likeness, Reading } from './likeness/likeness.js';
import { dot } from './likeness/packed-vector.js';

const MOST_NAMED = 5;
/** Of what a typical text of the writer's gains in all. */
const LEAST_LOSS = { word: 0.001, lengths: 0.015 };
const LEAST_USES = 2;
const WORDS = /^\p{L}[\p{L}' ]*$/u;

const MARKS = new Map(
  Object.entries({
    ',': 'commas',
    ';': 'semicolons',
    ':': 'colons',
    '!': 'exclamation marks',
    '?': 'question marks',
    '(': 'brackets',
    '"': 'quotation marks',
    '-': 'hyphens',
    '—': 'em dashes',
    '–': 'en dashes',
    '…': 'ellipses',
    '/': 'slashes',
    '0': 'figures',
    '\uFFFC': 'code or addresses',
  }),
);
const LENGTHS: [FeatureKind, string][] = [
  ['sentence', 'The lengths of its sentences are not your usual mix.'],
  ['paragraph', 'The lengths of its paragraphs are not your usual mix.'],
];

interface Share extends Feature {
  uses: number;
  loss: number;
  /** All against the average writer. A signature from messages has neither more nor less of a subject word. */
  writerHasMore: boolean;
  writerHasLess: boolean;
  textHasMore: boolean;
  stockness: number;
}

function nameOf({ kind, key }: Feature): string | undefined {
  if (kind !== 'common' && kind !== 'word' && kind !== 'pair') return undefined;
  return WORDS.test(key) ? `“${key.replace(/\bi\b/g, 'I')}”` : MARKS.get(key);
}

function sharesOf(likeness: Likeness, { sample, deviation }: Reading): Share[] {
  const { background, direction, usualDeviation } = likeness;
  const weights = background.steadied(direction);
  const usualGain = dot(weights, usualDeviation);
  return background.features.map(({ kind, key }, at) => {
    const [usual = 0, found = 0, uses = 0] = [usualDeviation[at], deviation[at], sample.counts[at]];
    return {
      kind,
      key,
      uses,
      loss: ((weights[at] ?? 0) * (usual - found)) / usualGain,
      writerHasMore: usual > 0,
      writerHasLess: usual < 0,
      textHasMore: found > 0,
      stockness: (background.stockDirection[at] ?? 0) * Math.sqrt(uses),
    };
  });
}

/** The first few that have a name. A pair is left out if one of its words is named already. */
function namesOf(shares: Share[]): string[] {
  const named = new Map<string, string>();
  for (const share of shares) {
    const name = nameOf(share);
    if (name && !share.key.split(' ').some((word) => named.has(word))) named.set(share.key, name);
    if (named.size === MOST_NAMED) break;
  }
  return [...named.values()];
}

const sentence = (lead: string, names: string[]): string[] =>
  names.length > 0 ? [`${lead}: ${listed(names)}.`] : [];

function mannerReasons(shares: Share[]): string[] {
  const costly = shares.filter(({ loss }) => loss >= LEAST_LOSS.word).sort((a, b) => b.loss - a.loss);
  const surplus = costly.filter((one) => one.textHasMore && one.writerHasLess && one.uses >= LEAST_USES);
  const lacking = costly.filter((one) => one.writerHasMore && !one.textHasMore && one.kind !== 'pair');
  const lossOf = (kind: FeatureKind): number =>
    sum(shares.filter((share) => share.kind === kind).map(({ loss }) => loss));
  return [
    ...sentence('It leans on what you use less than other writers do', namesOf(surplus)),
    ...sentence('It has little or none of what you use more than they do', namesOf(lacking)),
    ...LENGTHS.filter(([kind]) => lossOf(kind) >= LEAST_LOSS.lengths).map(([, reason]) => reason),
  ];
}

function stockReasons(shares: Share[], formulas: string[]): string[] {
  const isStock = ({ kind, stockness, writerHasLess }: Share): boolean =>
    kind === 'word' && stockness > 0 && writerHasLess;
  const stock = shares.filter(isStock).sort((a, b) => b.stockness - a.stockness);
  const phrases = formulas.slice(0, MOST_NAMED).map((phrase) => `“${phrase}”`);
  return [
    ...sentence('It has stock phrases that the writing in your fingerprint does not', phrases),
    ...sentence('It has all-purpose words that you seldom use', namesOf(stock)),
  ];
}

/** Whole sentences. `stockFormulas` is given if stock wording counted against the text. */
export function reasonsFor(likeness: Likeness, reading: Reading, stockFormulas?: string[]): string[] {
  const shares = sharesOf(likeness, reading);
  return [...(stockFormulas ? stockReasons(shares, stockFormulas) : []), ...mannerReasons(shares)];
}
