import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { packedData } from '../scripts/packing/plugin.mjs';
import { review } from '../src/api.js';
import { scratchVault } from './fakes/scratch-vault.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

it('the package, the manifest and versions.json are in step', () => {
  const { version, minAppVersion } = readJson('manifest.json');
  expect([readJson('package.json').version, readJson('versions.json')[version]]).toEqual([
    version,
    minAppVersion,
  ]);
});

it('the version script keeps them so', () => {
  const { root, read } = scratchVault({
    'package.json': '{"version": "1.2.0"}',
    'manifest.json': '{"id": "a", "version": "1.1.0", "minAppVersion": "1.14.0"}',
    'versions.json': '{"1.1.0": "1.13.2"}',
  });
  spawnSync(process.execPath, [resolve('scripts/version.mjs')], { cwd: root });
  expect(JSON.parse(read('manifest.json'))).toEqual({ id: 'a', version: '1.2.0', minAppVersion: '1.14.0' });
  expect(JSON.parse(read('versions.json'))).toEqual({ '1.1.0': '1.13.2', '1.2.0': '1.14.0' });
});

it('main.js carries the licences of the worker’s packages and its own', () => {
  const [, licences] = readFileSync('main.js', 'utf8').split('/*! Licences');
  for (const name of [
    'dictionary-en ',
    'Kevin Atkinson',
    'Street Side Software',
    'typos-dict',
    'wink-nlp',
    'googleapis',
    'Apache License',
    'uplot',
  ])
    expect(licences).toContain(name);
});

it('the build fails when the tagger’s package no longer has what it rewrites', async () => {
  const { root } = scratchVault({ 'wink-eng-lite-web-model/model.js': 'module.exports = {};' });
  const entryPoints = [`${root}/wink-eng-lite-web-model/model.js`];
  await expect(
    build({ entryPoints, bundle: true, write: false, logLevel: 'silent', plugins: [packedData] }),
  ).rejects.toThrow('no file matches /wink-eng-lite-web-model.*read-core-model');
});

it('the packed dictionaries and tagger give the same review as the packages', async () => {
  const built = await import('../dist/api.js');
  const note =
    readFileSync('docs/coach.md', 'utf8') + '\nThe colour of the geese was recieved by teh organisers.';
  expect(built.review(note)).toEqual(review(note));
});
