import { expect, it } from 'vitest';
import { formSigns } from '../../../src/core/voice/draft-signs.js';

const CHATTY = { samples: 40, finalPunctuationPercent: 5, medianWords: 8, p90Words: 20 };

it.each(['see you there.', 'see you there!', 'are you there?'])('gives advice that fits “%s”', (text) => {
  expect(formSigns(text, CHATTY).map(({ message }) => message)).toEqual([
    'Leave off the final punctuation: only 5% of your 40 messages end with punctuation.',
  ]);
});
