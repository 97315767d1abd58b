import { describe, expect, it } from 'vitest';
import { fingerprint, noteHabits, review } from '../../src/api.js';
import { reviewEvents } from '../../src/core/coach/learning/new-events.js';
import { progressOf } from '../../src/core/coach/progress/progress.js';
import { recentReadability, targetRemark } from '../../src/core/coach/progress/series.js';
import { markdownReport } from '../../src/core/coach/report/markdown-report.js';
import { prioritiesOf } from '../../src/core/coach/report/priorities.js';
import { changesOf, rewritten } from '../../src/core/coach/rewrite.js';
import { readCoachProfile, updateCoachProfile } from '../../src/workflows/stored/coach-note.js';
import { readMeasured, dataLines } from '../../src/workflows/stored/fingerprint-note-data.js';
import { HABITUAL_NOTES, UNUSUAL_NOTE } from '../fakes/habitual-writer.js';
import { FOLDER, FORMAT_1, storeWith } from '../format-1/open-vault.js';

const mine = fingerprint(HABITUAL_NOTES);
const habits = noteHabits(mine);
const full = (options, note = UNUSUAL_NOTE) => review(note, { mode: 'full', ...options });
const messages = (options) =>
  Object.fromEntries(full(options).findings.map(({ rule, message }) => [rule, message]));

