import { describe, expect, it } from 'vitest';
import { DEFAULT_PROFILE, standardsOf } from '../../../../src/core/coach/profile.js';
import { Reviewer } from '../../../../src/core/coach/review.js';
import { COMPOUNDS } from '../../../../src/core/coach/rules/grammar/words/slips/compounds.js';
import { CONTRACTIONS } from '../../../../src/core/coach/rules/grammar/words/slips/contractions.js';
import { CONFUSIONS, confusedWord } from '../../../../src/core/coach/rules/grammar/words/slips/rules.js';
import { SET_PHRASES } from '../../../../src/core/coach/rules/grammar/words/slips/set-phrases.js';
import { hasConditions, slipRule } from '../../../../src/core/coach/rules/grammar/words/slips/slip-rule.js';

const standards = standardsOf(DEFAULT_PROFILE, []);
const reviewer = new Reviewer(standards);

/** Each finding of the rule, as the words in lower case and the first fix. */
function found(text, rule, by = reviewer) {
  return by
    .review(text)
    .findings.filter((finding) => finding.rule === rule)
    .map(({ start, end, fixes }) => [text.slice(start, end).toLowerCase(), fixes[0].toLowerCase()]);
}

const pairsOf = ({ fix }) =>
  Object.entries(fix).map(([wrong, right]) => [wrong, [right].flat()[0].toLowerCase()]);

describe.each([
  ['confused-word', CONFUSIONS],
  ['set-phrase', SET_PHRASES],
  ['compound-word', COMPOUNDS],
  ['contraction-apostrophe', CONTRACTIONS],
])('%s', (rule, slips) => {
  it.each(slips.map((slip) => [slip.hit, slip]))('flags: %s', (hit, slip) => {
    const rowAlone = slipRule({ ...confusedWord, id: rule }, [slip], () => 'A slip.');
    const byRow = found(hit, rule, new Reviewer(standards, [rowAlone]));
    expect(byRow).not.toEqual([]);
    expect(pairsOf(slip)).toContainEqual(byRow[0]);
    expect(found(hit, rule)).toEqual(byRow);
  });

  it.each(slips.filter(hasConditions).map((slip) => [slip.miss, slip]))('leaves: %s', (miss, slip) => {
    expect(miss?.toLowerCase()).toMatch(new RegExp(`\\b(?:${Object.keys(slip.fix).join('|')})\\b`));
    expect(found(miss, rule)).toEqual([]);
  });

  it('mends every pair that has no conditions', () => {
    for (const pair of slips.filter((slip) => !hasConditions(slip)).flatMap(pairsOf))
      expect(found(`They wrote ${pair[0]} letters.`, rule)).toEqual([pair]);
  });
});
