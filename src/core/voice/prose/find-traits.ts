// A change to a trait's test outdates typical-mail.json: run scripts/fit-typical-mail.mjs again.
import type { Ask, Opening, TraitId } from '../traits.js';
import type { Sentence } from './sentence.js';

type Test = (sentence: Sentence) => boolean;

function anyOf(phrases: string, before = String.raw`\b`): Test {
  const pattern = new RegExp(String.raw`${before}(?:${phrases.split(/,\s+/).join('|')})\b`);
  return ({ lower }) => pattern.test(lower);
}

const startsWith = (phrases: string): Test => anyOf(phrases, '^[^a-z\\d\\uFFFC]*');
const typed =
  (pattern: RegExp): Test =>
  ({ text }) =>
    pattern.test(text);
const is =
  (mood: Sentence['mood']): Test =>
  (sentence) =>
    sentence.mood === mood;

const thanks = anyOf('thanks, thank you, thx');
const apology = anyOf('sorry, apologies, apologize, apologise');
const please = anyOf('please, pls');

export const TRAIT_TESTS: Record<TraitId, Test> = {
  fragment: (sentence) => sentence.mood === 'fragment' && !thanks(sentence),
  short: ({ words }) => words <= 5,
  long: ({ words }) => words >= 30,
  'lower-case': typed(/^\p{Ll}/u),
  conjunction: typed(/^(?:And|But|So)\b/),
  question: is('question'),
  command: is('command'),
  please,
  thanks,
  apology,
  i: typed(/\b[Ii]\b(?![./)])/),
  we: anyOf("we, our, let's"),
  you: (sentence) => /\byour?\b/.test(sentence.lower.replaceAll('thank you', '')),
  hedge:
    anyOf(`maybe, perhaps, probably, possibly, presumably, apparently, might, may be, seems?, not sure, imh?o,
    afaik, i (?:don't )?(?:think|believe|guess|suspect|suppose|assume)`),
  intensifier: anyOf('very, really, extremely, totally, absolutely, definitely, certainly, super'),
  negation: anyOf("not, never, cannot, [a-z]+n't"),
  contrast: typed(/\S but\b/),
  condition: anyOf('if, unless'),
  reason: typed(/\b[Bb]ecause\b|, so\b/),
  future: anyOf("will, [a-z]+'ll"),
  latin: anyOf(String.raw`e\.g, i\.e, etc`),
  parenthesis: typed(/(?:^| )\(\p{L}[^()]*[^()\s]{2}/u),
  quotation: typed(/(?:^|[ (])["“]\p{L}[^"”]*["”]/u),
  colon: typed(/\p{L}\)?:(?: |$)/u),
  semicolon: typed(/; \p{L}/u),
  hyphen: typed(/\p{L} - \p{L}/u),
  ellipsis: typed(/(?:^|[^(,] |[\p{L}.])(?:\.{3}|…|\. \. \.)(?![),])/u),
  capitals: (sentence) =>
    /\p{Ll}/u.test(sentence.text) &&
    /\b(?:NOT|NO|ALL|ANY|VERY|ONLY|NEVER|ALWAYS|MUST|DO|DON'T|IS|ARE|REALLY|MUCH|PLEASE|BEFORE|YOU)\b/.test(
      sentence.text,
    ),
};

/** The first that holds decides. */
const OPENING_TESTS: [Opening, Test][] = [
  ['thanks', startsWith('(?:many )?thanks, thank you, thx')],
  ['apology', startsWith("(?:i'm |i am )?sorry, (?:my )?apologies")],
  [
    'reaction',
    ({ lower }) => /^(?:yes|yep|yeah|no|nope|ok|okay|sure|well|oh|ah|hm+|wow)(?:[,.!:]| -|$)/.test(lower),
  ],
  ['question', is('question')],
  ['command', is('command')],
  ['i', startsWith(String.raw`i(?!\.)`)],
  ['we', startsWith('we')],
  ['you', startsWith('you, your')],
  ['condition', startsWith('if')],
  ['fragment', is('fragment')],
  ['pointer', startsWith('this, that, it')],
];

const ASK_TESTS: [Ask, Test][] = [
  ['could-you', anyOf('(?:can|could) you')],
  ['please', please],
  ['question', is('question')],
  ['lets', anyOf("let's")],
  ['command', is('command')],
  ['you-should', anyOf("you(?: will|'ll)? (?:should|need to)")],
  ['we-should', anyOf("we(?: will|'ll)? (?:should|need to)")],
  ['you-can', anyOf("you (?:can|could)(?!'t| not)")],
];

export function openingOf(sentence: Sentence): Opening {
  return OPENING_TESTS.find(([, holds]) => holds(sentence))?.[0] ?? 'statement';
}

export function askOf(sentence: Sentence): Ask | undefined {
  return ASK_TESTS.find(([, holds]) => holds(sentence))?.[0];
}
