// The host for a person: the built plugin on a copy of the sample vault, which lives in the page's memory.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { hostSetup, pluginScript } from './open-window.js';
import { REPO_ROOT, startPageServer } from './page-server.js';

const SAMPLE = join(REPO_ROOT, 'test/sample');
const FIRST_NOTE = 'Start here.md';

function sampleNotes() {
  const vault = join(SAMPLE, 'vault');
  const paths = readdirSync(vault, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.md'),
  );
  return Object.fromEntries([
    [FIRST_NOTE, readFileSync(join(SAMPLE, FIRST_NOTE), 'utf8')],
    ...paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(vault, path), 'utf8')]),
  ]);
}

export function startDemo() {
  // The window is wide enough that the sample mail's fixed dates never fall out of it.
  const setup = hostSetup({ files: sampleNotes(), data: { windowDays: 36_500 } });
  return startPageServer(
    `${pluginScript()}\nwindow.startDemo(${JSON.stringify(setup)}, ${JSON.stringify(FIRST_NOTE)});`,
  );
}
