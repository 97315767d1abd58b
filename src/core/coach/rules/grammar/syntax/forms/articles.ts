import { at, isFullStop, isLowerCase, spanOf, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { inCaseOf } from '../../../../../text/letter-case.js';
import type { SentenceRule } from '../../../../rule.js';
import { isJotting } from '../../../../../english/subjects-and-verbs.js';
import { canBeNoun, readingsOf } from '../../../../../english/readings.js';
import { COUNTABLE } from '../../../../../english/noun-classes.js';
import { adviseWordBefore, atEachToken, type TokenCheck } from '../token-check.js';
import {
  ARTICLES,
  AUXILIARIES,
  DETERMINERS,
  isContentWord,
  POSSESSIVES,
  PREPOSITIONS,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
} from '../../../../../english/word-classes.js';
import { ARTICLE_PHRASES } from './fixed-phrases.js';
import { checkPhrases } from './set-phrases.js';

const DEGREE_WORDS = wordSet('very really');
/** After other prepositions the bare noun is often idiom: "by car", "from city to city", "a kind of tool". */
const BEFORE_ARTICLE = wordSet('in with without into at about');
const BARE_IDIOMS = wordSet(
  'person place question subject concept store house example skill child lecture shop resource advantage leader member',
);

/** A full sentence with a bare singular as an object: "I have good idea." */
const checkBareNoun: TokenCheck = (noun, place) => {
  const { near, tokens, sentence } = place;
  if (!COUNTABLE.has(noun.text) || noun.pos !== 'NOUN' || !sentence.isTerminated) return;
  const next = near(1);
  const isEnd =
    isFullStop(next) ||
    SUBORDINATORS.has(next.lower) ||
    (PREPOSITIONS.has(next.lower) && near(2).lower !== noun.lower);
  if (!isEnd && !AUXILIARIES.has(next.lower) && !/^(?:that|which|who|but)$/.test(next.lower)) return;
  let first = noun;
  if (
    near(-1).pos === 'ADJ' &&
    isContentWord(near(-1)) &&
    !/^(?:more|less|other|enough|next|last|first|same|best|own|certain|different)$/.test(near(-1).lower)
  ) {
    first = DEGREE_WORDS.has(near(-2).lower) ? near(-2) : near(-1);
  }
  const governor = at(tokens, first.index - 1);
  if (governor.pos === 'VERB' && canBeNoun(governor) && at(tokens, governor.index - 1).pos === 'NOUN') return;
  const { base, third } = readingsOf(governor);
  const isVerb =
    /^(?:VERB|AUX)$/.test(governor.pos) &&
    (AUXILIARIES.has(governor.lower) || Boolean(base ?? third)) &&
    !DETERMINERS.has(at(tokens, governor.index - 1).lower);
  if (!isVerb && !BEFORE_ARTICLE.has(governor.lower)) return;
  if (first === noun && BARE_IDIOMS.has(noun.lower)) return;
  const isStatement = tokensBefore(tokens, first.index).some(
    ({ lower }) => SUBJECT_PRONOUNS.has(lower) || lower === 'it',
  );
  if (!isStatement || !isLowerCase(first) || isJotting(sentence)) return;
  const article = /^(?:[aeio]|u(?!s[eu]|ni))/.test(first.lower) ? 'an' : 'a';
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
    { text: 'They arrived ⟦at⟧ same time.', fix: 'at the' },
    { text: 'She ⟦is very⟧ good teacher.', fix: 'is a very' },
    { text: 'I left it in ⟦the my⟧ car.', fix: 'my' },
    { text: '⟦The most⟧ of us walked.', fix: 'Most' },
  ],
  leaves: ['Buy milk, call plumber.', 'It is good news.', 'We doubt the a priori argument.'],
  checkSentence(sentence, context) {
    if (sentence.isTerminated) checkArticlePhrases(sentence, context);
    checkArticles(sentence, context);
  },
};
