// Writes main.js (the plugin), dist/api.js with its types, and dist/cli.js. With --dev, only a readable main.js.
import { appendFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { build, transform } from 'esbuild';
import { withoutExamples } from './scripts/without-examples.mjs';
import { withLazyModules } from './scripts/lazy-modules.mjs';
import { licenceComment } from './scripts/licences.mjs';
import { packedData } from './scripts/packing/plugin.mjs';
import {
  releasableCharts,
  withOAuthOnly,
  withoutMailEntities,
  withoutNodeFetch,
  withoutRetextParser,
} from './scripts/patches.mjs';
import { ruleTitles } from './scripts/rule-titles.mjs';

const LARGEST_PLUGIN_BYTES = 3_500_000;

const isDev = process.argv.includes('--dev');
const sourcemap = isDev && 'inline';
// Obsidian resolves Node's modules through `require` only.
// As a template literal, the worker's source would take a third longer to parse.
const supported = { 'dynamic-import': false, 'template-literal': false };

const shared = {
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
  plugins: [packedData, ruleTitles, withoutExamples, withoutMailEntities, withoutRetextParser],
  metafile: true,
  legalComments: 'none',
};

/** A release is one script, so the worker is bundled to a string and started from a Blob URL. */
async function buildPlugin() {
  const worker = await build({
    ...shared,
    entryPoints: ['src/worker/entry.ts'],
    format: 'iife',
    conditions: ['worker'],
    minify: !isDev,
    sourcemap,
    write: false,
  });
  const plugin = await build({
    ...shared,
    entryPoints: ['src/main.ts'],
    outfile: 'main.js',
    format: 'cjs',
    plugins: [...shared.plugins, withoutNodeFetch, withOAuthOnly, releasableCharts],
    external: ['obsidian', 'electron', '@codemirror/*', 'node:*', ...builtinModules],
    supported,
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
    sourcemap,
    write: isDev,
  });
  if (isDev) return;
  const lazy = withLazyModules(plugin.outputFiles[0].text, plugin.metafile, 'src/main.ts');
  const { code } = await transform(lazy, { target: shared.target, format: 'cjs', minify: true, supported });
  writeFileSync('main.js', code + licenceComment([worker.metafile, plugin.metafile]));
  const { size } = statSync('main.js');
  if (size > LARGEST_PLUGIN_BYTES)
    throw new Error(`main.js has ${size} bytes, and the limit is ${LARGEST_PLUGIN_BYTES}.`);
}

async function buildForNode(entry, outfile, banner = '') {
  const { metafile } = await build({
    ...shared,
    format: 'esm',
    platform: 'node',
    entryPoints: [entry],
    outfile,
    banner: { js: banner },
  });
  appendFileSync(outfile, licenceComment([metafile]));
}

async function writeApiTypes() {
  const { default: ts } = await import('typescript');
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(['src/api.ts'], {
    ...options,
    types: [],
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: 'src',
    outDir: 'dist',
  });
  program.emit();
}

async function buildAll() {
  rmSync('dist', { recursive: true, force: true });
  await Promise.all([
    buildPlugin(),
    buildForNode('src/api.ts', 'dist/api.js'),
    buildForNode('src/cli/main.ts', 'dist/cli.js', '#!/usr/bin/env node'),
  ]);
  await writeApiTypes();
}

await (isDev ? buildPlugin() : buildAll());
