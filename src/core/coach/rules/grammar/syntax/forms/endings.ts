import { withEnding } from '../../../../../english/inflect.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import { OFTEN_UNCOUNTABLE } from '../../../../../english/noun-classes.js';
import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  HAVE,
  HELPER,
  MID_ADVERB,
  MODAL,
  OBJECT_START,
  PARTICIPLE,
  PERSON,
  PHRASE_END,
  PLURAL,
  PREPOSITION,
  STATE,
} from '../../../../../english/patterns/classes.js';
import {
  BASE_FORM,
  LY,
  PAST_FORM,
  S_FORM,
  SURE_ADJECTIVE,
  SURE_S_VERB,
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
  type WordTest,
} from '../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADVERB,
  CLAUSE_END,
  CLAUSE_START,
  NOUN,
  PRONOUN,
  PROPER_NOUN,
  SENTENCE_END,
  VERB,
} from '../../../../../english/patterns/tags.js';
import { canBeAdjective, canBeNoun, readingsOf } from '../../../../../english/readings.js';
import {
  ARTICLES,
  DEGREE_ADVERBS,
  FINITE_BE,
  FINITE_HAVE,
  FORMS_OF_BE,
  INDEFINITES,
  isContentWord,
  MODALS,
  QUESTION_WORDS,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../english/word-classes.js';
import type { SentenceRule } from '../../../../rule.js';
import { checkMisfits, inForm, replacing, type Mend, type Misfit } from './misfit.js';

/** They say how a thing is done, so a verb follows them and no noun. */
const MANNER =
  anyOf(`well, widely, commonly, automatically, previously, easily, poorly, closely, highly, heavily,
  properly, correctly, newly, carefully, manually, badly, tightly, loosely, frequently, explicitly, recently`);
/** Without an article, none of these is a noun or an adjective after “be”. */
const TAKES_OBJECT =
  anyOf(`use, add, build, send, call, create, store, change, update, delete, remove, replace,
  release, publish, design, base, define, test, check, install, load, save, share, display, return, pass, handle,
  manage, fix, solve, cause, limit, link, attach, list, mention, ask, require, support, cover, fill, finish, name,
  force, expect, allow, include, document, ship, host, block, report, review, sign, ignore, approve, treat, reach,
  write, make, take, give, know, show, choose, spend, pay, keep, hold, sell, tell, concern, confuse, surprise`);
/** Each is far more often meant as its adverb than as a word before a verb or an adjective. */
const WANTS_LY =
  anyOf(`easy, quick, actual, automatic, original, absolute, relative, extreme, complete, total,
  definite, usual, recent, previous, current, immediate, eventual, probable, possible, significant, particular,
  incredible, careful, proper, successful, frequent, constant, occasional, simple, slight, entire, explicit,
  manual, accidental, typical, ultimate, obvious, special, serious, effective, efficient, gradual, essential`);
/** These adverbs may go with a noun that describes another, or are adjectives too. */
const FITS_A_NOUN = anyOf(`only, early, likely, unlikely, daily, weekly, monthly, yearly, hourly, nightly,
  quarterly, kindly, purely, mostly, largely, strictly, primarily, mainly, truly, really, fully, entirely, nearly`);
const CLEFT = { after: [anyOf('do, does, did, done, doing, what, all'), anyWords(8)] };
/** The helping verb may end a clause of its own: "the ideas we have change". */
const IN_RELATIVE = {
  after: [anyOf(NOUN, WH_WORDS, INDEFINITES, 'all, that'), optional(anyOf(PERSON, 'it'))],
};
const OBJECT = anyOf(OBJECT_START, 'it, this, these');

const AS_ADVERB: Mend = { width: 1, fix: ({ lower }) => withEnding(lower, 'ly') };
const AS_ADJECTIVE: Mend = {
  width: 1,
  fix: ({ lower }) => {
    const stem = lower.slice(0, -2);
    const choices = [stem.replace(/i$/, 'y'), stem.replace(/ical$/, 'ic'), `${stem}le`, `${stem}l`];
    return choices.find((choice) => isWord(choice) && withEnding(choice, 'ly') === lower);
  },
};
const LY_ADVERB = allOf(ADVERB, endingIn('ly'), not(FITS_A_NOUN));
const BARE_NOUN: WordTest = (token) => {
  const { singular, plural, participle, ing } = readingsOf(token);
  return Boolean(singular ?? plural) && !participle && !ing && !canBeAdjective(token) && isContentWord(token);
};

export const ENDINGS: Misfit[] = [
  {
    words: [
      anyOf("i've, we've, you've, they've"),
      optional(MID_ADVERB),
      allOf(BASE_FORM, not(canBeAdjective, OFTEN_UNCOUNTABLE, 'long')),
    ],
    before: not(NOUN),
    mend: inForm('participle'),
    hit: "It is a habit I've ⟦notice→noticed⟧ lately.",
    miss: "I've work to do.",
  },
  {
    words: [
      FINITE_HAVE,
      anyOf('already, never, ever, recently, always, since, finally, previously'),
      allOf(BASE_FORM, not(canBeAdjective)),
    ],
    unless: [{ after: IN_RELATIVE.after, before: not(OBJECT) }],
    mend: inForm('participle'),
    hit: 'We have already ⟦book→booked⟧ a room.',
    miss: 'The plans we have always change.',
  },
  {
    words: [FINITE_HAVE, optional('not'), TAKES_OBJECT],
    after: anyOf(PERSON, 'it'),
    before: anyOf(OBJECT, 'to, for, from'),
    unless: [
      { after: [anyOf(NOUN, WH_WORDS, INDEFINITES, 'all'), PERSON] },
      { after: anyOf(PERSON, 'it'), before: anyOf('to, for, from, this') },
    ],
    mend: inForm('participle'),
    hit: 'She has ⟦change→changed⟧ her mind.',
    miss: 'The tools we have change our work.',
  },
  {
    words: [
      anyOf(FORMS_OF_BE, "it's, they're"),
      optional(MID_ADVERB),
      MANNER,
      allOf(BASE_FORM, not(canBeAdjective, 'worth')),
    ],
    before: anyOf(PHRASE_END, 'as, to, and, when'),
    unless: [CLEFT],
    mend: inForm('participle'),
    hit: 'The case is well ⟦document→documented⟧.',
    miss: 'The case is well worth a look.',
  },
  {
    words: [anyOf(FORMS_OF_BE), optional(MID_ADVERB), TAKES_OBJECT],
    before: anyOf(SENTENCE_END, 'by, as, to, in, on, with, from, into, for, at, when, about, using, via'),
    unless: [
      CLEFT,
      { after: anyOf('there, that, here') },
      { after: ['there', anyWords(3)] },
      { after: anyOf(FINITE_BE) },
      { before: 'in progress' },
    ],
    when: [{ before: not(SENTENCE_END) }, { after: anyOf(MODAL, HAVE, 'to') }],
    mend: inForm('participle'),
    hit: 'The town is ⟦build→built⟧ on a hill.',
    miss: 'All you do is call for help.',
  },
  {
    words: [anyOf(ARTICLES), MANNER, allOf(BASE_FORM, not(canBeAdjective, SURE_ADJECTIVE))],
    before: anyOf(NOUN, ADJECTIVE),
    unless: [{ before: anyOf(PLURAL, 'water') }],
    mend: inForm('participle'),
    hit: 'We saw a newly ⟦release→released⟧ film.',
    miss: 'It is a highly complex door.',
  },
  {
    words: [anyOf('be, been'), optional(MID_ADVERB), allOf(S_FORM, not(canBeNoun))],
    before: PHRASE_END,
    mend: inForm('participle'),
    hit: 'The file can be ⟦deletes→deleted⟧ at once.',
    miss: 'They can be friends for life.',
  },
  {
    words: [
      anyOf('need, needs, needed, try, tries, tried, how, order, ought, tend, tends'),
      'to',
      anyOf(PAST_FORM, SURE_S_VERB),
    ],
    unless: [
      { after: [anyOf(ARTICLES, WH_WORDS, 'as, if, when'), optional(PERSON)] },
      { before: anyOf('by') },
    ],
    before: anyOf(OBJECT, NOUN, ADJECTIVE, S_FORM),
    mend: inForm('base'),
    hit: 'There is no need to ⟦measured→measure⟧ flour.',
    miss: 'Send the order to trusted shops.',
  },
  {
    words: [anyOf('does, did'), optional(MID_ADVERB), SURE_S_VERB],
    after: anyOf(NOUN, PROPER_NOUN, 'it, he, she, this'),
    unless: [
      {
        after: [
          anyOf(WH_WORDS, INDEFINITES, NOUN, 'all, that, as'),
          optional(ARTICLE_OR_OWNER),
          anyOf(NOUN, PROPER_NOUN, PRONOUN, 'this'),
        ],
      },
    ],
    mend: inForm('base'),
    hit: 'If it does ⟦gets→get⟧ cold, we stop.',
    miss: 'What it does seems odd.',
  },
  {
    words: [
      anyOf('does, did, do, can, will, should, would'),
      anyOf(SUBJECT_PRONOUNS, 'it'),
      optional(MID_ADVERB),
      anyOf(S_FORM, PAST_FORM),
    ],
    after: [CLAUSE_START, optional(anyOf('so, but, and')), anyOf(QUESTION_WORDS)],
    mend: inForm('base'),
    hit: 'So why does it ⟦works→work⟧',
    miss: 'What does it cost?',
  },
  {
    words: [
      anyOf('let, lets, make, makes, made, help, helps'),
      anyOf('me, us, it, him'),
      anyOf(SURE_S_VERB, 'works, sounds'),
    ],
    unless: [
      {
        after: anyOf(NOUN, PRONOUN, 'to, that, who, which', ADVERB),
        before: not(SENTENCE_END, ADJECTIVE, 'like'),
      },
      { after: [anyOf(WH_WORDS, 'to, that'), anyWords(2)] },
    ],
    mend: inForm('base'),
    hit: 'The paint makes it ⟦looks→look⟧ new.',
    miss: 'Trying to make it takes time.',
  },
  {
    words: [anyOf('by, without'), allOf(BASE_FORM, anyOf(SURE_VERB, TAKES_OBJECT))],
    before: anyOf(OBJECT, 'any, some'),
    unless: [
      { after: anyOf(formOf('go, stop, pass, come, drop, stand, live, do')) },
      { before: [OBJECT, optional(NOUN), anyOf(HELPER, VERB)] },
      { before: ['this', NOUN] },
    ],
    mend: inForm('ing'),
    hit: 'We save time by ⟦use→using⟧ a map.',
    miss: 'By design the door is shut.',
  },
  {
    words: ['instead of', SURE_VERB],
    before: anyOf(OBJECT, PREPOSITION, 'to'),
    mend: inForm('ing'),
    hit: 'We walked instead of ⟦go→going⟧ by bus.',
    miss: 'We had tea instead of coffee.',
  },
  {
    words: [anyOf(formOf('avoid, enjoy, finish'), 'worth'), SURE_VERB],
    before: OBJECT,
    unless: [IN_RELATIVE, { after: ARTICLE_OR_OWNER }, { after: 'to' }],
    mend: inForm('ing'),
    hit: 'It is worth ⟦keep→keeping⟧ the notes.',
    miss: 'The books we enjoy tell a story.',
  },
  {
    words: [
      anyOf('a, an, every'),
      allOf(PAST_FORM, endingIn('ed'), (token) => isWord(`${readingsOf(token).past}'s`)),
    ],
    before: 'of',
    unless: [{ after: anyOf(NOUN, 'and, or') }],
    mend: inForm('base'),
    hit: 'We need a ⟦changed→change⟧ of plan.',
    miss: 'He is a changed man.',
  },
  {
    words: [anyOf('a, an, the, my, our, your, their, its'), LY_ADVERB],
    before: [BARE_NOUN, not(NOUN, ADJECTIVE, PROPER_NOUN, '-')],
    mend: AS_ADJECTIVE,
    hit: 'Take a ⟦quickly→quick⟧ look at it.',
    miss: 'It is a quickly drawn map.',
  },
  {
    words: [
      anyOf(FINITE_BE, "it's"),
      optional(DEGREE_ADVERBS),
      anyOf('easily, importantly, safely, difficultly'),
    ],
    before: ['to', BASE_FORM],
    mend: AS_ADJECTIVE,
    hit: 'It is very ⟦easily→easy⟧ to lose.',
    miss: 'It is easily lost.',
  },
  {
    words: [anyOf(MODALS, SUBJECT_PRONOUNS), WANTS_LY],
    before: anyOf(SURE_VERB, TAKES_OBJECT, 'be, have'),
    unless: [
      { after: anyOf(FINITE_BE, WH_WORDS, ARTICLE_OR_OWNER, CLAUSE_START), before: not(SURE_VERB) },
      { before: [BASE_FORM, anyOf(NOUN, 'be')] },
    ],
    mend: AS_ADVERB,
    hit: 'You can ⟦easy→easily⟧ find the way.',
    miss: 'You can complete change requests.',
  },
  {
    words: [anyOf(FORMS_OF_BE, FINITE_HAVE, "it's"), WANTS_LY],
    before: [anyOf(PARTICIPLE, SURE_ADJECTIVE, STATE), anyOf(PHRASE_END, 'to, than')],
    unless: [
      {
        before: anyOf(
          'enough, given, based, compared, due, provided, here, next, last, such, right, good, free, late, run, read, set, cut, thought, shot, hit, spread, split, cast, left',
        ),
      },
      { after: 'there' },
    ],
    mend: AS_ADVERB,
    hit: 'The two are ⟦complete→completely⟧ different.',
    miss: 'It is easy enough to do.',
  },
  {
    words: [
      anyOf('works, worked, working, runs, running, behaves'),
      anyOf('correct, proper, perfect, smooth, efficient, reliable, flawless'),
    ],
    before: CLAUSE_END,
    unless: [{ after: [anyOf(FINITE_BE, ARTICLE_OR_OWNER, ADJECTIVE)] }],
    mend: AS_ADVERB,
    hit: 'The lamp works ⟦proper→properly⟧.',
    miss: 'Are the works correct?',
  },
  {
    words: [
      anyOf('the, my, our, your, any'),
      optional(ADJECTIVE),
      anyOf('changed, updated, featured, issued, released, requested, resulted, commented, experienced'),
    ],
    before: anyOf(SENTENCE_END, 'to, in, of, that, are, were, i, we, you'),
    unless: [
      { before: anyOf(SENTENCE_END, 'to, in, that, i, we, you'), after: not(VERB, PREPOSITION) },
      { after: anyOf('for, to, of, among'), before: not('to, of') },
    ],
    mend: inForm('third'),
    hit: 'Save your ⟦changed→changes⟧ to the file.',
    miss: 'Save your changed file.',
  },
  {
    words: (token) =>
      token.clitic === "'s" &&
      /^[a-z]+s's$/.test(token.text) &&
      !isWord(token.text) &&
      isWord(`${token.text.slice(0, -3)}'s`),
    after: ARTICLE_OR_OWNER,
    mend: { width: 1, fix: ({ text }) => `${text.slice(0, -3)}'s` },
    hit: "It is the ⟦companions's→companion's⟧ room.",
    miss: "It is the boss's room.",
  },
  {
    words: [
      anyOf(FINITE_BE, "i'm, we're, you're, they're"),
      optional(MID_ADVERB),
      anyOf('go, try, look, talk, wait, come, get, think, plan, hope, start'),
    ],
    after: anyOf(PERSON, CLAUSE_OPENING),
    before: anyOf('to, for, at, about, on'),
    unless: [CLEFT, { after: anyOf('that, and, but', ',') }],
    mend: inForm('ing'),
    hit: 'We are ⟦look→looking⟧ for a flat.',
    miss: 'All we do is look for flats.',
  },
  {
    words: [
      anyOf('get, gets, got, getting'),
      anyOf(
        'start, confuse, excite, involve, distract, frustrate, marry, bore, overwhelm, annoy, pay, use, block, ignore, reject, delete',
      ),
    ],
    before: anyOf(CLAUSE_END, 'by, with, to, in, about'),
    unless: [{ after: [anyOf(NOUN, WH_WORDS), PERSON] }, { before: [optional('to'), SURE_VERB] }],
    mend: inForm('participle'),
    hit: 'It is easy to get ⟦start→started⟧ with it.',
    miss: 'The jobs we get start in May.',
  },
  {
    words: [
      anyOf(FORMS_OF_BE),
      optional(anyOf(MID_ADVERB, LY)),
      allOf(PAST_FORM, (token) => !readingsOf(token).participle && !canBeNoun(token)),
    ],
    unless: [
      { after: [anyOf(WH_WORDS, 'all'), anyWords(6)] },
      { before: OBJECT_START },
      { after: anyOf(PERSON), before: not('by') },
    ],
    before: not(NOUN),
    mend: inForm('participle'),
    hit: 'The races that are ⟦ran→run⟧ here are short.',
    miss: 'Who he was came out later.',
  },
  {
    words: 'base',
    after: anyOf(PLURAL, ',', LY),
    before: 'on',
    mend: replacing('based'),
    hit: 'We change plans ⟦base→based⟧ on the weather.',
    miss: 'They built a base on the moon.',
  },
];

export const wrongEnding: SentenceRule = {
  id: 'word-ending',
  pass: 'grammar',
  title: 'Lost or stray ending',
  explanation:
    'An ending such as -ed, -ing, -ly or -s is easily lost or left behind in an edit. What remains is still a word, so a spelling check passes it.',
  limit: 'A word is flagged only where its neighbors leave room for one form.',
  flags: [
    { text: 'The method is widely ⟦use⟧ in schools.', fix: 'used' },
    { text: 'The ⟦actually⟧ price was lower.', fix: 'actual' },
  ],
  leaves: ['The method is in wide use.', 'It is a mostly empty room.'],
  checkSentence: checkMisfits(ENDINGS, (fix) => `The words around it call for “${fix}”.`),
};
