// Measures how often people and assistants use each formula, and writes src/core/english/formulas/rates.json.
//   node scripts/fit-formulas.mjs NOTES.jsonl MESSAGES.jsonl
// Each line has author and text. In NOTES, the author "assistant" marks assistants' prose. In MESSAGES, lines with
// the role "test" or the corpus "c50" (news) are passed over. Only rates are written.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { packedData } from './packing/plugin.mjs';

/** No writer counts for more than this, so that the prolific ones do not set the rates. */
const MOST_WORDS_OF_A_WRITER = 40_000;

async function importSource() {
  const modules = ['english/formulas/formulas', 'fingerprint/own-prose'];
  const contents = modules.map((name) => `export * from './${name}.ts';`).join('\n');
  mkdirSync('.scratch', { recursive: true });
  await build({
    stdin: { contents, resolveDir: 'src/core' },
    bundle: true,
    format: 'esm',
    outfile: '.scratch/formulas.mjs',
    plugins: [packedData],
  });
  return import('../.scratch/formulas.mjs');
}
const { FORMULAS, outlineOf, paragraphsOf, tallyFormulas } = await importSource();

const rowsIn = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function countsByWriter(rows) {
  const writers = new Map();
  for (const { author, text } of rows) {
    if (!writers.has(author)) writers.set(author, { words: 0, counts: {} });
    const writer = writers.get(author);
    for (const { sentences, words } of paragraphsOf(outlineOf(text).blocks)) {
      writer.words += words;
      for (const sentence of sentences) tallyFormulas(sentence, writer.counts);
    }
  }
  return [...writers.values()];
}

function perMillion(writers, id) {
  let [uses, allWords] = [0, 0];
  for (const { words, counts } of writers) {
    const share = Math.min(1, MOST_WORDS_OF_A_WRITER / words);
    uses += share * (counts[id] ?? 0);
    allWords += share * words;
  }
  return Math.round(Number(((1e6 * uses) / allWords).toPrecision(2)));
}

const [notes, messages] = process.argv.slice(2).map(rowsIn);
const groups = [
  notes.filter(({ author }) => author !== 'assistant'),
  messages.filter(({ role, corpus }) => role !== 'test' && corpus !== 'c50'),
  notes.filter(({ author }) => author === 'assistant'),
].map(countsByWriter);
const lines = FORMULAS.map(
  ({ id }) => `  "${id}": [${groups.map((writers) => perMillion(writers, id)).join(', ')}]`,
);
writeFileSync('src/core/english/formulas/rates.json', `{\n${lines.join(',\n')}\n}\n`);
for (const writers of groups)
  console.log(`${writers.length} writers, ${writers.reduce((sum, { words }) => sum + words, 0)} words`);
