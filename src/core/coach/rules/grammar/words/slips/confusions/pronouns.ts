import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  HELPER,
  MID_ADVERB,
  MODAL,
  NAME,
  OBJECT_START,
  PHRASE_END,
  PLURAL,
  PREPOSITION,
  SUBJECT_CUE,
} from '../../../../../../english/patterns/classes.js';
import {
  BASE_FORM,
  ING_FORM,
  PAST_FORM,
  S_FORM,
  SURE_ADJECTIVE,
  SURE_NOUN,
  SURE_VERB,
} from '../../../../../../english/patterns/forms.js';
import { allOf, anyOf, endingIn, formOf, not, optional } from '../../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADVERB,
  CLAUSE_END,
  NOUN,
  SENTENCE_END,
  SENTENCE_START,
  VERB,
} from '../../../../../../english/patterns/tags.js';
import { canBeAdjective, canBeNoun } from '../../../../../../english/readings.js';
import {
  ARTICLES,
  isContentWord,
  isFormOfBe,
  OBJECT_PRONOUNS,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  WH_WORDS,
} from '../../../../../../english/word-classes.js';
import type { Slip } from '../slip.js';

/** An object may follow “you” after none of these, so a noun there is owned. */
const TAKES_ONE_OBJECT = formOf(`use, open, close, edit, update, change, add, remove, delete, create, improve,
  increase, reduce, protect, enter, check, share, install, configure, manage, organize, lose, enjoy, review`);
const NOT_OWNED =
  anyOf(`guys, folks, people, two, all, kids, girls, boys, lot, sir, madam, man, dude, mate, time,
  day, night, morning, everyday, someday, sometime, anytime`);

