// Counts how often mail writers at large show each trait, which is what section 6 compares a writer with.
//   node scripts/fit-typical-mail.mjs MAILS.jsonl [--write]
// Each line has corpus and text (a mail's own words). Every corpus weighs the same. Only the rates are written.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { packedData } from './packing/plugin.mjs';

const FOLDER = 'src/core/voice';

async function importSource() {
  const modules = ['prose/measure-prose', 'traits', '../messages/sample'];
  const contents = modules.map((name) => `export * from './${name}.ts';`).join('\n');
  mkdirSync('.scratch', { recursive: true });
  await build({
    stdin: { contents, resolveDir: FOLDER },
    bundle: true,
    format: 'esm',
    outfile: '.scratch/typical-mail.mjs',
    plugins: [packedData],
  });
  return import('../.scratch/typical-mail.mjs');
}
const { measureProse, TRAIT_IDS, withTokens } = await importSource();

function measure(mails) {
  const email = mails.map(({ text }) => ({ text: withTokens(text), senderWords: [], recipientWords: [] }));
  return measureProse({ email, slackSmall: [], slackLarge: [] }).email;
}

const lines = readFileSync(process.argv[2], 'utf8').trim().split('\n');
const mails = lines.map((line) => JSON.parse(line));
const names = [...new Set(mails.map(({ corpus }) => corpus))];
const corpora = names.map((name) => measure(mails.filter(({ corpus }) => corpus === name)));

const rounded = (value) => Math.round(value * 10) / 10;
const percentsOf = (id) => corpora.map(({ traits, sentences }) => (100 * (traits[id] ?? 0)) / sentences);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

console.log(names.map((name, index) => `${name}: ${corpora[index].sentences} sentences`).join(', '));
for (const id of TRAIT_IDS) console.log(id.padEnd(12), percentsOf(id).map(rounded).join('\t'));
if (process.argv.includes('--write')) {
  const typical = Object.fromEntries(TRAIT_IDS.map((id) => [id, rounded(mean(percentsOf(id)))]));
  writeFileSync(`${FOLDER}/typical-mail.json`, `${JSON.stringify(typical, null, 2)}\n`);
}
