// An esbuild plugin that compresses the dictionaries, the tagger's model and the voice match's background.
// Obsidian Sync carries files up to 5 MB, and these alone come to 4.8 MB. They are unpacked on first use.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { lineEdits, packBytes, packSorted, packTable } from './pack.mjs';
import { withAffixes } from './unpack.mjs';

const require = createRequire(import.meta.url);
const UNPACK = `const unpack = require(${JSON.stringify(resolve('scripts/packing/unpack.mjs'))});\n`;
const LINE_FEED = 10;
const UNIT_SEPARATOR = 31;
const LEXICON_ROW_BYTES = 16;
const AFFIX_BYTES = 4;

const packedJson = (value) => `JSON.parse(unpack.unpackText('${packBytes(JSON.stringify(value))}'))`;
const stemsIn = (folder) => readFileSync(join(folder, 'index.dic'), 'utf8').trimEnd().split('\n');

/** The British word list is stored as its differences from the American one. */
function dictionary(path) {
  const folder = dirname(path);
  const american = stemsIn(folder.replace(/-gb$/, ''));
  const isBritish = folder.endsWith('-gb');
  const dic = isBritish
    ? `unpack.patchedLines(us.dic, ${packedJson(lineEdits(american, stemsIn(folder)))})`
    : `unpack.unpackSorted(${JSON.stringify(packSorted(american, LINE_FEED))})`;
  return `${isBritish ? `import us from 'dictionary-en';` : ''}
    export default {
      get aff() { return unpack.unpackBytes('${packBytes(readFileSync(join(folder, 'index.aff')))}'); },
      get dic() { return ${dic}; },
    };`;
}

const MODEL_IMPORT = /require\("(.*?eng-core-web-model\.json)"\)/;
const MODEL_COPY = 'JSON.parse(JSON.stringify(originalModel))';
const LEXICON_DECODING = 'bufferFromBase64(model.lexicon)';

/** The package keeps its model's JSON for good and works on a deep copy. Unpacking it in place saves both. */
function taggerModelReader(path) {
  const source = readFileSync(path, 'utf8');
  const [modelImport, modelPath] = MODEL_IMPORT.exec(source) ?? [];
  if (!modelImport || !source.includes(MODEL_COPY) || !source.includes(LEXICON_DECODING))
    throw new Error(`${path} has changed, so it cannot be packed.`);
  const { lexicon, ...model } = JSON.parse(readFileSync(join(dirname(path), modelPath), 'utf8'));
  const rows = Uint8Array.from(Buffer.from(lexicon, 'base64'));
  const withoutAffixes = rows.map((byte, at) => (at % LEXICON_ROW_BYTES < AFFIX_BYTES ? 0 : byte));
  deepStrictEqual(withAffixes(withoutAffixes.slice(), model.features), rows);
  const table = packTable(withoutAffixes, LEXICON_ROW_BYTES);
  const words = packSorted(model.features.lexeme.list.splice(0), UNIT_SEPARATOR);
  return source
    .replace(modelImport, 'null')
    .replace(
      MODEL_COPY,
      () =>
        `${packedJson(model)}; model.features.lexeme.list = unpack.unpackStrings(${JSON.stringify(words)})`,
    )
    .replace(
      LEXICON_DECODING,
      () => `unpack.withAffixes(unpack.unpackTable(${JSON.stringify(table)}), model.features).buffer`,
    );
}

const irregularForms = (path) =>
  `module.exports = Object.setPrototypeOf(${packedJson(require(path))}, null);`;

/** A module of plain data is run, and what it exports is packed. */
function dataModule(path) {
  const [bundle] = buildSync({ entryPoints: [path], bundle: true, format: 'cjs', write: false }).outputFiles;
  const module = { exports: {} };
  runInNewContext(bundle.text, { module });
  return `export const { ${Object.keys(module.exports)} } = ${packedJson(module.exports)};`;
}

const packedBackground = (path) =>
  `export default /* @__PURE__ */ (() => ${packedJson(JSON.parse(readFileSync(path, 'utf8')))})();`;

/** The plugin, the API and the command line are built in one run, and share the work. */
const loaded = new Map();

function loadWith(write) {
  return ({ path }) => {
    if (!loaded.has(path)) loaded.set(path, UNPACK + write(path));
    return { contents: loaded.get(path), loader: 'js' };
  };
}

/** Fails the build if the package is used and one of the rewrites found nothing to rewrite. */
function packTagger(build) {
  const unmatched = new Set();
  let isUsed = false;
  const expecting = (filter, callback) => {
    unmatched.add(filter);
    const noting = (found) => {
      unmatched.delete(filter);
      return callback(found);
    };
    return [{ filter }, noting];
  };
  build.onLoad({ filter: /wink-eng-lite-web-model/ }, () => void (isUsed = true));
  build.onLoad(...expecting(/wink-eng-lite-web-model.*read-core-model\.js$/, loadWith(taggerModelReader)));
  build.onLoad(...expecting(/wink-eng-lite-web-model.*wn-\w+-exceptions\.js$/, loadWith(irregularForms)));
  // Only parts of speech are asked for. The small negation model stands in for two that must load but never run.
  const standIn = ({ path, resolveDir }) => ({
    path: join(resolveDir, dirname(path), 'eng-negation-model.json'),
  });
  for (const filter of [/eng-sa-model\.json$/, /eng-ner-model\.json$/])
    build.onResolve(...expecting(filter, standIn));
  build.onEnd(() => ({
    errors: [...(isUsed ? unmatched : [])].map((filter) => ({
      text: `The tagger's package has changed: no file matches ${filter}, so it cannot be packed.`,
    })),
  }));
}

export const packedData = {
  name: 'packed-data',
  setup(build) {
    build.onLoad({ filter: /dictionary-en(-gb)?[\\/]index\.js$/ }, loadWith(dictionary));
    build.onLoad({ filter: /tone[\\/]phrases\.ts$/ }, loadWith(dataModule));
    build.onLoad({ filter: /formulas[\\/]lexicon\.ts$/ }, loadWith(dataModule));
    build.onLoad(
      { filter: /wording[\\/]tables[\\/](cliches|jargon|redundant|terse|verbs|wordy)\.ts$/ },
      loadWith(dataModule),
    );
    build.onLoad({ filter: /[\\/](common-words|shipped-use-cases)\.ts$/ }, loadWith(dataModule));
    build.onLoad({ filter: /node_modules[\\/](dale-chall|spache)[\\/]index\.js$/ }, loadWith(dataModule));
    build.onLoad({ filter: /meaning[\\/](english|german)\.ts$/ }, loadWith(dataModule));
    build.onLoad({ filter: /likeness[\\/]background\.json$/ }, loadWith(packedBackground));
    build.onLoad(
      { filter: /spelling[\\/](rare-words|extra-words|known-misspellings)\.ts$/ },
      loadWith(dataModule),
    );
    build.onLoad({ filter: /[\\/](term-table|closers)\.ts$/ }, loadWith(dataModule));
    packTagger(build);
  },
};
