// What sentences can show of a writer, and how each finding is put to a ghostwriter. The ids are stored in users' notes.
import typicalMail from './typical-mail.json';

interface Trait {
  /** Completes "Sentences that …". */
  name: string;
  /** For a writer who does it more than others. */
  more: string;
  /** For one who does it less. Missing if few people do it anyway. */
  less?: string;
}

const TRAIT_TABLE = {
  fragment: {
    name: 'lack a subject or verb',
    more: 'Write fragments, dropping the subject or verb',
    less: 'Write full sentences, with few fragments',
  },
  short: {
    name: 'have five words or fewer',
    more: 'Use many sentences of five words or fewer',
    less: 'Avoid very short sentences',
  },
  long: {
    name: 'have 30 words or more',
    more: 'Let some sentences run past 30 words',
    less: 'Keep sentences under 30 words',
  },
  'lower-case': { name: 'start in lower case', more: 'Start some sentences in lower case' },
  conjunction: { name: 'start with "And", "But" or "So"', more: 'Start sentences with "And", "But" or "So"' },
  question: { name: 'are questions', more: 'Put points as questions', less: 'Seldom ask a question' },
  command: {
    name: 'are commands',
    more: 'Give instructions in the imperative',
    less: 'Avoid the imperative',
  },
  please: { name: 'have "please"', more: 'Say "please"', less: 'Avoid "please"' },
  thanks: { name: 'thank', more: 'Thank people often' },
  apology: { name: 'apologize', more: 'Apologize readily' },
  i: { name: 'have "I"', more: 'Speak as "I"', less: 'Seldom say "I"' },
  we: { name: 'have "we"', more: 'Speak as "we"', less: 'Seldom say "we"' },
  you: { name: 'have "you"', more: 'Address the reader as "you"', less: 'Seldom say "you"' },
  hedge: { name: 'hedge', more: 'Hedge your claims', less: 'State things flatly, with few hedges' },
  intensifier: { name: 'have an intensifier', more: 'Use intensifiers', less: 'Avoid intensifiers' },
  negation: {
    name: 'have a negative',
    more: 'Use negatives freely, saying what is not so or will not work',
    less: 'Use few negatives',
  },
  contrast: { name: 'turn on "but"', more: 'Turn a sentence on "but"', less: 'Seldom qualify with "but"' },
  condition: {
    name: 'have "if" or "unless"',
    more: 'Spell out conditions with "if"',
    less: 'Seldom use "if"',
  },
  reason: { name: 'reason with "because" or "so"', more: 'Give the reasoning with "because" or "so"' },
  future: { name: 'have "will"', more: 'Say what "will" happen next' },
  latin: { name: 'have "e.g.", "i.e." or "etc."', more: 'Use "e.g.", "i.e." or "etc."' },
  parenthesis: { name: 'have parentheses', more: 'Put asides in parentheses', less: 'Avoid parentheses' },
  quotation: {
    name: 'have quotation marks',
    more: 'Put words in "quotation marks"',
    less: 'Avoid quotation marks',
  },
  colon: { name: 'have a colon', more: 'Lead into a point or example with a colon', less: 'Avoid colons' },
  semicolon: { name: 'have a semicolon', more: 'Join clauses with a semicolon' },
  hyphen: { name: 'have a hyphen for a dash', more: 'Use a spaced hyphen ( - ) as a dash' },
  ellipsis: { name: 'have an ellipsis', more: 'Use an ellipsis (...)' },
  capitals: { name: 'stress a word in capitals', more: 'Stress a word in CAPITALS' },
} satisfies Record<string, Trait>;

export type TraitId = keyof typeof TRAIT_TABLE;
export const TRAITS: Record<TraitId, Trait> = TRAIT_TABLE;
export const TRAIT_IDS = Object.keys(TRAITS) as TraitId[];

/** The percentage of sentences with each trait in other people's mail, from scripts/fit-typical-mail.mjs. */
export const TYPICAL: Record<TraitId, number> = typicalMail;

/** The first sentence after the greeting is of one of these kinds. */
export const OPENINGS = {
  thanks: 'thanks',
  apology: 'an apology',
  reaction: 'a reaction such as yes, no or well',
  question: 'a question',
  command: 'an instruction',
  fragment: 'a fragment',
  i: '"I ..."',
  we: '"We ..."',
  you: '"You ..."',
  pointer: '"This/That/It ..."',
  condition: '"If ..."',
  statement: 'a plain statement',
};
export type Opening = keyof typeof OPENINGS;

/** The ways of getting a reader to answer or act. */
export const ASKS = {
  please: '"please ..."',
  'could-you': '"can/could you ..."',
  question: 'a direct question',
  command: 'a bare imperative',
  'you-should': '"you should/need to ..."',
  'you-can': '"you can/could ..."',
  'we-should': '"we should/need to ..."',
  lets: '"let\'s ..."',
};
export type Ask = keyof typeof ASKS;
