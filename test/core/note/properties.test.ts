import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readDeck } from '../../../src/core/decks/read/deck.js';
import { isNo, propertiesOf, withProperties } from '../../../src/core/note/properties.js';
import { tagsOf } from '../../../src/core/note/tags.js';
import { indexedProperties } from '../../../src/core/related/indexed-properties.js';
import { coachingOf } from '../../../src/workflows/coach/note-profile.js';
import { parseSettings } from '../../../src/workflows/settings.js';

const withYaml = (yaml) => `---\n${yaml}\n---\nText.\n`;
const SURROUNDINGS = [
  '',
  'created: {{date:YYYY-MM-DD}} at {{time}}\n',
  'title: A\ntitle: B\n',
  'title: Plans: the sequel\n',
  'topics: [\n  a,\n]\n',
  'title: "never closed\n',
  '<%* if (draft) { %>\n',
];

describe.each(SURROUNDINGS)('after %j', (before) => {
  it.each([
    'idiolect_voice: false #pasted',
    '"idiolect_voice": false',
    "'Idiolect_Voice' : 'No'",
    'idiolect_voice:\n  off',
    'idiolect_voice:\n- false',
    'idiolect_voice:false',
    'idiolect_voice: false\n{{more}}',
    'idiolect_voice: false\nstray words',
    'idiolect_voice:\u00a0“false”',
    'idiolect_voice: true\nidiolect_voice: false',
  ])('%j says no', (yaml) => {
    for (const ending of ['\n', '\r\n', '\r']) {
      const note = withYaml(before + yaml).replaceAll('\n', ending);
      expect(propertiesOf(note)('idiolect_voice').some(isNo)).toBe(true);
    }
  });

  it.each([
    'tags: [a, B/c] #why',
    '"tags":\n  - a # why\n\n  - "#b/c"',
    'tags: [\n  a,\n  b/c\n]',
    'tags: [\na,\nb/c\n]',
    'tags: [a, b/c',
    'tags: a, b/c',
    'tags: #a #b/c',
    'Tags:\n\t- a\n\t- #b/c',
  ])('%j names two tags', (yaml) => {
    expect(tagsOf(propertiesOf(withYaml(before + yaml)))).toEqual(['a', 'b/c']);
  });

  it('the coach can be switched off, and a deck declared', () => {
    const setup = { stored: undefined, settings: parseSettings({}) };
    const off = withYaml(`${before}"idiolect_coach": false #noisy`);
    expect(coachingOf('A.md', off, setup).offBecause).toContain('idiolect_coach');
    const deck = readDeck(withYaml(`${before}"marp": true #talk\n"headingDivider": 2 # was 4`));
    expect(deck.syntax).toMatchObject({ format: 'marp', dividers: [1, 2] });
  });
});

it.each([
  ['aliases: ["Lens, stepped", 007]', ['Lens, stepped', '007']],
  ['aliases: >-\n  Stepped\n  lens', ['Stepped lens']],
  ['name: &name Lens\naliases: [*name]', ['Lens']],
  ['{ aliases: [Lens] }', ['Lens']],
  ['aliases: Lens: a history', ['Lens: a history']],
  ['aliases: ~', []],
  ['summary: |\n  aliases: Lens', []],
])('reads the aliases of %j', (yaml, aliases) => {
  expect(propertiesOf(withYaml(yaml))('aliases')).toEqual(aliases);
});

it('finds an opt-out under any damage above it', () => {
  const damage = fc.string({
    unit: fc.constantFrom(...'a:#"\'[]{},&*!\t\n ', '- ', '{{', '<%', '%>', 'b: '),
  });
  const isFound = (text) => propertiesOf(withYaml(`${text}\nmine: false`))('mine').some(isNo);
  fc.assert(fc.property(damage, isFound), { seed: 4, numRuns: 1000 });
});

it('edits beside a list that closes at the margin, and leaves it as it is', () => {
  const yaml = 'tags: [\n  a, # why\n]\n# mine';
  expect(withProperties(withYaml(yaml), { private: true })).toBe(withYaml(`${yaml}\nprivate: true`));
});

it('the index reads what the library reads', () => {
  const value = fc.constantFrom(
    '',
    ' a b ',
    ' 007',
    ' 2026-03-01',
    ' True',
    ' null',
    ' []',
    ' [a, b/c]',
    ' a, b',
    ' a #b',
    '\n  - a\n  - b.',
  );
  const entry = fc.tuple(fc.constantFrom('tags:', 'Tags:', 'title:'), value).map((parts) => parts.join(''));
  const agree = fc.property(fc.array(entry, { maxLength: 3 }), (entries) => {
    const note = withYaml(entries.join('\n'));
    expect(indexedProperties(note)('tags')).toEqual(propertiesOf(note)('tags'));
  });
  fc.assert(agree, { seed: 4, numRuns: 500 });
});
