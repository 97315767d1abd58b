import { formsOf } from '../../../../english/inflect.js';
import { PhraseTable, type PhraseMatch } from '../../../../english/phrases.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';

interface Surroundings {
  /** The sentence's tokens. */
  all: Token[];
  before: Token | undefined;
  first: Token;
  after: Token | undefined;
}

const NOUN_PHRASE = new Set(['DET', 'NOUN', 'PROPN', 'PRON', 'ADJ', 'NUM']);
const SUBJECT = /^(?:i|we|you|he|she|it|they|there)(?:'|$)/;
const CONTINUATION =
  /^(?:of|that|which|who|whom|whose|when|where|to|for|about|on|between|as|than|whether|if)$/;

const startsNoun = (token?: Token): boolean => token !== undefined && NOUN_PHRASE.has(token.pos);
const startsVerb = (token?: Token): boolean => token?.pos === 'VERB' || token?.pos === 'AUX';
const isMark = (token?: Token): boolean => token === undefined || /^[.,;:?!()—–]$/.test(token.text);
const opensClause = ({ before }: Surroundings): boolean =>
  isMark(before) || /^(?:and|but|so)$/.test(before?.lower ?? '');

/** Where a phrase must stand for the advice to hold. */
const PLACES = {
  anywhere: () => true,
  /** For a longer, innocent phrase that hides a shorter one. */
  nowhere: () => false,
  asVerb: ({ first }) => first.pos === 'VERB',
  asNoun: ({ first, after }) => first.pos === 'NOUN' && after?.pos !== 'NOUN',
  beforeVerb: ({ after }) => startsVerb(after),
  /** No "would", "does" or "to" governs it, so "can" may take its place. */
  asFiniteVerb: ({ all, first, after }) =>
    startsVerb(after) &&
    !all.slice(Math.max(0, first.index - 4), first.index).some(({ pos }) => pos === 'AUX' || pos === 'PART'),
  beforeNoun: ({ after }) => startsNoun(after),
  /** Nothing that follows depends on its last word. */
  complete: ({ after }) =>
    isMark(after) || (/^(?:ADP|[CS]CONJ)$/.test(after?.pos ?? '') && !CONTINUATION.test(after?.lower ?? '')),
  opening: opensClause,
  /** It introduces a clause, as "Needless to say," does. */
  aside: (place) =>
    opensClause(place) && (place.after?.text === ',' || SUBJECT.test(place.after?.lower ?? '')),
} satisfies Record<string, (surroundings: Surroundings) => boolean>;

export type Place = keyof typeof PLACES;

/**
 * Rows, parted by semicolons or lines, under the place where they apply. A row is a phrase as `PhraseTable` reads
 * it, in which `one's` is any possessive and `~verb` any form of the verb. It may go on with `>` and fixes parted by `/`. In a fix, `~verb` takes the
 * ending of the phrase's `~verb`. Brackets around words of the phrase make cutting them the first fix.
 */
export type Table = Partial<Record<Place, string>>;

export interface Row {
  /** With every form of its verbs. */
  phrase: string;
  /** Which word is marked with `~`, or -1, and the verbs that it may be. */
  verbAt: number;
  verbs: string[];
  place: Place;
  fixes: string[];
  /** For each word, whether it is in brackets. */
  cuts: boolean[];
}

export type Match = PhraseMatch<Row>;

function rowOf(source: string, place: Place): Row {
  const [marked = '', fixes] = source.split(' > ');
  let isCut = false;
  const cuts = marked.split(' ').map((word) => {
    const isInside = isCut || word.startsWith('(');
    isCut = isInside && !word.endsWith(')');
    return isInside;
  });
  const pattern = marked
    .replace(/[()]/g, '')
    .replaceAll("one's", 'my|your|his|her|its|our|their')
    .replace(/(~\w{3,}[iy])ze\b/g, '$&|$1se');
  const verbAt = pattern.split(' ').findIndex((word) => word.startsWith('~'));
  const verbs = pattern.split(' ')[verbAt]?.replaceAll('~', '').split('|') ?? [];
  const phrase = pattern.replace(/~(\w+)/g, (_, verb: string) => formsOf(verb).join('|'));
  return { phrase, verbAt, verbs, place, fixes: fixes?.split(' / ') ?? [], cuts };
}

export function rowsOf(table: Table): Row[] {
  return Object.entries(table).flatMap(([place, rows]) =>
    rows
      .trim()
      .split(/\s*[;\n]\s*/)
      .map((row) => rowOf(row, place as Place)),
  );
}

/** Capitals within a sentence make a name or a title, and quotation marks a mention. */
function isNamed(tokens: Token[], { before, after }: Surroundings): boolean {
  if (/^['‘]$/.test(before?.text ?? '') && /^['’]$/.test(after?.text ?? '')) return true;
  const mayBeCapital = before === undefined || before.text === ':';
  return tokens.slice(mayBeCapital ? 1 : 0).some(({ text }) => /^\p{Lu}\p{Ll}/u.test(text));
}

/** As in "an encounter" or "a revised plan". */
function isUsedAsNoun({ before, first }: Surroundings): boolean {
  return (
    /^(?:an?|the|my|your|his|its|our|their)$/.test(before?.lower ?? '') ||
    (before?.pos === 'ADJ' && first.pos !== 'VERB')
  );
}

/** For each first word of a phrase, the words that may come second. '' stands for any. */
function openingsOf(rows: Row[]): Map<string, Set<string>> {
  const openings = new Map<string, Set<string>>();
  for (const { phrase } of rows) {
    const [firsts = '', seconds = ''] = phrase.split(' ');
    for (const first of firsts.split('|'))
      openings.set(first, new Set([...(openings.get(first) ?? []), ...seconds.split('|')]));
  }
  return openings;
}

function applies({ value: row, tokens }: Match, all: Token[]): boolean {
  const [first] = tokens;
  if (!first) return false;
  const place = { all, first, before: all[first.index - 1], after: all[first.index + tokens.length] };
  if (row.verbAt === 0 && isUsedAsNoun(place)) return false;
  return PLACES[row.place](place) && !isNamed(tokens, place);
}

/** Finds a table's phrases where they apply. Headings are titles, and are left alone. */
export class Phrasebook {
  private index?: { phrases: PhraseTable<Row>; openings: Map<string, Set<string>> };

  constructor(private readonly table: Table) {}

  find({ tokens, block }: Sentence): Match[] {
    if (block.kind === 'heading') return [];
    if (!this.index) {
      const rows = rowsOf(this.table);
      this.index = {
        phrases: new PhraseTable(rows.map((row) => [row.phrase, row])),
        openings: openingsOf(rows),
      };
    }
    const { phrases, openings } = this.index;
    // Most sentences open no phrase, and this test costs a fraction of the search.
    const opensPhrase = tokens.some(({ lower }, index) => {
      const seconds = openings.get(lower);
      return seconds !== undefined && (seconds.has('') || seconds.has(tokens[index + 1]?.lower ?? ''));
    });
    return opensPhrase ? phrases.find(tokens).filter((match) => applies(match, tokens)) : [];
  }
}
