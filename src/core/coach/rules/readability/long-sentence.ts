import { totalOf } from '../../../english/measures/prose-counts.js';
import type { Sentence } from '../../../english/nodes.js';
import { tokensAfter } from '../../../english/scan.js';
import { fullClauseAt } from '../../../english/subjects-and-verbs.js';
import type { Token } from '../../../english/token.js';
import { isOffhand, type Standards } from '../../profile.js';
import type { NoteRule } from '../../rule.js';
import { runningWords } from './running-words.js';

/** 40 words for an average of 18. */
const TIMES_THE_AVERAGE = 2.25;
/** A writer of short sentences has not asked to be held to them. */
const LEAST_WORDS_UNASKED = 45;

/** Unasked, a shorter sentence is flagged only if a place to split it can be named. */
const LEAST_WORDS_WITHOUT_JOINT = 60;
const MOST_SHOWN_IN_NOTE = 2;
const LEAST_WORDS_OF_HALF = 10;
const WORDS_QUOTED = 3;
const RESTS = /^(?:[;:—–]|-{1,3})$/;
const JOINING = /^(?:and|but|so|yet|because|while|whereas|although|though|since)$/;

interface Length {
  words: number;
  running: number;
  /** The first words of the clause that could become a sentence. */
  joint?: string;
}

/** A semicolon, a colon or a dash lets the reader put down what came before. */
function longestStretch({ tokens }: Sentence, words: Token[]): Token[] {
  const running = new Set(words);
  const stretches: Token[][] = [[]];
  for (const token of tokens) {
    if (RESTS.test(token.text)) stretches.push([]);
    else if (running.has(token)) stretches.at(-1)?.push(token);
  }
  return stretches.reduce((longest, stretch) => (stretch.length > longest.length ? stretch : longest));
}

/** Whether the sentence takes up its own verb after the clause, as in "the plan, which we like, is late". */
const isAside = (tokens: Token[], start: number): boolean =>
  tokensAfter(tokens, start).some(({ index, text }) => text === ',' && tokens[index + 1]?.pos === 'AUX');

/** The new clause that starts nearest to the middle. */
function jointIn({ tokens }: Sentence, words: Token[]): string | undefined {
  const startsClause = ({ lower, index }: Token): boolean => {
    if (tokens[index - 1]?.text !== ',') return false;
    if (lower === 'which') return !isAside(tokens, index);
    return JOINING.test(lower) && fullClauseAt(tokens, index + 1) !== undefined;
  };
  const offCenter = (place: number): number => Math.abs(place - words.length / 2);
  const joint = [...words.entries()]
    .slice(LEAST_WORDS_OF_HALF, -LEAST_WORDS_OF_HALF)
    .filter(([, word]) => startsClause(word))
    .sort(([a], [b]) => offCenter(a) - offCenter(b))[0]?.[1];
  if (!joint) return undefined;
  const opening = tokens.slice(joint.index, joint.index + WORDS_QUOTED);
  const end = opening.findIndex(({ kind }) => kind !== 'word');
  return opening
    .slice(0, end < 0 ? undefined : end)
    .map(({ text }) => text)
    .join(' ');
}

const isChosen = ({ sentenceLength, usual }: Standards): boolean =>
  sentenceLength !== undefined && !usual.sentenceLength;

export const longSentence: NoteRule<Length> = {
  id: 'long-sentence',
  pass: 'readability',
  title: 'Very long sentence',
  explanation:
    'A reader holds a sentence in mind until it ends. A long one now and then gives rhythm, but at more than twice your usual length its start is forgotten before its end. Split it where a new thought begins.',
  limit:
    'Until you choose a length, it takes over 45 words with no semicolon, colon or dash among them and a clause to split off, or else 60. It compares with your fingerprint or with the rest of the note, and in a note it shows the two longest. Words in quotations, parentheses and code do not count, and a sentence that is mostly a list is left alone.',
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
    'We met the client on Monday and went through the plan, but she wanted more time to talk to her team about the cost; we agreed to wait until the end of the month before we book the hall or send out any of the invitations.',
    'We met the client on Monday and went through the plan, but she wanted more time to talk to her team about the cost.',
    {
      text: 'Pack the tent, two sleeping bags, the small stove, some gas, a pan, four plates, a sharp knife, the map, a torch and dry socks.',
      profile: { sentenceLength: 10 },
    },
    {
      text: 'She told us, “I would like a little more time to talk to my team about what all of this is going to cost,” and left.',
      profile: { sentenceLength: 10 },
    },
    'We met the client on Monday at the old mill and learned that the second version of the plan for the new hall, which we drew up over the winter with her team, is far too dear for the town to build before the end of next year.',
  ],
  gather(block, { standards, keep }) {
    const least = isChosen(standards) ? 0 : LEAST_WORDS_UNASKED;
    const limit = Math.max(least, (standards.sentenceLength ?? 0) * TIMES_THE_AVERAGE);
    for (const sentence of block.children) {
      if (sentence.words.length <= limit) continue;
      const all = runningWords(sentence);
      const running = isChosen(standards) ? all : longestStretch(sentence, all);
      if (running.length <= limit) continue;
      const joint = jointIn(sentence, running);
      if (!joint && !isChosen(standards) && running.length < LEAST_WORDS_WITHOUT_JOINT) continue;
      const words = sentence.words.filter(({ kind }) => kind !== 'opaque').length;
      keep(sentence, { running: running.length, words, joint });
    }
  },
  judge(uses, { standards, blocks, report }) {
    if (uses.length === 0) return;
    const { sentenceLength, usual, context } = standards;
    const most = isOffhand(context) && !isChosen(standards) ? MOST_SHOWN_IN_NOTE : Infinity;
    const { sentences, sentenceWords } = totalOf(blocks.map(({ counts }) => counts));
    for (const use of [...uses].sort((a, b) => b.fact.running - a.fact.running).slice(0, most)) {
      const { words, running, joint } = use.fact;
      const others = sentences > 1 ? Math.round((sentenceWords - words) / (sentences - 1)) : 0;
      if (sentenceLength === undefined && running <= others * TIMES_THE_AVERAGE) continue;
      let contrast = others > 0 ? `, and the others here average ${others}` : '';
      if (usual.sentenceLength)
        contrast = `, and yours average ${sentenceLength} (${usual.sentenceLength.evidence})`;
      else if (sentenceLength) contrast = `, and you aim for about ${sentenceLength}`;
      const where = joint ? ` at “${joint}”` : '';
      report(use, { message: `This sentence has ${words} words${contrast}. Can you split it${where}?` });
    }
  },
};
