import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { ASSISTANT_MAIL, ownMail } from '../fakes/drafts.js';
import { eml, mbox } from '../fakes/export-files.js';
import { scratchVault } from '../fakes/scratch-vault.js';

const ME = 'mara@quay.example';

it('briefs, checks and matches from a file or standard input, and writes nothing', () => {
  const mails = Array.from({ length: 60 }, (_, seed) =>
    eml(ownMail(seed), { From: `Mara Lind <${ME}>`, To: 'Tom Reed <tom@quay.example>' }),
  );
  const vault = scratchVault({
    'Sent.mbox': mbox(mails),
    'Draft.md': ASSISTANT_MAIL,
    'To.txt': 'tom@quay.example\r\n',
  });
  const piped = (input, ...args) =>
    spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], {
      cwd: vault.root,
      encoding: 'utf8',
      input,
    });
  expect(vault.run('check', 'Draft.md', '--strict')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Not checked. Too little is learned'),
  });
  vault.run('learn', 'Sent.mbox', '--me', ME, '--days', 'all', '--yes');
  const paths = vault.paths();

  expect(vault.run('brief').stdout).toContain('## Never say');
  const checked = vault.run('check', 'Draft.md', '--json');
  expect(checked.status).toBe(0);
  expect(JSON.parse(checked.stdout)).toMatchObject({
    passes: false,
    text: expect.stringMatching(/Cheers,\nMara\n$/),
  });
  expect(piped(ASSISTANT_MAIL, 'check', '-', '--strict').status).toBe(1);
  expect(piped(ownMail(1000), 'check', '-', '--strict').status).toBe(0);
  expect(piped('On my way.\n\nCheers,\nMara', 'check', '-').stdout).toMatch(
    /^Passes.*\n.*5 words it is too short for a score/,
  );
  expect(piped(ownMail(1000), 'match', '-').stdout).toMatch(/^\d+ of 100/);
  expect(piped('', 'check', '-')).toMatchObject({
    status: 1,
    stderr: 'idiolect: Standard input is empty.\n',
  });
  expect(vault.run('check').status).toBe(2);
  expect(vault.run('check', 'Draft.md', '--to-file', 'To.txt').stdout).toContain('no profile yet');
  expect(vault.run('brief', '--to-file', 'To.txt', '--to', 'Tom').status).toBe(2);
  expect(vault.run('brief', '--to-file', 'Draft.md').stderr).toContain('Write one name or address');
  expect(vault.paths()).toEqual(paths);
  expect(vault.read('Draft.md')).toBe(ASSISTANT_MAIL);
}, 120_000);
