import { PEOPLE } from '../../../../../english/noun-classes.js';
import { conjugate } from '../../../../../english/inflect.js';
import {
  CLAUSE_OPENING,
  COMPARATIVE,
  HAVE,
  MID_ADVERB,
  MODAL,
  OBJECT_START,
  PARTICIPLE,
  PERSON,
  PHRASE_END,
  PLURAL,
  SEVERAL,
  SUBJECT_CUE,
} from '../../../../../english/patterns/classes.js';
import {
  BASE_FORM,
  ING_FORM,
  PAST_FORM,
  PLURAL_FORM,
  S_FORM,
  SURE_VERB,
} from '../../../../../english/patterns/forms.js';
import {
  allOf,
  anyOf,
  anyWords,
  endingIn,
  formOf,
  not,
  optional,
  type Context,
} from '../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  CLAUSE_END,
  CLAUSE_START,
  NOUN,
  NUMBER,
  PRONOUN,
  PROPER_NOUN,
  SENTENCE_END,
  SENTENCE_START,
} from '../../../../../english/patterns/tags.js';
import { readingsOf } from '../../../../../english/readings.js';
import {
  FINITE_BE,
  FINITE_HAVE,
  isFormOfBe,
  OBJECT_PRONOUNS,
  POSSESSIVES,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../english/word-classes.js';
import type { SentenceRule } from '../../../../rule.js';
import {
  checkMisfits,
  inForm,
  inserting,
  KEEP_FIRST,
  KEEP_SECOND,
  replacing,
  verbIn,
  lookedUp,
  WITH_ARTICLE,
  type Misfit,
} from './misfit.js';
import { CLAUSE_PATTERNS } from './clause-patterns.js';
import { NOUN_PATTERNS } from './noun-patterns.js';
import { VERB_PATTERNS } from './verb-patterns.js';

const AMOUNT = anyOf(SEVERAL, NUMBER);
const PERIODS = anyOf('minutes, hours, days, weeks, months, years, decades');
const LAST_PERIOD = ['last', anyOf('night, week, weekend, month, year, summer, winter')];
const SOMEONE = anyOf('me, us, him, them');
const STATE_VERB = anyOf(
  'agree, disagree, belong, depend, prefer, seem, exist, understand, know, want, believe',
);
const OCCUPATION = anyOf(`engineer, doctor, nurse, teacher, student, lawyer, programmer, developer, designer,
  writer, artist, architect, accountant, scientist, researcher, journalist, dentist, pilot, farmer, musician,
  actor, singer, waiter, mechanic, translator, beginner, photographer`);
/** Words that may stand between a verb and its time, without opening another clause or phrase. */
const FILLER = optional(anyOf(OBJECT_START, 'it, you, there, here, home'));
const OBJECT_OR_PLACE = [
  optional(anyOf('to, at')),
  FILLER,
  optional(ADJECTIVE),
  optional(anyOf(NOUN, PROPER_NOUN)),
];
const PAST_TIMES = [['yesterday'], LAST_PERIOD, [AMOUNT, PERIODS, 'ago']];
const AT_PAST_TIME: Context[] = PAST_TIMES.map((time) => ({
  before: [OBJECT_OR_PLACE, time, anyOf(SENTENCE_END, 'at, in, with, but, because, when, morning, evening')],
}));
const AFTER_PAST_TIME: Context[] = PAST_TIMES.map((time) => ({
  after: [SENTENCE_START, time, optional(',')],
}));
const SUBJECT_FOR: Record<string, string> = { me: 'I', us: 'we', him: 'he', her: 'she', them: 'they' };
const TELL: Record<string, string> = { say: 'tell', says: 'tells', said: 'told', saying: 'telling' };
const MAKE: Record<string, string> = {
  do: 'make',
  does: 'makes',
  did: 'made',
  done: 'made',
  doing: 'making',
};

export const LEARNER_PHRASES: Misfit[] = [
  {
    words: 'since',
    before: [
      optional(anyOf('about, over, almost, nearly, a')),
      AMOUNT,
      PERIODS,
      anyOf(CLAUSE_END, 'now, and, but', SUBJECT_PRONOUNS),
    ],
    mend: replacing('for'),
    hit: 'We have lived here ⟦since→for⟧ three years.',
    miss: 'We have lived here since three years ago.',
  },
  {
    words: 'since',
    before: ['a long time', anyOf(CLAUSE_END, 'now, and, but')],
    mend: replacing('for'),
    hit: 'I have known her ⟦since→for⟧ a long time.',
    miss: 'It has stood since a long time ago.',
  },
  {
    words: [anyOf('am, are'), STATE_VERB],
    after: [SUBJECT_CUE, anyOf('i, we, you, they, people')],
    mend: KEEP_SECOND,
    hit: 'I ⟦am agree→agree⟧ with you.',
    miss: 'We are agreed on that.',
  },
  {
    words: [anyOf('am, are'), 'not', STATE_VERB],
    after: anyOf('i, we, you, they, people'),
    mend: { width: 3, fix: (_be, _not, verb) => `do not ${verb.text}` },
    hit: 'I ⟦am not agree→do not agree⟧ with you.',
    miss: 'I am not sure.',
  },
  {
    words: [anyOf("i'm, we're, they're"), STATE_VERB],
    mend: { width: 2, fix: ({ text, clitic }, verb) => `${text.slice(0, -clitic.length)} ${verb.text}` },
    hit: "⟦I'm agree→I agree⟧ with you.",
    miss: "I'm agreeing with you.",
  },
  {
    words: ['is', STATE_VERB],
    after: [CLAUSE_OPENING, anyOf('he, she, it, this')],
    unless: [{ after: anyOf('it, this'), before: anyOf('that, to, as, by') }],
    mend: { width: 2, fix: (_, verb) => verbIn('third', verb) },
    hit: 'It ⟦is depend→depends⟧ on the day.',
    miss: 'It is agreed that we go.',
  },
  {
    words: [anyOf('am, is, was'), OCCUPATION],
    when: [{ after: anyOf('i, he, she') }, { after: [POSSESSIVES, PEOPLE] }],
    before: anyOf(CLAUSE_END, 'at, in, and, but, by, with, from, who, so, now'),
    mend: WITH_ARTICLE,
    hit: 'She ⟦is engineer→is an engineer⟧ at the plant.',
    miss: 'She is engineer to the king.',
  },
  {
    words: [anyOf("i'm, he's, she's"), OCCUPATION],
    before: anyOf(CLAUSE_END, 'at, in, and, but, by, with, from'),
    mend: WITH_ARTICLE,
    hit: "⟦I'm student→I'm a student⟧ in Leeds.",
    miss: "I'm student president.",
  },
  {
    words: [formOf('work'), 'as', OCCUPATION],
    before: anyOf(SENTENCE_END, 'at, in, for'),
    mend: WITH_ARTICLE,
    hit: 'He works ⟦as nurse→as a nurse⟧ in Leeds.',
    miss: 'He works as nurse and driver.',
  },
  {
    words: [formOf('suggest, propose'), anyOf(OBJECT_PRONOUNS), 'to'],
    before: anyOf(SURE_VERB, 'be, do, use, visit, apply, start'),
    mend: { width: 2, fix: ({ lower }) => `that ${SUBJECT_FOR[lower]}` },
    hit: 'She suggested ⟦me to→that I⟧ take the train.',
    miss: 'She suggested me to the board.',
  },
  {
    words: anyOf('say, says, said, saying'),
    before: [SOMEONE, anyOf('that, to, the, about, how, what')],
    unless: [{ before: 'them' }, { after: ',' }],
    mend: lookedUp(TELL),
    hit: 'He ⟦said→told⟧ me that it was shut.',
    miss: 'He said them to himself.',
  },
  {
    words: [anyOf('tell, tells, told, ask, asks, asked, call, phoned'), 'to'],
    before: [anyOf('me, us, him'), anyOf('that, to, if, about, how, what')],
    after: anyOf(PERSON, MODAL, 'please'),
    unless: [{ after: [NOUN, PERSON] }],
    mend: KEEP_FIRST,
    hit: 'She ⟦told to→told⟧ me that it was shut.',
    miss: 'The tale she told to me that day was long.',
  },
  {
    words: anyOf('do, does, did, done, doing'),
    after: anyOf(PERSON, HAVE, isFormOfBe, 'to, not, never'),
    when: [
      { before: [anyOf('a, the'), optional(ADJECTIVE), 'mistake', PHRASE_END] },
      { before: [optional(anyOf('many, some, few')), 'mistakes', PHRASE_END] },
    ],
    mend: lookedUp(MAKE),
    hit: 'I ⟦did→made⟧ a mistake.',
    miss: 'Did a mistake cause it?',
  },
  {
    words: [anyOf('have, has'), (token) => readingsOf(token).participle !== undefined],
    after: [anyOf(CLAUSE_START, 'but, because, so'), SUBJECT_PRONOUNS],
    when: [...AT_PAST_TIME, { before: [OBJECT_OR_PLACE, 'yesterday', anyOf('and', ',')] }],
    unless: [{ before: [anyWords(3), anyOf('since, until, from, the'), anyOf('yesterday, last', AMOUNT)] }],
    mend: {
      width: 2,
      fix: (have, verb) =>
        FINITE_HAVE.has(have.lower) && !/^(?:been|got)$/.test(verb.lower)
          ? conjugate(readingsOf(verb).participle ?? verb.lemma, 'past')
          : undefined,
    },
    hit: 'I ⟦have seen→saw⟧ her yesterday.',
    miss: 'I have known her since yesterday.',
  },
  {
    words: [SUBJECT_PRONOUNS, anyOf(BASE_FORM, S_FORM)],
    when: AFTER_PAST_TIME,
    before: not(PERSON, 'it, that'),
    unless: [{ before: [anyWords(4), anyOf(PAST_FORM, ING_FORM, 'was, were')] }],
    mend: inForm('past'),
    hit: 'Yesterday I ⟦go→went⟧ to the bank.',
    miss: 'Yesterday I think we won.',
  },
  {
    words: [
      SUBJECT_PRONOUNS,
      anyOf(formOf('go, come, see, meet, buy, visit, arrive, eat, take, send, call, finish, start, move')),
    ],
    after: SENTENCE_START,
    when: AT_PAST_TIME,
    mend: { width: 1, fix: (verb) => (readingsOf(verb).past ? undefined : verbIn('past', verb)) },
    hit: 'We ⟦arrive→arrived⟧ two days ago.',
    miss: 'We arrived two days ago.',
  },
  {
    words: [anyOf('am, are, is'), anyOf('living, working, studying, waiting, learning')],
    after: SUBJECT_PRONOUNS,
    before: [optional('in'), OBJECT_OR_PLACE, 'since', anyOf(NUMBER, 'last, yesterday')],
    mend: { width: 2, fix: (be, verb) => `${be.lower === 'is' ? 'has' : 'have'} been ${verb.text}` },
    hit: 'I ⟦am living→have been living⟧ here since 2019.',
    miss: 'I am working here since they asked me.',
  },
  {
    words: anyOf('am, is'),
    after: anyOf('i, he, she'),
    before: ['born', anyOf('in, on'), anyOf(NUMBER)],
    mend: replacing('was'),
    hit: 'I ⟦am→was⟧ born in 1990.',
    miss: 'She is born to lead.',
  },
  {
    words: 'have',
    after: 'i',
    before: [NUMBER, 'years old', CLAUSE_END],
    mend: replacing('am'),
    hit: 'I ⟦have→am⟧ 30 years old.',
    miss: 'I have 30 years of practice.',
  },
  {
    words: 'how',
    before: [
      anyOf('does, do, did, it, they'),
      anyOf(PRONOUN, 'this, that, looks, look'),
      optional(anyOf('look')),
      'like',
      CLAUSE_END,
    ],
    when: [{ before: [anyWords(2), anyOf('look, looks'), 'like'] }],
    mend: replacing('what'),
    hit: '⟦How→What⟧ does it look like?',
    miss: 'How does it look?',
  },
  {
    words: [
      anyOf('where, what, when, who, why, how'),
      anyOf('is, are, was, were, can, should'),
      anyOf(SUBJECT_PRONOUNS, 'it, you'),
    ],
    after: [anyOf("don't, not, didn't, you"), anyOf('know, understand, remember')],
    when: [{ before: CLAUSE_END }, { before: anyOf(SURE_VERB, 'do') }],
    mend: { width: 2, fix: (verb, subject) => `${subject.text} ${verb.text}` },
    hit: "I don't know where ⟦is it→it is⟧.",
    miss: "I don't know what is in it.",
  },
  {
    words: ['the same', optional(NOUN), anyOf('than, like')],
    before: anyOf(OBJECT_START, 'mine, yours, before'),
    after: anyOf(isFormOfBe, FINITE_HAVE),
    unless: [{ after: [anyOf(COMPARATIVE), anyWords(8)] }],
    mend: replacing('as'),
    hit: 'My bag is the same ⟦than→as⟧ yours.',
    miss: 'More bags are the same than before.',
  },
  {
    words: [
      'as',
      allOf(anyOf(ADJECTIVE, 'much, many, well'), not(COMPARATIVE, endingIn('er'), 'different')),
      'than',
    ],
    unless: [{ after: [anyOf(COMPARATIVE), anyWords(8)] }],
    mend: replacing('as'),
    hit: 'It is not as cold ⟦than→as⟧ before.',
    miss: 'It is seen as colder than before.',
  },
  {
    words: ['for', 'to'],
    before: SURE_VERB,
    after: anyOf(NOUN, 'here, there'),
    unless: [{ after: [anyOf(WH_WORDS, 'to'), anyWords(4)] }],
    mend: KEEP_SECOND,
    hit: 'I came here ⟦for to→to⟧ learn.',
    miss: 'It is what we asked for to begin with.',
  },
  {
    words: [formOf('go, come, return, arrive, get'), 'to'],
    before: [anyOf('home, there, here'), anyOf(SENTENCE_END, 'after, early, late, now, yesterday')],
    unless: [{ before: anyOf('there, here'), after: not('will, to') }, { after: anyOf('we, you, to') }],
    mend: KEEP_FIRST,
    hit: 'I ⟦went to→went⟧ home early.',
    miss: 'I went to home games.',
  },
  {
    words: [
      formOf('make, let'),
      anyOf('me, us, him, them, people, everyone, someone, others, children'),
      'to',
    ],
    before: anyOf(SURE_VERB, 'be, do'),
    unless: [
      {
        after: not(NOUN, 'it, this, that, will, can, to', MID_ADVERB),
        before: anyOf('be, keep, sell, give, show'),
      },
      { before: ['be', PARTICIPLE] },
      { after: anyOf(SUBJECT_PRONOUNS, 'who'), before: not('think, feel, understand') },
    ],
    mend: KEEP_FIRST,
    hit: 'The film made ⟦people to→people⟧ think.',
    miss: 'She made tea to keep warm.',
  },
  {
    words: ['almost', PLURAL_FORM],
    after: anyOf(CLAUSE_OPENING),
    before: anyOf(SURE_VERB, 'are, have, do, like'),
    mend: { width: 2, fix: (_, noun) => `most ${noun.text}` },
    hit: '⟦Almost people→Most people⟧ like it.',
    miss: 'Almost all people like it.',
  },
  {
    words: ['most of', PLURAL],
    before: not(NOUN, "'"),
    mend: KEEP_SECOND,
    unless: [{ after: 'the' }],
    hit: 'Most ⟦of people→people⟧ like it.',
    miss: 'Make the most of things.',
  },
  {
    words: ['no', 'any'],
    after: anyOf(FINITE_BE, FINITE_HAVE),
    before: anyOf(NOUN, ADJECTIVE),
    mend: KEEP_FIRST,
    hit: 'There is ⟦no any→no⟧ milk.',
    miss: 'If the answer is no, any seat will do.',
  },
  {
    words: [anyOf('wait, waiting, waited'), anyOf('me, us, him')],
    before: not('out'),
    mend: inserting('for'),
    hit: 'Please ⟦wait me→wait for me⟧ here.',
    miss: 'They will wait us out.',
  },
  {
    words: anyOf('in, at'),
    before: [anyOf('monday, tuesday, wednesday, thursday, friday, saturday, sunday'), SENTENCE_END],
    after: anyOf(formOf('meet, leave, arrive, start, open'), 'you'),
    mend: replacing('on'),
    hit: 'We leave ⟦at→on⟧ Monday.',
    miss: 'The form is due in Monday.',
  },
  {
    words: 'on',
    before: [({ text }) => /^(?:19|20)\d\d$/.test(text), CLAUSE_END],
    after: anyOf('born, founded, built, died, published, married, graduated, established'),
    mend: replacing('in'),
    hit: 'She was born ⟦on→in⟧ 1990.',
    miss: 'The book dwells on 1990.',
  },
];

export const learnerPhrase: SentenceRule = {
  id: 'unidiomatic-phrase',
  pass: 'grammar',
  title: 'Not how English says it',
  explanation:
    'Some wordings are right in other languages and wrong in English. A length of time takes “for”, a finished time takes the simple past, a job takes “a”, and “agree” is a verb by itself.',
  limit: 'It knows a list of common cases.',
  flags: [
    { text: 'She has worked here ⟦since⟧ two years.', fix: 'for' },
    { text: 'We ⟦are agree⟧ with you.', fix: 'agree' },
    { text: 'We ⟦have visited⟧ him last week.', fix: 'visited' },
  ],
  leaves: ['She has worked here since May.', 'We have met him in the last week.'],
  checkSentence: checkMisfits(
    [...LEARNER_PHRASES, ...VERB_PATTERNS, ...CLAUSE_PATTERNS, ...NOUN_PATTERNS],
    (fix) => `English says “${fix}” here.`,
  ),
};
