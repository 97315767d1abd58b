import { expect, it } from 'vitest';
import { parseOwnRule, replacementLine, ruleNamed } from '../../src/core/coach/learning/own-rules.js';
import { DEFAULT_PROFILE, standardsOf } from '../../src/core/coach/profile.js';
import { RULE_TITLES } from '../../src/core/coach/rule-titles.js';
import { coachingOf } from '../../src/workflows/coach/note-profile.js';
import { parseSettings } from '../../src/workflows/settings.js';
import {
  ownRuleLines,
  ownRulesFrom,
  profileProblems,
  readCoachProfile,
  ruleProblems,
  updateCoachProfile,
} from '../../src/workflows/stored/coach-note.js';
import { MemoryVault } from '../fakes/memory-vault.js';

const PATH = 'Coach profile.md';
const noteWith = (properties) =>
  `---\nidiolect: coach-profile\nidiolect_format: 1\n${properties}\n---\nMy own words.\n`;
const update = (vault, changes) => updateCoachProfile(vault, PATH, '2026-03-01', () => changes);

it('every field of the profile survives a round trip', async () => {
  const changes = {
    styleGuide: 'chicago',
    houseStyle: {
      serialComma: 'never',
      spellOutBelow: 0,
      percent: 'word',
      headings: 'any',
      dates: 'day-first',
      abbreviations: 'periods',
    },
    tone: 'casual',
    toneByContext: { email: 'formal' },
    vocabulary: 'technical',
    sentenceLength: 12,
    gradeLevel: 7,
    passive: 'strict',
    flagFragments: true,
    context: 'blog',
    replacements: [{ prefer: 'to', over: 'in order to' }],
    rulesOff: ['cliche'],
    dictionary: ['no', '#1', 'a: b', '1e3'],
  };
  const vault = new MemoryVault();
  await update(vault, changes);
  expect(await readCoachProfile(vault, PATH)).toEqual({ ...DEFAULT_PROFILE, ...changes });
});

it('reads a profile as a person would type it, and changes only the property asked for', async () => {
  const typed = noteWith('# mine\nstyle_guide: Chicago\ndictionary: Skarv\ntone:\nmood: fine');
  const vault = new MemoryVault({ [PATH]: typed });
  expect(await readCoachProfile(vault, PATH)).toMatchObject({
    styleGuide: 'chicago',
    dictionary: ['Skarv'],
    vocabulary: 'standard',
  });
  await update(vault, { tone: 'formal' });
  expect(vault.files[PATH]).toBe(typed.replace('format: 1', 'format: 2').replace('tone:', 'tone: formal'));
});

it.each([
  [
    'passive_voice: lenient',
    { passive: 'strict' },
    /passive_voice should be strict, moderate or relaxed.*"lenient"/,
  ],
  ['tone: shouty', { tone: 'casual' }, /tone should be formal.*"shouty"/],
  ['tone_slack_small: [a, b]', { toneByContext: { 'slack-small': 'casual' } }, /tone_slack_small.*"a, b"/],
  ['grade_level: 99', { gradeLevel: 9 }, /grade_level should be a number from 1 to 20.*"99"/],
  ['serial_comma: true', { houseStyle: { serialComma: 'always' } }, /serial_comma should be always/],
])('%j costs only itself, is named, and stays until it is mended', async (property, mended, cause) => {
  const typed = noteWith(`${property}\ndictionary: [Skarv]`);
  const vault = new MemoryVault({ [PATH]: typed });
  await update(vault, { vocabulary: 'simple' });
  const profile = await readCoachProfile(vault, PATH);
  expect(profile).toMatchObject({ dictionary: ['Skarv'], vocabulary: 'simple' });
  expect(profileProblems(profile)).toEqual([expect.stringMatching(cause)]);
  expect(vault.files[PATH]).toContain(property);
  for (const change of [mended, { unusable: {} }]) {
    const other = new MemoryVault({ [PATH]: typed });
    await update(other, change);
    expect(profileProblems(await readCoachProfile(other, PATH))).toEqual([]);
  }
});

it('refuses to write a value that it could not use', async () => {
  const vault = new MemoryVault({ [PATH]: noteWith('grade_level: 99') });
  await expect(update(vault, { gradeLevel: 50 })).rejects.toThrow('a number from 1 to 20');
  expect(vault.files[PATH]).toBe(noteWith('grade_level: 99'));
});

