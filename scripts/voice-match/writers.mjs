import { readFileSync } from 'node:fs';
import { source } from './source.mjs';

export const ASSISTANTS = 'assistant';
const SAMPLE_WORDS = 200;

/** A text as the voice match reads it. */
export function proseOf(markdown) {
  const paragraphs = [...source.paragraphsOf(source.outlineOf(markdown).blocks)];
  const english = paragraphs.filter(({ isEnglish }) => isEnglish);
  const formulas = {};
  for (const sentence of english.flatMap(({ sentences }) => sentences))
    source.tallyFormulas(sentence, formulas);
  const words = source.sum(english.map((paragraph) => paragraph.words));
  return { text: english.map(({ text }) => text).join('\n\n'), words, formulas };
}

/** Joins short texts, as a fingerprint does. */
export function pooled(texts) {
  const samples = [];
  let pool = { text: '', words: 0 };
  for (const { text, words } of texts) {
    if (words >= SAMPLE_WORDS) samples.push(text);
    else pool = { text: `${pool.text}\n\n${text}`.trim(), words: pool.words + words };
    if (pool.words < SAMPLE_WORDS) continue;
    samples.push(pool.text);
    pool = { text: '', words: 0 };
  }
  return samples;
}

/** Each writer with their texts by role. */
export function readWriters(path) {
  const writers = new Map();
  for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
    const { corpus, author, role, text } = JSON.parse(line);
    const name = `${corpus} ${author}`;
    if (!writers.has(name)) writers.set(name, { name, corpus, train: [], test: [], fit: [] });
    const prose = proseOf(text);
    if (prose.words > 0) writers.get(name)[role].push(prose);
  }
  return [...writers.values()];
}
