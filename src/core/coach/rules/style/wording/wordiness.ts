import type { SentenceRule } from '../../../rule.js';
import { Phrasebook } from './phrasebook.js';
import { reportPhrases } from './reword.js';
import { PADDING } from './tables/padding.js';
import { ABSOLUTES, REDUNDANT } from './tables/redundant.js';
import { WORDY } from './tables/wordy.js';

const padding = new Phrasebook(PADDING);
const wordy = new Phrasebook(WORDY);
const redundant = new Phrasebook(REDUNDANT);
const absolutes = new Phrasebook(ABSOLUTES);

export const paddedPhrase: SentenceRule = {
  id: 'padded-phrase',
  pass: 'style',
  title: 'Padded phrase',
  explanation:
    'Some stock phrases spend five words on the work of one. They delay the point and add nothing to it, so the short form is always better.',
  isCritical: true,
  flags: [
    { text: 'We stayed in ⟦due to the fact that⟧ it rained.', fix: 'because' },
    { text: '⟦In spite of the fact that⟧ it rained, we went.', fix: 'Although' },
    { text: 'We have no openings ⟦at this point in time⟧.', fix: 'now' },
  ],
  leaves: ['The delay was due to the rain.', 'The fact that it rained surprised us.'],
  checkSentence(sentence, context) {
    reportPhrases(
      padding,
      sentence,
      context,
      (phrase) => `${phrase} is a long way to say a short thing.`,
      true,
    );
  },
};

export const wordiness: SentenceRule = {
  id: 'wordiness',
  pass: 'style',
  title: 'Wordy phrase',
  explanation:
    'Every word asks for a little of the reader’s attention. When a shorter phrase means the same, it leaves more of that attention for your point.',
  limit: 'In a note it leaves phrases of ordinary speech, such as “more often than not”.',
  flags: [
    { text: 'We left early ⟦in order to⟧ catch the train.', fix: 'to' },
    { text: 'She ⟦made use of⟧ the spare room.', fix: 'used' },
    { text: 'The roofs ⟦were in need of⟧ repair.', fix: 'needed' },
    { text: 'Guests ⟦have the ability to⟧ comment.', fix: 'can' },
    { text: 'We back up ⟦on a daily basis⟧.', fix: 'daily' },
    { text: '⟦It is important to note that prices⟧ vary.', fix: 'Prices' },
    { text: '⟦Needless to say, we⟧ won.', fix: 'We' },
  ],
  leaves: [
    'Put them in order to save time later.',
    'The papers are in order.',
    'Up until May we walked more often than not.',
    'Guests would also have the ability to comment.',
    'We read In Order to Live last month.',
    "Avoid 'a large number of' in abstracts.",
    'Guests are able to pay prior to the trip.',
    'The wall was built precisely in order to keep the wind out.',
  ],
  checkSentence(sentence, context) {
    reportPhrases(wordy, sentence, context, (phrase) => `${phrase} takes more words than it needs.`);
  },
};

export const redundancy: SentenceRule = {
  id: 'redundancy',
  pass: 'style',
  title: 'Redundant word',
  explanation:
    'All history is past, and every gift is free. A word that repeats what its neighbor already means weakens the one that matters.',
  flags: [
    { text: 'Check the ⟦past history⟧ of the account.', fix: 'history' },
    { text: 'Sleep is ⟦absolutely essential⟧.', fix: 'essential' },
    { text: 'The view was ⟦an added bonus⟧.', fix: 'a bonus' },
    { text: 'We ⟦reverted back⟧ to the old design.', fix: 'reverted' },
  ],
  leaves: [
    'We walked past the history museum.',
    'Call only if absolutely necessary.',
    'Part of the reason is because of the cost.',
  ],
  checkSentence(sentence, context) {
    reportPhrases(redundant, sentence, context, (phrase) => `${phrase} says the same thing twice.`);
  },
};

export const modifiedAbsolute: SentenceRule = {
  id: 'modified-absolute',
  pass: 'style',
  title: 'Absolute with a degree',
  explanation:
    'Words such as “unique” and “impossible” are all or nothing. Let the word stand alone, or choose one that comes in degrees, such as “unusual”.',
  isCritical: true,
  flags: [
    { text: 'Her style is ⟦very unique⟧.', fix: 'unique' },
    { text: 'It was ⟦a very ideal⟧ spot.', fix: 'an ideal' },
  ],
  leaves: ['Her style is almost unique.', 'The task is nearly impossible.', 'Most unique names are taken.'],
  checkSentence(sentence, context) {
    reportPhrases(
      absolutes,
      sentence,
      context,
      (phrase) => `${phrase} gives a degree to something that is all or nothing.`,
    );
  },
};
