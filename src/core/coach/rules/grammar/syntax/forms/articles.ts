import { SUPERLATIVE } from '../../../../../english/patterns/classes.js';
import type { Token } from '../../../../../english/token.js';
import { articleFor } from '../../../../../english/article.js';
import {
  at,
  isCapitalized,
  isFullStop,
  isLowerCase,
  spanOf,
  tokensBefore,
} from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { inCaseOf } from '../../../../../text/letter-case.js';
import type { SentenceRule } from '../../../../rule.js';
import { isJotting } from '../../../../../english/subjects-and-verbs.js';
import { canBeNoun, readingsOf } from '../../../../../english/readings.js';
import { COUNTABLE } from '../../../../../english/noun-classes.js';
import { adviseWordBefore, atEachToken, type Place, type TokenCheck } from '../token-check.js';
import {
  ARTICLES,
  AUXILIARIES,
  DETERMINERS,
  isContentWord,
  PERSONAL_SUBJECTS,
  POSSESSIVES,
  PREPOSITIONS,
  RELATIVES,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from '../../../../../english/word-classes.js';
import { ARTICLE_GAPS } from './article-gaps.js';
import { checkMisfits } from './misfit.js';
import { ARTICLE_PHRASES } from './fixed-phrases.js';
import { checkPhrases } from './set-phrases.js';

const DEGREE_WORDS = wordSet('very really');
const NO_PLAIN_ADJECTIVE = wordSet(
  'more less other enough next last first same best own certain different such whole entire',
);
/** After other prepositions the bare noun is often idiom: "by car", "from city to city", "a kind of tool". */
const BEFORE_ARTICLE = wordSet('in with without into at about');
const BARE_IDIOMS = wordSet(
  'person place question subject concept store house example skill child lecture shop resource advantage leader member',
);

/** Whether nothing after the noun could be the rest of its phrase. */
function endsPhrase(noun: Token, { near }: Place): boolean {
  const [next, second] = [near(1), near(2)];
  if (PREPOSITIONS.has(next.lower)) return second.lower !== noun.lower;
  if (next.text === ',' || next.lower === 'and')
    return PERSONAL_SUBJECTS.has(second.lower) || /^(?:but|so|because)$/.test(second.lower);
  const classes = [SUBORDINATORS, AUXILIARIES, RELATIVES];
  return isFullStop(next) || next.lower === 'but' || classes.some((words) => words.has(next.lower));
}

/** The word that an article would go before. */
function firstWordOf(noun: Token, { near }: Place): Token {
  const previous = near(-1);
  if (
    previous.pos !== 'ADJ' ||
    SUPERLATIVE(previous) ||
    !isContentWord(previous) ||
    NO_PLAIN_ADJECTIVE.has(previous.lower)
  )
    return noun;
  return DEGREE_WORDS.has(near(-2).lower) ? near(-2) : previous;
}

function takesNounPhrase(governor: Token, tokens: Token[]): boolean {
  const previous = at(tokens, governor.index - 1);
  // "Open in new window" is a label.
  if (previous.index > 0 && previous.text !== 'I' && isCapitalized(previous)) return false;
  if (BEFORE_ARTICLE.has(governor.lower)) return true;
  if (!/^(?:VERB|AUX)$/.test(governor.pos) || DETERMINERS.has(previous.lower)) return false;
  if (governor.pos === 'VERB' && canBeNoun(governor) && previous.pos === 'NOUN') return false;
  const { base, third, past } = readingsOf(governor);
  return (
    AUXILIARIES.has(governor.lower) ||
    Boolean(base ?? third ?? (SUBJECT_PRONOUNS.has(previous.lower) && past))
  );
}

/** A full sentence with a bare singular as an object: "I have good idea." */
const checkBareNoun: TokenCheck = (noun, place) => {
  const { tokens, sentence } = place;
  if (!COUNTABLE.has(noun.text) || noun.pos !== 'NOUN' || !sentence.isTerminated) return;
  const first = firstWordOf(noun, place);
  if (!endsPhrase(noun, place) || !takesNounPhrase(at(tokens, first.index - 1), tokens)) return;
  if (first === noun && BARE_IDIOMS.has(noun.lower)) return;
  const isStatement = tokensBefore(tokens, first.index).some(
    ({ lower }) => PERSONAL_SUBJECTS.has(lower) || lower === 'people',
  );
  if (!isStatement || !isLowerCase(first) || isJotting(sentence)) return;
  const article = articleFor(first.text) ?? 'a';
  adviseWordBefore(first, [article, 'the'], `“${noun.text}” needs an article here, or a plural.`, place);
};

/** "The my car." */
const checkStacked: TokenCheck = (article, { near, report }) => {
  const next = near(1);
  if (!ARTICLES.has(article.lower) || !isLowerCase(next) || next.lower === article.lower) return;
  if ((article.text === 'A' || article.text === 'a') && near(-1).pos !== 'ADP' && near(-1).pos !== 'AUX')
    return;
  if (
    !(ARTICLES.has(next.lower) || POSSESSIVES.has(next.lower)) ||
    near(2).kind !== 'word' ||
    /^(?:priori|posteriori|la)$/.test(near(2).lower)
  )
    return;
  const fixes = [inCaseOf(article.text, next.text), article.text];
  report(spanOf(article, next), { message: `Keep either “${article.text}” or “${next.text}”.`, fixes });
};

const checkArticlePhrases = checkPhrases(ARTICLE_PHRASES);
const checkArticleGaps = checkMisfits(ARTICLE_GAPS, (fix) => `The usual wording is “${fix}”.`);
const checkArticles = atEachToken(checkBareNoun, checkStacked);

export const articleUse: SentenceRule = {
  id: 'missing-or-extra-article',
  pass: 'grammar',
  title: 'Missing or extra article',
  explanation:
    'A singular noun that can be counted needs one word such as “a”, “the” or “my” before it, and only one. Many set phrases have a fixed article too.',
  limit:
    'Notes often drop articles on purpose, so it checks only set phrases, and common nouns in full sentences.',
  flags: [
    { text: 'They arrived ⟦at same⟧ time.', fix: 'at the same' },
    { text: 'She ⟦is very⟧ good teacher.', fix: 'is a very' },
    { text: 'I left it in ⟦the my⟧ car.', fix: 'my' },
    { text: '⟦The most⟧ of us walked.', fix: 'Most' },
  ],
  leaves: ['Buy milk, call plumber.', 'It is good news.', 'We doubt the a priori argument.'],
  checkSentence(sentence, context) {
    if (sentence.isTerminated) checkArticlePhrases(sentence, context);
    if (sentence.isTerminated) checkArticleGaps(sentence, context);
    checkArticles(sentence, context);
  },
};
