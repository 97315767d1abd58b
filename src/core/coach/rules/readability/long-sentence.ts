import { totalOf } from '../../../english/measures/prose-counts.js';
import type { Standards } from '../../profile.js';
import type { NoteRule } from '../../rule.js';
import { runningWords } from './running-words.js';

/** 40 words for an average of 18. */
const TIMES_THE_AVERAGE = 2.25;
/** A writer of short sentences has not asked to be held to them. */
const LEAST_WORDS_UNASKED = 45;

const isChosen = ({ sentenceLength, usual }: Standards): boolean =>
  sentenceLength !== undefined && !usual.sentenceLength;

export const longSentence: NoteRule<{ words: number; running: number }> = {
  id: 'long-sentence',
  pass: 'readability',
  title: 'Very long sentence',
  explanation:
    'A reader holds a sentence in mind until it ends. A long one now and then gives rhythm, but at more than twice your usual length its start is forgotten before its end. Split it where a new thought begins.',
  limit:
    'Until you choose a length, it takes over 45 words, and compares with your fingerprint or else with the rest of the note. Words in quotations, parentheses and code do not count, and a sentence that is mostly a list is left alone.',
  flags: [
    {
      text: '⟦We met the client on Monday and went through the plan, but she wanted more time to talk to her team about the cost, so we agreed to wait until the end of the month before we book the hall or send out any of the invitations.⟧',
      better:
        'We met the client on Monday and went through the plan. She wanted more time to talk to her team about the cost. So we agreed to wait until the end of the month before we book the hall or send out any of the invitations.',
    },
    {
      text: '⟦We met the client on Monday and went through the plan, but she wanted more time to talk to her team about the cost.⟧',
      profile: { sentenceLength: 10 },
    },
  ],
  leaves: [
    'We met the client on Monday and went through the plan, but she wanted more time to talk to her team about the cost.',
    {
      text: 'Pack the tent, two sleeping bags, the small stove, some gas, a pan, four plates, a sharp knife, the map, a torch and dry socks.',
      profile: { sentenceLength: 10 },
    },
    {
      text: 'She told us, “I would like a little more time to talk to my team about what all of this is going to cost,” and left.',
      profile: { sentenceLength: 10 },
    },
  ],
  gather(block, { standards, keep }) {
    const least = isChosen(standards) ? 0 : LEAST_WORDS_UNASKED;
    const limit = Math.max(least, (standards.sentenceLength ?? 0) * TIMES_THE_AVERAGE);
    for (const sentence of block.children) {
      const running = sentence.words.length > limit ? runningWords(sentence).length : 0;
      if (running > limit)
        keep(sentence, { running, words: sentence.words.filter(({ kind }) => kind !== 'opaque').length });
    }
  },
  judge(uses, { standards: { sentenceLength, usual }, blocks, report }) {
    if (uses.length === 0) return;
    const { sentences, sentenceWords } = totalOf(blocks.map(({ counts }) => counts));
    for (const use of uses) {
      const { words, running } = use.fact;
      const others = sentences > 1 ? Math.round((sentenceWords - words) / (sentences - 1)) : 0;
      if (sentenceLength === undefined && running <= others * TIMES_THE_AVERAGE) continue;
      let contrast = others > 0 ? `, and the others here average ${others}` : '';
      if (usual.sentenceLength)
        contrast = `, and yours average ${sentenceLength} (${usual.sentenceLength.evidence})`;
      else if (sentenceLength) contrast = `, and you aim for about ${sentenceLength}`;
      report(use, { message: `This sentence has ${words} words${contrast}. Can you split it?` });
    }
  },
};
