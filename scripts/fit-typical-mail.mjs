// Counts how often mail writers at large show each trait, which is what section 6 compares a writer with.
//   node scripts/fit-typical-mail.mjs MAILS.jsonl [--write]
// Each line has corpus and text (a mail's own words). Every corpus weighs the same. Only the rates are written.
import { readFileSync, writeFileSync } from 'node:fs';
import { sourceExports } from '../bench/source.mjs';

const { measureProse, TRAIT_IDS, withTokens } = await sourceExports(
  'core/voice/prose/measure-prose.ts',
  'core/voice/traits.ts',
  'core/messages/sample.ts',
);

function measure(mails) {
  const email = mails.map(({ text }) => ({ text: withTokens(text), senderWords: [], recipientWords: [] }));
  return measureProse({ email, slackSmall: [], slackLarge: [], slackMedium: [] }).email;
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
  writeFileSync('src/core/voice/typical-mail.json', `${JSON.stringify(typical, null, 2)}\n`);
}
