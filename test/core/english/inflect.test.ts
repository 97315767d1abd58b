import { expect, it } from 'vitest';
import { conjugate, formsOf, pluralOf, withEnding } from '../../../src/core/english/inflect.js';

it.each([
  'walk walks walked walked walking',
  'use uses used used using',
  'try tries tried tried trying',
  'play plays played played playing',
  'stop stops stopped stopped stopping',
  'visit visits visited visited visiting',
  'prefer prefers preferred preferred preferring',
  'fix fixes fixed fixed fixing',
  'agree agrees agreed agreed agreeing',
  'tie ties tied tied tying',
  'panic panics panicked panicked panicking',
  'quit quits quit quit quitting',
  'begin begins began begun beginning',
  'go goes went gone going',
  'have has had had having',
  'be is was been being',
])('conjugates %s', (row) => {
  const [lemma] = row.split(' ');
  const forms = (['base', 'third', 'past', 'participle', 'ing'] as const).map((form) =>
    conjugate(lemma, form),
  );
  expect(forms.join(' ')).toBe(row);
});

it.each([
  ['note', 'notes'],
  ['city', 'cities'],
  ['day', 'days'],
  ['box', 'boxes'],
  ['photo', 'photos'],
  ['analysis', 'analyses'],
  ['child', 'children'],
  ['sheep', 'sheep'],
])('the plural of %s is %s', (noun, plural) => {
  expect(pluralOf(noun)).toBe(plural);
});

it.each([
  ['city', 's', 'cities'],
  ['box', 's', 'boxes'],
  ['day', 's', 'days'],
  ['hope', 'ed', 'hoped'],
  ['hope', 'ing', 'hoping'],
  ['stop', 'ed', 'stopped'],
  ['die', 'ing', 'dying'],
  ['see', 'ing', 'seeing'],
  ['simple', 'ly', 'simply'],
  ['full', 'ly', 'fully'],
  ['basic', 'ly', 'basically'],
] as const)('%s with -%s is %s', (base, ending, form) => {
  expect(withEnding(base, ending)).toBe(form);
});

it.each([
  ['be', 'be am are is was were been being'],
  ['learn', 'learn learns learned learnt learning'],
  ['travel', 'travel travels traveled travelled traveling travelling'],
])('lists every form of %s', (verb, forms) => {
  expect(formsOf(verb)).toEqual(forms.split(' '));
});
