// Checks that a fingerprint takes time in proportion to the text, and stays small.
import { fingerprint } from '../../dist/api.js';
import { step } from '../progress.mjs';
import { milliseconds } from '../timing.mjs';
import { proseWriter } from '../vault.mjs';

const WORDS_PER_PARAGRAPH = 50;
const MOST_GROWTH = 1.5;
const MOST_KILOBYTES = 50;
const { write } = proseWriter();

async function run(words, textCount) {
  step(`${words} words in ${textCount} texts`);
  const paragraphs = words / textCount / WORDS_PER_PARAGRAPH;
  const text = () => Array.from({ length: paragraphs }, () => write(WORDS_PER_PARAGRAPH)).join('\n\n');
  const texts = Array.from({ length: textCount }, text);
  let made;
  const time = await milliseconds(() => (made = fingerprint(texts)));
  return { time, perWord: time / words, kilobytes: Buffer.byteLength(JSON.stringify(made)) / 1000 };
}

await run(20_000, 40);
const base = await run(100_000, 200);

function row({ time, perWord, kilobytes }) {
  const growth = perWord / base.perWord;
  return {
    seconds: Number((time / 1000).toFixed(1)),
    'time per word': Number(growth.toFixed(2)),
    kB: Number(kilobytes.toFixed(1)),
    target: `${MOST_GROWTH}, ${MOST_KILOBYTES} kB`,
    holds: growth <= MOST_GROWTH && kilobytes < MOST_KILOBYTES,
  };
}

console.table({
  '100,000 words in 200 notes': row(base),
  '1,000,000 words in 2,000 notes': row(await run(1_000_000, 2000)),
  '1,000,000 words in 4 texts': row(await run(1_000_000, 4)),
});
