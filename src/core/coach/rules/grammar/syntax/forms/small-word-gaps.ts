import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { COUNTABLE, OFTEN_UNCOUNTABLE } from '../../../../../english/noun-classes.js';
import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  HELPER,
  MID_ADVERB,
  MODAL,
  NEGATED_HELPER,
  OBJECT_START,
  PARTICIPLE,
  PERIOD,
  PERSON,
  PHRASE_END,
  PLURAL,
  PREPOSITION,
  SEVERAL,
  STATE,
  SUBJECT_CUE,
} from '../../../../../english/patterns/classes.js';
import {
  BASE_FORM,
  ING_FORM,
  PAST_FORM,
  SURE_ADJECTIVE,
  SURE_S_VERB,
  SURE_VERB,
} from '../../../../../english/patterns/forms.js';
import { allOf, anyOf, anyWords, formOf, not, optional } from '../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADVERB,
  CLAUSE_END,
  NOUN,
  NUMBER,
  PRONOUN,
  PROPER_NOUN,
  SENTENCE_END,
  SENTENCE_START,
  VERB,
} from '../../../../../english/patterns/tags.js';
import { canBeNoun } from '../../../../../english/readings.js';
import {
  ARTICLES,
  AUXILIARIES,
  DEGREE_ADVERBS,
  FINITE_BE,
  FINITE_HAVE,
  FORMS_OF_BE,
  INDEFINITES,
  isFormOfBe,
  MODALS,
  WH_WORDS,
} from '../../../../../english/word-classes.js';
import type { SentenceRule } from '../../../../rule.js';
import { checkMisfits, inserting, KEEP_FIRST, KEEP_SECOND, WITH_ARTICLE, type Misfit } from './misfit.js';

/** The verb may end a clause of its own: "the people we want know it". */
const IN_RELATIVE = {
  after: [anyOf(NOUN, WH_WORDS, INDEFINITES, 'all, that, as, if'), anyOf(PERSON, 'it'), optional(MID_ADVERB)],
};
const OBJECT = anyOf(OBJECT_START, 'it, this, you, these');
const PART = anyOf('half, all, some, most, many, one, none, both, each, several, neither');

