import { describe, expect, it } from 'vitest';
import { Fingerprinter } from '../../../src/core/fingerprint/fingerprint.js';
import { specJson } from '../../../src/core/fingerprint/spec-json.js';
import { Frequencies } from '../../../src/core/fingerprint/frequencies.js';
import { copies, fingerprintOf, fingerprintOfRepeated, KNOWN_NOTE } from '../../fakes/known-prose.js';

const known = fingerprintOf(copies(KNOWN_NOTE, 6));
const words = (count) => `${copies('rain', count).join(' ')}.`;
const GERMAN =
  'Wir sind mit dem Zug nach Bern gefahren, und das Wetter ist auch nicht besser.\n\nGuten Morgen.';

describe('the metrics, against counts made by reading the note', () => {
  it('has exactly the keys of the export', () => {
    expect(specJson(known)).toEqual({
      version: '1.0.0',
      createdAt: '2026-03-21T00:00:00.000Z',
      sampleCount: 3,
      totalWords: 600,
      vocabulary: {
        topWords: expect.any(Array),
        typeTokenRatio: expect.any(Number),
        signaturePhrases: expect.any(Array),
      },
      sentenceStructure: {
        avgLength: 10,
        lengthVariance: 8.567, // √(1734 / 10 − 10²)
        shortSentenceRatio: 0.6,
        longSentenceRatio: 0.1,
        questionFrequency: 0.1,
        avgCommasPerSentence: 0.3,
      },
      tone: {
        formality: 4.5, // 1 + 4 × √(2/6 + 1/3 + 0.2/2)
        directness: 3.4, // 1 + 4 × (1 − 1/2.5)
        emotion: 4.1, // 1 + 4 × √(0.1/0.5 + 1/2.5)
        humor: 4.72, // 1 + 4 × √(0.1/0.5 + 1/1.5)
        authority: 3.73, // 1 + 4 × (0.5 + 0.1 + 1/3 − 1/4)
      },
      formatting: {
        avgParagraphLength: 2.667,
        headingDepth: 3,
        listFrequencyPer1000: 10,
        codeBlockFrequencyPer1000: 10,
        emphasisFrequencyPer1000: 20,
        punctuation: {
          emDashFrequency: 0.1,
          semicolonFrequency: 0.1,
          ellipsisFrequency: 0.1,
          exclamationFrequency: 0.1,
        },
      },
    });
    expect(known.sentenceLengths).toEqual([12, 24, 6, 6, 0, 6, 6, 0]);
  });

  it('counts the vocabulary', () => {
    const texts = [
      'In practice, Zoë’s café works.',
      "In practice the key insight doesn't.",
      'The key insight? In practice it doesn’t.',
      'The key insight works.',
    ];
    // 22 words of 10 kinds, then 600 of one more.
    expect(
      fingerprintOf([...texts, ...copies(copies('It.', 200).join(' ').replaceAll('It', 'So'), 3)]).vocabulary,
    ).toEqual({
      topWords: ['insight', 'key', 'practice', 'works', 'café', "zoë's"],
      typeTokenRatio: 0.01768,
      signaturePhrases: ['in practice', 'the key insight'],
    });
  });

  it('lists a set phrase whole', () => {
    expect(fingerprintOfRepeated('In terms of this, of course.').vocabulary.signaturePhrases).toEqual([
      'in terms of',
      'of course',
    ]);
  });

  it('lists 50 words at most', () => {
    const more = 'Otters, herons, voles, newts, toads, swifts, hares, moles, wrens and bats live here.';
    expect(fingerprintOf(copies(`${KNOWN_NOTE}\n${more}`, 6)).vocabulary.topWords).toHaveLength(50);
  });

  it.each([
    ['formality', 1, 'The committee has approved the proposal.'],
    ['formality', 5, "yeah I'm gonna skip it, it's fine."],
    ['directness', 1, 'Perhaps it might work.'],
    ['directness', 5, 'The plan failed.'],
    ['emotion', 1, 'The plan failed.'],
    ['emotion', 5, 'What a wonderful day!'],
    ['humor', 1, 'The plan failed.'],
    ['humor', 5, 'Oops, it broke (as it does).'],
    ['authority', 1, 'Perhaps it might work.'],
    ['authority', 5, 'Always check the seal.'],
  ])('lets %s reach %i', (scale, end, text) => {
    expect(fingerprintOfRepeated(text).tone[scale]).toBe(end);
  });
});

describe('reading', () => {
  it('is the same with CRLF, a BOM, decomposed accents, non-breaking spaces and no final newline', () => {
    const odd = `\uFEFF${KNOWN_NOTE.normalize('NFD').trimEnd().replace('old road', 'old\u00a0road').replaceAll('\n', '\r\n')}`;
    expect(fingerprintOf(copies(odd, 6))).toEqual(known);
  });

  it('takes an indented paragraph for prose, and indented code for code', () => {
    const { totalWords, formatting } = fingerprintOfRepeated(
      '\tThe parcel came on time.\n\n# Code\n\n    total = sum(of, all the parts)\n\n# End',
    );
    expect([totalWords, formatting.codeBlockFrequencyPer1000]).toEqual([1050, 200]);
  });

  it('leaves quoted words out of tone and vocabulary', () => {
    const { vocabulary, tone } = fingerprintOfRepeated('She wrote "maybe bananas" there.');
    expect([vocabulary.topWords, tone.directness]).toEqual([['wrote'], 5]);
  });

  it('skips and counts texts that are not English or have no prose', () => {
    const made = fingerprintOf([...copies(KNOWN_NOTE, 6), GERMAN, '```\ncode\n```', '']);
    expect(made.texts).toEqual({ used: 6, notEnglish: 1, noProse: 2 });
    expect(specJson(made)).toEqual(specJson(known));
  });

  it('lists only topic-free words and formulas from messages', () => {
    const message =
      'maybe ask priya to fire bill, let me know about the cancer budget, 4411 at kim@example.org';
    const { vocabulary } = fingerprintOfRepeated(message, { isMessages: true });
    expect(vocabulary).toMatchObject({ topWords: ['maybe'], signaturePhrases: ['let me know'] });
  });
});

describe('samples', () => {
  it('pools short texts, and counts the words left over', () => {
    expect(fingerprintOf([150, 900, 50, 200, 30].map(words))).toMatchObject({
      sampleCount: 3,
      totalWords: 1330,
    });
  });

  it.each([
    [[], 'Add at least 600 words, in 3 more texts.'],
    [[5000], 'Add at least 400 words, in 2 more texts.'],
    [[200, 200, 199], 'Add at least 1 word, in 1 more text.'],
  ])('refuses texts of %j words', (sizes, advice) => {
    expect(() => fingerprintOf(sizes.map(words))).toThrow(advice);
  });

  it('says when the language is the reason', () => {
    expect(() => fingerprintOf([GERMAN])).toThrow('Skipped as not English: 1 text.');
  });

  it('reports progress within a text', () => {
    const offsets = [];
    new Fingerprinter().add('One thing.\n\nAnother.', (offset) => offsets.push(offset));
    expect(offsets).toEqual([10, 20]);
  });
});

it('keeps the count of a frequent string when rare ones are forgotten', () => {
  const frequencies = new Frequencies(10);
  for (let index = 0; index < 1000; index++)
    for (const key of ['often', `once ${index}`]) frequencies.add(key);
  expect([frequencies.of('often'), frequencies.distinct]).toEqual([1000, 1001]);
  expect(frequencies.ranked(1).length).toBeLessThanOrEqual(10);
});
