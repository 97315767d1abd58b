// Times a fingerprint and a match beside another build, whose dist/api.js is named by OTHER_BUILD.
// Without one, the peer is `measure` on the same text, which reads it and tags it.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as ours from '../../dist/api.js';
import { step } from '../progress.mjs';
import { fastest } from '../timing.mjs';
import { proseWriter } from '../vault.mjs';

const WORDS_PER_PARAGRAPH = 50;
const { write } = proseWriter();
const { OTHER_BUILD } = process.env;
// eslint-disable-next-line no-unsanitized/method -- Whoever runs the benchmark names the build.
const other = OTHER_BUILD && (await import(pathToFileURL(resolve(OTHER_BUILD)).href));

const textOf = (words) =>
  Array.from({ length: words / WORDS_PER_PARAGRAPH }, () => write(WORDS_PER_PARAGRAPH)).join('\n\n');
const textsOf = (count, words) => () => Array.from({ length: count }, () => textOf(words));
const known = textsOf(20, 400)();

function matching(api) {
  const fingerprint = api.fingerprint(known);
  return (texts) => texts.forEach((text) => api.voiceMatch(fingerprint, text));
}

const fingerprinting = (api) => api.fingerprint;
const measuring = (texts) => texts.forEach((text) => ours.measure(text));

async function row(name, workOf, makeTexts) {
  step(name);
  const time = await fastest(workOf(ours), makeTexts, 5);
  const peer = await fastest(other ? workOf(other) : measuring, makeTexts, 5);
  const cells = {
    'idiolect, ms': Math.round(time),
    [other ? 'other build, ms' : 'measure, ms']: Math.round(peer),
    'times as long': Number((time / peer).toFixed(2)),
  };
  return { [name]: cells };
}

console.table({
  ...(await row('Fingerprint of 8,000 words', fingerprinting, textsOf(20, 400))),
  ...(await row('Fingerprint of 100,000 words', fingerprinting, textsOf(200, 500))),
  ...(await row('100 matches of 200 words', matching, textsOf(100, 200))),
  ...(await row('4 matches of 5,000 words', matching, textsOf(4, 5000))),
});
