import { describe, expect, it } from 'vitest';
import { easeBand, gradeBand } from '../../../src/core/english/measures/bands.js';
import { measureNote as measure } from '../../../src/core/english/measures/measure-note.js';

const sentenceOf = (words: number): string => `We ran${' far'.repeat(words - 2)}.`;

describe('formulas', () => {
  it('match values worked out by hand', () => {
    // 6 words of 1+2+1+2+1+2 syllables, and 4 words of 3+1+2+3.
    const measures = measure('The letter was written by Peter. Canada is really beautiful.');
    expect(measures).toMatchObject({
      words: 10,
      sentences: 2,
      syllables: 18,
      wordsPerSentence: 5,
      syllablesPerWord: 1.8,
      passivePercent: 50,
      adverbsPer100Words: 10,
    });
    expect(measures.gradeLevel).toBeCloseTo(7.6); // 1.95 + 21.24 - 15.59
    expect(measures.readingEase).toBeCloseTo(49.48); // 206.835 - 5.075 - 152.28
  });

  it.each(['', '```js\nlet a = 1;\n```', '`code`', '?!'])('are finite for %j', (text) => {
    const { sentenceTypes, sentenceLengths, ...figures } = measure(text);
    expect(figures).toMatchObject({ words: 0, sentences: 0, formality: 3, gradeLevel: 0 });
    expect(Object.values({ ...figures, ...sentenceTypes, ...sentenceLengths }).every(Number.isFinite)).toBe(
      true,
    );
  });

  it('sort sentences by length', () => {
    const text = [10, 11, 20, 21, 35, 36].map(sentenceOf).join(' ');
    expect(measure(text).sentenceLengths).toEqual({ short: 1, medium: 2, long: 2, 'very-long': 1 });
  });

  it('have names for their ranges', () => {
    expect([2, 6.4, 6.5, 12, 16, 17].map(gradeBand)).toEqual([
      'elementary',
      'elementary',
      'middle school',
      'college prep',
      'college',
      'professional',
    ]);
    expect([110, 65, 30, 29].map(easeBand)).toEqual(['very easy', 'standard', 'difficult', 'professional']);
  });
});

describe('headings and jottings', () => {
  const prose = 'We moved the launch to May because the printer was late.';

  it('count as words, and leave the scores of the prose alone', () => {
    const note = `# Organizational priorities\n\n${prose}\n\n- Milk\n- [ ] Call Ana\n\n| Item | Cost |\n|---|---|\n| Paper | 12 |`;
    expect(measure(note)).toMatchObject({
      words: 20,
      sentences: 1,
      wordsPerSentence: 11,
      gradeLevel: measure(prose).gradeLevel,
      formality: measure(prose).formality,
    });
  });

  it('do not include a list item that is a sentence without its full stop', () => {
    expect(measure(`${prose}\n\n- The hall is booked for the whole day`).sentences).toBe(2);
  });

  it('count as sentences where there is little else', () => {
    expect(measure('one word')).toMatchObject({ words: 2, syllables: 2, sentences: 1 });
    expect(measure(`We left.\n\n${'- Green apples\n'.repeat(9)}`)).toMatchObject({
      sentences: 10,
      wordsPerSentence: 2,
    });
  });
});

it('code is no word', () => {
  expect(measure('Run `npm install` first.')).toMatchObject({ words: 2, syllables: 2 });
});

it.each(
  Object.entries({
    strengths: 1,
    walked: 1,
    wanted: 2,
    table: 2,
    lately: 2,
    boxes: 2,
    create: 2,
    radio: 3,
    recipe: 3,
    café: 2,
    "don't": 1,
    'isn’t': 2,
    "boss's": 2,
    'state-of-the-art': 4,
    HTML: 4,
    hmm: 1,
    2026: 1,
  }),
)('%s has %i syllables', (word, syllables) => {
  expect(measure(word).syllables).toBe(syllables);
});

it.each([
  ['The bridge was not fully repaired.', 1],
  ['Why was the plan dropped?', 1],
  ['My bike got stolen.', 1],
  ['It’s made in Italy.', 1],
  ['We were surprised by the bill.', 1],
  ['The form was signed and the fee was paid.', 1],
  ['We were surprised.', 0],
  ['She’s taken the job.', 0],
  ['The result was unexpected.', 0],
  ['They have repaired the bridge.', 0],
])('%j has %i passive sentences', (text, count) => {
  expect(measure(text).passiveSentences).toBe(count);
});

it.each([
  ['She spoke very softly.', 2],
  ['We walked around.', 1],
  ['We met there.', 1],
  ['There is not a friendly dog in the only park.', 0],
])('%j has %i adverbs', (text, count) => {
  expect(measure(text).adverbs).toBe(count);
});

it.each([
  ['She opened the door and walked in.', 'simple'],
  ['I want to leave before noon.', 'simple'],
  ['She opened the door, and he walked in.', 'compound'],
  ['It rained; we stayed home.', 'compound'],
  ['If it rains, we will stay home.', 'complex'],
  ['I think she left.', 'complex'],
  ['The man who called is my uncle.', 'complex'],
  ['We left when it rained, but they stayed.', 'compound-complex'],
])('%j is %s', (text, type) => {
  expect(measure(text).sentenceTypes[type]).toBe(1);
});

describe('formality', () => {
  const legal =
    'The Commission shall, in accordance with the provisions of this Regulation, establish appropriate procedures for the assessment of applications submitted by the competent authorities.';
  const plain = 'We have moved the meeting to Thursday because the room is booked.';
  const chat = "lol yeah i dunno, it's kinda crazy!";

  it('reaches both ends, with plain prose between', () => {
    expect(measure(legal).formality).toBe(1);
    expect(measure(chat).formality).toBe(5);
    expect(measure(plain).formality).toBeGreaterThan(2.3);
    expect(measure(plain).formality).toBeLessThan(3.5);
  });

  it('does not drift with the length of the text', () => {
    expect(measure(`${plain} ${plain}\n\n`.repeat(50)).formality).toBeCloseTo(measure(plain).formality);
  });
});
