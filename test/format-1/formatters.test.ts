import { describe, expect, it } from 'vitest';
import { originOf } from '../../src/workflows/fingerprint/origin.js';
import { parseHistoryFile, eventLines, reopening } from '../../src/workflows/history/history-file.js';
import { CONTACT_NOTE, withCorrections } from '../../src/workflows/stored/contact-note.js';
import { readExamples, withExampleEdit } from '../../src/workflows/stored/example-section.js';
import {
  FINGERPRINT_NOTE,
  writeFingerprintNote,
} from '../../src/workflows/stored/fingerprint-note-format.js';
import { hasReplacedWording, withReplacedWording } from '../../src/workflows/stored/replaced-wording.js';
import { RULEBOOK_NOTE, withRulebook } from '../../src/workflows/stored/rulebook-note.js';
import { MEMORY_NOTE, withMemory } from '../../src/workflows/stored/slide-memory-note.js';
import { VOICE_NOTE, writeVoiceNote } from '../../src/workflows/stored/voice-note.js';
import { FORMATTERS } from '../fakes/formatters.js';
import { FOLDER, FORMAT_1, readEverything, storeWith } from './open-vault.js';

const TODAY = '2027-01-02';
const stored = (name) => Object.entries(FORMAT_1).find(([path]) => path.startsWith(`${FOLDER}/${name}`))[1];
const [VOICE, FINGERPRINT, RULEBOOK] = ['Voice', 'Fingerprints', 'Deck rulebook'].map(stored);

/** Each writes other contents for each `round`, so that no old line passes for a new one. */
const REFRESHES = {
  'voice profile': [
    VOICE,
    (note, round) => {
      const { lastRun } = VOICE_NOTE.parse(VOICE);
      const measured = { ...lastRun.measured, email_samples: 20 + round };
      const general = `say "it's fine"... or *nothing*, at most ${round} times in 2*3 mails to <name> or a_b, and keep each of them short enough to read at a glance.`;
      return writeVoiceNote(
        note,
        { ...lastRun, measured },
        { general, email: `open with \`Hi ${round},\`.` },
      );
    },
  ],
  fingerprint: [
    FINGERPRINT,
    (note, round) => {
      const fingerprint = FINGERPRINT_NOTE.parse(FINGERPRINT).fingerprint;
      fingerprint.totalWords += round;
      fingerprint.vocabulary.signaturePhrases[0] = `that's ${'very '.repeat(round)}odd`;
      const source = `the folder Mara's_notes *${round}*, which has a name long enough to be wrapped`;
      return writeFingerprintNote(note, { name: 'Me', fingerprint, today: TODAY, source });
    },
  ],
  rulebook: [
    RULEBOOK,
    (note, round) => {
      const { general, intents } = RULEBOOK_NOTE.parse(RULEBOOK);
      const learned = { general: { ...general, mostBullets: 4 + round }, intents };
      return withRulebook(note, learned, { slides: 20 + round, decks: 3 }, TODAY);
    },
  ],
};

const fromBlock = (note) => note.slice(note.indexOf('%% idiolect:start')).trimEnd();
const belowBlock = (note) => note.replace(/[^]*idiolect:end[^%]*%%/, '');
const wordsOf = (text) => text.toLowerCase().match(/[a-z\d]+/g);

const OWN_TABLE = '| Day | Mood |\n| --- | --- |\n| Monday | calm |';
const withOwnText = (note) =>
  `${note}\nMy remark below the block.\n`
    .replace(/(idiolect:start %%\n\n.*\n)/, `$1My remark right under a line.\n\n${OWN_TABLE}\n`)
    .replace('%% idiolect:end', '- My own bullet\n\nMy last remark\n%% idiolect:end');

