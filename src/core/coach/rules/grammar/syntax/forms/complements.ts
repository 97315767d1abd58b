import { isLowerCase, spanOf } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { conjugate } from '../../../../../english/inflect.js';
import type { SentenceRule } from '../../../../rule.js';
import { canBeAdjective, canBeNoun, readingsOf } from '../../../../../english/readings.js';
import { adviseWordBefore, atEachToken, onWords } from '../token-check.js';
import {
  ARTICLES,
  isContentWord,
  OBJECT_PRONOUNS,
  opensObject,
  POSSESSIVES,
  SUBJECT_PRONOUNS,
} from '../../../../../english/word-classes.js';

const TAKE_GERUND = wordSet('enjoy avoid finish suggest recommend consider keep mind risk quit imagine');
const TAKE_INFINITIVE = wordSet('want wants wanted decide decided decides able unable need needs try tries');
const GERUND_PREPOSITIONS = wordSet('of for by without about from after before');

const checkAfterPreposition = onWords(
  new Set([...GERUND_PREPOSITIONS, 'to']),
  (preposition, { near, report }) => {
    const isForwardTo =
      preposition.lower === 'to' && near(-1).lower === 'forward' && near(-2).lemma === 'look';
    if (!isForwardTo && !GERUND_PREPOSITIONS.has(preposition.lower)) return;
    const [verb, next] = [near(1), near(2)];
    if (preposition.lower === 'of' && verb.lower === 'course') return;
    const { base, past } = readingsOf(verb);
    if (!base || past || !isLowerCase(verb) || (!isContentWord(verb) && verb.lower !== 'be')) return;
    const hasObject =
      ARTICLES.has(next.lower) || POSSESSIVES.has(next.lower) || OBJECT_PRONOUNS.has(next.lower);
    const isVerb = isForwardTo
      ? !canBeNoun(verb) || opensObject(next) || (next.lower === 'you' && verb.pos === 'VERB')
      : hasObject && (!canBeNoun(verb) || verb.pos === 'VERB') && !canBeAdjective(verb);
    if (!isVerb || (!isForwardTo && near(-1).pos === 'ADP')) return;
    const fix = conjugate(base, 'ing');
    report(verb, { message: `“${preposition.text}” is a preposition here, so use “${fix}”.`, fixes: [fix] });
  },
);

const checkNeedlessTo = onWords(['to'], (to, { near, report }) => {
  const base = isLowerCase(near(1)) && near(1).pos !== 'NOUN' && readingsOf(near(1)).base;
  if (!base) return;
  const span = spanOf(to, near(1));
  const { base: cueBase, third } = readingsOf(near(-1));
  if (
    TAKE_GERUND.has(cueBase ?? third ?? '') &&
    near(-1).pos === 'VERB' &&
    SUBJECT_PRONOUNS.has(near(-2).lower)
  ) {
    const fix = conjugate(base, 'ing');
    report(span, { message: `After “${near(-1).text}”, use “${fix}”.`, fixes: [fix] });
  } else if (/^(?:let|make)$/.test(near(-2).lemma) && /^(?:me|us|him|you)$/.test(near(-1).lower)) {
    report(span, { message: `After “${near(-2).text} ${near(-1).text}”, leave out “to”.`, fixes: [base] });
  }
});

const checkMissingTo = onWords(TAKE_INFINITIVE, (cue, place) => {
  const { near } = place;
  const [subject, verb] = [near(-1), near(1)];
  const hasSubject =
    cue.lower.endsWith('able') ||
    (SUBJECT_PRONOUNS.has(subject.lower) && !/^(?:NOUN|PRON|DET)$/.test(near(-2).pos));
  const { base, participle } = readingsOf(verb);
  if (!hasSubject || !base || participle || !isLowerCase(verb) || canBeAdjective(verb)) return;
  if (!isContentWord(verb) || (canBeNoun(verb) && !(verb.pos === 'VERB' && opensObject(near(2))))) return;
  adviseWordBefore(verb, ['to'], `After “${cue.text}”, use “to ${base}”.`, place);
});

export const gerundOrInfinitive: SentenceRule = {
  id: 'gerund-or-infinitive',
  pass: 'grammar',
  title: '“To do” or “doing”',
  explanation:
    'A verb after a preposition takes -ing, and so does one after “enjoy” or “avoid”. “Want” and “decide” take “to”, while “let” and “make” take the bare verb.',
  flags: [
    { text: 'I look forward to ⟦hear⟧ from you.', fix: 'hearing' },
    { text: 'She left without ⟦tell⟧ her friends.', fix: 'telling' },
    { text: 'We enjoy ⟦to swim⟧ in the lake.', fix: 'swimming' },
    { text: 'They let us ⟦to stay⟧ late.', fix: 'stay' },
    { text: 'I ⟦want learn⟧ Greek.', fix: 'want to learn' },
  ],
  leaves: [
    'I look forward to spring.',
    'We need help.',
    'The things we want include a map.',
    'It is considered to be rude.',
    'We took the tent, the stove, and of course my own pan.',
  ],
  checkSentence: atEachToken(checkAfterPreposition, checkNeedlessTo, checkMissingTo),
};
