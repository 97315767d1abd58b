// Nouns and adjectives that do not fit the words of amount or degree before them.
import { articleFor } from '../../../../../english/article.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { COUNTABLE, UNCOUNTABLE } from '../../../../../english/noun-classes.js';
import {
  COMPARATIVE,
  PERSON,
  PHRASE_END,
  PLURAL,
  PREPOSITION,
} from '../../../../../english/patterns/classes.js';
import { PLURAL_FORM, SURE_ADJECTIVE } from '../../../../../english/patterns/forms.js';
import {
  allOf,
  anyOf,
  anyWords,
  endingIn,
  formOf,
  not,
  optional,
} from '../../../../../english/patterns/pattern.js';
import { ADJECTIVE, NOUN, SENTENCE_END, VERB } from '../../../../../english/patterns/tags.js';
import { DEGREE_ADVERBS, FINITE_BE, FINITE_HAVE, isFormOfBe } from '../../../../../english/word-classes.js';
import { inForm, KEEP_FIRST, KEEP_SECOND, replacing, type Mend, type Misfit } from './misfit.js';

const NO_ARTICLE = allOf(
  UNCOUNTABLE,
  not('knowledge, vocabulary, happiness, music, courage, fun, health, mail'),
);
const COUNTED = allOf(PLURAL, ({ lemma, lower }) => COUNTABLE.has(lemma) || lower === 'people');
const FEELING =
  anyOf(`relax, surprise, satisfy, excite, interest, concern, disappoint, confuse, worry, impress,
  shock, embarrass, scare, bore, tire, annoy, crowd, complicate, motivate, depress`);

/** "Important" for "importance". */
const AS_ADJECTIVE: Mend = {
  width: 1,
  fix: ({ lower }) =>
    [lower.replace(/ce$/, 't'), `${lower}ful`, `${lower}ous`, `${lower}y`].find(
      (word) => word !== lower && isWord(word),
    ),
};

export const NOUN_PATTERNS: Misfit[] = [
  {
    words: [anyOf('a, an'), allOf(ADJECTIVE, not('little, few'))],
    before: [NO_ARTICLE, anyOf(SENTENCE_END, PREPOSITION, 'to, that, so, because')],
    mend: KEEP_SECOND,
    hit: 'She gave me ⟦a good→good⟧ advice.',
    miss: 'It is a good advice column.',
  },
  {
    words: 'much',
    after: anyOf(PREPOSITION, FINITE_HAVE, 'are, so, too, as'),
    before: [COUNTED, anyOf(PHRASE_END, 'who, as, here, there')],
    mend: replacing('many'),
    hit: "We don't have ⟦much→many⟧ friends here.",
    miss: 'So much people say is untrue.',
  },
  {
    words: 'peoples',
    after: anyOf('young, old, some, most, rich, poor, older, younger'),
    before: not(NOUN, 'of', "'", '’'),
    mend: replacing('people'),
    hit: 'Many young ⟦peoples→people⟧ leave.',
    miss: 'Most peoples of the north fish.',
  },
  {
    words: 'others',
    after: anyOf(PREPOSITION, 'the, many, some, and'),
    before: [COUNTED, PHRASE_END],
    unless: [{ before: anyOf('ideas, problems, mistakes, goals, skills, decisions, projects, questions') }],
    mend: replacing('other'),
    hit: 'We trade with ⟦others→other⟧ countries.',
    miss: 'For others people come first.',
  },
  {
    words: [anyOf('very, too, so, quite'), FEELING],
    after: anyOf(isFormOfBe, formOf('feel, get')),
    before: anyOf(PHRASE_END, 'to, that, when, because, and'),
    mend: inForm('participle'),
    hit: 'We were very ⟦surprise→surprised⟧ by it.',
    miss: 'They really worry about it.',
  },
  {
    words: [anyOf('am, are, is, was, were, feel, felt'), FEELING],
    after: anyOf(PERSON, PLURAL_FORM),
    before: anyOf('about, with, by, in, at'),
    unless: [{ after: [anyOf('what, all'), anyWords(4)] }],
    mend: inForm('participle'),
    hit: 'Parents are ⟦concern→concerned⟧ about it.',
    miss: 'There is concern about it.',
  },
  {
    words: [
      anyOf('very, too'),
      anyOf(
        allOf(endingIn('nce'), NOUN),
        'success, danger, health, stress, beauty, peace, power, luck, noise',
      ),
    ],
    after: isFormOfBe,
    before: anyOf(PHRASE_END, 'to, and, because'),
    mend: AS_ADJECTIVE,
    hit: 'Sleep is very ⟦importance→important⟧ to me.',
    miss: 'It is the very essence of it.',
  },
  {
    words: 'interesting',
    after: [anyOf('i, we, he, she, they'), FINITE_BE, optional(DEGREE_ADVERBS)],
    before: ['in', not('a, person, that, their, some, many, class, conversation')],
    mend: inForm('participle'),
    hit: 'I am ⟦interesting→interested⟧ in music.',
    miss: 'They are interesting in many ways.',
  },
  {
    words: 'very',
    after: anyOf(isFormOfBe, VERB),
    before: allOf(COMPARATIVE, not('other, rather')),
    mend: replacing('much'),
    hit: 'The bus is ⟦very→much⟧ cheaper.',
    miss: 'The bus is very cheap.',
  },
  {
    words: ['so', SURE_ADJECTIVE],
    after: isFormOfBe,
    before: [COUNTABLE, PHRASE_END],
    mend: { width: 2, fix: (_so, { text }) => `such ${articleFor(text) ?? 'a'} ${text}` },
    hit: 'It was ⟦so difficult→such a difficult⟧ journey.',
    miss: 'It was so difficult a journey.',
  },
  {
    words: ['too', 'much'],
    after: isFormOfBe,
    before: [allOf(SURE_ADJECTIVE, not(COMPARATIVE, 'alike')), anyOf(SENTENCE_END, 'to, for')],
    unless: [{ after: ['there', isFormOfBe] }, { after: "there's" }],
    mend: KEEP_FIRST,
    hit: 'The flat is ⟦too much→too⟧ expensive.',
    miss: 'There is too much available for one day.',
  },
];
