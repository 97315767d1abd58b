import type { Rule } from '../../../rule.js';
import { determinerNounAgreement } from './agreement/determiner-noun.js';
import { invertedAgreement } from './agreement/inverted.js';
import { pronounCase, whoWhom } from './agreement/pronoun-case.js';
import { pronounAgreement } from './agreement/pronouns.js';
import { subjectVerbAgreement } from './agreement/subject-verb.js';
import { verbAfterAuxiliary } from './forms/verb-form.js';
import { gerundOrInfinitive } from './forms/complements.js';
import { doubleComparative, doubleNegative } from './forms/doubling.js';
import { irregularForm, participleForPast } from './forms/irregular.js';
import { articleUse } from './forms/articles.js';
import { wrongEnding } from './forms/endings.js';
import { learnerPhrase } from './forms/learner-phrases.js';
import { smallWordGap } from './forms/small-word-gaps.js';
import { missingBe } from './forms/missing-be.js';
import { wrongPreposition } from './forms/set-phrases.js';
import { uncountableNoun } from './forms/uncountable.js';
import { commaBetweenClauses, interrupterCommas, strayComma } from './punctuation/commas.js';
import { missingHyphen } from './punctuation/hyphens.js';
import { introductoryComma } from './punctuation/introductory-comma.js';
import { doubledPunctuation, spacing } from './punctuation/marks.js';
import { semicolonUse } from './punctuation/semicolon.js';
import { danglingModifier, sentenceFragment } from './structure/incomplete.js';
import { commaSplice, runOn } from './structure/splices.js';

/** They explain words such as "buyed" and "advices" better than spelling can, so they stand before it. */
export const WORD_FORM_RULES: Rule[] = [irregularForm, uncountableNoun];

export const SYNTAX_RULES: Rule[] = [
  pronounCase,
  whoWhom,
  learnerPhrase,
  verbAfterAuxiliary,
  participleForPast,
  missingBe,
  gerundOrInfinitive,
  subjectVerbAgreement,
  invertedAgreement,
  determinerNounAgreement,
  pronounAgreement,
  doubleComparative,
  doubleNegative,
  articleUse,
  wrongPreposition,
  wrongEnding,
  smallWordGap,
  missingHyphen,
  commaSplice,
  runOn,
  semicolonUse,
  introductoryComma,
  interrupterCommas,
  commaBetweenClauses,
  strayComma,
  doubledPunctuation,
  spacing,
  danglingModifier,
  sentenceFragment,
];
