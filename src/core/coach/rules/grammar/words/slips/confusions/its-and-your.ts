import { SURE_VERB, SURE_S_VERB } from '../../../../../../english/patterns/forms.js';
import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  COMPARATIVE,
  HELPER,
  ING_VERB,
  IS_OR_HAS,
  MID_ADVERB,
  MODAL,
  NAME,
  OBJECT_START,
  OWNED_THING,
  PARTICIPLE,
  PERSON,
  PHRASE_END,
  PLAIN_NOUN,
  PLURAL,
  POSSIBLE_VERB,
  PREPOSITION,
  STATE,
  SUBJECT_CUE,
} from '../../../../../../english/patterns/classes.js';
import { allOf, anyOf, endingIn, formOf, not, optional } from '../../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADPOSITION,
  ADVERB,
  AUXILIARY,
  CLAUSE_END,
  CLAUSE_START,
  NOUN,
  NUMBER,
  PRONOUN,
  PROPER_NOUN,
  SENTENCE_END,
  VERB,
} from '../../../../../../english/patterns/tags.js';
import {
  ARTICLES,
  DEGREE_ADVERBS,
  FINITE_DO,
  INDEFINITES,
  POSSESSIVES,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../../english/word-classes.js';
import type { Slip } from '../slip.js';
import { OWNING_PLACES } from './owning-places.js';

/** A possessive for a contraction, or the reverse: its, your, whose. */
export const ITS_AND_YOUR: Slip[] = [
  {
    fix: { its: "it's" },
    when: [
      {
        before: anyOf(
          OBJECT_START,
          INDEFINITES,
          PREPOSITION,
          WH_WORDS,
          SUBJECT_PRONOUNS,
          SENTENCE_END,
          `been, got, gonna, gotta, because, not, like, okay, ok, too, so, to, that, this,
          there, here, no, just, probably, definitely, really, actually, become`,
        ),
      },
      { before: [anyOf(MID_ADVERB, DEGREE_ADVERBS), anyOf(ARTICLE_OR_OWNER, PREPOSITION, ADVERB, 'been')] },
    ],
    unless: [
      { after: PREPOSITION, before: not(ARTICLE_OR_OWNER) },
      { before: anyOf(NAME, '-') },
      { after: ',', before: ',' },
    ],
    hit: 'I think its a long way.',
    miss: 'The town lost its only bank.',
  },
  {
    fix: { its: "it's" },
    when: [
      {
        after: SUBJECT_CUE,
        before: [
          optional(MID_ADVERB),
          optional(DEGREE_ADVERBS),
          allOf(ADJECTIVE, not('own')),
          anyOf(CLAUSE_END, 'to, that, for, if, when, because, how, in, at, as, but, with'),
        ],
      },
      {
        after: SUBJECT_CUE,
        before: [ADVERB, optional(MID_ADVERB), ADJECTIVE, anyOf(CLAUSE_END, 'to, that, than, for')],
      },
      {
        after: CLAUSE_START,
        before: allOf(DEGREE_ADVERBS, not('very, kind, kinda, all, always, never, also, still, worth')),
      },
      { after: SUBJECT_CUE, before: ['very', anyOf(ADJECTIVE, ADVERB), not(NOUN)] },
    ],
    unless: [{ after: PREPOSITION }, { before: anyOf(NAME, '-') }],
    hit: 'I hope its ready for the launch.',
    miss: 'Its very existence is in doubt.',
  },
  {
    fix: { its: "it's" },
    when: [
      {
        after: SUBJECT_CUE,
        before: [
          optional(MID_ADVERB),
          endingIn('ing'),
          allOf(anyOf(ARTICLE_OR_OWNER, PREPOSITION, 'to, me, you, up, out'), not('of')),
        ],
      },
      {
        after: SUBJECT_CUE,
        before: [optional(MID_ADVERB), PARTICIPLE, anyOf(PHRASE_END, ARTICLE_OR_OWNER, 'to, that, as')],
      },
      {
        after: anyOf(SUBJECT_CUE, 'then'),
        before: [
          optional(MID_ADVERB),
          allOf(anyOf(ADJECTIVE, VERB), not(endingIn('ing'), 'own')),
          CLAUSE_END,
        ],
      },
    ],
    unless: [{ before: anyOf(NAME, '-') }],
    hit: 'I guess its going to rain.',
    miss: 'I think its ending is weak.',
  },
  {
    fix: { its: "it's" },
    when: [
      { after: CLAUSE_OPENING, before: ['time', anyOf('to, for, we, you')] },
      { before: [anyOf('kind, sort'), 'of', anyOf(ADJECTIVE, ARTICLES, 'like')] },
      { before: [anyOf('much, way, far'), anyOf(ADJECTIVE, COMPARATIVE), anyOf(CLAUSE_END, 'than, to')] },
      {
        after: CLAUSE_START,
        before: [optional(ADVERB), NUMBER, optional(PLURAL), anyOf(SENTENCE_END, 'from, away')],
      },
      { after: SUBJECT_CUE, before: [anyOf('all, both'), not('time, new, important, star, too')] },
      { before: 'pretty much' },
    ],
    unless: [{ after: PREPOSITION }],
    hit: 'Its time to go home.',
    miss: 'The idea was ahead of its time for years.',
  },
  {
    fix: { "it's": 'its' },
    when: [
      ...OWNING_PLACES,
      { after: 'and', before: [OWNED_THING, anyOf(CLAUSE_END, 'of')] },
      { after: 'through', before: OWNED_THING },
      { after: 'at', before: anyOf('best, worst, core, peak, most, heart') },
    ],
    unless: [{ after: 'through', before: [ADJECTIVE, CLAUSE_END] }],
    hit: "The dog hurt it's paw.",
    miss: "I think it's time to go.",
  },
  {
    fix: { your: "you're" },
    when: [
      {
        before: allOf(
          anyOf(
            ARTICLES,
            POSSESSIVES,
            INDEFINITES,
            PREPOSITION,
            'not, gonna, never, always, probably, definitely, so, too',
          ),
          not('about'),
        ),
      },
      { before: [anyOf('welcome, sure, wrong, done, kidding, joking'), anyOf(CLAUSE_END, 'to, that')] },
      { after: SUBJECT_CUE, before: 'out of' },
    ],
    unless: [{ before: ['in', anyOf('box, tray, laws')] }, { before: anyOf(NAME, '-') }],
    hit: 'I see that your not ready.',
    miss: 'Is this your only copy?',
  },
  {
    fix: { your: "you're" },
    when: [
      {
        after: SUBJECT_CUE,
        before: [
          optional(MID_ADVERB),
          anyOf(`going, trying, looking, getting, having, doing, using, making, being, coming,
          talking, taking`),
          anyOf(OBJECT_START, PREPOSITION, 'to, it, this, that'),
        ],
      },
      {
        after: anyOf(SUBJECT_CUE, WH_WORDS),
        before: [
          optional(anyOf(MID_ADVERB, ADVERB)),
          ING_VERB,
          anyOf(ARTICLE_OR_OWNER, ADPOSITION, PRONOUN, SENTENCE_END, PLURAL, 'to'),
        ],
      },
    ],
    unless: [{ before: NAME }, { before: [endingIn('ing'), 'of'] }],
    hit: 'Tell me if your going to the party.',
    miss: 'I think your handling of it was fair.',
  },
  {
    fix: { your: "you're" },
    when: [
      {
        after: SUBJECT_CUE,
        before: [
          optional(MID_ADVERB),
          optional(DEGREE_ADVERBS),
          allOf(STATE, not('best')),
          anyOf(CLAUSE_END, 'to, about, for, that'),
        ],
      },
      {
        after: SUBJECT_CUE,
        before: [anyOf(MID_ADVERB, ADVERB), anyOf(PARTICIPLE, STATE), anyOf(PHRASE_END, 'to')],
      },
    ],
    unless: [{ before: 'right to' }, { before: NAME }],
    hit: 'I think your right about the price.',
    miss: 'I know your right to appeal has lapsed.',
  },
  {
    fix: { "you're": 'your' },
    when: [...OWNING_PLACES, { after: anyOf('is, are, was'), before: OWNED_THING }],
    hit: "Thanks for you're help.",
    miss: "I know you're busy.",
  },
  {
    fix: { you: 'your' },
    when: [
      {
        after: formOf('know, take, update, change, check, use, lose, enter, share, improve, enjoy'),
        before: [allOf(PLAIN_NOUN, not(PLURAL, 'home, man, dude, bro, buddy, mate, sir')), SENTENCE_END],
      },
      {
        after: anyOf('of, in, on, from, with, at, into'),
        before: [allOf(PLAIN_NOUN, not(POSSIBLE_VERB, PLURAL)), CLAUSE_END],
      },
    ],
    hit: 'Please update you password.',
    miss: 'I will check you tomorrow.',
  },
  {
    fix: { you: 'your' },
    before: ['own', optional(ADJECTIVE), allOf(NOUN, not(PLURAL, 'it'))],
    unless: [{ after: anyOf(SUBJECT_CUE, MODAL, FINITE_DO, WH_WORDS, NOUN, ADVERB) }],
    hit: 'Bring you own lunch.',
    miss: 'Do you own property?',
  },
  {
    fix: { whose: "who's" },
    when: [
      { before: [anyOf(ARTICLES, POSSESSIVES, 'been, gonna, not, there, here, that'), not(IS_OR_HAS)] },
      {
        before: [
          anyOf('going, coming, trying, looking, doing, getting'),
          anyOf(PREPOSITION, ARTICLE_OR_OWNER, 'to'),
        ],
      },
      {
        before: [
          allOf(STATE, not('best, free, right, good, great, hard, true, better, important')),
          anyOf(PHRASE_END, 'to, and, but, or'),
        ],
      },
    ],
    hit: 'Guess whose coming to dinner.',
    miss: 'I met a baker whose bread is famous.',
  },
  {
    fix: { "who's": 'whose' },
    when: [
      { after: anyOf(NOUN, PROPER_NOUN, ','), before: [OWNED_THING, anyOf(NOUN, AUXILIARY, PERSON)] },
      {
        before: [
          OWNED_THING,
          allOf(
            anyOf(IS_OR_HAS, MODAL, SUBJECT_PRONOUNS, VERB, 'have'),
            not(endingIn('ing'), endingIn('ed')),
          ),
        ],
      },
      { after: NOUN, before: [optional(ADJECTIVE), PLURAL] },
      {
        after: NOUN,
        before: [
          allOf(PARTICIPLE, not('seen, had, done, been, got, taken, made')),
          NOUN,
          anyOf(HELPER, SURE_VERB, SURE_S_VERB),
        ],
      },

      { after: PREPOSITION, before: allOf(NOUN, not(endingIn('ing'))) },
      { before: anyOf('fault, idea, turn, job, name, responsibility') },
    ],
    hit: "I know a baker who's bread is famous.",
    miss: "I know a baker who's famous.",
  },
  {
    fix: { lets: "let's" },
    after: anyOf(CLAUSE_START, 'so, now, but, then, ok, okay'),
    before: [optional(MID_ADVERB), allOf(anyOf(POSSIBLE_VERB, 'be, not'), not(PLURAL, 'people, users'))],
    unless: [{ after: [anyOf(NOUN, 'it, this, that'), ','] }],
    hit: 'So lets start with the budget.',
    miss: 'The app lets people share notes.',
  },
  {
    fix: { "let's": 'lets' },
    after: anyOf('it, this, that, which, he, she, who'),
    before: anyOf(OBJECT_START, 'you, users, people'),
    hit: "It let's you share notes.",
    miss: "Now let's move the desk.",
  },
];