export const SMALL_WORD_GAPS: Misfit[] = [
  {
    words: [
      anyOf('want, wants, wanted, need, needs, needed, decided, tried, tend, tends, ought'),
      anyOf(SURE_VERB, 'be, let, do, have'),
    ],
    after: [anyOf(PERSON, 'it'), optional(anyOf(NEGATED_HELPER, MODAL)), optional(MID_ADVERB)],
    before: not(NOUN, CLAUSE_END),
    unless: [IN_RELATIVE, { before: anyOf('and, or') }],
    mend: inserting('to'),
    hit: 'I ⟦wanted let→wanted to let⟧ you know.',
    miss: 'The people we want know the town.',
  },
  {
    words: [anyOf('want, wants, wanted, need, needs, like, trying, going, supposed'), BASE_FORM],
    before: anyOf('the, a, an, my, your, our, their, them, me, us, him'),
    when: [
      {
        after: [
          CLAUSE_OPENING,
          PERSON,
          optional(anyOf(NEGATED_HELPER, MODAL, FINITE_BE)),
          optional(MID_ADVERB),
        ],
      },
      { after: anyOf("i'd, we'd, i'm, we're") },
    ],
    unless: [
      { before: [ARTICLE_OR_OWNER, optional(ADJECTIVE), anyOf(PERIOD, 'most, way, rest, time')] },
      { after: 'that we' },
      { before: [ARTICLE_OR_OWNER, anyOf('lot, bit, little, few')] },
    ],
    mend: inserting('to'),
    hit: 'We ⟦need change→need to change⟧ the lock.',
    miss: 'We need help the most.',
  },
  {
    words: [anyOf('able, unable'), anyOf(BASE_FORM, 'be, do')],
    after: anyOf(isFormOfBe, MID_ADVERB),
    mend: inserting('to'),
    hit: 'We were ⟦able book→able to book⟧ a room.',
    miss: 'She is an able cook.',
  },
  {
    words: ['in order', SURE_VERB],
    before: OBJECT,
    unless: [{ after: anyOf(NOUN, isFormOfBe, 'them, it'), before: 'it' }],
    mend: inserting('to'),
    hit: 'We left in ⟦order get→order to get⟧ a seat.',
    miss: 'Put the books in order first.',
  },
  {
    words: [
      anyOf(formOf('allow, enable, encourage, force'), 'want, wants, expect'),
      anyOf('you, us, me, them, him'),
      anyOf(SURE_VERB, 'be, do, use'),
    ],
    unless: [
      { after: [anyOf(WH_WORDS, 'that'), anyWords(2)] },
      { before: anyOf('of, access, permission, permissions') },
    ],
    before: not(HELPER),
    mend: inserting('to'),
    hit: 'The pass allows ⟦you bring→you to bring⟧ a guest.',
    miss: 'The pass allows you use of the pool.',
  },
  {
    words: [
      anyOf('easy, hard, easier, harder, difficult, possible, impossible, important, necessary'),
      SURE_VERB,
    ],
    after: [anyOf("it's, is, was, be, it"), optional(anyOf(DEGREE_ADVERBS, MID_ADVERB))],
    before: anyOf(OBJECT, WH_WORDS),
    unless: [{ after: [anyOf('if, when, where, whenever, that, what, which'), anyWords(3)] }],
    mend: inserting('to'),
    hit: 'It is ⟦hard find→hard to find⟧ a seat.',
    miss: 'If it is possible bring a seat.',
  },
  {
    words: [
      anyOf('would, could, will, might, must'),
      optional(anyOf('not, also, probably, obviously, certainly, definitely, still')),
      anyOf('a, an, the'),
    ],
    after: [CLAUSE_OPENING, anyOf('it, that, this, there')],
    before: [optional(ADJECTIVE), NOUN, anyOf(SENTENCE_END, 'to, of, for')],
    mend: inserting('be'),
    hit: 'That ⟦would a→would be a⟧ good start.',
    miss: 'That would be a good start.',
  },
  {
    words: ['to', anyOf('able, aware, afraid')],
    before: anyOf('to, of'),
    mend: inserting('be'),
    hit: 'I want ⟦to able→to be able⟧ to swim.',
    miss: 'It is open to able swimmers.',
  },
  {
    words: [anyOf('i, we, they, you'), 'been'],
    after: anyOf(SENTENCE_START, 'because, but'),
    mend: inserting('have'),
    hit: '⟦We been→We have been⟧ here before.',
    miss: 'Have we been here before?',
  },
  {
    words: [PART, anyOf('which, whom')],
    after: ',',
    before: anyOf(HELPER),
    unless: [{ before: anyOf('is, was, has') }],
    mend: inserting('of'),
    hit: 'We have ten hens, ⟦half which→half of which⟧ are brown.',
    miss: 'It is an old hen, one which is brown.',
  },
  {
    words: [anyOf('some, most, many, none, each, several, any'), anyOf('them, us')],
    after: anyOf(SUBJECT_CUE, PREPOSITION),
    mend: inserting('of'),
    hit: 'I think ⟦most them→most of them⟧ left.',
    miss: 'I think most of them left.',
  },
  {
    words: [anyOf('some, most, many, several'), anyOf('the, my, our, these, those')],
    after: anyOf(SENTENCE_START, 'of, with, about, that'),
    before: anyOf(NOUN, ADJECTIVE),
    unless: [{ after: anyOf('of, with, that'), before: [anyWords(2), anyOf(HELPER, VERB)] }],
    mend: inserting('of'),
    hit: '⟦Most the→Most of the⟧ shops are shut.',
    miss: 'For some the shops are too far.',
  },
  {
    words: ['one', anyOf('the, my, our')],
    after: anyOf(isFormOfBe, 'as'),
    before: [anyOf('most, best, biggest, largest, main, favorite, first, few'), anyOf(ADJECTIVE, PLURAL)],
    mend: inserting('of'),
    hit: 'It is ⟦one the→one of the⟧ best shops.',
    miss: 'It is one the shop sells.',
  },
  {
    words: ['a', anyOf('lot, bunch, number, variety, handful'), anyOf(PLURAL, 'these, those, them')],
    after: anyOf(PREPOSITION, FINITE_BE, FINITE_HAVE, SENTENCE_START),
    before: not(NOUN),
    unless: [{ before: anyOf('days') }],
    mend: inserting('of'),
    hit: 'There are a ⟦lot people→lot of people⟧ here.',
    miss: 'We walk a lot these days.',
  },
  {
    words: [
      'a',
      'lot',
      allOf(OFTEN_UNCOUNTABLE, not('use, work, help, change, control, care, love, hope, sense, fun, light')),
    ],
    after: anyOf(formOf('take, spend, need, have, save, waste, cost, lose, get'), PREPOSITION),
    mend: inserting('of'),
    hit: 'It took a ⟦lot time→lot of time⟧.',
    miss: 'If it rains a lot water gets in.',
  },
  {
    words: [
      'in',
      anyOf('terms, front, favor, favour, charge, lieu'),
      anyOf('the, a, an, my, our, your, their'),
    ],
    before: [optional(ADJECTIVE), NOUN, PHRASE_END],
    unless: [{ before: anyOf(PERIOD, 'whole, entire, next') }],
    mend: inserting('of'),
    hit: 'We met in ⟦front the→front of the⟧ bank.',
    miss: 'Say it in terms a child knows.',
  },
  {
    words: [
      anyOf('prior, opposed, belong, belongs, listen, listening'),
      anyOf('the, a, an, my, our, your, their'),
    ],
    unless: [
      { after: anyOf(ARTICLES, NOUN, PERSON, PROPER_NOUN, ADVERB, HELPER, ADJECTIVE, 'who, and, that') },
      { before: anyOf('next, whole, first, most, way, lot, bit, little') },
    ],
    mend: inserting('to'),
    hit: 'We like to ⟦listen the→listen to the⟧ radio.',
    miss: 'They opposed the plan.',
  },
  {
    words: ['due', anyOf('the, a, an, its, their')],
    before: [optional(ADJECTIVE), anyOf('fact, lack, nature, way, number, amount, size, weather')],
    mend: inserting('to'),
    hit: 'We stayed in ⟦due the→due to the⟧ weather.',
    miss: 'The rent is due the first week.',
  },
  {
    words: [formOf('look'), 'forward', ING_FORM],
    mend: inserting('to'),
    hit: 'I look ⟦forward seeing→forward to seeing⟧ you.',
    miss: 'I look forward to it.',
  },
  {
    words: [anyOf('depends, depending, rely, relies, relying'), anyOf('the, a, an, your, their, our')],
    unless: [
      { after: [anyOf('on, upon'), anyWords(4)] },
      { before: anyOf('lot, bit, little, great, good, most') },
    ],
    mend: inserting('on'),
    hit: 'It ⟦depends the→depends on the⟧ weather.',
    miss: 'It depends a lot on the weather.',
  },
  {
    words: ['interested', allOf(ING_FORM, not('during, regarding, concerning, considering, following'))],
    after: anyOf(isFormOfBe, DEGREE_ADVERBS),
    mend: inserting('in'),
    hit: 'I am ⟦interested joining→interested in joining⟧ the club.',
    miss: 'I am interested in the club.',
  },
  {
    words: [anyOf('for, in, over, during'), anyOf('next, past, last')],
    before: [anyOf(SEVERAL, NUMBER), anyOf('days, weeks, months, years, decades')],
    mend: inserting('the'),
    hit: 'It is shut ⟦for next→for the next⟧ two weeks.',
    miss: 'It is set for next week.',
  },
  {
    words: [anyOf("is, was, it's, that's"), anyOf('best, easiest, only, same, fastest, simplest')],
    before: [anyOf('way, thing, reason'), anyOf('to, that, i, we, you')],
    unless: [{ after: 'there' }],
    mend: inserting('the'),
    hit: 'This ⟦is best→is the best⟧ way to go.',
    miss: 'It is best to go.',
  },
  {
    words: [anyOf('such, quite'), allOf(ADJECTIVE, not('other'))],
    before: [COUNTABLE, PHRASE_END],
    unless: [{ after: anyOf('no, any, one, another, each, every, some, first, only') }],
    mend: WITH_ARTICLE,
    hit: 'It was ⟦such good→such a good⟧ idea.',
    miss: 'It was such good news.',
  },
  {
    words: [anyOf(MODALS), anyOf('actually, also, really, probably, never, always, definitely, still'), 'to'],
    after: anyOf(PERSON, 'it, who'),
    before: anyOf(BASE_FORM, 'be, have'),
    unless: [{ after: [anyOf(WH_WORDS, 'all, as'), anyWords(1), anyOf(PERSON, 'it')] }],
    mend: KEEP_FIRST,
    hit: 'We will ⟦never to→never⟧ know.',
    miss: 'We do what we can also to help.',
  },
  {
    words: [
      'to',
      optional('not'),
      anyOf('simply, just, really, actually, also, always, quickly, easily'),
      'to',
    ],
    before: anyOf(BASE_FORM, 'be'),
    after: anyOf('want, need, able, going, how, us, you, me, them'),
    unless: [{ after: [anyOf(WH_WORDS, 'if, because'), anyWords(3)] }],
    mend: KEEP_FIRST,
    hit: 'We need to ⟦really to→really⟧ try.',
    miss: 'Stay if you want to just to rest.',
  },
  {
    words: [
      anyOf('a, an'),
      allOf(
        SURE_ADJECTIVE,
        (token) => /(?:ous|ful|less|ble|ant|ent|mon)$/.test(token.lower) && !isWord(`${token.lower}s`),
      ),
    ],
    after: [isFormOfBe, optional('not')],
    when: [
      { before: SENTENCE_END },
      { before: [', but', anyOf(PERSON, "it, it's")] },
      { before: anyOf('to, for, because') },
    ],
    mend: KEEP_SECOND,
    hit: 'The view is ⟦a famous→famous⟧.',
    miss: 'It is a famous view.',
  },
  {
    words: [anyOf('is, are, was, were'), anyOf('is, are, was, were')],
    after: [SENTENCE_START, anyOf(PERSON, 'it, this, there')],
    mend: KEEP_SECOND,
    hit: 'It ⟦is was→was⟧ late.',
    miss: 'What it is was never clear.',
  },
  {
    words: [anyOf('can, will, would, should, could, must'), anyOf('can, will, would, should, must')],
    after: [anyOf(SENTENCE_START, 'but, so, because'), anyOf(PERSON, 'it')],
    before: anyOf(BASE_FORM, 'be, have'),
    mend: KEEP_SECOND,
    hit: 'We ⟦will should→should⟧ leave.',
    miss: 'Those who can will leave.',
  },
  {
    words: [anyOf('is, are'), allOf(SURE_S_VERB, not(canBeNoun))],
    after: [CLAUSE_OPENING, anyOf('it, this, he, she')],
    unless: [{ after: [anyOf('that, whether'), 'it'] }],
    mend: KEEP_SECOND,
    hit: 'It ⟦is depends→depends⟧ on the day.',
    miss: 'What it is depends on the day.',
  },
  {
    words: [anyOf('i, we, they, you, he, she'), anyOf('i, we, they, he, she, it')],
    after: anyOf(CLAUSE_OPENING),
    before: HELPER,
    mend: KEEP_SECOND,
    hit: 'If it rains, ⟦we they→they⟧ will stay.',
    miss: 'I told you they will stay.',
  },
  {
    words: ['the', anyOf('this, these, those, some, each')],
    before: anyOf(NOUN, ADJECTIVE),
    unless: [
      { before: anyOf('keyword, pointer, value, argument, parameter, method, function, variable, helper') },
    ],
    mend: KEEP_SECOND,
    hit: 'Read ⟦the these→these⟧ notes.',
    miss: 'Mind the this keyword.',
  },
  {
    words: [anyOf(AUXILIARIES), MID_ADVERB, anyOf(AUXILIARIES)],
    unless: [{ after: [anyOf(WH_WORDS, 'that, as, all'), anyWords(3)] }],
    mend: {
      width: 3,
      fix: (first, adverb, second) =>
        first.lower === second.lower && !/^(?:do|had|have)$/.test(first.lower)
          ? `${first.text} ${adverb.text}`
          : undefined,
    },
    hit: 'We ⟦can also can→can also⟧ walk.',
    miss: 'What it is really is a map.',
  },
  {
    words: [
      anyOf(PREPOSITION, 'to, if, that, as, it, you, we'),
      anyOf(ARTICLE_OR_OWNER, HELPER, 'be, you'),
      anyOf(PREPOSITION, 'to, if, that, as, it, you, we'),
      anyOf(ARTICLE_OR_OWNER, HELPER, 'be, you'),
    ],
    unless: [
      { after: anyOf(WH_WORDS, 'as, if') },
      { after: [anyOf(WH_WORDS), anyWords(8), formOf('need, have')] },
    ],
    mend: {
      width: 4,
      fix: (first, second, third, fourth) =>
        first.lower === third.lower && second.lower === fourth.lower
          ? `${first.text} ${second.text}`
          : undefined,
    },
    hit: 'We sat ⟦in the in the→in the⟧ hall.',
    miss: 'If you can you can join us.',
  },
  {
    words: ['such', 'as', anyOf('a, an')],
    after: anyOf(PREPOSITION, FINITE_HAVE),
    mend: KEEP_SECOND,
    hit: 'We met on such ⟦as a→a⟧ cold day.',
    miss: 'Bring a tool such as a saw.',
  },
  {
    words: ['it', anyOf(STATE, 'much, also, not')],
    after: anyOf(SENTENCE_START, 'but, because, although'),
    when: [{ before: ['to', BASE_FORM] }, { before: [anyOf(STATE, 'easier, harder'), anyOf('to, that')] }],
    mend: inserting('is'),
    hit: '⟦It important→It is important⟧ to rest.',
    miss: 'We find it important to rest.',
  },
  {
    words: [anyOf('this, there, it'), anyOf('a, an, no, because')],
    after: SENTENCE_START,
    before: not(PLURAL, 'longer, doubt, more, way, one, less, few, lot, little'),
    unless: [{ before: [anyWords(3), anyOf(HELPER, PAST_FORM, SURE_S_VERB)] }],
    mend: inserting('is'),
    hit: '⟦This a→This is a⟧ good plan.',
    miss: 'There a stream runs.',
  },
  {
    words: [formOf('make'), anyOf('easier, harder, easy, hard, possible, impossible, difficult')],
    before: anyOf('to, for'),
    unless: [
      { after: [anyOf(WH_WORDS, NOUN, 'that'), anyOf(PRONOUN, NOUN), optional(HELPER)] },
      { after: anyOf(isFormOfBe, ADVERB, NOUN, ',') },
    ],
    mend: inserting('it'),
    hit: 'This ⟦makes easier→makes it easier⟧ to park.',
    miss: 'The job was made easier for us.',
  },
  {
    words: [anyOf('how, ability, seems, seem, going, used, supposed'), 'be'],
    before: anyOf(ARTICLES, PARTICIPLE, ADJECTIVE),
    unless: [{ after: [anyOf(MODAL, 'let, that'), anyWords(3)] }],
    mend: inserting('to'),
    hit: 'It ⟦seems be→seems to be⟧ shut.',
    miss: 'Can this ability be learned?',
  },
  {
    words: [anyOf('how, ability'), allOf(SURE_VERB, not('come'))],
    before: OBJECT,
    unless: [{ after: anyOf(NOUN, 'and, or') }],
    mend: inserting('to'),
    hit: 'We learned ⟦how make→how to make⟧ a kite.',
    miss: 'How come the kite fell?',
  },
  {
    words: [
      anyOf('similar, identical, equivalent, related, compared, attention, access'),
      anyOf('the, a, an, your, our, their'),
    ],
    after: anyOf(FORMS_OF_BE, 'very, pay, paying, have, has, as'),
    unless: [
      { after: anyOf('have, has'), before: [anyWords(3), PREPOSITION] },
      { after: anyOf('how, is, was'), before: [anyWords(3), HELPER] },
      { before: anyOf('whole, next, first, last, way, moment, lot, few') },
    ],
    mend: inserting('to'),
    hit: 'It is ⟦similar the→similar to the⟧ old one.',
    miss: 'It is similar to the old one.',
  },
  {
    words: [
      anyOf('rest, part, end, top, bottom, lack, majority, amount, middle, beginning'),
      anyOf('the, my, our, your, their'),
    ],
    after: [anyOf(PREPOSITION, 'to'), anyOf('the, a')],
    before: [optional(ADJECTIVE), NOUN, SENTENCE_END],
    unless: [{ after: [CLAUSE_OPENING, PREPOSITION, 'the'] }],
    mend: inserting('of'),
    hit: 'We slept for the ⟦rest the→rest of the⟧ day.',
    miss: 'In the end the plan works.',
  },
  {
    words: [anyOf(FORMS_OF_BE, "it's, that's, just, quite, feels, seems"), anyOf('bit, lot')],
    before: anyOf('more, less, of, too, better, easier, harder, like'),
    mend: inserting('a'),
    hit: 'It ⟦is bit→is a bit⟧ more work.',
    miss: 'It is a bit more work.',
  },
  {
    words: [anyOf(FORMS_OF_BE, PREPOSITION, "it's, just"), 'little'],
    before: 'bit',
    mend: inserting('a'),
    hit: 'It ⟦is little→is a little⟧ bit cold.',
    miss: 'It is little use.',
  },
  {
    words: [anyOf('is, are, was, were'), anyOf('has, have, can, will, should, would')],
    after: [anyOf(SENTENCE_START, 'because, but, so'), anyOf(PERSON, 'it, this, there')],
    before: anyOf(SURE_VERB, ARTICLES, 'be, been'),
    mend: KEEP_SECOND,
    hit: 'It ⟦is has→has⟧ been cold.',
    miss: 'Where it is has been forgotten.',
  },
];

export const smallWordGap: SentenceRule = {
  id: 'missing-or-extra-word',
  pass: 'grammar',
  title: 'Missing or extra word',
  explanation:
    'Small words such as “to”, “of” and “be” drop out when you type fast, and stay behind when you recast a sentence. The eye supplies or skips them, so reading aloud helps.',
  flags: [
    { text: 'We ⟦decided go⟧ by train.', fix: 'decided to go' },
    { text: 'They ⟦are were⟧ late.', fix: 'were' },
  ],
  leaves: ['We decided to go by train.', 'We will call if need be.'],
  checkSentence: checkMisfits(
    SMALL_WORD_GAPS,
    (fix) => `A word seems to be missing or left over. Did you mean “${fix}”?`,
  ),
};
