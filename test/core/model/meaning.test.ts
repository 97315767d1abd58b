import { afterAll, beforeAll, expect, it } from 'vitest';
import { ENGLISH } from '../../../src/core/model/meaning/english.js';
import { GERMAN } from '../../../src/core/model/meaning/german.js';
import { basesOf } from '../../../src/core/model/meaning/words.js';
import { runTask } from '../../fakes/model-run.js';
import { FakeModel } from '../../fakes/model.js';
import * as heldOut from './rewordings-held-out.js';
import * as developed from './rewordings.js';

let model;
beforeAll(async () => (model = await FakeModel.start()));
afterAll(() => model.close());

async function problemsOf({ action, piece, reply }) {
  model.replies = [reply];
  const [{ parts }] = await runTask({ url: model.url }, { action, pieces: [piece] });
  return parts.flatMap(({ problems }) => problems);
}

it.each([...developed.UNSOUND, ...heldOut.UNSOUND].map((pair) => [pair.line, pair]))(
  'does not tick %s',
  async (_, pair) => {
    expect(await problemsOf(pair)).not.toEqual([]);
  },
);

it.each([
  ['en', ENGLISH],
  ['de', GERMAN],
])('gives no phrase of %s two meanings', (language, { same, padding }) => {
  const groups = [...same.split(/[;\n]/), `padding, ${padding.replaceAll('\n', ',')}`];
  const meanings = new Map();
  const clashes = groups.flatMap((group) => {
    const phrases = group.trim().split(/, +/);
    return phrases.filter((phrase) => {
      const bases = basesOf(phrase, language).join(' ');
      const earlier = meanings.get(bases) ?? phrases[0];
      meanings.set(bases, phrases[0]);
      return earlier !== phrases[0];
    });
  });
  expect(clashes).toEqual([]);
});

it.each([
  ['that it was developed on', developed.SOUND],
  ['that were held out', heldOut.SOUND],
])('ticks at least half of the sound rewordings %s', async (_, sound) => {
  const refused = [];
  for (const pair of sound) {
    const problems = await problemsOf(pair);
    if (problems.length > 0) refused.push(`${pair.line} ${problems.join(' ')}`);
  }
  expect(refused.length, refused.join('\n')).toBeLessThanOrEqual(sound.length / 2);
});
