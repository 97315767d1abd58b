import { COUNTABLE } from '../../../../../../english/noun-classes.js';
import { articleFor } from '../../../../../../english/article.js';
import {
  ARTICLE_OR_OWNER,
  COMPARATIVE,
  HAVE,
  HELPER,
  IS_OR_HAS,
  MODAL,
  NAME,
  OBJECT_START,
  PARTICIPLE,
  PERSON,
  PHRASE_END,
  PLURAL,
  PREPOSITION,
  STATE,
  THINKING,
} from '../../../../../../english/patterns/classes.js';
import {
  BASE_FORM,
  ING_FORM,
  PAST_FORM,
  SURE_NOUN,
  SURE_S_VERB,
  SURE_VERB,
} from '../../../../../../english/patterns/forms.js';
import {
  allOf,
  anyOf,
  anyWords,
  endingIn,
  formOf,
  not,
  optional,
} from '../../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADVERB,
  CLAUSE_END,
  CLAUSE_START,
  NOUN,
  NUMBER,
  SENTENCE_END,
  SENTENCE_START,
  VERB,
} from '../../../../../../english/patterns/tags.js';
import {
  ARTICLES,
  FINITE_HAVE,
  FORMS_OF_BE,
  INDEFINITES,
  isFormOfBe,
  POSSESSIVES,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../../english/word-classes.js';
import type { Slip } from '../slip.js';

/** A clause may follow these, so “more likely that” is no comparison. */
const TAKES_THAT = anyOf(
  STATE,
  endingIn('ing'),
  endingIn('ed'),
  `probable, plausible, clear, obvious, evident,
  apparent, certain, confident, common, remarkable, significant, essential, crucial, critical, vital, urgent,
  hopeful, optimistic, conscious, mindful, explicit, unusual, appropriate, desirable, reasonable, natural`,
);
const COMPARED = [anyOf('more, less'), allOf(ADJECTIVE, not(TAKES_THAT))];
const SIGN_OF_COMPARISON = anyOf(
  endingIn('er'),
  ({ lower }) => lower.includes('er-'),
  'more, less, worse, else, different, differently, otherwise',
);

/** Prepositions, conjunctions and articles that are one key apart. */
export const LINKING_WORDS: Slip[] = [
  {
    fix: { that: 'than' },
    when: [
      { after: COMPARED },
      {
        after: allOf(
          COMPARATIVE,
          not('more, less, fewer, rather, other, better, worse, happier, nicer, longer'),
        ),
      },
      {
        after: [
          allOf(anyOf(NOUN, VERB, 'much, far, lot, no, even'), not(formOf('know, understand'))),
          anyOf('better, worse, longer'),
        ],
      },
    ],
    before: anyOf(
      OBJECT_START,
      PERSON,
      NUMBER,
      INDEFINITES,
      NAME,
      'it, that, this, those, ever, any, most, in, before, what, others',
    ),
    unless: [
      { after: [anyOf('so, such'), anyWords(4)] },
      {
        after: [
          anyOf("it, it's"),
          optional(isFormOfBe),
          optional(ADVERB),
          anyOf(COMPARATIVE),
          optional(ADJECTIVE),
        ],
      },
      { after: [ARTICLES, COMPARATIVE, optional(ADJECTIVE)] },
    ],
    hit: 'The ferry is more reliable that the bus.',
    miss: 'It is more likely that the bus is late.',
  },
  {
    fix: { that: 'than' },
    when: [
      { after: 'rather', before: anyOf(SURE_VERB, 'just, to, in, on, by, with') },
      { after: [CLAUSE_START, anyOf('rather, other')], before: [anyOf('that, this'), ','] },
      { after: [allOf(NOUN, not(endingIn('ing'))), 'rather'], before: anyOf(ARTICLES, NOUN) },
      { after: anyOf('more, less'), before: [anyOf('just, simply, merely'), ARTICLES] },
    ],
    unless: [{ after: [anyOf('but', ','), 'rather'], before: anyOf('in, on, by, with, to, just') }],
    hit: 'We walk rather that take the bus.',
    miss: 'I would rather that we walked.',
  },
  {
    fix: { than: 'that' },
    when: [
      {
        after: anyOf(THINKING, 'so, fact, ensure, note'),
        before: anyOf(PERSON, ARTICLE_OR_OWNER, 'it, there, this'),
      },
      { after: NOUN, before: anyOf(MODAL, IS_OR_HAS) },
    ],
    unless: [{ after: [SIGN_OF_COMPARISON, anyWords(30)] }],
    hit: 'I think than we should go.',
    miss: 'It is easier to say than it is to do.',
  },
  {
    fix: { the: 'that' },
    when: [
      {
        after: anyOf(THINKING, NOUN, 'so'),
        before: [anyOf(SUBJECT_PRONOUNS, 'it, you, there, this'), HELPER],
      },
      { after: NOUN, before: [PAST_FORM, anyOf('the, a, an')] },
      { after: NOUN, before: anyOf("is, was, doesn't, isn't") },
    ],
    unless: [{ before: NAME }],
    hit: 'I hope the we can come.',
    miss: 'I hope the bus can come.',
  },
  {
    fix: { the: 'then' },
    after: 'and',
    before: [anyOf('we, you, they, he, she, it'), anyOf(HELPER, VERB)],
    unless: [{ before: NAME }],
    hit: 'We ate and the we left.',
    miss: 'We ate and the others left.',
  },
  {
    fix: { then: 'the' },
    after: anyOf('of, into, at, with, from'),
    before: [anyOf('same, most, best, following, other, first, last, next'), anyOf(NOUN, ADJECTIVE)],
    hit: 'We left at then same time.',
    miss: 'From then on we walked.',
  },
  {
    fix: { it: 'is' },
    when: [
      { after: anyOf('which, what'), before: anyOf('a, an, the, not, why') },
      {
        after: [SENTENCE_START, anyOf('the, my, our'), optional(ADJECTIVE), NOUN],
        before: anyOf('a, an, the, not, to, that'),
      },
    ],
    hit: 'The trouble it that we are late.',
    miss: 'The way it works is odd.',
  },
  {
    fix: { it: 'in', is: 'in' },
    when: [
      {
        after: [anyOf(FORMS_OF_BE), anyOf('interested, involved, located, stored, included')],
        before: ARTICLE_OR_OWNER,
      },
      { before: anyOf('order'), after: not(formOf('let, make, have, help')) },
    ],
    before: anyOf(ARTICLE_OR_OWNER, 'order'),
    unless: [
      { before: ['order', not('to')] },
      { after: [anyOf(WH_WORDS, 'that, all, reason, way'), anyWords(6)] },
    ],
    hit: 'We left early it order to rest.',
    miss: 'What is stored is the key.',
  },
  {
    fix: { it: 'if', is: 'if', of: 'if', in: 'if' },
    after: anyOf(SENTENCE_START, 'even, but, wonder, wondering'),
    before: [anyOf('you, we, they'), anyOf(HELPER, 'want, need, like, know')],
    unless: [{ before: 'you will' }],
    hit: 'It you want, we can walk.',
    miss: 'But is it you?',
  },
  {
    fix: { of: 'if' },
    after: anyOf(NOUN, ADJECTIVE, ADVERB, ','),
    before: [anyOf('we, they, he, she'), HELPER],
    hit: 'We can walk home of they are late.',
    miss: 'Most of you are late.',
  },
  {
    fix: { if: 'it' },
    after: anyOf('that, because, but, when, and, think'),
    before: anyOf("is, was, will, would, seems, doesn't, isn't"),
    hit: 'I left because if was late.',
    miss: 'I left because if it rains, we stop.',
  },
  {
    fix: { if: 'of' },
    after: NOUN,
    before: [anyOf('the, my, our, your, their'), SURE_NOUN, SENTENCE_END],
    hit: 'We read the history if the library.',
    miss: 'Call me if the bell rings.',
  },
  {
    fix: { of: 'or' },
    when: [
      { after: 'whether', before: 'not' },
      { after: 'more', before: ['less', not(NOUN, ADJECTIVE)] },
      { after: 'sooner', before: 'later' },
      { after: 'one way', before: ['another', CLAUSE_END] },
      { after: 'true', before: ['false', CLAUSE_END] },
    ],
    hit: 'It will break sooner of later.',
    miss: 'We need more of less costly fuel.',
  },
  {
    fix: { on: 'one' },
    when: [
      {
        after: anyOf(CLAUSE_START, isFormOfBe, PREPOSITION, 'as, to, only'),
        before: ['of', anyOf(ARTICLE_OR_OWNER, 'them, these, those, us')],
      },
      { after: 'no', before: anyOf(HELPER, 'knows, else') },
    ],
    hit: 'It is on of the best.',
    miss: 'The lamp is on, of course.',
  },
  {
    fix: { one: 'on' },
    when: [
      {
        after: anyOf(formOf('depend, rely'), 'based, focused, focusing'),
        before: anyOf(ARTICLE_OR_OWNER, WH_WORDS, 'it, this'),
      },
      { before: 'the other hand' },
      { after: 'and so', before: SENTENCE_END },
    ],
    unless: [
      { after: [anyOf(ARTICLES, ADJECTIVE, ADVERB, NOUN, '-'), anyOf('based, focused')], before: WH_WORDS },
    ],
    hit: 'It depends one the weather.',
    miss: 'This is the one the coach chose.',
  },
  {
    fix: { for: 'from' },
    when: [
      { after: [CLAUSE_START, anyOf('apart, aside')] },
      { before: 'time to time' },
      { before: ['scratch', PHRASE_END] },
      {
        after: 'away',
        before: [POSSESSIVES, not('own, sake, holiday, vacation, birthday, honeymoon, anniversary')],
      },
      { after: anyOf('stems, stemming, derived, refrain'), before: ARTICLE_OR_OWNER },
    ],
    unless: [{ after: [formOf('put, give, throw, take, go, store'), anyWords(2), 'away'] }],
    hit: 'We built it for scratch.',
    miss: 'She is away for the weekend.',
  },
  {
    fix: { form: 'from' },
    when: [
      { after: [anyOf(FORMS_OF_BE), optional(ADVERB), PARTICIPLE], before: anyOf(OBJECT_START, NAME) },
      { before: anyOf('them, him, me, us'), after: anyOf(NOUN, 'it') },
      { before: 'time to time' },
      { before: 'now on' },
      { after: allOf(NOUN, not(PLURAL)), before: [anyOf(POSSESSIVES, 'the'), NOUN, SENTENCE_END] },
      {
        after: [anyOf('a, an'), optional(ADJECTIVE), COUNTABLE],
        before: [anyOf(POSSESSIVES, 'the'), NOUN, PREPOSITION],
      },
      { after: CLAUSE_START, before: [anyOf('there, here, what'), anyOf(PERSON, ',')] },
    ],
    unless: [{ after: ['and', anyWords(3)], before: ARTICLE_OR_OWNER }],
    hit: 'The map was copied form the atlas.',
    miss: 'These stones form the base.',
  },
  {
    fix: { from: 'form' },
    when: [
      { after: [anyOf('a, the, some, any, another'), optional(ADJECTIVE)], before: 'of' },
      { after: [anyOf('a, the'), optional(anyOf('contact, application'))], before: SENTENCE_END },
    ],
    hit: 'It is a from of play.',
    miss: 'It came from the shop.',
  },
  {
    fix: { an: 'and' },
    when: [
      {
        after: anyOf(NOUN, ','),
        before: anyOf(
          "my, your, our, their, his, we're, i'm, can, will, how, what, when, sometimes, therefore, thus",
        ),
      },
      { after: NOUN, before: [optional(anyOf(ADJECTIVE, PAST_FORM)), PLURAL, SENTENCE_END] },
    ],
    unless: [{ before: [optional(ADJECTIVE), anyOf(SURE_S_VERB, 'means, series, species')] }],
    hit: 'We sell pears an plums.',
    miss: 'Give the dog an apple.',
  },
  {
    fix: { and: 'an' },
    after: anyOf("is, was, it's, as, such, into"),
    before: [
      allOf(anyOf(ADJECTIVE, SURE_NOUN), ({ text }) => articleFor(text) === 'an'),
      optional(NOUN),
      PHRASE_END,
    ],
    unless: [
      { after: 'as such' },
      { after: 'as is' },
      { before: [ADJECTIVE, not(NOUN)] },
      { before: [optional(ADJECTIVE), PLURAL] },
      { after: [WH_WORDS, anyWords(3)] },
    ],
    hit: 'It was and old house.',
    miss: 'It was and is a house.',
  },
  {
    fix: { and: 'any' },
    when: [
      { after: 'at', before: [anyOf('time, point, moment'), PHRASE_END] },
      { after: 'if you have', before: anyOf('questions, ideas, problems') },
    ],
    hit: 'Call at and time.',
    miss: 'Save money and time.',
  },
  {
    fix: { my: 'by' },
    before: [anyOf('a, an, the'), anyOf(NOUN, ADJECTIVE)],
    after: anyOf(PARTICIPLE, NOUN, NUMBER),
    unless: [{ before: NAME }],
    hit: 'The hall was built my a mason.',
    miss: 'I built my shed.',
  },
  {
    fix: { be: 'by' },
    after: [anyOf(FORMS_OF_BE), optional(ADVERB), PARTICIPLE],
    before: anyOf(ARTICLE_OR_OWNER, NAME, ING_FORM, 'default'),
    unless: [{ after: [anyOf(WH_WORDS, 'that'), anyWords(4)] }],
    hit: 'The hall was built be a mason.',
    miss: 'It should be a mason.',
  },
  {
    fix: { not: 'no' },
    when: [
      {
        after: [anyOf("there's, is, was")],
        before: [
          anyOf('doubt, need, way, reason, point'),
          anyOf(PERSON, CLAUSE_END, 'to, that, in, for, about'),
        ],
      },
      { after: FINITE_HAVE, before: anyOf('idea, clue, choice') },
      { after: CLAUSE_START, before: ['matter', anyOf(WH_WORDS)] },
      { after: anyOf(isFormOfBe, MODAL), before: ['longer', anyOf(PARTICIPLE, STATE, SURE_VERB, 'be')] },
    ],
    unless: [{ after: [not('there'), anyOf('is, was')], before: anyOf('doubt, need, way, reason, point') }],
    hit: 'I have not idea.',
    miss: 'It is not longer than a mile.',
  },
  {
    fix: { not: 'now' },
    when: [
      { after: 'right', before: SENTENCE_END },
      { after: 'from', before: ['on', CLAUSE_END] },
      { after: [CLAUSE_START, 'for'], before: ',' },
    ],
    hit: 'We are busy right not.',
    miss: 'She is right not to go.',
  },
  {
    fix: { not: 'note' },
    after: 'please',
    before: ['that', anyOf(PERSON, ARTICLE_OR_OWNER, 'this, it, there')],
    hit: 'Please not that we close at six.',
    miss: 'Please, not that one.',
  },
  {
    fix: { now: 'not' },
    after: 'whether or',
    hit: 'Ask whether or now it is open.',
    miss: 'Come later or now.',
  },
  {
    fix: { to: 'do' },
    after: anyOf('what, how, why, where'),
    before: [anyOf('i, we, you, they'), BASE_FORM],
    hit: 'What to you think?',
    miss: 'We know what to do.',
  },
  {
    fix: { that: 'than' },
    after: [anyOf('more, less, fewer'), optional(ADJECTIVE), anyOf(NOUN, ADVERB)],
    when: [
      { before: [PERSON, anyOf(MODAL, HAVE), anyOf('ever, possibly')] },
      { before: [PERSON, anyOf('expected, thought, do, did'), CLAUSE_END] },
      { before: anyOf('ever, usual, necessary, expected'), after: NOUN },
    ],
    unless: [{ before: [anyOf('ever, usual, necessary, expected'), not(PHRASE_END, 'before')] }],
    hit: 'It took more time that we expected.',
    miss: 'We found more things that we need.',
  },
  {
    fix: { into: 'in to' },
    after: formOf('give'),
    before: [optional('the'), anyOf('temptation, pressure, demands, urge, fear, despair')],
    hit: 'Do not give into temptation.',
    miss: 'Do not fall into temptation.',
  },
];