describe('with a fingerprint', () => {
  it('a finding names the habit and its evidence', () => {
    expect(messages({ habits })).toEqual({
      'heading-style': 'You usually put headings in sentence case (12 of 12 headings).',
      'serial-comma': 'You usually put a comma before “and” (12 of 12 series).',
      'number-style': 'You usually write numbers under 10 as numerals (12 of 12 times).',
      'usual-dialect': 'You usually spell the UK way (12 of 12 words that differ).',
    });
  });

  it('the writer’s own notes are left alone', () => {
    expect(full({ habits }, HABITUAL_NOTES[0]).findings).toEqual([]);
  });

  it('the report and the dashboard call a habit no target', () => {
    const result = full({ habits });
    const report = markdownReport(UNUSUAL_NOTE, result, 'full');
    expect(report).toContain('Serial comma: yes (12 of 12 series)');
    expect(report).toMatch(/Avg Sentence Length: .*\(your usual: about \d+;/);
    expect(report).toContain('Your usual tone:');
    expect(report).not.toMatch(/Target tone|you aim for/);
    const progress = progressOf([{ ...reviewEvents(result, 'full')[0], id: 'a', time: 0 }]);
    expect(targetRemark(recentReadability(progress))).toBe(
      `, usual range ${result.aims.targets.gradeLevel.join('–')}`,
    );
  });

  it('a choice outranks a habit', () => {
    const profile = {
      styleGuide: 'ap',
      dialect: 'us',
      tone: 'professional',
      sentenceLength: 18,
      gradeLevel: 9,
    };
    expect(messages({ habits, profile })).toEqual({});
    expect(full({ habits, profile }).aims).toMatchObject({
      tone: 'professional',
      targets: { gradeLevel: [8, 10] },
    });
    expect(full({ habits, profile }).aims.usual).toEqual({});
    expect(
      messages({ habits, profile: { houseStyle: { serialComma: 'any' } } })['serial-comma'],
    ).toBeUndefined();
  });

  it('a departure is not put down to the guide', () => {
    const profile = { styleGuide: 'ap', houseStyle: { serialComma: 'always' } };
    expect(messages({ profile })['serial-comma']).toMatch(/^Your house style puts a comma/);
  });

  it.each([
    [5, 0, undefined],
    [6, 0, 'always'],
    [20, 6, undefined],
    [1, 12, 'never'],
  ])(
    '%i series with the comma and %i without give the habit %s',
    (seriesWithComma, seriesWithoutComma, value) => {
      const conventions = { ...mine.conventions, choices: { seriesWithComma, seriesWithoutComma } };
      expect(noteHabits({ ...mine, conventions }).conventions.serialComma?.value).toBe(value);
    },
  );

  it('the counts are stored, and an older fingerprint gives only the sentence length', () => {
    expect(readMeasured(dataLines(mine).join('\n')).conventions).toEqual(mine.conventions);
    const older = { habits: noteHabits({ ...mine, conventions: undefined }) };
    expect(Object.keys(full(older).aims.usual)).toEqual(['sentenceLength']);
    expect(messages(older)).toEqual({});
  });

  it('a corrected sentence length holds', () => {
    const corrected = { ...mine, sentenceStructure: { ...mine.sentenceStructure, avgLength: 25 } };
    expect(full({ habits: noteHabits(corrected) }).aims.sentenceLength).toBe(25);
  });
});

it('with no fingerprint, neither way of writing is flagged and no aim is claimed', () => {
  for (const note of [UNUSUAL_NOTE, HABITUAL_NOTES[0]]) {
    const result = full({}, note);
    expect(result.findings).toEqual([]);
    expect(markdownReport(note, result, 'full')).not.toMatch(/Target tone|aim for|usual|Grade Level.*target/);
  }
});

it('a missed score with no sentence to show is no priority', () => {
  const note =
    'The hall was built in May. The roof was painted in June. The doors were replaced in July. The keys were lost.\n\n'.repeat(
      10,
    );
  const result = full({}, note);
  expect(result.measures.passivePercent).toBe(100);
  expect(prioritiesOf(result)).toEqual([]);
  expect(markdownReport(note, result, 'full')).toContain('No sentence stands out.');
});

it('confident style fixes are taken only on request, and only where nothing casts doubt', () => {
  const note =
    '## In the event that it rains\n\nCall me in the event that it rains. We left early in order to catch the train, and had a deep dive into the plan.';
  const { findings } = full({}, note);
  expect(rewritten(note, changesOf(findings))).toBe(note);
  expect(rewritten(note, changesOf(findings, { withStyle: true }))).toBe(
    '## In the event that it rains\n\nCall me if it rains. We left early to catch the train, and had a deep dive into the plan.',
  );
});

describe('a coach profile of format 1', () => {
  const path = `${FOLDER}/Coach profile.md`;
  const filesWith = (from, to) => storeWith({ ...FORMAT_1, [path]: FORMAT_1[path].replace(from, to) }).files;
  const chosen = async (files) => {
    const { styleGuide, tone, sentenceLength } = await readCoachProfile(files, path);
    return { styleGuide, tone, sentenceLength };
  };

  it('has chosen what differs from the defaults that were written into it', async () => {
    expect(await chosen(storeWith().files)).toEqual({});
    expect(await chosen(filesWith('style_guide: ap', 'style_guide: chicago'))).toEqual({
      styleGuide: 'chicago',
    });
    expect(await chosen(filesWith('sentence_length: 18', 'sentence_length: 14'))).toEqual({
      sentenceLength: 14,
    });
  });

  it('keeps AP once it is chosen again', async () => {
    const { files } = storeWith();
    await updateCoachProfile(files, path, '2027-01-01', () => ({ styleGuide: 'ap' }));
    expect(await chosen(files)).toEqual({ styleGuide: 'ap' });
    expect((await chosen(filesWith('idiolect_format: 1', 'idiolect_format: 2'))).styleGuide).toBe('ap');
  });
});

it.each([
  'Forty people took part in the event that we hosted by the harbour, and most of them stayed until the last ferry left.',
  'Nobody was hurt in the event that followed the speeches, and most of the guests stayed until the last ferry left.',
])('a real event is not made a condition: %s', (note) => {
  expect(rewritten(note, changesOf(full({}, note).findings, { withStyle: true }))).toBe(note);
  const condition = note.replace(
    /^.*in the event that [^,]+/,
    'Call me in the event that it rains hard on Sunday',
  );
  expect(rewritten(condition, changesOf(full({}, condition).findings, { withStyle: true }))).toMatch(
    /^Call me if/,
  );
});
