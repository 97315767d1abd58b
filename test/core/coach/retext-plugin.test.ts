// retext-simplify is not in the plugin. It stands here for any stock retext plugin.
import { retext } from 'retext';
import retextSimplify from 'retext-simplify';
import { expect, it } from 'vitest';
import { retextRule } from '../../../src/core/coach/engine/retext-plugin.js';
import { DEFAULT_PROFILE, standardsOf } from '../../../src/core/coach/profile.js';
import { Reviewer } from '../../../src/core/coach/review.js';
import { applyEdits } from '../../../src/core/text/edits.js';

const simplify = retextRule(retextSimplify, { id: 'simpler-word', pass: 'grammar' });

const reviewed = (note, rules = [simplify]) => new Reviewer(standardsOf(DEFAULT_PROFILE), rules).review(note);
const found = (note, rules) => reviewed(note, rules).findings.map(({ start, end }) => note.slice(start, end));

it('gives a plugin’s messages an id, a pass, a span in the note and fixes', () => {
  const note =
    '---\ntitle: Oven\n---\n# Bread\n\n- Knead **well**. Utilize the *big* oven to [bake](a.md), and obtain a crust.\n';
  const { findings, lessons } = reviewed(note);
  expect(findings).toMatchObject([
    { rule: 'simpler-word', pass: 'grammar', message: expect.stringContaining('“Utilize”'), isSafe: false },
    { rule: 'simpler-word', pass: 'grammar' },
  ]);
  const edits = findings.map(({ start, end, fixes }) => ({ start, end, text: fixes[0] }));
  expect(applyEdits(note, edits)).toBe(note.replace('Utilize', 'Use').replace('obtain', 'get'));
  expect(lessons['simpler-word'].title).toBe('Simpler word');
});

it('keeps a plugin off code, links, properties and quotations', () => {
  const note = [
    '---\nverb: utilize\n---',
    'Run `utilize` and open [[How to utilize]] or #utilize.',
    'She said "we utilize ovens" twice.',
    '> They utilize ovens.',
    '```\nutilize\n```',
    'We obtain flour.',
  ].join('\n\n');
  expect(found(note)).toEqual(['obtain']);
});

it('finds in plain text what the plugin finds with retext’s own parser', () => {
  const text =
    'We utilize a number of ovens. Dr. Lee can’t obtain rye, so we endeavor to bake in order to learn.';
  const { messages } = retext().use(retextSimplify).processSync(text);
  expect(messages.length).toBeGreaterThan(3);
  expect(found(text)).toEqual(messages.map(({ actual }) => actual));
});

it('passes options on', () => {
  const rule = retextRule([retextSimplify, { ignore: ['utilize'] }], { id: 'simpler-word', pass: 'grammar' });
  expect(found('We utilize ovens and obtain bread.', [rule])).toEqual(['obtain']);
});

it('names a plugin that throws, and keeps the findings of the others', () => {
  const broken = retextRule(() => (_tree, file) => file.fail('No word list'), {
    id: 'broken',
    pass: 'grammar',
  });
  const { findings, failures } = reviewed('We obtain flour.', [broken, simplify]);
  expect(failures).toEqual([{ rule: 'broken', cause: 'No word list' }]);
  expect(findings).toHaveLength(1);
});
