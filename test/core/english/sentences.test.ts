import { expect, it } from 'vitest';
import { quotableSpans, sentencesIn } from '../../../src/core/english/sentence-spans.js';
import { textAt } from '../../../src/core/text/span.js';

it.each([
  [['Dr. Berg met Prof. Lind at 3 p.m. in St. Louis, e.g. for tea.']],
  [['We left at 5 p.m.', 'Then it rained.']],
  [['I am 14.', 'August is my month.']],
  [['Wir treffen uns z. B. am 14. Januar bzw. Montag, 3. April, d. h. im 2. Stock.', 'Passt das?']],
  [['Ich komme am 14.', 'Ich bringe Seile usw. mit.']],
  [['Bring Seile, Haken usw.', 'Dann geht es los.']],
  [['**It is done.**', 'See `a. B` and [[Dr. No]].[^1]', '*Next* we rest.']],
  [['No stop here', '- An item', '- Another']],
  [['今日は晴れです。', '明日は雨です。']],
])('finds the sentences %j', (sentences) => {
  const gap = sentences[0].endsWith('。') ? '' : sentences[1]?.startsWith('-') ? '\r\n' : ' ';
  expect(sentencesIn(sentences.join(gap))).toEqual(sentences);
});

it('ends a sentence with its paragraph', () => {
  expect(sentencesIn('first thought,\r\n\r\nsecond thought')).toEqual(['first thought,', 'second thought']);
});

it.each([
  [['**It broke. We mended it.**', 'All is well.']],
  [['She said “Stop. Go home.”', 'We went (it was late. Very late) by bus.']],
  [['We sailed with\nTomas at dawn.', 'It rained.']],
])('keeps together what cannot be quoted apart in %j', (pieces) => {
  const text = pieces.join(' ');
  expect(quotableSpans(text).map((span) => textAt(text, span))).toEqual(pieces);
});