describe.each(Object.entries(FORMATTERS))('after %s', (_, format) => {
  it('every note of format 1 reads the same', async () => {
    const files = { ...FORMAT_1 };
    for (const path of Object.keys(files))
      if (path.startsWith(FOLDER)) files[path] = await format(files[path]);
    expect(await readEverything(storeWith(files))).toEqual(await readEverything(storeWith()));
  });

  describe.each(Object.entries(REFRESHES))('the %s', (_, [released, refresh]) => {
    const ages = [
      ['of the release', released],
      ['of today', refresh(released, 1)],
    ];

    it.each(ages)('%s refreshes to one set of lines', async (_, note) => {
      expect(fromBlock(refresh(await format(note), 2))).toBe(fromBlock(refresh(note, 2)));
    });

    it.each(ages)('%s keeps the text that the user added, and no more', async (_, note) => {
      const kept = belowBlock(refresh(await format(withOwnText(note)), 2));
      expect(wordsOf(kept).join(' ')).toBe(
        'my remark right under a line day mood monday calm my own bullet my last remark my remark below the block',
      );
      expect(kept).toMatch(/\| Day.*\n\| -.*\n\| Monday/);
    });
  });

  it('examples stay as they are, and their heading goes with the last', async () => {
    const text = 'Hi Jo,\n\n* it\'s "done"...  __really__\n\nMara';
    const note = await format(withExampleEdit(VOICE, { bucket: 'email', after: text }));
    expect(readExamples(note).email).toEqual([text]);
    expect(withExampleEdit(note, { bucket: 'email', before: text })).not.toMatch(/Examples of/i);
  });

  it('earlier wording is still found, and gets no second heading', async () => {
    const entry = { id: 'slackLarge', text: 'lead with the ask.', date: TODAY, targetFile: 'GEMINI.md' };
    const note = await format(withReplacedWording(VOICE, [entry]));
    expect(hasReplacedWording(note)).toBe(true);
    const next = REFRESHES['voice profile'][1](
      withReplacedWording(note, [{ ...entry, text: 'be brief.' }]),
      2,
    );
    expect(next.match(/earlier wording|with\s+the\s+ask|be brief/gi)).toHaveLength(3);
  });

  it('a fingerprint still says where it came from', async () => {
    const folder = 'Journal/Letters from the long winter at the harbour office';
    const made = { name: 'Me', fingerprint: FINGERPRINT_NOTE.parse(FINGERPRINT).fingerprint, today: TODAY };
    const note = await format(writeFingerprintNote(undefined, { ...made, source: `the folder ${folder}` }));
    const { files } = storeWith({ 'Fingerprints/Me.md': note });
    expect(await originOf(files, '', 'Me', [`${folder}/A.md`])).toMatchObject({ paths: [folder] });
  });

  it('a contact takes a correction, and has no others', async () => {
    const note = withCorrections(await format(stored('Contacts')), { greeting: 'Moin,' });
    expect(CONTACT_NOTE.parse(note).corrections).toEqual({ category: 'official', greeting: 'Moin,' });
  });

  it('slide memory keeps the names of decks', async () => {
    const [record] = MEMORY_NOTE.parse(stored('Decks'));
    const released = stored('Decks').replace('Talks/A.md', "Talks/Mara's _q3 plan for the board.md");
    expect(MEMORY_NOTE.parse(await format(released))[0].name.replace('’', "'")).toBe(
      "Talks/Mara's _q3 plan for the board.md",
    );
    const memory = [{ ...record, name: 'A/*Big* “plan”, it\'s "so" __new__... 100% $5 <b> \\ [x].md' }];
    const note = await format(withMemory(await format(released), memory, TODAY));
    expect(MEMORY_NOTE.parse(note)).toEqual(memory);
  });

  it('the history keeps a lone event, and those added later', async () => {
    const [first] = parseHistoryFile('', stored('History')).events;
    const later = ['b', 'c', 'd'].map((id) => ({ ...first, id, path: `Notes/_my plan ${id}.md` }));
    let note = await format(stored('History').replace(/\n.*$/, ''));
    note = await format(note + eventLines(later.slice(0, 2)));
    note = await format(note + reopening(note) + eventLines(later.slice(2)));
    expect(parseHistoryFile('', note)).toEqual({ events: [first, ...later], damaged: [] });
  });
});

it('a line of ours that the user reworded is kept', () => {
  const [released, refresh] = REFRESHES['voice profile'];
  for (const note of [released, refresh(released, 1)])
    expect(belowBlock(refresh(note.replace('How you write,', 'How I write,'), 2))).toContain('How I write,');
});

it('a property that the Properties editor saved as another type reads the same', async () => {
  const path = `${FOLDER}/Coach profile.md`;
  const retyped = FORMAT_1[path]
    .replace('sentence_length: 18', 'sentence_length: "18"')
    .replace('context: note', 'context:\n  - note')
    .replace('flag_fragments: false', 'flag_fragments: "false"');
  const { coach } = await readEverything(storeWith({ ...FORMAT_1, [path]: retyped }));
  expect(coach).toEqual((await readEverything(storeWith())).coach);
});

it('lines that end in CR alone are named as the cause', () => {
  expect(() => FINGERPRINT_NOTE.parse(FINGERPRINT.replaceAll('\n', '\r')).fingerprint).toThrow(/CR alone/);
});
