import { isLowerCase, spanOf } from '../../../../../english/scan.js';
import { ARTICLES, POSSESSIVES } from '../../../../../english/word-classes.js';
import { inCaseOf } from '../../../../../text/letter-case.js';
import type { SentenceRule } from '../../../../rule.js';
import { atEachToken, onWords } from '../token-check.js';
import { ARTICLE_GAPS } from './article-gaps.js';
import { checkBareNoun } from './bare-noun.js';
import { ARTICLE_PHRASES } from './fixed-phrases.js';
import { checkMisfits } from './misfit.js';
import { checkPhrases } from './set-phrases.js';

/** "The my car." */
const checkStacked = onWords(ARTICLES, (article, { near, report }) => {
  const next = near(1);
  if (!isLowerCase(next) || next.lower === article.lower) return;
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
});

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
    { text: 'She ⟦is very good teacher⟧.', fix: 'is a very good teacher' },
    { text: 'We ⟦are good friend⟧.', fix: 'are good friends' },
    { text: 'I left it in ⟦the my⟧ car.', fix: 'my' },
    { text: '⟦The most⟧ of us walked.', fix: 'Most' },
  ],
  leaves: [
    'Buy milk, call plumber.',
    'It is good news.',
    'We doubt the a priori argument.',
    'Check the diary so that you don’t double book.',
  ],
  checkSentence(sentence, context) {
    if (sentence.isTerminated) {
      checkArticlePhrases(sentence, context);
      checkArticleGaps(sentence, context);
    }
    checkArticles(sentence, context);
  },
};
