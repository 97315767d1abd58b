import type { Sentence } from '../../../../english/nodes.js';
import { contextTest, type ContextTest } from '../../../../english/patterns/match.js';
import { PatternTable, type Match } from '../../../../english/patterns/pattern-table.js';
import {
  allOf,
  anyOf,
  not,
  stepsOf,
  type Step,
  type Word,
  type WordTest,
} from '../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADPOSITION,
  AUXILIARY,
  DETERMINER,
  NOUN,
  NUMBER,
  PRONOUN,
  PROPER_NOUN,
  VERB,
} from '../../../../english/patterns/tags.js';
import type { Token } from '../../../../english/token.js';
import { inFull, type Row, type Table } from './table.js';

/** A row, taken apart into one step for each token. */
interface Entry {
  words: Step[];
  isCut: boolean[];
  fixes: string[];
  place: keyof Table;
  keepsMeaning: boolean;
  isEveryday: boolean;
}

export type PhraseMatch = Match<Entry>;

const MARK: Word = { kind: 'edge', marks: /^[.,;:?!()—–]$/ };
const CLAUSE_OPENING = anyOf(MARK, 'and, but, so');
const CONJUNCTION: WordTest = ({ pos }) => pos === 'CCONJ' || pos === 'SCONJ';
const SUBJECT: WordTest = ({ lower }) => /^(?:i|we|you|he|she|it|they|there)(?:'|$)/.test(lower);
const CONTINUATION =
  'of, that, which, who, whom, whose, when, where, to, for, about, on, between, as, than, whether, if';
const REACH_OF_AUXILIARY = 4;

const isBeforeVerb = contextTest({ before: anyOf(VERB, AUXILIARY) });
const isGoverned = (tokens: Token[], first: number): boolean =>
  tokens
    .slice(Math.max(0, first - REACH_OF_AUXILIARY), first)
    .some(({ pos }) => pos === 'AUX' || pos === 'PART');

const PLACES: Record<keyof Table, ContextTest> = {
  anywhere: () => true,
  asVerb: (tokens, first) => tokens[first]?.pos === 'VERB',
  asFiniteVerb: (tokens, first, last) => isBeforeVerb(tokens, first, last) && !isGoverned(tokens, first),
  beforeVerb: isBeforeVerb,
  beforeNoun: contextTest({ before: anyOf(DETERMINER, NOUN, PROPER_NOUN, PRONOUN, ADJECTIVE, NUMBER) }),
  complete: contextTest({ before: anyOf(MARK, allOf(anyOf(ADPOSITION, CONJUNCTION), not(CONTINUATION))) }),
  opening: contextTest({ after: CLAUSE_OPENING }),
  aside: contextTest({ after: CLAUSE_OPENING, before: anyOf(',', SUBJECT) }),
  except: () => false,
};

function entryOf(row: Row, place: keyof Table): Entry {
  const { words, fixes, keepsMeaning = false, isEveryday = false } = inFull(row);
  const entry: Entry = { words: [], isCut: [], fixes, place, keepsMeaning, isEveryday };
  for (const part of Array.isArray(words) ? words : [words]) {
    const isCut = typeof part === 'object' && 'cut' in part;
    for (const step of stepsOf(isCut ? part.cut : part)) {
      entry.words.push(step);
      entry.isCut.push(isCut);
    }
  }
  return entry;
}

export function entriesOf(table: Table): Entry[] {
  const places = Object.keys(table) as (keyof Table)[];
  return places.flatMap((place) => table[place]?.map((row) => entryOf(row, place)) ?? []);
}

/** The verbs whose forms the step takes. */
export const verbsOf = (step: Step | undefined): string[] =>
  typeof step === 'object' && 'bases' in step ? step.bases : [];

/** Capitals within a sentence make a name or a title, and quotation marks a mention. */
function isNamed(tokens: Token[], before?: Token, after?: Token): boolean {
  if (/^['‘]$/.test(before?.text ?? '') && /^['’]$/.test(after?.text ?? '')) return true;
  const mayBeCapital = before === undefined || before.text === ':';
  return tokens.slice(mayBeCapital ? 1 : 0).some(({ text }) => /^\p{Lu}\p{Ll}/u.test(text));
}

/** As in "an encounter" or "a revised plan". */
function isUsedAsNoun(word: Token, before?: Token): boolean {
  return (
    /^(?:an?|the|my|your|his|its|our|their)$/.test(before?.lower ?? '') ||
    (before?.pos === 'ADJ' && word.pos !== 'VERB')
  );
}

/** In "make adjustments to cut costs" the "to" opens an aim, so a fix that drops it would leave two verbs in a row. */
function swallowsAim({ place, words, fixes: [fix] }: Entry, last: Token, after?: Token): boolean {
  const dropsTo = last.lower === 'to' && fix !== undefined && !fix.endsWith(' to');
  const isVerbPhrase = place === 'anywhere' && verbsOf(words[0]).length > 0;
  return dropsTo && isVerbPhrase && after?.pos === 'VERB' && !after.lower.endsWith('ing');
}

function applies({ row, tokens }: PhraseMatch, all: Token[]): boolean {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return false;
  const [before, after] = [all[first.index - 1], all[last.index + 1]];
  if (verbsOf(row.words[0]).length > 0 && isUsedAsNoun(first, before)) return false;
  if (swallowsAim(row, last, after)) return false;
  return PLACES[row.place](all, first.index, last.index) && !isNamed(tokens, before, after);
}

/** Finds a table's phrases where they apply. Headings are titles, and are left alone. */
export class Phrasebook {
  private patterns?: PatternTable<Entry>;

  constructor(private readonly table: Table) {}

  /** The longest phrase is chosen before its place is checked, so one that is out of place still hides a shorter one. */
  find({ tokens, block }: Sentence): PhraseMatch[] {
    if (block.kind === 'heading') return [];
    this.patterns ??= new PatternTable(entriesOf(this.table));
    return this.patterns.find(tokens).filter((match) => applies(match, tokens));
  }
}
