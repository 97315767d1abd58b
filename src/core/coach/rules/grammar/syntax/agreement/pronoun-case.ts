import { at, EDGE, spanOf, tokensBefore } from '../../../../../english/scan.js';
import type { Token } from '../../../../../english/token.js';
import { inCaseOf } from '../../../../../text/letter-case.js';
import type { SentenceRule } from '../../../../rule.js';
import { clauseAt, hasVerbAfter, isFinite } from '../../../../../english/subjects-and-verbs.js';
import { canBeFinite } from '../../../../../english/readings.js';
import { isName, nounPhraseAt } from '../../../../../english/noun-phrase.js';
import { atEachToken, inStyleOf, onWords, type TokenCheck } from '../token-check.js';
import {
  AUXILIARIES,
  DETERMINERS,
  OBJECT_PRONOUNS,
  PERSONAL_SUBJECTS,
  PREPOSITIONS,
  skipAdverbs,
  SUBORDINATORS,
} from '../../../../../english/word-classes.js';

const AS_SUBJECT = new Map(Object.entries({ me: 'I', him: 'he', her: 'she', us: 'we', them: 'they' }));
const AS_OBJECT = new Map([...AS_SUBJECT].map(([object, subject]) => [subject.toLowerCase(), object]));

const asSubject = ({ lower, text }: Token): string => AS_SUBJECT.get(lower) ?? text;

const checkJoinedSubject: TokenCheck = (first, { near, tokens, sentence, report }) => {
  if (near(-1) !== EDGE && !SUBORDINATORS.has(near(-1).lower)) return;
  const left = nounPhraseAt(tokens, first.index);
  if (!left || at(tokens, left.head.index + 1).lower !== 'and') return;
  const right = nounPhraseAt(tokens, left.head.index + 2);
  if (!right || ![left, right].some(({ head }) => OBJECT_PRONOUNS.has(head.lower))) return;
  const verb = at(tokens, skipAdverbs(tokens, right.head.index + 1));
  if (!isFinite(tokens, verb) || (first.pos === 'VERB' && !isName(first))) return;

  const parties = [left, right].map(({ first: start, head }) => {
    const words = start === head ? asSubject(head) : sentence.block.text.slice(start.start, head.end);
    return DETERMINERS.has(start.lower) || start.lower === 'you'
      ? words.charAt(0).toLowerCase() + words.slice(1)
      : words;
  });
  if (parties[0] === 'I') parties.reverse();
  const joined = parties.join(' and ');
  const fix = first.index === 0 ? inCaseOf(first.text, joined) : joined;
  report(spanOf(first, right.head), { message: `As the subject, this should be “${fix}”.`, fixes: [fix] });
};

const checkJoinedObject = onWords(PREPOSITIONS, (preposition, { tokens, report }) => {
  const left = nounPhraseAt(tokens, preposition.index + 1);
  if (!left || at(tokens, left.head.index + 1).lower !== 'and') return;
  const pronoun = at(tokens, left.head.index + 2);
  const fix = AS_OBJECT.get(pronoun.lower);
  const next = at(tokens, pronoun.index + 1);
  if (!fix || pronoun.text === 'i' || /^[A-Z]$/.test(left.head.text)) return;
  const isEnd = /^[.?!]$/.test(next.text) || PREPOSITIONS.has(next.lower);
  const isPair = preposition.lower === 'between' && left.first === left.head && !canBeFinite(next);
  if (!isPair && !(isEnd && !hasVerbAfter(tokens, pronoun.index))) return;
  report(pronoun, { message: `After “${preposition.text}”, use “${fix}”.`, fixes: [fix] });
});

const checkJoined = atEachToken(checkJoinedSubject, checkJoinedObject);
const hasCase = ({ lower }: Token): boolean => OBJECT_PRONOUNS.has(lower) || AS_OBJECT.has(lower);

export const pronounCase: SentenceRule = {
  id: 'pronoun-case',
  pass: 'grammar',
  title: '“I” or “me”',
  explanation:
    '“I”, “he”, “she”, “we” and “they” are subjects; “me”, “him”, “her”, “us” and “them” are objects. Joining one to a name does not change that, so leave the other person out and listen.',
  limit: 'It checks pairs joined by “and” at the start of a clause or after a preposition.',
  flags: [
    { text: '⟦Me and John⟧ went to the market.', fix: 'John and I' },
    { text: '⟦My sister and me⟧ are twins.', fix: 'My sister and I' },
    { text: 'Between you and ⟦I⟧, the soup was cold.', fix: 'me' },
    { text: 'She sent the photos to Ravi and ⟦I⟧.', fix: 'me' },
  ],
  leaves: ['She waved to Ravi and I waved back.', 'They invited John and me.', 'You and I should talk.'],
  checkSentence(sentence, context) {
    const { tokens } = sentence;
    const joinsPronoun = ({ lower, index }: Token): boolean =>
      lower === 'and' && [index - 1, index + 1].some((side) => hasCase(at(tokens, side)));
    if (tokens.some(joinsPronoun)) checkJoined(sentence, context);
  },
};

export const whoWhom: SentenceRule = {
  id: 'who-whom',
  pass: 'grammar',
  title: '“Who” or “whom”',
  explanation:
    '“Who” is a subject, like “he”; “whom” is an object, like “him”. Use “whom” straight after a preposition, and “who” when it does the action.',
  limit: 'It accepts “who” as the object of a verb, as most writers now do.',
  flags: [
    { text: 'She is the engineer ⟦whom⟧ built the bridge.', fix: 'who' },
    { text: 'He is a colleague with ⟦who⟧ I often disagree.', fix: 'whom' },
  ],
  leaves: [
    'We met ten guests, two of whom were late.',
    'It depends on who you ask.',
    'We had a talk about who we should hire.',
    'Whom did you call?',
  ],
  checkSentence: atEachToken(
    onWords(['who', 'whom'], (token, { near, tokens, report }) => {
      if (token.lower === 'whom') {
        const isObject = tokensBefore(tokens, token.index, 1).some(
          ({ pos, lower }) => pos === 'ADP' || PREPOSITIONS.has(lower),
        );
        const isQuestion =
          AUXILIARIES.has(near(1).lower) &&
          (tokens.at(-1)?.text === '?' || PERSONAL_SUBJECTS.has(near(2).lower));
        if (isObject || isQuestion || !isFinite(tokens, near(1))) return;
        report(token, { message: 'Here it is the subject, so use “who”.', fixes: [inStyleOf(token, 'who')] });
      } else if (/^(?:with|to|for|from|by)$/.test(near(-1).lower)) {
        const isRelative = near(-2) === EDGE || near(-2).text === ',' || near(-2).pos === 'NOUN';
        const clause = PERSONAL_SUBJECTS.has(near(1).lower) ? clauseAt(tokens, token.index + 1) : undefined;
        if (!isRelative || !clause || clause.verb.lemma === 'be') return;
        report(token, {
          message: `After “${near(-1).text}”, use “whom”.`,
          fixes: [inStyleOf(token, 'whom')],
        });
      }
    }),
  ),
};
