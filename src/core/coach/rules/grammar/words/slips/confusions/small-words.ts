import {
  ARTICLE_OR_OWNER,
  BARE_VERB_CUE,
  COMPARATIVE,
  HAVE,
  IS_OR_HAS,
  MID_ADVERB,
  MODAL,
  NAME,
  NEGATED_HELPER,
  OBJECT_START,
  PARTICIPLE,
  PERIOD,
  PERSON,
  PHRASE_END,
  PLURAL,
  POSSIBLE_VERB,
  PREPOSITION,
  SEVERAL,
  STATE,
  THINKING,
  VERB_CUE,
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
  SENTENCE_START,
  SYMBOL,
  VERB,
} from '../../../../../../english/patterns/tags.js';
import {
  ARTICLES,
  FINITE_DO,
  INDEFINITES,
  isFormOfBe,
  OBJECT_PRONOUNS,
  POSSESSIVES,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../../english/word-classes.js';
import type { Slip } from '../slip.js';

/** A comparative happens to stand before a true “then”. */
const THEN_AS_NEXT = [
  { after: ['if', PRONOUN, isFormOfBe, anyOf(ADJECTIVE, ADVERB)], before: PERSON },
  { after: [anyOf('the, each, an'), 'other'] },
  { after: ['or', anyOf('more, less, fewer, better, higher, lower, greater')] },
];

/** The words before it call for “to”. */
const TO_AS_PREPOSITION = [
  { after: [anyOf(POSSESSIVES, 'the, a'), 'way'] },
  { after: ['from', anyOf(ADJECTIVE, ADVERB)] },
  { after: formOf('amount, come, lead, add, agree, listen, contribute') },
];

/** Short grammatical words that sound alike. */
export const SMALL_WORDS: Slip[] = [
  {
    fix: { then: 'than' },
    when: [
      {
        after: allOf(COMPARATIVE, not('other')),
        before: anyOf(
          OBJECT_START,
          NUMBER,
          INDEFINITES,
          ADJECTIVE,
          NOUN,
          `that, those, this, ever, usual, expected, before, any, one, half, to, in, most,
          others`,
        ),
      },
      { after: [anyOf(isFormOfBe, 'much, far, even, way'), COMPARATIVE], before: not(CLAUSE_END) },
      {
        after: COMPARATIVE,
        before: [PERSON, anyOf(FINITE_DO, MODAL, IS_OR_HAS, HAVE, 'thought, expected'), CLAUSE_END],
      },
      {
        after: allOf(
          endingIn('er'),
          anyOf(ADJECTIVE, ADVERB),
          not('other, later, earlier, after, ever, never, over, together, however, further'),
        ),
        before: anyOf(OBJECT_PRONOUNS, INDEFINITES, 'ever, usual, expected, before, any, most'),
      },
    ],
    unless: THEN_AS_NEXT,
    hit: 'The train is faster then the bus.',
    miss: 'If it is better then we ship it.',
  },
  {
    fix: { then: 'than' },
    when: [
      { after: 'rather' },
      { after: [anyOf('more, less'), anyOf(ADJECTIVE, ADVERB)], before: not(CLAUSE_END) },
      { after: 'other', before: anyOf(OBJECT_START, 'that') },
      {
        after: [anyOf('more, less, fewer'), NOUN],
        before: anyOf(OBJECT_PRONOUNS, NUMBER, 'ever, usual, before, any'),
      },
      { after: anyOf('more, less'), before: anyOf(SYMBOL, NUMBER) },
    ],
    unless: THEN_AS_NEXT,
    hit: 'It was more useful then the manual.',
    miss: 'Add three or more then the total is shown.',
  },
  {
    fix: { than: 'then' },
    when: [
      { after: anyOf('and, but, since, until, ok, okay'), before: not(OBJECT_PRONOUNS) },
      { after: anyOf('back, by'), before: CLAUSE_END },
      { after: CLAUSE_START, before: anyOf(PERSON, MODAL, 'again') },
      { after: anyOf('if, just, only, even'), before: PERSON },
    ],
    unless: [
      { after: [COMPARATIVE, 'and'] },
      { after: ',', before: MODAL },
      { before: ['you', anyOf(CLAUSE_END, 'for, so, very')] },
    ],
    hit: 'We ate and than we left.',
    miss: 'It is later than we thought.',
  },
  {
    fix: { that: 'than' },
    when: [
      { after: anyOf('more, less, fewer'), before: anyOf(NUMBER, 'half, ever, usual, enough') },
      { after: 'rather', before: endingIn('ing') },
      {
        after: anyOf('better, worse, higher, lower, larger, smaller, bigger, faster'),
        before: [anyOf('ever, usual, expected, before'), PHRASE_END],
      },
    ],
    unless: [{ after: [anyOf('the, any, once'), 'more'] }],
    hit: 'It took more that ten days.',
    miss: 'The more that ten of us argue, the less we do.',
  },
  {
    fix: { to: 'too' },
    when: [
      {
        after: anyOf(isFormOfBe, 'way, far, much, not, bit, little'),
        before: [
          anyOf(`much, many, late, early, soon, big, small, hard, bad, expensive, long, far, often,
          high, low, hot, cold, good, busy, young, old, difficult, easy, tired, large, short,
          fast`),
          anyOf(CLAUSE_END, 'to, for, of'),
        ],
      },
      { after: anyOf('way, far'), before: [allOf(anyOf(ADJECTIVE, 'much, many'), not(POSSIBLE_VERB)), NOUN] },
      {
        after: anyOf(isFormOfBe, formOf('get, seem')),
        before: [allOf(ADJECTIVE, not(POSSIBLE_VERB, endingIn('ed'))), anyOf(CLAUSE_END, 'to, for')],
      },
      { after: isFormOfBe, before: [anyOf('close, slow, dry, narrow'), anyOf('to, for')] },
      { after: CLAUSE_START, before: 'bad' },
    ],
    unless: TO_AS_PREPOSITION,
    hit: 'The soup is to hot to eat.',
    miss: 'The talks came to little.',
  },
  {
    fix: { to: 'too' },
    when: [
      {
        after: [formOf('waste, spend, have, know, eat, drink, cost, take, pay, worry'), optional('up')],
        before: anyOf('much, many'),
      },
      {
        after: anyOf(VERB, OBJECT_PRONOUNS, 'it, you'),
        before: [anyOf('much, often, quickly, late, soon'), SENTENCE_END],
      },
    ],
    unless: TO_AS_PREPOSITION,
    hit: 'We spent to much on rent.',
    miss: 'It did not amount to much.',
  },
  {
    fix: { to: 'too' },
    when: [
      { after: [CLAUSE_START, anyOf('me, you')], before: SENTENCE_END },
      { after: ',', before: SENTENCE_END },
      { after: [isFormOfBe, anyOf('great, good, nice, fine, fun')], before: SENTENCE_END },
      {
        after: [
          isFormOfBe,
          allOf(
            ADJECTIVE,
            not(
              STATE,
              endingIn('ed'),
              endingIn('ing'),
              `close, similar, due, next, prone, subject, open, equal, willing, about, meant,
          bound, eager, reluctant`,
            ),
          ),
        ],
        before: SENTENCE_END,
      },
    ],
    hit: 'The cake was good to.',
    miss: 'Come along if you are able to.',
  },
  {
    fix: { too: 'to' },
    when: [
      { before: anyOf(OBJECT_START, 'be, do, go, get, have, make, see, know, take, say') },
      {
        after: anyOf(formOf('want, need, go, try, have, use'), 'able, due, according, supposed'),
        before: allOf(POSSIBLE_VERB, not(ADJECTIVE, ADVERB)),
      },
    ],
    unless: [{ after: anyOf(PERSON, OBJECT_PRONOUNS, NOUN, PROPER_NOUN, 'it, this, that, they', ',') }],
    hit: 'We need too leave early.',
    miss: 'We too have doubts.',
  },
  {
    fix: { two: 'to' },
    after: anyOf(formOf('want, need, try'), 'going, able'),
    before: anyOf('be, do, go, get, have, make, see'),
    hit: 'I want two go home.',
    miss: 'I want two tickets.',
  },
  {
    fix: { were: 'where' },
    when: [
      { before: anyOf(endingIn("'re"), endingIn("'ll"), "it's, there's") },
      {
        after: anyOf(NOUN, PROPER_NOUN, PREPOSITION, ','),
        before: [SUBJECT_PRONOUNS, anyOf(MODAL, FINITE_DO, IS_OR_HAS, 'had')],
      },
      { after: anyOf('at, about, from'), before: PERSON },
      {
        after: anyOf(CLAUSE_START, THINKING, NOUN, formOf('wonder, ask'), 'see, place, from, is'),
        before: [
          PERSON,
          optional(MID_ADVERB),
          anyOf(IS_OR_HAS, MODAL, FINITE_DO, 'am, have, live, go, went, need, want'),
        ],
      },
      { after: CLAUSE_START, before: anyOf('is, are, did, do, does, can, should') },
      { after: NOUN, before: [anyOf(NOUN, 'there, it'), anyOf('is, was')] },
    ],
    hit: 'I know were they have gone.',
    miss: 'Were they late again?',
  },
  {
    fix: { were: "we're" },
    when: [
      {
        after: SENTENCE_START,
        before: [
          optional(MID_ADVERB),
          anyOf('going, trying, looking, getting, gonna, doing, having, working, planning, not'),
          not(PLURAL),
        ],
      },
      { after: THINKING, before: [optional(MID_ADVERB), anyOf('going, gonna'), anyOf(POSSIBLE_VERB, 'to')] },
    ],
    hit: 'Were going to be late.',
    miss: 'Were the trains late?',
  },
  {
    fix: { where: 'were' },
    when: [
      {
        after: anyOf('we, they'),
        before: [optional(MID_ADVERB), anyOf(PARTICIPLE, STATE, ARTICLES, endingIn('ing'), 'able')],
      },
      { after: 'there', before: anyOf(SEVERAL, 'no, some, lots') },
      {
        after: anyOf(PLURAL, 'you'),
        before: [
          optional(MID_ADVERB),
          anyOf('able, going, supposed, told, given'),
          anyOf(ARTICLE_OR_OWNER, 'to, that'),
        ],
      },
    ],
    unless: [{ before: [anyOf(STATE, endingIn('ed'), 'available, possible, necessary'), CLAUSE_END] }],
    hit: 'They where waiting outside.',
    miss: 'Use plain words where possible.',
  },
  {
    fix: { "we're": 'were' },
    after: anyOf('we, they, you, there, who, which'),
    hit: "They we're late again.",
    miss: "I think we're late.",
  },
  {
    fix: { wear: 'where' },
    after: anyOf(THINKING, formOf('wonder')),
    before: anyOf(SUBJECT_PRONOUNS, 'you, it, to'),
    hit: 'I wonder wear they went.',
    miss: 'I know what to wear.',
  },
  {
    fix: { weather: 'whether' },
    when: [
      { before: 'or not' },
      {
        after: anyOf('on, about, know, see, decide, ask, wonder, sure'),
        before: [ARTICLE_OR_OWNER, optional(ADJECTIVE), NOUN, anyOf(IS_OR_HAS, MODAL)],
      },
      {
        before: [
          anyOf(PERSON, 'it, to, they, this'),
          optional(MID_ADVERB),
          anyOf(IS_OR_HAS, MODAL, VERB, HAVE),
        ],
      },
    ],
    unless: [
      { after: anyOf(ARTICLE_OR_OWNER, ADJECTIVE, NOUN, 'of, in, this, that, to'), before: not('or') },
    ],
    hit: 'Tell me weather or not you can come.',
    miss: 'In bad weather we stay home.',
  },
  {
    fix: { whether: 'weather' },
    after: anyOf('the, bad, good, cold, hot, warm, nice'),
    before: anyOf(CLAUSE_END, 'is, was, forecast, report'),
    hit: 'We were lucky with the whether.',
    miss: 'Ask whether it is open.',
  },
  {
    fix: { of: 'have' },
    after: [
      anyOf("could, would, should, must, might, couldn't, wouldn't, shouldn't, may, will"),
      optional(MID_ADVERB),
    ],
    before: anyOf(PARTICIPLE, 'liked'),
    unless: [
      {
        after: [
          anyOf(ARTICLE_OR_OWNER, ADJECTIVE, POSSESSIVES, PREPOSITION),
          anyOf('must, might, may, will'),
        ],
      },
    ],
    isSafe: true,
    hit: 'We could of walked.',
    miss: 'The will of elected members prevailed.',
  },
  {
    fix: { of: 'have' },
    after: [anyOf("could, would, should, couldn't, wouldn't, shouldn't"), optional('not')],
    before: not('course, necessity, late, all'),
    unless: [{ before: [POSSESSIVES, 'own'] }],
    hit: 'I did not go, but I should of.',
    miss: 'You could of course walk.',
  },
  {
    fix: { of: 'off' },
    when: [
      { after: formOf('take, turn, switch, shut, log, pay, kick, rip, doze'), before: SENTENCE_END },
      { after: [formOf('turn, switch, shut'), anyOf('it, them')], before: CLAUSE_END },
      { after: anyOf('better, worse'), before: anyOf(CLAUSE_END, endingIn('ing'), 'without') },
    ],
    unless: [
      { after: [anyOf(ARTICLE_OR_OWNER, ADJECTIVE, 'in'), formOf('take, turn, switch, log, kick, pay')] },
    ],
    hit: 'Please turn it of.',
    miss: 'It was an odd turn of events.',
  },
  {
    fix: { off: 'of' },
    when: [
      {
        after: anyOf(`because, instead, lots, most, some, none, kind, sort, couple, plenty, number, rest,
          front`),
        before: anyOf(OBJECT_START, 'these, those'),
      },
      { before: 'course ,' },
    ],
    unless: [{ after: [formOf('take, knock, get, cut'), anyOf('some, most')] }],
    hit: 'We stayed in because off the rain.',
    miss: 'They knocked some off the price.',
  },
  {
    fix: { know: 'now' },
    when: [
      { after: anyOf('right, by, until, for'), before: CLAUSE_END },
      { after: CLAUSE_START, before: anyOf(SUBJECT_PRONOUNS, "let's") },
    ],
    hit: 'That is all for know.',
    miss: 'That is all I know.',
  },
  {
    fix: { now: 'know' },
    when: [
      {
        after: anyOf(BARE_VERB_CUE, 'to'),
        before: anyOf(WH_WORDS, SENTENCE_END, 'if, about, whether, that'),
      },
      {
        after: [anyOf('let, lets'), anyOf('me, us')],
        before: anyOf(WH_WORDS, CLAUSE_END, 'if, about, whether'),
      },
      { after: anyOf('i, you, we'), before: [WH_WORDS, anyOf(PERSON, 'to, it')] },
    ],
    unless: [
      { after: anyOf('up, back, from, compared, close, go') },
      { after: [anyOf('up, back, compared, close, used'), 'to'] },
      { after: MODAL, before: SENTENCE_END },
    ],
    hit: 'Please let me now if it works.',
    miss: 'Up to now that has worked.',
  },
  {
    fix: { no: 'know' },
    when: [
      { after: NEGATED_HELPER, before: anyOf(WH_WORDS, CLAUSE_END, 'if, about, that') },
      { after: ['let', anyOf('me, us')], before: anyOf(WH_WORDS, 'if') },
      { after: anyOf('i, you, we'), before: WH_WORDS },
    ],
    hit: "I don't no what happened.",
    miss: 'There is no doubt about it.',
  },
  {
    fix: { know: 'no' },
    after: anyOf(IS_OR_HAS, HAVE, "there's"),
    before: anyOf('one, way, longer, idea, need, reason, more, problem'),
    unless: [
      {
        after: [anyOf(PERSON, ADVERB, NOUN, PRONOUN, 'who'), anyOf(HAVE, IS_OR_HAS)],
        before: anyOf('one, more, way'),
      },
    ],
    hit: 'I have know idea.',
    miss: 'Those who have know more than we do.',
  },
  {
    fix: { knew: 'new' },
    after: allOf(anyOf(POSSESSIVES, 'a, the, brand'), not('her')),
    before: anyOf(NOUN, ADJECTIVE),
    hit: 'We bought a knew car.',
    miss: 'We knew people there.',
  },
  {
    fix: { new: 'knew' },
    after: anyOf(SUBJECT_PRONOUNS, 'you, never'),
    before: anyOf(WH_WORDS, SUBJECT_PRONOUNS, ARTICLE_OR_OWNER, 'that, it, about'),
    unless: [{ after: [isFormOfBe, PERSON] }],
    hit: 'I new that it would rain.',
    miss: 'The new plan is better.',
  },
  {
    fix: { here: 'hear' },
    after: anyOf(BARE_VERB_CUE, 'to'),
    before: anyOf(OBJECT_PRONOUNS, 'from, about, back'),
    unless: [
      {
        after: [
          anyOf(isFormOfBe, PREPOSITION, NOUN, ADVERB, ADPOSITION, PARTICIPLE, endingIn('ing'), 'up, close'),
          'to',
        ],
      },
      { before: [anyOf('from, about, back'), NUMBER] },
    ],
    hit: 'I hope to here from you.',
    miss: 'It is a mile to here from the station.',
  },
  {
    fix: { hear: 'here' },
    when: [
      { after: anyOf(IS_OR_HAS, 'over, in, right, from, click'), before: CLAUSE_END },
      { after: CLAUSE_START, before: anyOf('is, are') },
    ],
    unless: [{ after: [anyOf('do, did'), isFormOfBe] }],
    hit: 'Put the box over hear.',
    miss: 'I could not hear.',
  },
  {
    fix: { our: 'are' },
    when: [
      { after: anyOf('we, they'), before: anyOf(ARTICLES, STATE, endingIn('ing'), 'not') },
      { after: 'there', before: anyOf('many, no, some, several') },
    ],
    unless: [{ after: anyOf(VERB, ADPOSITION) }],
    hit: 'They our not ready.',
    miss: 'We gave them our word.',
  },
  {
    fix: { are: 'our' },
    when: [
      { after: anyOf('of, for, with, from, at, in, on, to'), before: 'own' },
      { after: [CLAUSE_START, anyOf('one, some, all'), 'of'], before: NOUN },
    ],
    hit: 'We did it on are own.',
    miss: 'Some of them are late.',
  },
  {
    fix: { an: 'and' },
    before: anyOf(SUBJECT_PRONOUNS, ARTICLES, "then, so, also, you, it's, they, that, this"),
    unless: [
      { before: NAME, after: not(NOUN, VERB, ',') },
      { before: ['a', not(NOUN, ADJECTIVE, ADVERB)] },
      { after: isFormOfBe, before: ARTICLES },
    ],
    hit: 'We ate an then we left.',
    miss: 'We ate an apple.',
  },
  {
    fix: { and: 'an' },
    after: anyOf(isFormOfBe, HAVE, 'as, such, for, with'),
    before: [
      anyOf(`excellent, example, amazing, important, interesting, hour, idea, issue, opportunity,
          option, error, effort`),
      not(PREPOSITION, ADJECTIVE, NOUN),
    ],
    hit: 'That is and example.',
    miss: 'We need time and effort.',
  },
  {
    fix: { by: 'buy' },
    when: [
      {
        after: VERB_CUE,
        before: [anyOf(ARTICLE_OR_OWNER, 'it, one, some, them'), anyOf(CLAUSE_END, NOUN, ADJECTIVE)],
      },
      { after: [anyOf(formOf('want, need'), 'going, afford'), 'to'], before: not(PARTICIPLE, STATE) },
    ],
    unless: [
      { after: MODAL, before: anyOf(POSSESSIVES, 'the') },
      { after: [anyOf(WH_WORDS, AUXILIARY, 'as'), SUBJECT_PRONOUNS] },
    ],
    hit: 'We should by a ticket.',
    miss: 'We must by the end of May have a plan.',
  },
  {
    fix: { buy: 'by' },
    when: [
      { before: 'the way' },
      { after: allOf(PARTICIPLE, not(endingIn('eed'), 'had')), before: anyOf(ARTICLE_OR_OWNER, NAME) },
    ],
    unless: [
      { after: anyOf(MODAL, ARTICLE_OR_OWNER, 'to'), before: anyOf('the, a') },
      { after: [HAVE, PARTICIPLE] },
      { after: 'helped' },
    ],
    hit: 'It was written buy the editor.',
    miss: 'We had to buy the tickets.',
  },
  {
    fix: { one: 'won' },
    after: allOf(anyOf(SUBJECT_PRONOUNS, HAVE), not('have, had, has, having')),
    before: [anyOf('the, a, an'), anyOf(NOUN, ADJECTIVE)],
    hit: 'They one the first game.',
    miss: 'That is the one the coach chose.',
  },
  {
    fix: { won: 'one' },
    after: anyOf('no, only, each, every, which'),
    before: 'of',
    hit: 'Each won of them was late.',
    miss: 'They won all of them.',
  },
  {
    fix: { hour: 'our' },
    after: PREPOSITION,
    before: allOf(
      anyOf(NOUN, 'own'),
      not(PERIOD, endingIn('ing'), 'glass, hand, intervals, increments, units'),
    ),
    hit: 'We did it on hour own.',
    miss: 'We swam for an hour today.',
  },
  {
    fix: { threw: 'through' },
    after: anyOf(formOf('go, come, walk, pass, get, look, read'), 'been, way'),
    before: anyOf(ARTICLE_OR_OWNER, CLAUSE_END, 'it, this'),
    hit: 'We walked threw the park.',
    miss: 'She threw the ball.',
  },
  {
    fix: { through: 'threw' },
    after: SUBJECT_PRONOUNS,
    before: anyOf(ARTICLE_OR_OWNER, 'it, up, away, out'),
    unless: [{ after: [anyOf(isFormOfBe, 'and'), SUBJECT_PRONOUNS] }],
    hit: 'She through the ball.',
    miss: 'She walked through the park.',
  },
  {
    fix: { whit: 'with' },
    before: anyOf(OBJECT_START, 'you, it, this'),
    hit: 'Come whit me.',
    miss: 'It matters not a whit.',
  },
  {
    fix: { witch: 'which' },
    after: anyOf(NOUN, 'in, of, for, by, to', ','),
    before: anyOf(SUBJECT_PRONOUNS, 'is, are, was, were, means, makes, one, has'),
    unless: [{ after: [anyOf(ARTICLE_OR_OWNER, ADJECTIVE), optional(NOUN)] }],
    hit: 'It rained, witch was a pity.',
    miss: 'The witch was a fraud.',
  },
  {
    fix: { wood: 'would' },
    after: PERSON,
    before: anyOf('like, be, have, love, not, never'),
    hit: 'I wood like to come.',
    miss: 'The wood has dried.',
  },
];
