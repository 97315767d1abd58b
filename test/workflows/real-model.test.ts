// Opt-in: CONTRIBUTING.md says how to run it. It prints every reply with what the checks found.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { listModels } from '../../src/connectors/model/chat.js';
import { syntaxOf } from '../../src/core/decks/read/syntax.js';
import { expandAction, mailAction, rewriteAction, slidesAction } from '../../src/workflows/model/actions.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { fakeNetwork } from '../fakes/network.js';
import { MemoryVault } from '../fakes/memory-vault.js';
import { passing, runTask } from '../fakes/model-run.js';
import { FRESNEL, LIGHTHOUSE_NOTES, stubVault } from '../fakes/stub-vault.js';

const { MODEL_FILE, LLAMA_SERVER = 'llama-server' } = process.env;
const SETTINGS = parseSettings({});
const WRITER = {
  section: '## 6. Writing assistant guidance\n\n- **Drafting voice (general):** Short, plain sentences.',
};

const rewrite = (note) => () => rewriteAction(new MemoryVault({ 'A.md': note }), SETTINGS, 'A.md');
const mail = (text) => () =>
  mailAction(`Hi Jo,\n\n${text}\n\nMara`, { greeting: 'Hi Jo,', closing: 'Mara' }, { register: 'private' });
const slide = (text) => () =>
  slidesAction(
    text,
    syntaxOf('marp', () => []),
    { phrasing: 'verb', mostBulletWords: 7 },
  );
const expand = (count) => async () => {
  const vault = stubVault(LIGHTHOUSE_NOTES);
  const proposal = await vault.propose(FRESNEL);
  return expandAction(vault.files, SETTINGS, proposal, {
    passages: proposal.passages.slice(-count),
    removesTag: false,
  });
};

const CASES = [
  [
    'rewrite',
    rewrite(
      'It was observed by Tomas on Tuesday that 1,200 visitors had been admitted to the [[Skarv Point]] lighthouse.',
    ),
  ],
  [
    'rewrite',
    rewrite(
      'The removal of the ladder would require the consent of the council, and no decision has been taken.',
    ),
  ],
  [
    'rewrite',
    rewrite('The script `count.sh` is run each night in order that the totals may be checked by Ingrid.'),
  ],
  ['expand', expand(1)],
  ['expand', expand(3)],
  ['mail', mail('Sorry, I have to cancel our meeting on Tuesday.')],
  ['mail', mail('Could you send me the floor plan by 3 March?')],
  [
    'slides',
    slide('## Plans\n\n- The signs on the quay have to be replaced soon\n- We are going to hire 2 guides'),
  ],
  ['slides', slide('## Results\n\n- The number of visitors went up by 8% last year')],
];

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

describe.runIf(MODEL_FILE)('a real server', { timeout: 600_000 }, () => {
  let [child, url] = [];
  beforeAll(async () => {
    const port = await freePort();
    url = `http://127.0.0.1:${port}/v1`;
    const options = [
      '-m',
      MODEL_FILE,
      '--host',
      '127.0.0.1',
      '--port',
      port,
      '-c',
      2048,
      '-np',
      1,
      '-n',
      400,
      '--seed',
      1,
    ];
    child = spawn(LLAMA_SERVER, options.map(String), { stdio: 'ignore' });
    const isUp = () =>
      fetch(`http://127.0.0.1:${port}/health`).then(
        ({ ok }) => ok,
        () => false,
      );
    while (!(await isUp()) && child.exitCode === null)
      await new Promise((resolve) => setTimeout(resolve, 200));
  }, 120_000);
  afterAll(() => child.kill());

  it('lists its model, and reports an overflow', async () => {
    expect(
      await listModels({ url, seconds: 10 }, fakeNetwork({ url }), new AbortController().signal),
    ).toHaveLength(1);
    const task = { action: 'rewrite', pieces: [{ text: 'It is late.' }] };
    await expect(runTask({ url }, task, { writer: { section: 'word '.repeat(5000) } })).rejects.toThrow(
      /does not fit/,
    );
  });

  it.each(CASES)('%s', async (name, prepare) => {
    const { task } = await prepare();
    const lines = [`=== ${name}: ${JSON.stringify(task.pieces)}`];
    const onAssessed = ({ parts }) =>
      lines.push(
        ...parts.map(
          ({ text, problems }) =>
            `${problems.length ? 'CAUGHT' : 'PASSED'} ${JSON.stringify(text)}\n       ${problems.join(' ')}`,
        ),
      );
    const results = await runTask({ url, seconds: 120 }, task, { writer: WRITER, onAssessed }).catch(
      (error) => {
        expect(error.message).toMatch(/cut off|empty/);
        lines.push(`REFUSED ${error.message}`);
        return [];
      },
    );
    process.stdout.write(`${lines.join('\n')}\n`);
    // Checked apart from the fact check's own code: what passes has no numeral and no link of its own.
    const given = JSON.stringify(task.pieces).replace('1,200', '1,200 1200');
    const found =
      passing(results)
        .flat()
        .join(' ')
        .replace(/\[[\d, ]+\]/g, '')
        .match(/\d+|\[\[.*?\]\]|https?:/g) ?? [];
    expect(found.filter((fact) => !given.includes(fact))).toEqual([]);
    expect(lines.length).toBeGreaterThan(1);
  });
});
