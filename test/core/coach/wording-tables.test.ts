import { describe, expect, it } from 'vitest';
import { entriesOf, Phrasebook, verbsOf } from '../../../src/core/coach/rules/style/wording/phrasebook.js';
import * as cliches from '../../../src/core/coach/rules/style/wording/tables/cliches.js';
import * as jargon from '../../../src/core/coach/rules/style/wording/tables/jargon.js';
import * as padding from '../../../src/core/coach/rules/style/wording/tables/padding.js';
import * as redundant from '../../../src/core/coach/rules/style/wording/tables/redundant.js';
import * as terse from '../../../src/core/coach/rules/style/wording/tables/terse.js';
import * as verbs from '../../../src/core/coach/rules/style/wording/tables/verbs.js';
import * as wordy from '../../../src/core/coach/rules/style/wording/tables/wordy.js';
import * as tone from '../../../src/core/coach/tone/phrases.js';
import { Block } from '../../../src/core/english/nodes.js';
import { choicesOf } from '../../../src/core/english/patterns/match.js';
import { isWord } from '../../../src/core/english/lexicon/dictionary.js';
import { conjugate } from '../../../src/core/english/inflect.js';

const FRAMES = [
  'We will _ the plan.',
  'We _ see the plan.',
  'They had _.',
  '_, we left.',
  'It _ the plan.',
  'We are _ the plan.',
];

/** Wordings of the phrase that between them use each of its alternatives. */
function wordingsOf(words) {
  const slots = words.map(choicesOf);
  const count = Math.max(...slots.map((slot) => slot.length));
  return Array.from({ length: count }, (_, index) =>
    slots.map((slot) => slot[index % slot.length]).join(' '),
  );
}

describe.each(
  Object.entries({ ...cliches, ...jargon, ...padding, ...redundant, ...terse, ...verbs, ...wordy, ...tone }),
)('%s', (_, table) => {
  const book = new Phrasebook(table);
  const rows = entriesOf(table).filter((row) => row.place !== 'except');
  const isFound = (row, wording) =>
    FRAMES.some((frame) =>
      new Block({ kind: 'paragraph', level: 0, source: frame.replace('_', wording) }).children.some(
        (sentence) => book.find(sentence).some((match) => JSON.stringify(match.row) === JSON.stringify(row)),
      ),
    );

  it('can match every row in every form', () => {
    const missed = rows.flatMap((row) => wordingsOf(row.words).filter((wording) => !isFound(row, wording)));
    expect(missed).toEqual([]);
  });

  it('opens a fix with a verb where the phrase has one to follow', () => {
    const inflected = rows.filter((row) => row.words.flatMap(verbsOf).length > 0).flatMap((row) => row.fixes);
    const verbs = inflected.map((fix) => fix.replace('carefully ', '').split(' ')[0]);
    expect(verbs.filter((verb) => !isWord(conjugate(verb, 'ing')))).toEqual([]);
  });
});
