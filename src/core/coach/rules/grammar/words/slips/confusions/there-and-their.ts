import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  ING_VERB,
  IS_OR_HAS,
  MID_ADVERB,
  MODAL,
  NAME,
  OWNED_THING,
  PERIOD,
  PHRASE_END,
  PLURAL,
  POSSIBLE_VERB,
  PREPOSITION,
  STATE,
  SUBJECT_CUE,
  THING,
  VERB_OF_PLACE,
  VERB_WITH_OBJECT,
} from '../../../../../../english/patterns/classes.js';
import { allOf, anyOf, endingIn, formOf, not, optional } from '../../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  AUXILIARY,
  CLAUSE_END,
  NOUN,
  NUMBER,
  PRONOUN,
  SENTENCE_END,
  VERB,
} from '../../../../../../english/patterns/tags.js';
import { ARTICLES, isFormOfBe, WH_WORDS } from '../../../../../../english/word-classes.js';
import type { Slip } from '../slip.js';
import { OWNING_PLACES } from './owning-places.js';

/** “There” is a place, and the noun after it begins something new. */
const THERE_AS_PLACE = [
  {
    after: [anyOf(VERB_OF_PLACE, 'out, up, down, over'), optional(anyOf('in, on, from'))],
    before: [optional(ADJECTIVE), PLURAL, anyOf(VERB, AUXILIARY)],
  },
  {
    after: [anyOf(VERB, isFormOfBe), anyOf('in, on, from')],
    before: anyOf(PERIOD, NUMBER, 'first, last, next, right, early'),
  },
  { before: anyOf('last, next, every, most') },
];

/** There, their and they're. */
export const THERE_AND_THEIR: Slip[] = [
  {
    fix: { their: 'there' },
    when: [
      {
        before: allOf(
          anyOf(ARTICLES, PREPOSITION, "is, are, was, were, isn't, aren't, wasn't, weren't"),
          not('in, about'),
        ),
      },
      { before: allOf(MODAL, not('will, might, can, may')) },
      { before: [anyOf('will, might, can, may, has, have, had'), anyOf('be, been, not')] },
      { before: [anyOf('seems, seem, appears, exists, exist'), anyOf('to, a, an, no')] },
      { before: [anyOf('really, also, still, always'), anyOf('is, are, was, were')] },
      { before: [anyOf('has, have'), 'to'] },
    ],
    unless: [{ before: anyOf(NAME, '-') }],
    hit: 'I think their is a key in the shed.',
    miss: 'Their will was read on Monday.',
  },
  {
    fix: { their: 'there' },
    when: [
      { after: not('or, and, /'), before: SENTENCE_END },
      { after: anyOf('is, are, was, were'), before: anyOf('any, anything, anyone, something, enough, no') },
      { before: ['to', allOf(POSSIBLE_VERB, not('do'))] },
      { after: VERB, before: [anyOf('yet, already, too, also', ','), anyOf(CLAUSE_END, 'and, but, so')] },
    ],
    unless: [{ before: NAME }],
    hit: 'We have never been their.',
    miss: 'Ask each guest for his or their name.',
  },
  {
    fix: { their: "they're" },
    when: [
      { before: anyOf('not, gonna, always, never, probably, definitely, too') },
      {
        after: SUBJECT_CUE,
        before: [anyOf('going, trying, looking, coming, getting, doing, being'), anyOf(ARTICLES, 'to, for')],
      },
      { after: SUBJECT_CUE, before: [anyOf('all, so, really'), anyOf(STATE, endingIn('ing'))] },
      {
        after: SUBJECT_CUE,
        before: [optional(MID_ADVERB), ING_VERB, anyOf(ARTICLE_OR_OWNER, PRONOUN, SENTENCE_END, 'to')],
      },
    ],
    hit: 'I hear their not coming.',
    miss: 'I hear their house is sold.',
  },
  {
    fix: { there: 'their' },
    when: [
      { after: not(NOUN, 'who, out, over, up, down'), before: 'own' },
      { before: ['own', not(ARTICLE_OR_OWNER, NUMBER, NOUN, ADJECTIVE, 'it, them, no, some')] },
      {
        after: anyOf('of, for, with, by, about, into, to, on, at'),
        before: [optional(ADJECTIVE), allOf(THING, not(POSSIBLE_VERB))],
      },
      {
        after: anyOf('of, for, with, by, about, into, in, from, on'),
        before: [OWNED_THING, anyOf(PHRASE_END, 'and, to')],
      },
      { after: anyOf(PREPOSITION, 'or, and'), before: [optional(ADJECTIVE), PLURAL] },
    ],
    unless: THERE_AS_PLACE,
    hit: 'They thanked us for there prizes.',
    miss: 'People from there work hard.',
  },
  {
    fix: { there: 'their' },
    when: [
      {
        after: formOf(`lose, use, do, make, change, spend, improve, choose, share, give, raise, express,
          increase, know, have, find, take, help`),
        before: OWNED_THING,
      },
      { after: allOf(VERB_WITH_OBJECT, not(VERB_OF_PLACE)), before: OWNED_THING },
      {
        after: anyOf(SUBJECT_CUE, WH_WORDS),
        before: [
          optional(ADJECTIVE),
          allOf(THING, not('exists, remains, lies, lives')),
          anyOf(IS_OR_HAS, MODAL, 'have'),
        ],
      },
    ],
    unless: THERE_AS_PLACE,
    hit: 'They lost there luggage.',
    miss: 'We stayed there last night.',
  },
  {
    fix: { there: "they're" },
    when: [
      {
        after: SUBJECT_CUE,
        before: [optional(anyOf('not, all, just, still')), anyOf('going, trying, gonna'), not('on, to')],
      },
      { after: SUBJECT_CUE, before: ['not', anyOf('going, trying, sure, able')] },
    ],
    hit: 'I think there not sure yet.',
    miss: 'I was there trying to help.',
  },
  {
    fix: { "they're": 'their' },
    when: OWNING_PLACES,
    hit: "They sold they're house.",
    miss: "I think they're friends.",
  },
  {
    fix: { "they're": 'there' },
    when: [{ before: anyOf('is, are, was, were') }, { after: anyOf('over, out, from'), before: CLAUSE_END }],
    hit: "I think they're is a problem.",
    miss: "I think they're late.",
  },
  {
    fix: { theirs: "there's" },
    after: CLAUSE_OPENING,
    before: anyOf('a, an, no, nothing, something, been, always, not'),
    hit: 'I think that theirs a problem.',
    miss: 'Ours is red and theirs is blue.',
  },
  {
    fix: { "there's": 'theirs' },
    after: anyOf('is, was, are, of'),
    before: SENTENCE_END,
    hit: "The fault is there's.",
    miss: "The trouble is there's no time.",
  },
];
