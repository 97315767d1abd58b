// Verbs in a construction that they do not take.
import { conjugate } from '../../../../../english/inflect.js';
import {
  CLAUSE_OPENING,
  HAVE,
  ING_VERB,
  MODAL,
  OBJECT_START,
  PARTICIPLE,
  PERSON,
  PREPOSITION,
} from '../../../../../english/patterns/classes.js';
import { BASE_FORM, PLURAL_FORM, SURE_VERB } from '../../../../../english/patterns/forms.js';
import { allOf, anyOf, anyWords, formOf, not, optional } from '../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  CLAUSE_END,
  CLAUSE_START,
  NOUN,
  PRONOUN,
  VERB,
} from '../../../../../english/patterns/tags.js';
import { canBeAdjective, canBeNoun } from '../../../../../english/readings.js';
import {
  INDEFINITES,
  isFormOfBe,
  MODALS,
  OBJECT_PRONOUNS,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../english/word-classes.js';
import { inForm, KEEP_FIRST, KEEP_SECOND, verbIn, type Mend, type Misfit } from './misfit.js';

const PLAIN_VERB = anyOf(SURE_VERB, 'be, do, have, use, run, put, read, come');
/** The helping verb may end a clause of its own: "we did what we could to help". */
const IN_RELATIVE = { after: [anyOf(WH_WORDS, INDEFINITES, NOUN, 'all, as, if, that, best, those'), PERSON] };
const NEVER_PASSIVE = anyOf(
  'happened, occurred, existed, died, appeared, disappeared, consisted, belonged, seemed, arisen, remained',
);

/** Turns "to see" into "of seeing", or with no preposition into "seeing". */
const asGerund = (preposition = ''): Mend => ({
  width: 2,
  fix: (_to, verb) => `${preposition} ${conjugate(verb.lower, 'ing')}`.trim(),
});

export const VERB_PATTERNS: Misfit[] = [
  {
    words: [anyOf(MODALS, 'do, does, did'), 'not', 'to'],
    after: anyOf(PERSON, 'who, it, people'),
    before: PLAIN_VERB,
    unless: [IN_RELATIVE],
    mend: KEEP_FIRST,
    hit: 'We will ⟦not to→not⟧ go.',
    miss: 'We did what we could not to laugh.',
  },
  {
    words: [anyOf("don't, doesn't, didn't"), 'to'],
    before: PLAIN_VERB,
    unless: [IN_RELATIVE],
    mend: KEEP_FIRST,
    hit: "I ⟦don't to→don't⟧ know.",
    miss: "Tell those you don't to leave.",
  },
  {
    words: [
      anyOf('is, are, am'),
      'not',
      anyOf('exist, have, know, want, need, understand, belong, depend, mean, seem'),
    ],
    after: anyOf('he, she, it, we, they, you, people'),
    unless: [{ before: anyOf(CLAUSE_END, 'to, but, that') }],
    mend: { width: 3, fix: (be, _not, verb) => `${be.lower === 'is' ? 'does' : 'do'} not ${verb.text}` },
    hit: 'She ⟦is not have→does not have⟧ a car.',
    miss: 'He is not mean to us.',
  },
  {
    words: [anyOf('was, were'), NEVER_PASSIVE],
    unless: [{ after: [anyOf(WH_WORDS, 'that, there, as'), anyWords(2)] }],
    mend: { width: 2, fix: (_be, verb) => verbIn('past', verb) },
    hit: 'The crash ⟦was happened→happened⟧ at noon.',
    miss: 'What there was disappeared.',
  },
  {
    words: [anyOf('is, are'), anyOf('consisted, belonged, existed')],
    unless: [{ after: [anyOf(WH_WORDS, 'there, as'), anyWords(2)] }],
    mend: { width: 2, fix: (be, verb) => verbIn(be.lower === 'is' ? 'third' : 'base', verb) },
    hit: 'The team ⟦is consisted→consists⟧ of six.',
    miss: 'What there is existed before.',
  },
  {
    words: ['be', NEVER_PASSIVE],
    after: anyOf(MODAL, 'to, not'),
    mend: { width: 2, fix: (_be, verb) => verbIn('base', verb) },
    hit: 'The snow will ⟦be disappeared→disappear⟧ soon.',
    miss: 'The snow will be gone soon.',
  },
  {
    words: ['are', allOf(BASE_FORM, not(canBeAdjective), anyOf(SURE_VERB, VERB))],
    after: PLURAL_FORM,
    before: OBJECT_START,
    unless: [
      { before: 'the way' },
      {
        after: [
          anyOf(WH_WORDS, 'all, steps, options, choices, rules, commands, ways, goals, alternatives'),
          anyWords(4),
        ],
      },
    ],
    mend: KEEP_SECOND,
    hit: 'These shops ⟦are sell→sell⟧ the same bread.',
    miss: 'The options are sell the van or mend it.',
  },
  {
    words: [MODALS, optional('not'), ING_VERB],
    after: [CLAUSE_OPENING, anyOf(PERSON, 'it, people')],
    unless: [{ after: [anyOf('if, when'), PERSON] }],
    mend: inForm('base'),
    hit: 'They can ⟦deciding→decide⟧ later.',
    miss: 'If you can walking is best.',
  },
  {
    words: [
      anyOf('for, without, about, before, after, by'),
      allOf(BASE_FORM, not(canBeNoun, canBeAdjective)),
    ],
    before: anyOf(NOUN, ADJECTIVE, PRONOUN, 'to, with, about, some, more'),
    unless: [
      { before: anyOf(NOUN, 'to'), after: not('instead, thanks, you') },
      { after: anyOf(PARTICIPLE, PREPOSITION) },
      { before: anyOf(WH_WORDS, SUBJECT_PRONOUNS, 'that, you') },
    ],
    mend: inForm('ing'),
    hit: 'We grow by ⟦learn→learning⟧ new words.',
    miss: 'We talked about edit rights.',
  },
  {
    words: ['capable', 'to', PLAIN_VERB],
    mend: asGerund('of'),
    hit: 'She is capable ⟦to run→of running⟧ it.',
    miss: 'She is able to run it.',
  },
  {
    words: [formOf('succeed'), 'to', PLAIN_VERB],
    after: anyOf(PERSON, HAVE),
    mend: asGerund('in'),
    hit: 'We succeeded ⟦to find→in finding⟧ it.',
    miss: 'Plans must succeed to get funds.',
  },
  {
    words: [formOf('prevent, discourage'), anyOf(OBJECT_PRONOUNS, 'you, it, people'), 'to', PLAIN_VERB],
    unless: [{ after: anyOf(PERSON, 'to, should, must') }],
    mend: asGerund('from'),
    hit: 'The rain prevented us ⟦to go→from going⟧.',
    miss: 'We prevent it to keep costs low.',
  },
  {
    words: [formOf('have'), anyOf('difficulty, difficulties, trouble'), 'to', PLAIN_VERB],
    mend: asGerund(),
    hit: 'I have trouble ⟦to hear→hearing⟧ you.',
    miss: 'I took the trouble to ask.',
  },
  {
    words: ['worth', 'to', PLAIN_VERB],
    after: anyOf(isFormOfBe, 'not, well, really'),
    unless: [{ after: [anyOf(WH_WORDS, 'much'), anyWords(4)] }],
    mend: asGerund(),
    hit: 'It is worth ⟦to try→trying⟧.',
    miss: 'Ask what it is worth to keep it.',
  },
  {
    words: [anyOf('allows, enables, permits'), 'to', anyOf(PLAIN_VERB, BASE_FORM)],
    after: anyOf('it, this, which, that', NOUN),
    unless: [{ after: [anyOf(WH_WORDS, 'as, if, that'), anyWords(1), NOUN] }],
    mend: asGerund(),
    hit: 'The app allows ⟦to send→sending⟧ files.',
    miss: 'Use the time that the law allows to reply.',
  },
  {
    words: ['instead', 'to', PLAIN_VERB],
    after: CLAUSE_START,
    mend: asGerund('of'),
    hit: 'Instead ⟦to go→of going⟧ home, we ate out.',
    miss: 'We chose instead to go home.',
  },
  {
    words: ['very', anyOf('like, love, want, enjoy, agree, need, hope, appreciate')],
    after: anyOf('i, we'),
    before: anyOf(OBJECT_START, 'to, it, this, with'),
    mend: { width: 2, fix: (_very, verb) => `really ${verb.text}` },
    hit: 'I ⟦very like→really like⟧ this town.',
    miss: 'I very much like this town.',
  },
];
