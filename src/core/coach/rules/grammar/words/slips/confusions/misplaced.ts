import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  HELPER,
  MID_ADVERB,
  NAME,
  OBJECT_START,
  PARTICIPLE,
  PERSON,
  PREPOSITION,
  STATE,
} from '../../../../../../english/patterns/classes.js';
import {
  BASE_FORM,
  LY,
  S_FORM,
  SURE_ADJECTIVE,
  SURE_S_VERB,
  SURE_VERB,
} from '../../../../../../english/patterns/forms.js';
import {
  allOf,
  anyOf,
  anyWords,
  formOf,
  not,
  optional,
  type WordTest,
} from '../../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  CLAUSE_END,
  CLAUSE_START,
  NOUN,
  SENTENCE_END,
  SENTENCE_START,
  VERB,
} from '../../../../../../english/patterns/tags.js';
import { canBeNoun } from '../../../../../../english/readings.js';
import {
  ARTICLES,
  DEGREE_ADVERBS,
  FINITE_BE,
  INDEFINITES,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../../english/word-classes.js';
import { RARE, rankOf } from '../../../../../../english/lexicon/commonness.js';
import { meant, type Slip } from '../slip.js';

const CAN_COMPARE = anyOf(
  'more, less, worse, else, otherwise, different, differently, hardly, scarcely, rather, times, twice, elsewhere',
  formOf('prefer'),
  ({ kind, lower }) => kind === 'opaque' || /er\b|more|less/.test(lower),
);
const AS_NOUN = {
  after: anyOf(
    ARTICLE_OR_OWNER,
    'each, every, any, some, this, that, of, letter, time, step, variable, column',
  ),
};
const PLAIN: WordTest = ({ kind, lower }) => kind === 'word' && lower.length > 1 && rankOf(lower) < RARE;

/** A small word stands where its class cannot, and one that is a key away from it can. */
export const MISPLACED: Slip[] = [
  {
    fix: { it: 'if' },
    when: [
      { after: anyOf(CLAUSE_START, 'but, even, only, and'), before: anyOf(SUBJECT_PRONOUNS, 'you, there') },
      {
        after: anyOf(CLAUSE_START, 'but, and'),
        before: [
          ARTICLE_OR_OWNER,
          anyWords(2, anyOf(NOUN, ADJECTIVE)),
          NOUN,
          anyOf(HELPER, SURE_S_VERB, allOf(VERB, S_FORM)),
        ],
      },
      {
        after: anyOf(STATE, 'wonder, wondering, sure'),
        before: [anyOf(SUBJECT_PRONOUNS, 'you'), anyOf(HELPER, VERB)],
      },
    ],
    unless: [{ after: [anyOf(WH_WORDS, 'as, so'), STATE] }],
    hit: 'But it there is rain, we stay.',
    miss: 'If you like it you can keep it.',
  },
  {
    fix: { than: 'then' },
    when: [
      { after: [anyOf('if, when, once'), anyWords(20, not(CAN_COMPARE)), ','] },
      { after: anyOf('since, until, back, by'), before: CLAUSE_END },
    ],
    unless: [{ after: [CAN_COMPARE, anyWords(30), ','] }],
    hit: 'If it rains, than we stay.',
    miss: 'It is better, if you ask me, than walking.',
  },
  {
    fix: { your: 'you' },
    when: [
      { before: anyOf(ARTICLES, 'to, for, with, that, if, could, would, should, know, are', CLAUSE_END) },
      {
        after: anyOf(CLAUSE_OPENING, 'time, here, where'),
        before: [anyOf(BASE_FORM, 'run, put, set, read'), anyOf(ARTICLE_OR_OWNER, 'it, them')],
      },
      { before: [anyOf('can, will, might, may'), anyOf(SURE_VERB, MID_ADVERB)] },
    ],
    unless: [
      { before: 'to', after: PREPOSITION },
      { before: [anyOf('to, know'), anyOf('do, read, how, list')] },
      { before: ',' },
      { before: ')' },
    ],
    hit: 'Next time your run the course, rest.',
    miss: 'Next time your run will be shorter.',
  },
  {
    fix: { its: "it's" },
    when: [
      {
        before: [
          anyWords(2, anyOf(MID_ADVERB, DEGREE_ADVERBS, LY)),
          anyOf(SURE_ADJECTIVE, allOf(PARTICIPLE, not(canBeNoun))),
          anyOf(SENTENCE_END, 'to, for, that, on, in, by, with, as, if, when, because'),
        ],
      },
      { after: anyOf('whatever, what'), before: ['worth', ','] },
    ],
    unless: [
      { after: anyOf(PREPOSITION, 'to') },
      {
        before: anyOf('own, latest, newest, first, last, opposite, equivalent', ({ lower }) =>
          lower.endsWith('est'),
        ),
      },
    ],
    hit: 'I hear its typically planted in spring.',
    miss: 'The town is at its busiest in spring.',
  },
  {
    fix: { not: 'note' },
    after: anyOf(SENTENCE_START, 'please, also'),
    when: [
      { after: 'please', before: anyOf('that, the') },
      { after: [anyOf('should, to'), 'also'], before: 'that' },
    ],
    hit: 'Please not that we close at six.',
    miss: 'Not that I mind.',
  },
  {
    fix: { the: ['this', 'there'] },
    after: SENTENCE_START,
    before: [anyOf('is, was, has', SURE_S_VERB), anyOf(ARTICLE_OR_OWNER, 'because, not')],
    hit: 'The is a map of the canals.',
    miss: 'The plays the club put on were short.',
  },
  {
    fix: { the: 'to' },
    before: ['be', anyOf(ARTICLES, PARTICIPLE, 'able')],
    hit: 'The barn was the be a school.',
    miss: 'Money is not the be all and end all.',
  },
  {
    fix: { is: 'it' },
    after: 'what',
    before: [anyOf('has, does, can, will'), optional(MID_ADVERB), anyOf(PARTICIPLE, SURE_VERB)],
    unless: [{ after: [CLAUSE_OPENING, 'what'] }],
    hit: 'The dog uses what is has learned.',
    miss: 'What is has been before.',
  },
  {
    fix: meant({ to: 't, o, ot, ti, tp, yo, ro, th, fo' }),
    when: [
      {
        after: allOf(PLAIN, anyOf(VERB, ADJECTIVE, NOUN, 'have, has, how, you, us, them')),
        before: anyOf('be', allOf(SURE_VERB, not('have'))),
      },
      {
        after: anyOf(formOf('want, need, try, have'), 'able, going, how, order'),
        before: [BASE_FORM, anyOf(OBJECT_START, INDEFINITES, 'it, this')],
      },
      {
        after: anyOf('specific, similar, due, according, related, compared, prior, belongs, refers'),
        before: anyOf(ARTICLE_OR_OWNER, NAME),
      },
    ],
    unless: [
      AS_NOUN,
      { after: [formOf('let'), anyWords(2)] },
      { after: NOUN, before: anyOf('be, denote, represent') },
    ],
    hit: 'The rule is specific t France.',
    miss: 'Let t be the time.',
  },
  {
    fix: meant({ the: 'th, te, rhe, yhe, tge, thr, tje, thee' }),
    after: anyOf(PREPOSITION, VERB, FINITE_BE, 'to, and, that, as, if, when, all'),
    before: anyOf(NOUN, ADJECTIVE, NAME),
    hit: 'We sat on th porch.',
    miss: 'I give thee my word.',
  },
  {
    fix: meant({ can: 'cn, ca, an', would: 'wold, woud', will: 'wil, ill' }),
    after: anyOf(PERSON, 'it'),
    before: [optional(anyOf('also, not, only, still, always')), anyOf(SURE_VERB, 'be, have, use, do')],
    unless: [{ after: [anyOf(VERB, HELPER), anyOf(PERSON, 'it')] }],
    hit: 'You ca also take the bus.',
    miss: 'The things that make you ill have names.',
  },
];
