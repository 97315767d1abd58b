// Every rule's examples are its tests.
import { describe, expect, it } from 'vitest';
import { Checker } from '../../../src/core/coach/engine/checker.js';
import { readExample, beforeAndAfter } from '../../../src/core/coach/lesson.js';
import { DEFAULT_PROFILE, standardsOf } from '../../../src/core/coach/profile.js';
import { RULES } from '../../../src/core/coach/rules/index.js';
import { decks } from '../../../src/workflows/coach/reviewer.js';

function check(rule, text, profile) {
  const standards = { ...standardsOf({ ...DEFAULT_PROFILE, ...profile }), decks };
  const { findings, failures } = new Checker([rule], standards).check(text);
  expect(failures).toEqual([]);
  return findings.sort((a, b) => a.start - b.start);
}

function marked(text, findings) {
  const mark = (result, { start, end }) =>
    `${result.slice(0, start)}⟦${result.slice(start, end)}⟧${result.slice(end)}`;
  return findings.reduceRight(mark, text);
}

it('rule ids are unique and in kebab case', () => {
  const ids = RULES.map((rule) => rule.id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index || !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
});

describe.each(RULES.map((rule) => [rule.id, rule]))('%s', (_, rule) => {
  // A stock retext plugin brings its own tests, and may go without examples.
  it.skipIf('checkFile' in rule && rule.flags.length === 0)(
    'has a lesson and something to leave alone',
    () => {
      const { after } = beforeAndAfter(rule.flags[0]);
      expect(check(rule, after, rule.flags[0].profile)).toEqual([]);
      expect(rule.leaves).not.toEqual([]);
    },
  );

  it.each(rule.flags.map((example) => [example.text, example]))('flags %j', (_, example) => {
    const { text, spans } = readExample(example.text);
    const findings = check(rule, text, example.profile);
    expect(spans).not.toEqual([]);
    expect(marked(text, findings)).toBe(example.text);
    expect(findings[0].fixes[0]).toBe(example.fix);
    if (example.better) expect(check(rule, example.better, example.profile)).toEqual([]);
  });

  const leaves = rule.leaves.map((example) => (typeof example === 'string' ? { text: example } : example));
  it.each(leaves.map((example) => [example.text, example]))('leaves %j', (_, { text, profile }) => {
    expect(marked(text, check(rule, text, profile))).toBe(text);
  });
});