/** Pronouns that have lost or gained a letter. */
export const PRONOUNS: Slip[] = [
  {
    fix: { your: 'you' },
    when: [
      { after: 'thank', before: anyOf(CLAUSE_END, 'for, so, very') },
      { before: anyOf("are, were, have, don't, didn't, should, would, could, cannot, can't, won't, must") },
      { before: [anyOf('can, will, might, may'), anyOf(SURE_VERB, 'be, have, not, also, use, do, come')] },
      {
        after: anyOf(SUBJECT_CUE, WH_WORDS, 'then, on'),
        before: [optional(MID_ADVERB), anyOf(SURE_VERB, 'need'), anyOf(OBJECT_START, 'that, to, it')],
      },
      { after: anyOf(PREPOSITION, VERB, 'to'), before: SENTENCE_END },
      { after: formOf('allow, want, enable, help, ask'), before: ['to', allOf(BASE_FORM, not('do'))] },
    ],
    unless: [{ before: anyOf(NAME) }, { before: [anyOf(HELPER), anyOf('-, list, have, haves, read')] }],
    hit: 'I hope your can come.',
    miss: 'I hope your can is full.',
  },
  {
    fix: { "you're": 'you', "they're": 'they', "it's": 'it', its: 'it' },
    when: [
      {
        before: anyOf(
          "is, was, are, were, would, should, could, doesn't, don't, didn't, isn't, won't, can't, cannot, seems, depends",
        ),
      },
      { before: [anyOf('can, will, might, may, must'), anyOf(SURE_VERB, 'be, have, not')] },
    ],
    after: SUBJECT_CUE,
    unless: [{ before: anyOf(NAME, 'is, was, are, were') }],
    hit: 'I think its will be fine.',
    miss: 'I think its will is strong.',
  },
  {
    fix: { you: 'your' },
    when: [
      {
        after: anyOf(TAKES_ONE_OBJECT, 'of, in, on, from, into, at, about'),
        before: [optional(ADJECTIVE), SURE_NOUN],
      },
      {
        after: [formOf('send, give, lend, bring'), anyOf('me, us, him')],
        before: [
          optional(ADJECTIVE),
          allOf(
            canBeNoun,
            isContentWord,
            not(ING_FORM, canBeAdjective, SURE_VERB, 'care, love, agree, mind'),
          ),
          anyOf(CLAUSE_END, 'and, please'),
        ],
      },
      {
        after: anyOf('in, on, from, into'),
        before: [allOf(canBeNoun, isContentWord, not(ING_FORM, canBeAdjective, S_FORM)), SENTENCE_END],
      },
      {
        after: anyOf('to, for, with'),
        before: [optional(ADJECTIVE), allOf(SURE_NOUN, not(PLURAL)), PHRASE_END],
      },
      {
        after: anyOf(SUBJECT_CUE, WH_WORDS),
        before: [
          optional(ADJECTIVE),
          allOf(anyOf(SURE_NOUN, 'code, name, team, work, account, project, phone, file'), not(PLURAL)),
          anyOf("is, was, has, isn't, doesn't"),
        ],
      },
    ],
    unless: [
      { before: [optional(ADJECTIVE), NOT_OWNED] },
      { after: anyOf(WH_WORDS, 'that'), before: anyOf('code, name, work, file, project') },
      { after: [anyOf('those, some, many, all'), 'of'] },
    ],
    hit: 'Put it in you pocket.',
    miss: 'It is kind of you guys.',
  },
  {
    fix: { "you're": 'your' },
    before: [allOf(NOUN, not(ING_FORM)), anyOf("is, was, has, isn't, doesn't")],
    after: CLAUSE_OPENING,
    hit: "If you're oven is hot, start.",
    miss: "If you're cooking, start.",
  },
  {
    fix: { you: "you're" },
    after: anyOf('if, when, because, that, unless, what'),
    before: [optional('not'), anyOf('going, trying, looking, using, doing, interested, able')],
    unless: [{ after: [anyOf(isFormOfBe), 'that'] }],
    hit: 'Tell me if you going home.',
    miss: 'I saw you going home.',
  },
  {
    fix: { it: 'its', they: 'their', them: 'their', me: 'my', or: 'our', out: 'our' },
    after: anyOf(PREPOSITION, 'to, has, have'),
    before: ['own', anyOf(CLAUSE_END, NOUN, ADJECTIVE)],
    unless: [
      { after: anyOf('have, has, about, in, of'), before: ['own', PLURAL] },
      { after: [ADJECTIVE, 'to'] },
    ],
    hit: 'The shed stands on it own.',
    miss: 'They own a shed.',
  },
  {
    fix: { our: 'out' },
    when: [
      {
        before: anyOf('a, an, the, of, how, what, that, there, if, whether'),
        after: anyOf(VERB, ING_FORM, 'it, them'),
      },
      {
        after: anyOf(formOf('find, figure, work, turn, check, try, go, come, point'), 'it, them'),
        before: SENTENCE_END,
      },
    ],
    unless: [{ before: NAME }],
    hit: 'We figured our the answer.',
    miss: 'We checked our answer.',
  },
  {
    fix: { out: 'our' },
    after: anyOf('of, for, with, from, to, into, at'),
    before: [
      optional(ADJECTIVE),
      allOf(
        anyOf(SURE_NOUN, PLURAL, 'team, work, house'),
        not('west, east, north, south, front, back, parameter, parameters, variable, variables'),
      ),
    ],
    hit: 'Thanks to out neighbors, it is done.',
    miss: 'They came from out west.',
  },
  {
    fix: { may: 'my' },
    after: anyOf(PREPOSITION, 'to'),
    before: anyOf('own, favorite, favourite, opinion, experience, life, mind, friend, friends, head'),
    hit: 'It is one of may favorite books.',
    miss: 'The one you speak of may come.',
  },
  {
    fix: { may: 'many', man: 'many' },
    after: anyOf('of, for, with, in, on, are, as'),
    before: anyOf(PLURAL, 'other, different, others'),
    unless: [
      { after: 'of', before: anyOf('other, different') },
      { after: anyOf('as, on'), before: not('people, things, other, different') },
      { before: [PLURAL, anyOf(HELPER, VERB)] },
    ],
    hit: 'It helps in may ways.',
    miss: 'It may help.',
  },
  {
    fix: { the: 'them', then: 'them', they: 'them' },
    after: [anyOf('all, some, most, both, none, many, each, any, one'), 'of'],
    before: anyOf(SENTENCE_END, 'are, were, have'),
    hit: 'I read all of then.',
    miss: 'I read all of the books.',
  },
  {
    fix: { the: 'them' },
    after: VERB,
    before: [anyOf('to, with, from, for, into, in, on'), ARTICLE_OR_OWNER],
    hit: 'We gave the to the school.',
    miss: 'Fill in the from field.',
  },
  {
    fix: { the: 'they' },
    after: anyOf(SUBJECT_CUE, 'as'),
    before: [
      optional(MID_ADVERB),
      anyOf(allOf(SURE_VERB, not(canBeNoun)), 'know, think, wanted, said, did, do'),
      anyOf(OBJECT_START, 'to, that, it, not'),
    ],
    hit: 'I hope the understand the rule.',
    miss: 'I hope the build is done.',
  },
  {
    fix: { the: 'they' },
    after: anyOf(SUBORDINATORS, 'as, before, after, that'),
    before: [PAST_FORM, anyOf(OBJECT_START, 'it'), not(HELPER)],
    unless: [{ before: NAME }],
    hit: 'We left when the closed the bar.',
    miss: 'We left when the closed bar opened.',
  },
  {
    fix: { them: 'then' },
    after: anyOf(SENTENCE_START, 'and'),
    before: [anyOf(SUBJECT_PRONOUNS, 'you, it'), anyOf(HELPER, VERB)],
    unless: [{ after: [anyOf(OBJECT_PRONOUNS, 'you'), 'and'] }],
    hit: 'We ate and them we left.',
    miss: 'Between us and them we had ten.',
  },
  {
    fix: { they: 'there' },
    before: [anyOf('is, was'), anyOf('a, an, no, nothing, something')],
    after: CLAUSE_OPENING,
    hit: 'They is no milk.',
    miss: 'They are no trouble.',
  },
  {
    fix: { there: 'they' },
    after: anyOf(SENTENCE_START, 'because, if, when'),
    before: [anyOf('want, wanted, think, know, said, decided'), anyOf('to, that')],
    hit: 'Ask if there want to come.',
    miss: 'People there want to come.',
  },
  {
    fix: { there: "they're" },
    after: anyOf('what, where, how, why'),
    before: anyOf('doing, going, coming, saying, talking, trying, looking, thinking'),
    hit: 'I know what there doing.',
    miss: 'I was there doing the rounds.',
  },
  {
    fix: { there: 'their' },
    after: formOf('make, work, find, lose, fight'),
    before: ['way', anyOf('through, to, into, home, back, up, out')],
    hit: 'They made there way home.',
    miss: 'We got there way too late.',
  },
  {
    fix: { their: 'there' },
    when: [
      { after: MODAL, before: 'be' },
      { after: anyOf('out, over, up, down'), before: anyOf('that, who, and, but', ',') },
    ],
    hit: 'Will their be cake?',
    miss: 'Will their cake be ready?',
  },
  {
    fix: { use: 'us' },
    when: [
      { after: anyOf('allows, enables, gives, tells, lets'), before: anyOf('to, know, a, an, the') },
      { after: 'let', before: 'know' },
    ],
    unless: [{ after: 'lets', before: ARTICLES }],
    hit: 'Please let use know.',
    miss: 'It allows use of the hall.',
  },
  {
    fix: { his: 'this' },
    after: SENTENCE_START,
    before: [anyOf('means, allows, makes, gives'), anyOf(OBJECT_START, 'that, it, you')],
    hit: 'His makes it easy.',
    miss: 'His means are small.',
  },
  {
    fix: { lets: "let's" },
    after: ',',
    before: [optional(anyOf(ADVERB, MID_ADVERB)), anyOf(SURE_VERB, 'start, talk, be')],
    unless: [{ before: 'go of' }],
    hit: 'With that in mind, lets begin.',
    miss: 'The app, in turn, lets people share.',
  },
  {
    fix: { its: "it's" },
    before: [allOf(SURE_ADJECTIVE, not('own')), anyOf('to, that, for, because, if, when')],
    after: not(PREPOSITION, VERB, 'to'),
    unless: [{ before: anyOf(endingIn('est'), 'most, last, first, next') }],
    hit: 'At times its useful to rest.',
    miss: 'It did its utmost to help.',
  },
];
