import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { countFormulas, FORMULAS, quoteOf } from '../../../../src/core/english/formulas/formulas.js';
import { FAMILIES } from '../../../../src/core/english/formulas/lexicon.js';
import rates from '../../../../src/core/english/formulas/rates.json';
import { ratesOf } from '../../../../src/core/english/formulas/rates.js';

/** Each line has an id, a hit and a near miss. */
const EXAMPLES = readFileSync(new URL('examples.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(' | '));
const IDS = FORMULAS.map(({ id }) => id);

describe('the lexicon', () => {
  it('has one example for each id, so that no stored id changes unseen', () => {
    expect(new Set(IDS).size).toBe(IDS.length);
    expect([...IDS].sort()).toEqual(EXAMPLES.map(([id]) => id).sort());
  });

  it('gives each formula its own measured rates', () => {
    expect(
      Object.fromEntries(FORMULAS.map((formula) => [formula.id, Object.values(ratesOf(formula))])),
    ).toEqual(rates);
  });

  it('has families of known formulas, none in two', () => {
    const members = FAMILIES.flat();
    expect(members.filter((id) => !IDS.includes(id))).toEqual([]);
    expect(new Set(members).size).toBe(members.length);
  });

  it.each(EXAMPLES)('%s is in %j and not in %j', (id, hit, nearMiss) => {
    expect(countFormulas(hit)[id]).toBe(1);
    expect(countFormulas(nearMiss)[id]).toBeUndefined();
  });
});

describe('counting', () => {
  it('counts a formula within a longer one', () => {
    expect(countFormulas('Let me know if you have questions.')).toEqual({
      'let-me-know': 1,
      'let-me-know-if-you-have-questions': 1,
    });
  });

  it('reads curly apostrophes, capitals and wrapped lines', () => {
    const wrapped = 'The crate came on Monday from the harbour, and IT’S WORTH\r\nnoting the damp.';
    expect(countFormulas(wrapped)).toEqual({ 'its-worth-noting': 1 });
  });

  it('passes over quotations, code and the titles of links', () => {
    expect(countFormulas('He wrote "I think so" in `of course` and [[Best practices]].')).toEqual({});
  });

  it('adds to earlier counts', () => {
    expect(countFormulas('Maybe.\n\nMaybe not.', { maybe: 1 })).toEqual({ maybe: 3 });
  });
});

it('quotes a construction with its gap, and another wording of it as written', () => {
  const formula = FORMULAS.find(({ id }) => id === 'does-work-for-you');
  expect(quoteOf(formula, 'Does Monday work for you')).toBe('does … work for you');
  expect(quoteOf(formula, 'Works well\nfor me')).toBe('Works well for me');
});
