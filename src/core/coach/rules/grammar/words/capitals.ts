import { isPartOfCode } from '../../../../english/scan.js';
import { capitalized } from '../../../../text/letter-case.js';
import { isWord } from '../../../../english/lexicon/dictionary.js';
import { PatternTable } from '../../../../english/patterns/pattern-table.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import { allowsLowerCaseStarts } from '../../../habits.js';
import { MID_ADVERB, MODAL, PHRASE_END } from '../../../../english/patterns/classes.js';
import { contextTest } from '../../../../english/patterns/match.js';
import { allOf, anyOf, endingIn, not, optional } from '../../../../english/patterns/pattern.js';
import { ADVERB, CLAUSE_END, NUMBER, VERB } from '../../../../english/patterns/tags.js';
import { FINITE_DO } from '../../../../english/word-classes.js';
import type { BlockSummary, NoteRule } from '../../../rule.js';
import { PROPER_NAMES } from './proper-names.js';

/** Each fact is the right form of a place that takes a capital, whether or not the writer gave it one. */
type CapitalRule = NoteRule<string>;

const SLIPS_THAT_MAKE_A_HABIT = 3;
const SHARE_THAT_MAKES_A_HABIT = 0.3;

function judgeUnlessHabit(messageOf: (fix: string) => string, isSafe = false): CapitalRule['judge'] {
  return (uses, { report }) => {
    const slips = uses.filter(({ text, fact }) => text !== fact);
    if (slips.length >= Math.max(SLIPS_THAT_MAKE_A_HABIT, uses.length * SHARE_THAT_MAKES_A_HABIT)) return;
    for (const use of slips) report(use, { message: messageOf(use.fact), fixes: [use.fact], isSafe });
  };
}

const FEWEST_WORDS_OF_SENTENCE = 4;
/** After a formula, a list or a code block these carry on the sentence before it. */
const CARRIES_ON =
  /^(?:where|which|and|or|then|with|for|is|are|to|so|but|as|in|by|that|such|if|since|because|while|when|from|of|will|can)$/;

function followsFullStop({ tokens }: Sentence): boolean {
  const [word, stop] = tokens.slice(-2);
  return (
    stop?.text === '.' &&
    word?.kind === 'word' &&
    word.text.length > 3 &&
    isWord(word.text) &&
    !/^(?:approx|misc|dept|govt|resp|incl|prob|diff|temp)$/.test(word.lower)
  );
}

/** Whether paragraphs often start in lower case, finished or not. */
function isJotted(blocks: BlockSummary[]): boolean {
  const jottings = blocks.filter(({ kind, text }) => kind === 'paragraph' && /^\p{Ll}+ /u.test(text));
  return jottings.length >= SLIPS_THAT_MAKE_A_HABIT;
}

const leadsOn = (block?: BlockSummary): boolean =>
  block?.kind === 'paragraph' && /[:;,]\s*$/.test(block.text);

/** As in "describes the flow", a jotting that takes its subject from the line above. */
const lacksSubject = ({ pos, lower }: Token): boolean => pos === 'VERB' && /[^s]s$/.test(lower);

export const sentenceCapital: CapitalRule = {
  id: 'sentence-capital',
  pass: 'grammar',
  title: 'A capital to start a sentence',
  explanation:
    'A capital shows the reader where a new sentence begins. In jottings, lower case throughout is a fair choice, but a stray one looks like a slip.',
  limit: 'List items, headings, fragments and notes that often start in lower case are left alone.',
  flags: [{ text: 'The shop was shut. ⟦we⟧ went home again.', fix: 'We' }],
  leaves: [
    '- check that the gate is locked.\n- water the beans.',
    'went to the shop today. it was shut again. will try on my way home.',
    'The plan has one flaw:\n\nthe van is too small for it.',
    'pack the van\n\ncall the hall\n\nthe key is under the mat.',
    'It takes ten min. or so to get there.',
    'It was late. iPhones were everywhere in the room.',
  ],
  gather({ kind, children }, { keep, standards }) {
    if (kind === 'heading' || kind === 'comment' || allowsLowerCaseStarts(standards.habits)) return;
    const startsLower = /^\p{Ll}/u.test(children[0]?.text ?? '');
    if (startsLower && kind !== 'paragraph') return;
    for (const [place, sentence] of children.entries()) {
      const [first] = sentence.tokens;
      const previous = children[place - 1];
      if (
        !first ||
        first.isShielded ||
        !/^[A-Za-z][a-z'’]*$/.test(first.text) ||
        !isWord(first.text) ||
        /^[b-z]$/.test(first.text)
      )
        continue;
      if (
        !sentence.isTerminated ||
        sentence.words.length < FEWEST_WORDS_OF_SENTENCE ||
        /^[):]$/.test(sentence.tokens[1]?.text ?? '')
      )
        continue;
      const opensParagraph = kind === 'paragraph' && !CARRIES_ON.test(first.text) && !lacksSubject(first);
      if (previous ? followsFullStop(previous) : opensParagraph) keep(first, capitalized(first.text));
    }
  },
  judge(uses, context) {
    const isOwnHabit = context.standards.habits?.start?.form === 'capital';
    const { blocks } = context;
    if (!isOwnHabit && isJotted(blocks)) return;
    const starts = uses.filter(({ start, block }) => start > 0 || !leadsOn(blocks[block.index - 1]));
    judgeUnlessHabit(() => 'Start the sentence with a capital.', isOwnHabit)(starts, context);
  },
};

