import { describe, expect, it } from 'vitest';
import { Phrasebook, rowsOf } from '../../../src/core/coach/rules/style/wording/phrasebook.js';
import * as cliches from '../../../src/core/coach/rules/style/wording/tables/cliches.js';
import * as jargon from '../../../src/core/coach/rules/style/wording/tables/jargon.js';
import * as padding from '../../../src/core/coach/rules/style/wording/tables/padding.js';
import * as redundant from '../../../src/core/coach/rules/style/wording/tables/redundant.js';
import * as verbs from '../../../src/core/coach/rules/style/wording/tables/verbs.js';
import * as wordy from '../../../src/core/coach/rules/style/wording/tables/wordy.js';
import * as tone from '../../../src/core/coach/tone/phrases.js';
import { Block } from '../../../src/core/english/nodes.js';

const FRAMES = [
  'We will _ the plan.',
  'We _ see the plan.',
  'They had _.',
  '_, we left.',
  'It _ the plan.',
  'We are _ the plan.',
];

/** Wordings of the phrase that between them use each of its alternatives. */
function wordingsOf(phrase) {
  const slots = phrase.split(' ').map((slot) => slot.split('|'));
  const count = Math.max(...slots.map((slot) => slot.length));
  return Array.from({ length: count }, (_, index) =>
    slots.map((slot) => slot[index % slot.length]).join(' '),
  );
}

describe.each(
  Object.entries({ ...cliches, ...jargon, ...padding, ...redundant, ...verbs, ...wordy, ...tone }),
)('%s', (_, table) => {
  const book = new Phrasebook(table);
  const rows = rowsOf(table).filter((row) => row.place !== 'nowhere');
  const isFound = (row, wording) =>
    FRAMES.some((frame) =>
      new Block({ kind: 'paragraph', level: 0, source: frame.replace('_', wording) }).children.some(
        (sentence) => book.find(sentence).some((match) => match.value.phrase === row.phrase),
      ),
    );

  it('can match every row in every form', () => {
    const missed = rows.flatMap((row) => wordingsOf(row.phrase).filter((wording) => !isFound(row, wording)));
    expect(missed).toEqual([]);
  });

  it('inflects a fix only where the phrase has a verb to follow', () => {
    expect(rows.filter((row) => row.fixes.join().includes('~') && row.verbAt < 0)).toEqual([]);
  });
});
