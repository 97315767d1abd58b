import { conjugate, pluralOf } from '../../../english/inflect.js';
import { isPartOfCode } from '../../../english/scan.js';
import { inCaseOf } from '../../../text/letter-case.js';
import { PatternTable, type Match } from '../../../english/patterns/pattern-table.js';
import type { Sentence } from '../../../english/nodes.js';
import { isOffhand } from '../../profile.js';
import type { NoteRule } from '../../rule.js';
import { isOwn } from '../../../english/forms/prose.js';
import { SYNONYMS, VERB_SYNONYMS, WORD_VARIANTS } from './term-table.js';
import { conflictsIn, reportConflicts, type Conflict, type Variant } from './variants.js';

interface Term extends Variant {
  kind: 'variant' | 'noun' | 'verb';
  /** Every alternative by its form, in the inflection of this one. */
  alternatives: Map<string, string>;
  otherSense?: RegExp;
}

interface Row {
  words: string;
  term: Term;
}

const DEFINITE = /^(?:the|this|that|these|those|our|your|my|their|each|every)$/;
/** Two words that stand this close are being told apart. */
const CONTRAST = /^[^.?!\n]{0,120}$/;

/** Nobody takes these for something other than their long form, so a note may have both. */
const SHORT_FORMS = /\b(?:bike|plane|repo|spec|retro|photo|phone|info|doc|ad|lab|exam|fridge|db)\b/;

const VERB_FORMS = ['base', 'third', 'past', 'ing'] as const;

function inflectionsOf(word: string, kind: Term['kind']): string[] {
  if (kind === 'variant') return word.split(', ');
  if (kind === 'noun') return [word, pluralOf(word)];
  return VERB_FORMS.map((form) => word.replace(/^[a-z]+/, (verb) => conjugate(verb, form)));
}

/** A row for each inflection of each of the words that mean the same. */
function rowsOf(words: string[], kind: Term['kind'], senseWords?: string): Row[] {
  const otherSense = senseWords
    ? new RegExp(`\\b(?:${senseWords.replaceAll(', ', '|')})\\b`, 'i')
    : undefined;
  const sides = words.map((word) => inflectionsOf(word, kind));
  const group = sides.map(([base]) => base).join('/');
  return sides.flatMap((side) =>
    side.map((phrase, inflection): Row => {
      const alternatives = new Map(sides.map((other) => [other[0] ?? '', other[inflection] ?? '']));
      return { words: phrase, term: { kind, group, form: side[0] ?? '', alternatives, otherSense } };
    }),
  );
}

let terms: PatternTable<Row> | undefined;

/** A noun must point at something known ("our client") and stand by itself (not "the client library"). */
function isInSense({ tokens: [token], row: { term } }: Match<Row>, { tokens }: Sentence): boolean {
  if (!token || !isOwn(token) || (token.index > 0 && token.text !== token.lower)) return false;
  const [before, after] = [tokens[token.index - 1], tokens[token.index + 1]];
  if (term.kind === 'variant') return true;
  if (term.kind === 'verb') return token.pos === 'VERB' && !(token.lower === 'used' && after?.lower === 'to');
  return (
    DEFINITE.test(before?.lower ?? '') &&
    token.pos === 'NOUN' &&
    after?.pos !== 'NOUN' &&
    after?.lower !== 'of'
  );
}

function isContrast({ uses }: Conflict<Term>): boolean {
  return uses.some(({ block, start, fact }, index) => {
    const previous = uses[index - 1];
    if (previous?.block !== block || previous.fact.form === fact.form) return false;
    return CONTRAST.test(block.text.slice(previous.end, start));
  });
}

export const mixedTerms: NoteRule<Term> = {
  id: 'mixed-terms',
  pass: 'consistency',
  title: 'Two words for one thing',
  explanation:
    'A new word suggests a new thing. If “the client” becomes “the customer”, readers have to work out whether that is the same person, so choose one term and repeat it.',
  limit: 'It knows a table of common pairs, and stays quiet when a sentence sets the two side by side.',
  flags: [
    { text: 'We met the client on Monday. Later the ⟦customer⟧ asked for a discount.', fix: 'client' },
    { text: 'Open the app first. The app will ask for a code. Then close the ⟦application⟧.', fix: 'app' },
    { text: 'We use a shared calendar. The team also ⟦utilizes⟧ a wiki.', fix: 'uses' },
    { text: 'Ask an adviser first. Most ⟦advisors⟧ are free on Fridays.', fix: 'advisers' },
  ],
  leaves: [
    'The client pays us, but the customer pays the client.',
    'The client retries until the server answers. The customer never notices.',
    'I took my bike to work on Monday.\n\nThe chain of my bicycle is rusty.',
    'Open the app first. It shows the application of each rule.',
  ],
  gather(block, { keep }) {
    terms ??= new PatternTable([
      ...WORD_VARIANTS.flatMap((spellings) => rowsOf(spellings, 'variant')),
      ...SYNONYMS.flatMap(({ nouns, unlessNoteHas }) => rowsOf(nouns, 'noun', unlessNoteHas)),
      ...VERB_SYNONYMS.flatMap((verbs) => rowsOf(verbs, 'verb')),
    ]);
    for (const sentence of block.children) {
      for (const match of terms.find(sentence.tokens)) {
        if (isInSense(match, sentence) && !isPartOfCode(match, { block })) keep(match, match.row.term);
      }
    }
  },
  judge(uses, context) {
    const conflicts = conflictsIn(uses, ({ form }) => form === 'use').filter((conflict) => {
      const { kind, otherSense } = conflict.model.fact;
      if (kind === 'noun' && isContrast(conflict)) return false;
      if (isOffhand(context.standards.context) && SHORT_FORMS.test(conflict.model.fact.group)) return false;
      return !otherSense || !context.blocks.some(({ text }) => otherSense.test(text));
    });
    // Only the writer knows whether two nouns name one thing, so the question is asked once.
    const asked = conflicts.map((conflict) =>
      conflict.model.fact.kind === 'noun' ? { ...conflict, strays: conflict.strays.slice(0, 1) } : conflict,
    );
    reportConflicts(asked, context, ({ text, fact }, model) => ({
      message: `This note has both “${model.text}” and “${text}”. If they mean the same, keep to one.`,
      fixes: [inCaseOf(text, fact.alternatives.get(model.fact.form) ?? text)],
    }));
  },
};
