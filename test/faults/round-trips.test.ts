import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fingerprint } from '../../src/api.js';
import { useCaseFrom } from '../../src/core/mail/draft/new-use-case.js';
import { eventLines, HISTORY_NOTE, parseHistoryFile } from '../../src/workflows/history/history-file.js';
import { readCoachProfile, updateCoachProfile } from '../../src/workflows/stored/coach-note.js';
import { CONTACT_NOTE, withInference } from '../../src/workflows/stored/contact-note.js';
import {
  FINGERPRINT_NOTE,
  writeFingerprintNote,
} from '../../src/workflows/stored/fingerprint-note-format.js';
import { RULEBOOK_NOTE, withRulebook } from '../../src/workflows/stored/rulebook-note.js';
import { MEMORY_NOTE, withMemory } from '../../src/workflows/stored/slide-memory-note.js';
import { USE_CASE_NOTE, useCaseNote } from '../../src/workflows/stored/use-case-note.js';
import { VOICE_NOTE, writeVoiceNote } from '../../src/workflows/stored/voice-note.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { chatty, noteBy } from '../fakes/two-writers.js';
import { FOLDER, FORMAT_1 } from '../format-1/open-vault.js';

const TODAY = '2026-02-01';
const awkward = fc.constantFrom(
  '---',
  ': ',
  ' #',
  '"',
  "'",
  '[[a]]',
  '%%',
  '```',
  '$&',
  '\\',
  '{a}',
  '- ',
  'null',
  '007',
  'ü',
  '🎉',
  '*',
  '\u2028',
  '\u00a0',
);
const line = fc
  .array(fc.oneof(awkward, fc.string({ maxLength: 4 })), { maxLength: 6 })
  .map((pieces) => `a${pieces.join('')}z`);
const amount = fc.integer({ min: 1, max: 40 });
const holds = (arbitrary, check) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => check(value)),
    { seed: 11, numRuns: 60 },
  );

it('a contact profile', () =>
  holds(
    fc.record({ name: line, greeting: line, closing: line, evidence: fc.array(line), mailsSent: amount }),
    (fields) => {
      const { profile, corrections } = CONTACT_NOTE.parse(
        withInference(undefined, { ...fields, address: 'a@b.example' }, TODAY),
      );
      expect([profile, corrections]).toEqual([{ ...fields, address: 'a@b.example', analyzed: TODAY }, {}]);
    },
  ));

it('a use case', () =>
  holds(
    fc.record({ name: line, goal: line, triggers: fc.array(line), subject: line, text: line }),
    (form) => {
      const useCase = useCaseFrom('UC-011', { ...form, language: 'en' });
      expect(USE_CASE_NOTE.parse(useCaseNote(useCase, TODAY)).useCase).toEqual(useCase);
    },
  ));

it('a deck rulebook', () => {
  const rules = fc.record({
    mostBullets: amount,
    mostTitleWords: amount,
    phrasing: fc.constantFrom('verb', 'noun'),
  });
  return holds(fc.record({ general: rules, intents: fc.record({ pitch: rules }) }), (rulebook) => {
    expect(RULEBOOK_NOTE.parse(withRulebook(undefined, rulebook, { slides: 5, decks: 2 }, TODAY))).toEqual(
      rulebook,
    );
  });
});

it('the slide memory', () =>
  holds(line, (name) => {
    const evidence = { samples: { slides: 1 }, counts: { [`layout:${name}`]: 1 } };
    const memory = [
      {
        name,
        format: 'marp',
        sketch: [],
        studied: evidence,
        studiedAt: 1,
        kept: evidence,
        keptIds: [],
        raw: [],
      },
    ];
    expect(MEMORY_NOTE.parse(withMemory(undefined, memory, TODAY))).toEqual(memory);
  }));

it('the coach profile', () =>
  holds(fc.array(line), async (dictionary) => {
    const files = new MemoryVault();
    await updateCoachProfile(files, 'A.md', TODAY, () => ({ dictionary }));
    expect((await readCoachProfile(files, 'A.md')).dictionary).toEqual(dictionary);
  }));

it('the history', () => {
  const [, review] = /\n(\{.*"review",.*)/.exec(Object.values(FORMAT_1).join('\n'));
  return holds(line, (path) => {
    const events = [{ ...JSON.parse(review), path }];
    expect(parseHistoryFile('A.md', HISTORY_NOTE.create(TODAY, 'A') + eventLines(events))).toEqual({
      events,
      damaged: [],
    });
  });
});

it('the voice profile', () => {
  const { lastRun } = VOICE_NOTE.parse(FORMAT_1[`${FOLDER}/Voice profile.md`]);
  return holds(
    fc.tuple(
      line.filter((text) => !/[`|\u2028]/.test(text)),
      amount,
    ),
    ([signOff, samples]) => {
      const run = {
        ...lastRun,
        measured: { ...lastRun.measured, email_sign_off_1: signOff, email_samples: samples },
      };
      expect(VOICE_NOTE.parse(writeVoiceNote(undefined, run, {}))).toMatchObject({
        lastRun: run,
        corrections: {},
      });
    },
  );
});

it('a fingerprint', () => {
  const made = fingerprint([1, 2, 3].map((seed) => noteBy(chatty, seed)));
  return holds(fc.array(line), (topWords) => {
    const changed = { ...made, vocabulary: { ...made.vocabulary, topWords } };
    expect(
      FINGERPRINT_NOTE.parse(
        writeFingerprintNote(undefined, { name: 'Me', fingerprint: changed, source: 'notes', today: TODAY }),
      ).fingerprint,
    ).toEqual(changed);
  });
});
