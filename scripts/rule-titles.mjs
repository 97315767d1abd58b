import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { packedData } from './packing/plugin.mjs';

async function titlesModule(path) {
  const options = { bundle: true, format: 'cjs', platform: 'node', plugins: [packedData], write: false };
  const [bundle] = (await build({ ...options, entryPoints: [path] })).outputFiles;
  const module = { exports: {} };
  compileFunction(bundle.text, ['module', 'require'])(module, createRequire(import.meta.url));
  return `export const RULE_TITLES = ${JSON.stringify(module.exports.RULE_TITLES)};`;
}

let contents;

/** An esbuild plugin. It reads the titles off the rules, so that the main thread can name a rule without holding any. */
export const ruleTitles = {
  name: 'rule-titles',
  setup(bundler) {
    bundler.onLoad({ filter: /coach[\\/]rule-titles\.ts$/ }, async ({ path }) => ({
      contents: await (contents ??= titlesModule(path)),
    }));
  },
};
