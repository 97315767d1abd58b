import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { withLazyModules } from '../scripts/lazy-modules.mjs';
import { scratchVault } from './fakes/scratch-vault.js';

/** The exports of `main.js`, and the list to which the files add with `ran`. */
async function loaded(files) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: scratchVault(files).root,
    entryPoints: ['main.js'],
    bundle: true,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    metafile: true,
    write: false,
  });
  const [module, log] = [{ exports: {} }, []];
  runInNewContext(withLazyModules(outputFiles[0].text, metafile, 'main.js'), {
    module,
    ran: (name) => log.push(name),
  });
  return { main: module.exports, log };
}

it('runs a module once, when it is first used, and not for a module that merely imports it', async () => {
  const { main, log } = await loaded({
    'main.js': `export { near, far } from './a.js';`,
    'a.js': `import { b } from './b.js'; ran('a'); export const near = () => 1, far = () => b + b;`,
    'b.js': `ran('b'); export const b = [2][0];`,
  });
  expect(log).toEqual([]);
  expect([main.near(), ...log]).toEqual([1, 'a']);
  expect([main.far(), ...log]).toEqual([4, 'a', 'b']);
});

it('tells a variable from a property, a label or a local variable of its name', async () => {
  const { main } = await loaded({
    'main.js': `import { size, Box } from './a.js';
      class Crate extends Box { size = size + 1; }
      export function read() {
        const { size: taken = 0, missing = size } = { size };
        size: for (;;) break size;
        return [taken, missing, new Crate().size, new Box().kind, ((size) => size)(9), { [size]: 7 }[2]];
      }`,
    'a.js': `export const { size } = { size: 2 }; export class Box { kind = 'box'; }`,
  });
  expect(main.read()).toEqual([2, 2, 3, 'box', 9, 7]);
});

it('follows an export that changes, and one that a dynamic import shares', async () => {
  const { main } = await loaded({
    'main.js': `import { count, add } from './a.js'; import { shared } from './shared.js';
      export const read = async () => [count, add(), count, shared === (await import('./late.js')).late];`,
    'a.js': `export let count = 0; export const add = () => ++count;`,
    'late.js': `import { shared } from './shared.js'; export const late = shared;`,
    'shared.js': `export const shared = {};`,
  });
  expect(await main.read()).toEqual([0, 1, 1, true]);
});

it('runs the files of a package together, for their effects on each other', async () => {
  const { main } = await loaded({
    'main.js': `export { registry } from 'kit';`,
    'node_modules/kit/index.js': `export { registry } from './registry.js'; import './extra.js';`,
    'node_modules/kit/registry.js': `export const registry = [];`,
    'node_modules/kit/extra.js': `import { registry } from './registry.js'; registry.push('extra');`,
  });
  expect(main.registry).toEqual(['extra']);
});