it.each([
  'prefer short sentences to long ones',
  'Prefer the active voice over the passive voice.',
  'prefer active to passive',
  'use contractions, not formal language',
  'use plain words instead of jargon',
  'prefer verbs to nouns',
  'prefer shorter paragraphs to walls of text',
])('names %j as advice, and swaps no words for it', (line) => {
  const profile = { ...DEFAULT_PROFILE, ...ownRulesFrom([line]) };
  expect(profile.replacements).toEqual([]);
  expect(ruleProblems(profile)).toEqual([expect.stringContaining('describes a way of writing')]);
});

it('an unreadable rule costs only itself, and stays in the note', async () => {
  const vault = new MemoryVault({
    [PATH]: noteWith(
      'custom_rules:\n  - be nice\n  - tip: smile\n  -\n  - prefer a over b\nrules_off: [Gerbils, Passive voice]',
    ),
  });
  const add = (line) =>
    updateCoachProfile(vault, PATH, '2026-03-01', (now) => ownRulesFrom([...ownRuleLines(now), line]));
  await add('use c, not d');
  const profile = await readCoachProfile(vault, PATH);
  expect(ownRuleLines(profile)).toEqual(['prefer a over b', 'prefer c over d', 'be nice', 'tip: smile']);
  expect(profile.rulesOff).toEqual(['Gerbils', 'passive-voice']);
  expect(ruleProblems(profile).join()).toMatch(/"be nice".*"tip: smile".*"Gerbils"/);
  await expect(add('be brief')).rejects.toThrow('"be brief" is not understood');
  await expect(update(vault, { rulesOff: ['hamsters'] })).rejects.toThrow('No rule is called "hamsters"');
});

it('knows every rule by its title', () => {
  expect(Object.values(RULE_TITLES).map(ruleNamed)).toEqual(Object.keys(RULE_TITLES));
});

it.each([
  ...[
    'Prefer customer to client.',
    'Prefer “customer” to “client.”',
    "I prefer 'customer' over 'client'!",
    'Use customer instead of client.',
    'Always say "customer," not "client".',
    'Please write customer rather than client',
    'Don’t use client, use customer instead.',
    'Instead of client, say customer.',
    'Replace `client` with `customer`',
    'client -> customer',
  ].map((line) => [line, 'customer', 'client']),
  ['prefer "plain language" to "plain English"', 'plain language', 'plain English'],
  ['prefer keywords to key words', 'keywords', 'key words'],
  ['prefer family to loved ones', 'family', 'loved ones'],
  ['Prefer US to U.S.', 'US', 'U.S.'],
  ['Prefer and so on to etc.', 'and so on', 'etc.'],
  ['prefer Mx over Mx.', 'Mx', 'Mx.'],
  ['Prefer "talk to" to "speak with".', 'talk to', 'speak with'],
  ['Use "left over" instead of "remaining"', 'left over', 'remaining'],
  ['prefer more than to over', 'more than', 'over'],
  ["Prefer 'use' over 'utilize'", 'use', 'utilize'],
  ['prefer use to utilize', 'use', 'utilize'],
  ["prefer “don't” instead of “do not”", "don't", 'do not'],
])('reads the custom rule %j', (rule, prefer, over) => {
  expect(parseOwnRule(rule)).toEqual({ prefer, over });
  expect(parseOwnRule(replacementLine({ prefer, over }))).toEqual({ prefer, over });
});

it("a note's context picks its tone and targets", () => {
  const stored = { ...DEFAULT_PROFILE, toneByContext: { email: 'casual' } };
  const { profile } = coachingOf('a.md', '---\nidiolect_context: Email\n---\n', {
    stored,
    settings: parseSettings({}),
  });
  expect(standardsOf(profile)).toMatchObject({ tone: 'casual', targets: { gradeLevel: [8, 10] } });
});

it.each([
  ['Sources/a.md', '', true],
  ['Sources and more/a.md', '', false],
  ['a.md', '---\nidiolect_coach: false\n---\n', true],
  ['a.md', '---\nidiolect: voice-profile\n---\n', true],
  ['a.md', '---\ncreated: {{date}}: x\n---\n', false],
])('for %s with %j the coach is off: %s', (path, note, isOff) => {
  const settings = parseSettings({ excludedFolders: '/sources/\n' });
  expect('offBecause' in coachingOf(path, note, { stored: undefined, settings })).toBe(isOff);
});
