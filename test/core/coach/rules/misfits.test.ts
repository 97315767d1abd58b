import { describe, expect, it } from 'vitest';
import { DEFAULT_PROFILE, standardsOf } from '../../../../src/core/coach/profile.js';
import { Reviewer } from '../../../../src/core/coach/review.js';
import { ENDINGS, wrongEnding } from '../../../../src/core/coach/rules/grammar/syntax/forms/endings.js';
import {
  LEARNER_PHRASES,
  learnerPhrase,
} from '../../../../src/core/coach/rules/grammar/syntax/forms/learner-phrases.js';
import { ARTICLE_GAPS } from '../../../../src/core/coach/rules/grammar/syntax/forms/article-gaps.js';
import { articleUse } from '../../../../src/core/coach/rules/grammar/syntax/forms/articles.js';
import { CLAUSE_PATTERNS } from '../../../../src/core/coach/rules/grammar/syntax/forms/clause-patterns.js';
import { NOUN_PATTERNS } from '../../../../src/core/coach/rules/grammar/syntax/forms/noun-patterns.js';
import { PREPOSITION_SLIPS } from '../../../../src/core/coach/rules/grammar/syntax/forms/preposition-slips.js';
import { wrongPreposition } from '../../../../src/core/coach/rules/grammar/syntax/forms/set-phrases.js';
import { VERB_PATTERNS } from '../../../../src/core/coach/rules/grammar/syntax/forms/verb-patterns.js';
import { checkMisfits } from '../../../../src/core/coach/rules/grammar/syntax/forms/misfit.js';
import {
  SMALL_WORD_GAPS,
  smallWordGap,
} from '../../../../src/core/coach/rules/grammar/syntax/forms/small-word-gaps.js';

const standards = standardsOf(DEFAULT_PROFILE, []);
const everyRule = new Reviewer(standards);
const MARK = /⟦(.*)→(.*)⟧/;

const mended = (text, reviewer) =>
  reviewer
    .review(text)
    .findings.filter(({ pass }) => pass === 'grammar')
    .reduceRight(
      (result, { start, end, fixes }) => result.slice(0, start) + fixes[0] + result.slice(end),
      text,
    );

describe.each([
  [wrongEnding.id, wrongEnding, ENDINGS],
  [smallWordGap.id, smallWordGap, SMALL_WORD_GAPS],
  [
    learnerPhrase.id,
    learnerPhrase,
    [...LEARNER_PHRASES, ...VERB_PATTERNS, ...CLAUSE_PATTERNS, ...NOUN_PATTERNS],
  ],
  [articleUse.id, articleUse, ARTICLE_GAPS],
  [wrongPreposition.id, wrongPreposition, PREPOSITION_SLIPS],
])('%s', (_, rule, rows) => {
  const wholeRule = new Reviewer(standards, [rule]);

  it.each(rows.map((row) => [row.hit, row]))('mends: %s', (hit, row) => {
    const [wrong, right] = [hit.replace(MARK, '$1'), hit.replace(MARK, '$2')];
    const rowAlone = { ...rule, checkSentence: checkMisfits([row], () => 'A slip.') };
    expect(mended(wrong, new Reviewer(standards, [rowAlone]))).toBe(right);
    expect(mended(wrong, everyRule)).toBe(right);
  });

  it.each(rows.map(({ miss }) => miss))('leaves: %s', (miss) => {
    expect(mended(miss, wholeRule)).toBe(miss);
  });
});
