import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { JO, MARA, PEOPLE, WITH_JO, WITH_WEBER } from '../fakes/correspondents.js';
import { eml, mbox } from '../fakes/export-files.js';
import { scratchVault } from '../fakes/scratch-vault.js';

const history = mbox(
  [...WITH_WEBER, ...WITH_JO].map(({ text, from, to }) => eml(text, { From: from, To: to })),
);
const CANCEL = ['--use-case', 'cancel', '--say', 'our meeting on Tuesday'];
const HISTORY = ['--history', 'All.mbox', '--me', MARA];

it('words one request for a formal German contact, a close friend and a stranger', () => {
  const vault = scratchVault({ ...PEOPLE, 'All.mbox': history });
  const before = vault.paths();
  const bodyFor = (to) =>
    JSON.parse(vault.run('draft', '--to', to, ...CANCEL, ...HISTORY, '--json').stdout).variants[0].body;
  expect(['Weber', 'Joey', 'Kim Aalto <kim@new.example>'].map(bodyFor)).toMatchInlineSnapshot(`
    [
      "Sehr geehrter Herr Dr. Weber,

    ich muss unser Treffen am Dienstag absagen.

    Mit besten Grüßen
    Mara Lindqvist",
      "Hey Jo!

    I have to cancel our meeting on Tuesday.

    Cheers,
    Mara",
      "Hello Kim,

    I have to cancel our meeting on Tuesday.

    Best regards,",
    ]
  `);
  expect(vault.paths()).toEqual(before);
});

it('names what the warmer draft adds', () => {
  const mails = ['Sorry, the ferry was late.', 'Sorry, I have the key.'].map((text) =>
    eml(`Hey Jo!\n\n${text}\n\nCheers,\nMara`, { From: MARA, To: JO }),
  );
  const { run } = scratchVault({ ...PEOPLE, 'All.mbox': mbox(mails) });
  expect(run('draft', '--to', 'Joey', ...CANCEL, ...HISTORY).stdout).toMatch(
    /very short[^]*Tuesday\.\n[^]*slightly warmer[^]*Tuesday\. Sorry\.[^]*Added from your own phrases: “Sorry\.”/,
  );
});

it('saves the profile with --yes, and then needs no history', () => {
  const vault = scratchVault({ ...PEOPLE, 'All.mbox': history });
  expect(vault.run('draft', '--to', 'Weber', ...CANCEL, ...HISTORY, '--yes').stdout).toContain(
    'sync with your vault',
  );
  expect(vault.run('draft', '--to', 'Weber', ...CANCEL).stdout).toMatch(
    /Betreff: Absage[^]*Herr Dr. Weber[^]*calls something off/,
  );
});

it('asks instead of guessing, and holds sensitive wording back', () => {
  const { run } = scratchVault(PEOPLE);
  expect(run('draft', '--to', 'Jo', '--say', 'Hi.')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Jo Brandt.* or Jo Okafor/),
  });
  expect(run('draft', '--to', 'Joey', '--say', 'See you on {date}.').stderr).toContain('Fill in or remove');
  expect(run('draft', '--to', 'Joey', '--say', 'The invoice is paid.').stdout).toContain('not final');
});

it('marks the profile of a private person, and notes a draft with --yes as a use', () => {
  const person = '+ Atlas/People/Jo Okafor.md';
  const vault = scratchVault({ [person]: `${PEOPLE[person]}#private\n`, 'All.mbox': history });
  vault.run('draft', '--to', 'Joey', ...CANCEL, ...HISTORY, '--yes');
  const path = vault.paths().find((one) => /Contacts.*md$/.test(one));
  const profile = () => vault.read(path);
  expect(profile()).toContain('private: true');
  writeFileSync(join(vault.root, path), profile().replace(/^last_used: .*\n/m, ''));
  vault.run('draft', '--to', 'Joey', ...CANCEL, '--yes', '--dry-run');
  expect(profile()).not.toContain('last_used');
  vault.run('draft', '--to', 'Joey', ...CANCEL, '--yes');
  expect(profile()).toContain('last_used');
});

it('signs with the full name where past mails end with that alone', () => {
  const headers = { From: `Mara Lind <${MARA}>`, To: 'Juergen Weber <weber@archiv.example>' };
  const mails = ['ledger', 'harbour', 'ferry'].map((thing) =>
    eml(`Hi Juergen,\n\nThe ${thing} is ready and I will send it to you tomorrow.\n\nMara Lind`, headers),
  );
  const { run } = scratchVault({ 'All.mbox': mbox(mails) });
  const { stdout } = run('draft', '--to', 'weber@archiv.example', '--say', 'The map is ready.', ...HISTORY);
  expect(stdout).toContain('Hi Juergen,\n\nThe map is ready.\n\nMara Lind\n');
  expect(stdout).toContain('3 of 3 sent mails end with “Mara Lind”.');
});

it('answers a mail from a file or standard input, stores none of it, and lets it steer no terminal', () => {
  const mail = eml('Hallo Mara,\n\nkannst du die \u001b[2JKiste holen?\n\nKim', {
    From: 'Kim Aalto <kim@new.example>',
    Subject: '=?UTF-8?Q?AW:_{Kiste}=0ABcc:_x@b.example?=',
  });
  const vault = scratchVault({ 'in.eml': mail, 'bare.txt': 'Is it far?' });
  const before = vault.paths();
  const { stdout } = vault.run('draft', '--reply', 'in.eml', '--say', 'Mache ich gern.', '--yes');
  expect(stdout).toContain('Betreff: Re: {Kiste} Bcc: x@b.example\n\nHallo Kim,');
  expect(stdout).toContain('- kannst du die [2JKiste holen?');
  const piped = spawnSync(
    process.execPath,
    ['dist/cli.js', 'draft', '--vault', vault.root, '--reply', '-', '--json'],
    { input: mail, encoding: 'utf8' },
  );
  expect(JSON.parse(piped.stdout)).toMatchObject({ to: 'kim@new.example', language: 'de', pronoun: 'du' });
  expect(vault.paths()).toEqual(before);
  expect(vault.run('draft', '--reply', 'bare.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Give --to'),
  });
  expect(vault.run('draft', '--reply', 'gone.eml').stderr).toContain('gone.eml does not exist');
});
