import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { review } from '../../src/api.js';
import { findUseCase } from '../../src/core/mail/draft/use-case.js';
import { readHabits } from '../../src/workflows/coach/learned-habits.js';
import { Correspondence, mannerFor } from '../../src/workflows/mail/correspondence.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { eml, mbox } from '../fakes/export-files.js';
import { MemoryVault, storeOn } from '../fakes/memory-vault.js';
import { scratchVault } from '../fakes/scratch-vault.js';

const FOLDER = '+ Atlas/Writing';
const VOICE = `${FOLDER}/Voice profile.md`;
const STRANGER = { name: 'Kim Aalto', address: 'kim@new.example' };
const DESK = { name: 'Customer Service', address: 'desk@ferry.example' };
const FRIEND = {
  name: 'Ngozi Eze',
  address: 'n@eze.example',
  path: 'Ngozi Eze.md',
  relationships: ['friend'],
};

/** The voice profile that is learned from 60 mails. */
function learned(write) {
  const mails = Array.from({ length: 60 }, (_, index) =>
    eml(write(`Crate ${index} is on the quay and the crane comes at noon`), {
      From: 'Bert Olsen <bert@quay.example>',
      To: 'Tom Reed <tom@quay.example>',
    }),
  );
  const vault = scratchVault({ 'All.mbox': mbox(mails) });
  vault.run('learn', 'All.mbox', '--me', 'bert@quay.example', '--days', 'all', '--yes');
  return { [VOICE]: vault.read(VOICE) };
}

function learnedOnce(write) {
  let notes;
  return () => (notes ??= learned(write));
}

const bert = learnedOnce(
  (news) =>
    `Hi Tom,\n\nThanks for the note, and sorry for the wait. ${news}. Much appreciated.\n\nCheers,\nBert`,
);
const terse = learnedOnce((news) => `the news: ${news.toLowerCase()}`);

function portsOn(notes) {
  const store = storeOn(new MemoryVault({ ...notes }), { profileFolder: FOLDER });
  return { store: () => store, settings: () => parseSettings({}) };
}

async function drafted(notes, recipient, name, details) {
  const mail = await new Correspondence(portsOn(notes), recipient).read();
  return mail.compose({ useCase: findUseCase(mail.kit.useCases, name), details });
}

it('falls back on the voice profile for greeting, sign-off, name and length', async () => {
  expect(await mannerFor(portsOn(bert()), STRANGER)).toMatchObject({
    greeting: 'Hi Kim,',
    closing: 'Cheers,\nBert',
    name: 'Bert',
    language: 'en',
    typicalWords: expect.any(Number),
  });
  const made = await drafted(bert(), DESK, 'cancel', { what: 'my booking' });
  expect([made.variants[0].body, made.remarks]).toEqual([
    'Hi,\n\nI have to cancel my booking.\n\nCheers,\nBert',
    [],
  ]);
});

it('takes Du from the person note, and no English closing into German', async () => {
  expect(await mannerFor(portsOn(bert()), FRIEND, 'de')).toMatchObject({
    greeting: 'Hallo Ngozi,',
    closing: 'Viele Grüße\nBert',
    pronoun: 'du',
  });
  expect(await mannerFor(portsOn(bert()), STRANGER, 'de')).toMatchObject({ pronoun: 'sie' });
});

it('names a damaged voice profile, and goes on without it', async () => {
  const manner = await mannerFor(portsOn({ [VOICE]: 'Mine.' }), STRANGER);
  expect(manner).toMatchObject({ greeting: 'Hello Kim,', remarks: [expect.stringContaining(VOICE)] });
});

it('offers a warmer draft only with the writer’s own phrases, and never first', async () => {
  expect((await drafted(bert(), FRIEND, 'thank', { what: 'the lift' })).variants).toMatchObject([
    { name: 'very short', added: [] },
    { body: expect.stringContaining('the lift. Much appreciated.'), added: ['Much appreciated.'] },
  ]);
  expect((await drafted(bert(), FRIEND, 'UC-010', { message: 'It came.' })).variants).toHaveLength(1);
  expect((await drafted({}, FRIEND, 'thank', { what: 'the lift' })).variants).toHaveLength(1);
});

it.each([
  ['a courteous writer', bert],
  ['a terse writer', terse],
])('every draft passes the voice pass of %s', async (_, writer) => {
  const notes = writer();
  const { habits } = (await readHabits(new MemoryVault(notes), FOLDER))('email');
  expect(habits.greeting && habits.signOff && habits.formulas).toBeTruthy();
  const found = [];
  for (const recipient of [STRANGER, DESK, FRIEND]) {
    const mail = await new Correspondence(portsOn(notes), recipient).read();
    for (const useCase of mail.kit.useCases) {
      const [detail] = useCase.required;
      const details = { [detail]: detail === 'what' ? 'the visit' : 'the crate is here' };
      for (const { body } of mail.compose({ useCase, details }).variants) {
        const findings = review(body, { habits }).findings.filter(({ pass }) => pass === 'voice');
        found.push(...findings.map(({ message }) => `${body}: ${message}`));
      }
    }
  }
  expect(found).toEqual([]);
});

it('words a use case that was stored unedited as it is shipped now, and an edited one as it is', async () => {
  const path = `${FOLDER}/Use cases/UC-001 Cancel.md`;
  const stored = readFileSync(`test/format-1/vault/${path}`, 'utf8');
  const bodies = async (note) =>
    (await drafted({ [path]: note }, DESK, 'cancel', { what: 'my booking' })).variants.map(
      ({ body }) => body.split('\n\n')[1],
    );
  expect(await bodies(stored)).toEqual(['I have to cancel my booking.']);
  expect(await bodies(stored.replace('Unfortunately', 'Alas'))).toEqual([
    'Alas, I have to cancel my booking.',
  ]);
  expect(await bodies(stored.replace('+ {@understanding}', '+ Next time.'))).toContain(
    'Unfortunately, I have to cancel my booking. Next time.',
  );
});

it('keeps the links of a draft that is saved as a note, and its other text as text', async () => {
  const ports = portsOn({});
  const links =
    'See https://x.example/a_b#c~d, [[Lens_plan|the plan]], [map](https://x.example/m_1) or a_b@x.example';
  const path = await new Correspondence(ports, DESK).saveAsNote({
    to: DESK,
    subject: 'Lens',
    body: `${links} for #4 *now*`,
  });
  expect(await ports.store().files.read(path)).toContain(`${links} for \\#4 \\*now\\*\n`);
});
