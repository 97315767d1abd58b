import { at, EDGE, tokensAfter } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { stemOf } from '../../../../../english/token.js';
import type { SentenceRule } from '../../../../rule.js';
import { readingsOf } from '../../../../../english/readings.js';
import { isName, nounPhraseAt } from '../../../../../english/noun-phrase.js';
import { UNITS } from '../../../../../english/noun-classes.js';
import { atEachToken, onWords, type TokenCheck } from '../token-check.js';
import {
  AUXILIARIES,
  COORDINATORS,
  FINITE_BE,
  isContentWord,
  isNumber,
  PLURAL_QUANTIFIERS,
  PERSONAL_SUBJECTS,
  PREPOSITIONS,
  QUESTION_WORDS,
  skipAdverbs,
} from '../../../../../english/word-classes.js';
import { checkAgreement, personOf } from './person.js';

const SINGULAR_OPENERS = wordSet('a an another');

const checkExistential: TokenCheck = (there, { near, tokens, report }) => {
  const word = stemOf(there);
  if (word !== 'there' && (word !== 'here' || there.index > 0)) return;
  const verb = there.clitic === "'s" ? there : near(1);
  if (verb !== there && (there.clitic || !FINITE_BE.has(verb.lower))) return;
  if (near(-1).pos === 'NOUN' || /^(?:out|in|over|up|down|from)$/.test(near(-1).lower)) return;
  const subject = nounPhraseAt(tokens, skipAdverbs(tokens, verb.index + 1));
  const person = subject && personOf(tokens, subject);
  if (!person || isName(subject.head) || UNITS.has(subject.head.lemma)) return;
  const { first, head } = subject;
  const next = at(tokens, head.index + 1);
  if (verb === there) {
    // "There's lots of" and "there's no" are set phrases in relaxed writing.
    const isCounted = isNumber(first) || PLURAL_QUANTIFIERS.has(first.lower);
    if (person !== 'plural' || !isCounted || next.pos === 'NOUN') return;
    const fix = `${there.text.slice(0, word.length)} are`;
    report(there, { message: `The subject “${head.text}” takes “are”, not “is”.`, fixes: [fix] });
    return;
  }
  if (person === 'plural') {
    const isOneThing = SINGULAR_OPENERS.has(first.lower) && next.lower !== 'of' && near(3).lower !== 'few';
    if (isOneThing || (isContentWord(next) && next.pos === 'NOUN')) return;
  } else {
    const isList = tokensAfter(tokens, head.index).some(
      ({ lower }) => COORDINATORS.has(lower) || lower === ',',
    );
    if (isList || !SINGULAR_OPENERS.has(first.lower) || next.lower === 'of' || isContentWord(next)) return;
    if (near(1).lower.startsWith('were')) return;
  }
  checkAgreement(head.text, near(1), person, report);
};

const checkQuestion = onWords(AUXILIARIES, (verb, { near, tokens, report }) => {
  if (tokens.at(-1)?.text !== '?') return;
  const before = near(QUESTION_WORDS.has(near(-1).lower) ? -2 : -1);
  const isAfterLink = before.index === 0 && /^(?:and|but|so)$/.test(before.lower);
  const isAfterOpener = before.text === ',' && QUESTION_WORDS.has(near(-1).lower);
  if (before !== EDGE && before.text !== ':' && !isAfterLink && !isAfterOpener) return;
  const subject = nounPhraseAt(tokens, verb.index + 1);
  const person = subject && personOf(tokens, subject);
  if (!person || (person === 'first' && verb.lower === "aren't")) return;
  const { head, hasDeterminer } = subject;
  const next = at(tokens, head.index + 1);
  if (COORDINATORS.has(next.lower) || next.text === ',' || verb.lower === 'were') return;
  if (!PERSONAL_SUBJECTS.has(head.lower)) {
    // In "Is the file copies?" or "Are the tests good?" the phrase may run past the subject.
    const isWhole = subject.first.index + 1 === head.index && !readingsOf(next).plural;
    const isSubject = near(-1).lower !== 'what' || FINITE_BE.has(verb.lower);
    if (!hasDeterminer || !isWhole || !isSubject || subject.first.lower === 'that') return;
    if (
      subject.first.lower === 'this' ||
      (person === 'singular' && (PREPOSITIONS.has(next.lower) || next.pos === 'NOUN'))
    )
      return;
  }
  checkAgreement(head.text, verb, person, report);
});

export const invertedAgreement: SentenceRule = {
  id: 'verb-before-subject',
  pass: 'grammar',
  title: 'Verb disagrees with the subject after it',
  explanation:
    'In a question, and after “there”, the subject comes after the verb. The verb still has to agree with it, so look ahead before you choose between “is” and “are”.',
  limit: 'It allows “there’s” before a plural that is not counted, as in “there’s lots of ways”.',
  flags: [
    { text: 'There ⟦is⟧ three reasons to wait.', fix: 'are' },
    { text: '⟦There’s⟧ three things to pack.', fix: 'There are' },
    { text: 'There ⟦are⟧ a problem with the lock.', fix: 'is' },
    { text: '⟦Do⟧ she know the way?', fix: 'Does' },
    { text: 'Where ⟦is⟧ my keys?', fix: 'are' },
  ],
  leaves: [
    'There are a lot of reasons to wait.',
    'There are a pen and a pad on the desk.',
    'There’s lots of ways to do it.',
    'There is two hours to go.',
    'Are she and her brother coming?',
    'Aren’t I invited?',
  ],
  checkSentence: atEachToken(checkExistential, checkQuestion),
};