/** The letter is also an index and a numeral. */
const isPronoun = contextTest({
  when: [
    { before: [optional(anyOf(MID_ADVERB, ADVERB)), allOf(VERB, not(endingIn('s'), endingIn('ing')))] },
    {
      before: [
        optional(MID_ADVERB),
        anyOf(FINITE_DO, MODAL, 'am, was, have, had, like, love, need, hope, want, dont'),
      ],
    },
    { after: anyOf(MODAL, FINITE_DO, 'am, was, have'), before: not(PHRASE_END, 'is') },
  ],
  unless: [
    {
      after: anyOf(`index, row, column, node, element, item, each, every, all, position, step, variable,
          process, player, letter, the, of, for, to`),
    },
    { before: anyOf('is, does, equals, has') },
  ],
});

export const pronounCapital: CapitalRule = {
  id: 'pronoun-capital',
  pass: 'grammar',
  title: 'A capital for “I”',
  explanation: 'The pronoun “I” is a capital wherever it stands, and so are “I’m”, “I’ve”, “I’ll” and “I’d”.',
  limit: 'A note that writes it in lower case as a habit is left alone.',
  flags: [
    {
      text: 'Tomorrow ⟦i⟧ will call, and ⟦i’ll⟧ ask.',
      fix: 'I',
      better: 'Tomorrow I will call, and I’ll ask.',
    },
  ],
  leaves: ['For each i we add row i to the total.', 'i think i can, and i know i will.'],
  gather({ children }, { keep, standards }) {
    for (const sentence of children) {
      for (const token of sentence.words) {
        const { lower, clitic, index, text } = token;
        if (
          lower.length !== clitic.length + 1 ||
          !lower.startsWith('i') ||
          clitic === "'s" ||
          (index === 0 && allowsLowerCaseStarts(standards.habits)) ||
          isPartOfCode(token, sentence)
        )
          continue;
        if (clitic || isPronoun(sentence.tokens, index, index)) keep(token, capitalized(text));
      }
    }
  },
  judge: judgeUnlessHabit(() => 'The pronoun “I” is always a capital.', true),
};

const NAMES = new PatternTable(
  [...PROPER_NAMES, 'March', 'May', 'August'].map((name) => ({ words: name.toLowerCase(), name })),
);

const isMonth = contextTest({
  when: [
    { after: anyOf('in, since, until, early, late, last, next'), before: anyOf(CLAUSE_END, NUMBER) },
    { after: 'of', before: NUMBER },
    { after: anyOf('on, by, from'), before: NUMBER },
  ],
});
/** Things such as "french fries" have let go of their capital. */
const isName = contextTest({
  unless: [
    { before: anyOf('fries, toast, press, doors, ink, numerals, muffin, muffins, /') },
    { after: '/' },
  ],
});

export const nameCapital: CapitalRule = {
  id: 'name-capital',
  pass: 'grammar',
  title: 'Capitals for names',
  explanation:
    'Days, months, languages, peoples and places are names, so they take a capital. Seasons and school subjects do not.',
  limit:
    'It knows a few hundred well-known names, and leaves alone a note that writes them in lower case as a habit.',
  flags: [
    { text: 'The class meets on ⟦monday⟧.', fix: 'Monday' },
    { text: 'She taught in ⟦new york⟧ until ⟦march⟧.', fix: 'New York' },
  ],
  leaves: [
    'We may march past the china shop.',
    'He ordered french fries.',
    'monday: french, tuesday: german',
  ],
  gather({ kind, children, text }, { keep }) {
    if (kind === 'comment') return;
    for (const sentence of children) {
      for (const { row, tokens, start, end } of NAMES.find(sentence.tokens)) {
        const written = text.slice(start, end);
        const [first] = tokens;
        if (!first || /\p{Lu}{2}|\n/u.test(written) || isPartOfCode(first, sentence)) continue;
        const fits = /^(?:March|May|August)$/.test(row.name) ? isMonth : isName;
        if (fits(sentence.tokens, first.index, first.index + tokens.length - 1))
          keep({ start, end }, row.name);
      }
    }
  },
  judge: judgeUnlessHabit((fix) => `This name is written “${fix}”.`),
};
