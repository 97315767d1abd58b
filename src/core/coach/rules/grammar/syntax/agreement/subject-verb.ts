import { at, tokensAfter, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import type { Sentence } from '../../../../../english/nodes.js';
import type { Token } from '../../../../../english/token.js';
import type { Standards } from '../../../../profile.js';
import type { SentenceRule } from '../../../../rule.js';
import { canHaveVerbAfter, isFinite, needsVerb, restOfClause } from '../../../../../english/clause-bounds.js';
import {
  clausesOf,
  hasVerbAfter,
  isHabitual,
  type Clause,
} from '../../../../../english/subjects-and-verbs.js';
import { canBeNoun, numberOf, readingsOf } from '../../../../../english/readings.js';
import { PEOPLE } from '../../../../../english/noun-classes.js';
import { isName, opensTimePhrase } from '../../../../../english/noun-phrase.js';
import {
  ARTICLES,
  AUXILIARIES,
  FINITE_BE,
  INDEFINITES,
  isContentWord,
  QUESTION_WORDS,
  isNumber,
  OBJECT_PRONOUNS,
  opensObject,
  REPORTING,
  PERSONAL_SUBJECTS,
  skipAdverbs,
  SUBJECT_PRONOUNS,
} from '../../../../../english/word-classes.js';
import { advisePlural, hasLostPlural } from './quantities.js';
import { secondVerbOf } from './second-verb.js';
import { checkOtherSubjects } from './other-subjects.js';
import { agreeingForm, checkAgreement, personOf } from './person.js';

/** After these a singular subject may take the bare verb, or "were". */
const SUBJUNCTIVE_CUES = wordSet(`suggest recommend insist demand require request propose ask urge important
  essential necessary vital crucial imperative lest requirement prefer recommendation suggestion insistence proposal
  condition stipulate stipulation mandate advise advisable critical desirable better best`);
const MOSTLY_ADVERBS = wordSet('further best better well right');
const TAKE_INFINITIVE = wordSet('need want try tend seem begin start like');
const LONGEST_PAIRED_PHRASE = 12;
const UNREAL_CUES = wordSet('if wish though unless whether suppose imagine as');

function canBeSubjunctive(tokens: Token[], { subject, verb }: Clause): boolean {
  const cues = verb.lemma === 'be' ? UNREAL_CUES : SUBJUNCTIVE_CUES;
  if (verb.lemma === 'be' && !verb.lower.startsWith('were')) return false;
  return tokensBefore(tokens, subject.first.index, 5).some(
    ({ lemma, lower }) => cues.has(lemma) || cues.has(lower),
  );
}

/** "Using tags is easy", "Check settings are saved" and "Bases is a plugin" only look like errors. */
function isDoubtfulSubject(tokens: Token[], { subject, verb, gap }: Clause): boolean {
  const { first, head, hasDeterminer } = subject;
  if ((head.pos !== 'PROPN' || INDEFINITES.has(head.lower)) && !isContentWord(head))
    return head.index > 0 && /^(?:He|She)$/.test(head.text);
  const words = tokens.slice(first.index, head.index + 1);
  const isAmount = words.some(isNumber) && FINITE_BE.has(verb.lower) && !hasDeterminer;
  const endsInVerb =
    words.length > 2 &&
    readingsOf(head).third !== undefined &&
    canBeNoun(verb) &&
    !AUXILIARIES.has(verb.lower);
  if (isAmount || endsInVerb) return true;
  if (hasDeterminer) return false;
  const canBeCommand =
    readingsOf(first).base !== undefined &&
    (first !== head || gap !== 'none' || !AUXILIARIES.has(verb.lower)) &&
    first.lower !== 'people';
  if (canBeCommand || words.some((word) => readingsOf(word).ing ?? readingsOf(word).participle)) return true;
  if (numberOf(head) === 'plural')
    return FINITE_BE.has(verb.lower) && ARTICLES.has(at(tokens, verb.index + 1).lower);
  // The first word of a jotting has a capital without being a name.
  const isSurelyName = isName(head) && (head.index > 0 || !isWord(head.lower));
  return (
    !isSurelyName &&
    !AUXILIARIES.has(verb.lower) &&
    !(head.index > 0 && opensObject(at(tokens, verb.index + 1)))
  );
}

function hasLaterVerb(tokens: Token[], index: number): boolean {
  const rest = restOfClause(tokens, index);
  return hasVerbAfter(tokens, index) && rest.some((token) => isFinite(tokens, token));
}

/** For a word that could also end a noun phrase, as in "the price change". */
function isVerbRatherThanNoun({ tokens, isTerminated }: Sentence, { subject, verb, gap }: Clause): boolean {
  const [previous, next] = [at(tokens, verb.index - 1), at(tokens, verb.index + 1)];
  const isFullClause = needsVerb(tokens, subject.first);
  if (opensObject(next) && !opensTimePhrase(tokens, next.index))
    return isTerminated || isFullClause || subject.hasDeterminer;
  if (!isTerminated && !isFullClause) return false;
  if (gap === 'none' && subject.hasDeterminer && isHabitual(tokens, verb)) return true;
  const isAfterPlural = numberOf(previous) === 'plural' && subject.hasDeterminer;
  if (verb.pos === 'VERB') {
    const isPronoun = gap === 'none' && !isContentWord(subject.head) && subject.head.lower !== 'each';
    const isPerson = gap !== 'phrase' && PEOPLE.has(subject.head.lower);
    if (isAfterPlural || isPronoun || isPerson || isName(next)) return true;
    if (next.pos === 'ADJ' && numberOf(subject.head) === 'plural') return true;
    const hasObject = next.lower === 'that' && numberOf(at(tokens, next.index + 1)) === 'singular';
    if (hasObject && !canHaveVerbAfter(tokens, next.index + 1)) return true;
  }
  // "The kids toys in the hall" lacks an apostrophe.
  const canBeOwned = gap === 'none' && (next.kind === 'punctuation' || /^(?:in|of|at)$/.test(next.lower));
  const endsRelative = gap === 'relative' && verb.pos === 'VERB';
  const isLikely = isFullClause || endsRelative || (isAfterPlural && !canBeOwned);
  return isLikely && !canHaveVerbAfter(tokens, verb.index);
}

function isSurelyVerb(sentence: Sentence, clause: Clause): boolean {
  const { tokens, isTerminated } = sentence;
  const { subject, verb, gap } = clause;
  const next = at(tokens, verb.index + 1);
  if ((/^[-/(]$/.test(next.text) && next.gap === '') || verb.pos === 'ADV' || MOSTLY_ADVERBS.has(verb.lower))
    return false;
  // "Every price change, every delay" lists nouns.
  if (
    next.text === ',' &&
    canBeNoun(verb) &&
    subject.hasDeterminer &&
    at(tokens, next.index + 1).lower === subject.first.lower
  )
    return false;
  if (verb.lower === 'need' && next.lower === 'not') return false;
  if (AUXILIARIES.has(verb.lower)) {
    if (SUBJECT_PRONOUNS.has(next.lower) || (next.lower === 'you' && verb.lemma === 'do')) return false;
    return gap !== 'relative' || !hasLaterVerb(tokens, skipAdverbs(tokens, next.index));
  }
  if (PERSONAL_SUBJECTS.has(subject.first.lower)) {
    if (canBeNoun(verb) && isFinite(tokens, next)) return false;
    return (
      SUBJECT_PRONOUNS.has(subject.first.lower) ||
      verb.pos === 'VERB' ||
      opensObject(next) ||
      !canBeNoun(verb)
    );
  }
  if (gap === 'none' && !canBeNoun(verb) && readingsOf(verb).third) return true;
  const opensComplement =
    next.lower === 'that' || QUESTION_WORDS.has(next.lower)
      ? REPORTING.has(verb.lemma) || !canBeNoun(verb)
      : next.lower === 'to' && TAKE_INFINITIVE.has(verb.lemma);
  const cannotModify =
    subject.head.lower === 'this' ||
    numberOf(subject.head) === 'plural' ||
    verb.lower === 'want' ||
    !canBeNoun(verb);
  if (gap === 'none' && verb.pos === 'VERB' && opensComplement && cannotModify) return true;
  if (gap === 'none' && OBJECT_PRONOUNS.has(next.lower) && next.lower !== 'her') return true;
  if (hasLaterVerb(tokens, verb.index)) return false;
  const previous = at(tokens, verb.index - 1);
  if (gap === 'relative' && previous.pos === 'PRON') return false;
  if (verb.lower === 'like')
    return gap === 'none' && isTerminated && isName(subject.head) && !canHaveVerbAfter(tokens, verb.index);
  if (canBeNoun(verb)) return isVerbRatherThanNoun(sentence, clause);
  const isLikely = isTerminated || verb.pos === 'VERB';
  return isLikely && verb.pos !== 'ADJ' && (next.lower !== 'of' || verb.pos === 'VERB');
}

function isExcused(sentence: Sentence, clause: Clause, { dialect }: Standards): boolean {
  const { head } = clause.subject;
  const isClippedQuestion = head.lower.startsWith('any') && head.index === 0;
  const canBeBritishGroup = dialect === 'uk' && head.pos === 'PROPN';
  // "It both saves time and cuts costs."
  const pairsVerbs =
    head.lower === 'both' &&
    readingsOf(clause.verb).third !== undefined &&
    tokensAfter(sentence.tokens, clause.verb.index, LONGEST_PAIRED_PHRASE).some(
      ({ lower }) => lower === 'and',
    );
  return isClippedQuestion || pairsVerbs || canBeBritishGroup || isDoubtfulSubject(sentence.tokens, clause);
}

export const subjectVerbAgreement: SentenceRule = {
  id: 'subject-verb-agreement',
  pass: 'grammar',
  title: 'Subject and verb disagree',
  explanation:
    'A singular subject takes a singular verb, and a plural subject a plural one. The verb follows the main noun of the subject, even when another noun stands closer to it.',
  limit:
    'It skips most subjects joined by “and” or “or”, and nouns such as “team” and “data” that can take either verb.',
  flags: [
    { text: 'The list of open questions ⟦are⟧ getting longer.', fix: 'is' },
    { text: 'She ⟦don’t⟧ mind the noise.', fix: 'doesn’t' },
    { text: 'The tenants who signed the lease ⟦wants⟧ a refund.', fix: 'want' },
    { text: 'The bread we sell ⟦are⟧ baked every morning.', fix: 'is' },
    { text: 'It opens the file and ⟦write⟧ a log.', fix: 'writes' },
    { text: 'Each of the rooms ⟦have⟧ a balcony.', fix: 'has' },
    { text: 'My sister and I ⟦was⟧ late.', fix: 'were' },
    { text: 'We need tools that ⟦is⟧ easy to repair.', fix: 'are' },
    { text: 'We went to town and the shops ⟦was⟧ shut.', fix: 'were' },
    { text: 'The people who live upstairs ⟦is⟧ noisy.', fix: 'are' },
    { text: 'The script ⟦run⟧ every night.', fix: 'runs' },
    { text: 'I left because my neighbor ⟦play⟧ the drums.', fix: 'plays' },
  ],
  leaves: [
    'The team are divided, and a number of people have left.',
    'Ten years is a long time.',
    'Using tags is optional.',
    'If it were cheaper, I would insist that he take it.',
    'They left a recommendation he seek other work.',
    'The price change this week.',
    'Does he have a key?',
    'The people who think the plan is risky are right.',
    'The user settings page.',
    'I think the cat and the dog are asleep.',
    'We watched the cat and the dog run off.',
    'She keeps a list of books that is always growing.',
    'None of the rooms were free.',
    'Jellyfish have no bones.',
    'The monthly all-hands is on Friday.',
    'It may rain, so maybe don’t walk.',
    'It is cheap, and both saves the trouble of a trip, and gives us time.',
    'That means that every software update, every redesign, and every move becomes harder.',
  ],
  checkSentence(sentence, context) {
    const { tokens } = sentence;
    for (const clause of clausesOf(sentence)) {
      const { subject, verb } = clause;
      const person = personOf(tokens, subject);
      if (!person) continue;
      if (!agreeingForm(verb, person)) {
        const second = secondVerbOf(tokens, clause);
        if (second) checkAgreement(subject.head.text, second, person, context.report);
        continue;
      }
      if (person !== 'plural' && canBeSubjunctive(tokens, clause)) continue;
      if (isExcused(sentence, clause, context.standards) || !isSurelyVerb(sentence, clause)) continue;
      if (person === 'singular' && hasLostPlural(subject)) advisePlural(subject.head, context);
      else checkAgreement(subject.head.text, verb, person, context.report);
    }
    checkOtherSubjects(sentence, context);
  },
};
