import { COMPOUNDS } from './compounds.js';
import { HOMOPHONES } from './confusions/homophones.js';
import { ITS_AND_YOUR } from './confusions/its-and-your.js';
import { LINKING_WORDS } from './confusions/linking-words.js';
import { LOOKALIKES } from './confusions/lookalikes.js';
import { MISPLACED } from './confusions/misplaced.js';
import { PRONOUNS } from './confusions/pronouns.js';
import { SLOTS } from './confusions/slots.js';
import { SMALL_WORDS } from './confusions/small-words.js';
import { THERE_AND_THEIR } from './confusions/there-and-their.js';
import { TYPOS } from './confusions/typos.js';
import { WORD_FORMS } from './confusions/word-forms.js';
import { CONTRACTIONS } from './contractions.js';
import { SET_PHRASES } from './set-phrases.js';
import { slipRule } from './slip-rule.js';

export const CONFUSIONS = [
  PRONOUNS,
  ITS_AND_YOUR,
  THERE_AND_THEIR,
  SMALL_WORDS,
  TYPOS,
  WORD_FORMS,
  LOOKALIKES,
  HOMOPHONES,
  LINKING_WORDS,
  SLOTS,
  MISPLACED,
].flat();

const MEANINGS = new Map([
  ["it's", 'is short for “it is” or “it has”'],
  ['its', 'means “belonging to it”'],
  ["you're", 'is short for “you are”'],
  ['your', 'means “belonging to you”'],
  ["they're", 'is short for “they are”'],
  ['their', 'means “belonging to them”'],
  ["who's", 'is short for “who is” or “who has”'],
  ['whose', 'means “belonging to whom”'],
  ['than', 'makes a comparison'],
  ['then', 'tells what comes next'],
  ['too', 'means “also” or “more than enough”'],
  ['affect', 'is the verb for having an influence'],
  ['effect', 'is the noun for a result'],
  ['lose', 'is the opposite of “win” or “find”'],
  ['loose', 'is the opposite of “tight”'],
  ['fewer', 'is for things that you can count'],
  ['advice', 'is the noun'],
  ['advise', 'is the verb'],
]);

function confusionMessage(written: string, fix: string): string {
  const meaning = MEANINGS.get(fix.toLowerCase().replace('’', "'"));
  return meaning
    ? `Did you mean “${fix}”, which ${meaning}?`
    : `Did you mean “${fix}” rather than “${written}”?`;
}

export const confusedWord = slipRule(
  {
    id: 'confused-word',
    title: 'Confused words',
    explanation:
      'Some words sound or look alike but mean different things, so the wrong one slips past a spelling check. With a contraction, try the long form: if “it is” does not fit, you want “its”.',
    limit: 'A word is flagged only where its neighbors make the mix-up clear.',
    flags: [
      { text: 'The dog hurt ⟦it’s⟧ paw.', fix: 'its' },
      { text: '⟦Its⟧ a long way, and ⟦your⟧ not ready.', fix: "It's" },
      { text: 'I think ⟦their⟧ is a key in ⟦there⟧ own shed.', fix: 'there' },
      { text: 'The train is faster ⟦then⟧ the bus.', fix: 'than' },
      { text: 'We could ⟦of⟧ walked.', fix: 'have' },
      { text: 'The soup is ⟦to⟧ hot to eat.', fix: 'too' },
      { text: 'Rain had no ⟦affect⟧ on the game, but it will ⟦effect⟧ our plans.', fix: 'effect' },
      { text: 'Do not ⟦loose⟧ the key, or you will ⟦loose⟧ your deposit.', fix: 'lose' },
      { text: 'I know a baker ⟦who’s⟧ bread is famous.', fix: 'whose' },
      { text: 'We had ⟦less⟧ visitors this year.', fix: 'fewer' },
    ],
    leaves: [
      'The company and its very able staff did their best.',
      'I think it’s time to go, and it’s raining.',
      'If the price is lower, then we buy.',
      'You could of course walk.',
      'She would of her own accord leave.',
      'If it is better then we ship it.',
      'They hope to effect a change.',
      'It is your right to ask.',
      'Go as far as you need to.',
      'Lying on one side affects my back.',
      'Few people there own a car.',
    ],
  },
  CONFUSIONS,
  confusionMessage,
);

export const setPhrase = slipRule(
  {
    id: 'set-phrase',
    title: 'Miswritten phrases',
    explanation:
      'A phrase learned by ear is easily written with the wrong word in it. Readers who know the phrase will notice the slip more than your point.',
    flags: [
      { text: 'By then it was a ⟦mute point⟧.', fix: 'moot point' },
      { text: '⟦Case and point⟧: we had to ⟦make due⟧ with one van.', fix: 'Case in point' },
    ],
    leaves: [
      'The bank will make due allowance for it.',
      'Wet your hands first.',
      'He is lacking in tact.',
      'She held a cup in the other hand.',
    ],
  },
  SET_PHRASES,
  (_, fix) => `The usual form is “${fix}”.`,
);

export const compoundWord = slipRule(
  {
    id: 'compound-word',
    title: 'One word or two',
    explanation:
      'Some pairs are always one word and some are always two. Others depend on their job: the verb is “set up” and the noun is “setup”.',
    flags: [
      { text: 'We will ⟦setup⟧ the room at noon.', fix: 'set up' },
      { text: 'Thanks ⟦alot⟧ for coming.', fix: 'a lot' },
      { text: 'I swim ⟦everyday⟧, usually by ⟦my self⟧.', fix: 'every day' },
      { text: 'It was a minor ⟦set back⟧.', fix: 'setback' },
    ],
    leaves: [
      'The setup is part of everyday life.',
      'She can not only sing but also dance.',
      'They set back the clock.',
      'OnTop Roofing sent a quote.',
      'That may be cause for concern, and it will grow more over time.',
      'Any body of water will do, if we can make the team work.',
    ],
  },
  COMPOUNDS,
  (written, fix) => `Here “${written}” should be written “${fix}”.`,
);

export const missingApostrophe = slipRule(
  {
    id: 'contraction-apostrophe',
    title: 'Apostrophes in contractions',
    explanation:
      'An apostrophe stands where letters were left out, so “do not” becomes “don’t”. Possessive pronouns such as “yours” and “hers” never take one.',
    flags: [
      { text: 'We ⟦dont⟧ have a key.', fix: "don't" },
      { text: '⟦Im⟧ sure it’s ⟦your’s⟧.', fix: 'I’m' },
      { text: 'Maybe ⟦ill⟧ go tomorrow.', fix: "I'll" },
    ],
    leaves: ['He was ill, as was his wont.', 'Send the id to the IM channel.', 'We met Nora Ive there.'],
  },
  CONTRACTIONS,
  (_, fix) => `Mind the apostrophe: write “${fix}”.`,
);
