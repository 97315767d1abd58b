// Prepositions that are wrong, missing or left over only in some places.
import {
  ARTICLE_OR_OWNER,
  BARE_VERB_CUE,
  MID_ADVERB,
  NEGATED_HELPER,
  PHRASE_END,
  PLURAL,
  VERB_CUE,
} from '../../../../../english/patterns/classes.js';
import { ING_FORM } from '../../../../../english/patterns/forms.js';
import { allOf, anyOf, anyWords, formOf, not, optional } from '../../../../../english/patterns/pattern.js';
import { ADJECTIVE, CLAUSE_END, NOUN, PRONOUN, VERB } from '../../../../../english/patterns/tags.js';
import { canBeNoun } from '../../../../../english/readings.js';
import {
  DEGREE_ADVERBS,
  isFormOfBe,
  POSSESSIVES,
  SUBJECT_PRONOUNS,
  WH_WORDS,
} from '../../../../../english/word-classes.js';
import { inserting, KEEP_FIRST, replacing, type Mend, type Misfit } from './misfit.js';

const THING = anyOf(ARTICLE_OR_OWNER, 'this, these, it, them, me, us, him, you, people');
const TAKES_TO = formOf('explain, describe, suggest, recommend, propose');
const LISTENER = anyOf('me, us');

/** Turns "me the rule" into "the rule to me". */
const listenerLast = (width: number): Mend => ({
  width,
  fix: (listener, ...thing) => `${thing.map(({ text }) => text).join(' ')} to ${listener.text}`,
});

export const PREPOSITION_SLIPS: Misfit[] = [
  {
    words: [TAKES_TO, LISTENER, anyOf('it, this, that, something, everything')],
    before: anyOf(CLAUSE_END, 'again'),
    mend: listenerLast(2),
    hit: 'Can you explain ⟦me this→this to me⟧?',
    miss: 'They describe us that way.',
  },
  {
    words: [TAKES_TO, LISTENER, ARTICLE_OR_OWNER, allOf(canBeNoun, not('way'))],
    before: anyOf(CLAUSE_END, 'again'),
    mend: listenerLast(3),
    hit: 'Please explain ⟦me the rule→the rule to me⟧.',
    miss: 'They describe us the same way.',
  },
  {
    words: [formOf('explain'), LISTENER],
    unless: [
      { before: anyOf(CLAUSE_END, 'to, away, as') },
      { before: [anyOf('it, this, that, something, everything'), anyOf(CLAUSE_END, 'again')] },
      { before: [ARTICLE_OR_OWNER, canBeNoun, anyOf(CLAUSE_END, 'again')] },
    ],
    mend: inserting('to'),
    hit: 'Please ⟦explain me→explain to me⟧ how it works.',
    miss: 'No theory can explain us.',
  },
  {
    words: [anyOf('affect, influence'), anyOf('on, to')],
    after: anyOf(BARE_VERB_CUE, SUBJECT_PRONOUNS),
    before: THING,
    unless: [{ before: [THING, anyOf('large, great, extent, degree, same')] }],
    mend: KEEP_FIRST,
    hit: 'The rain will ⟦affect on→affect⟧ the game.',
    miss: 'It has an influence on the game.',
  },
  {
    words: [anyOf('contact, marry'), 'with'],
    after: anyOf(BARE_VERB_CUE, 'please'),
    before: anyOf('me, us, him, her, them, you'),
    mend: KEEP_FIRST,
    hit: 'Please ⟦contact with→contact⟧ me.',
    miss: 'Stay in contact with me.',
  },
  {
    words: [anyOf('lack, lacks'), 'of'],
    after: anyOf(SUBJECT_PRONOUNS, NEGATED_HELPER, 'it, who'),
    unless: [{ after: [anyOf(isFormOfBe, VERB), 'it'] }],
    mend: KEEP_FIRST,
    hit: 'They ⟦lack of→lack⟧ money.',
    miss: 'There is a lack of money.',
  },
  {
    words: [formOf('consider'), 'about'],
    before: anyOf(THING, WH_WORDS, ING_FORM),
    after: anyOf(VERB_CUE, isFormOfBe),
    mend: KEEP_FIRST,
    hit: 'We must ⟦consider about→consider⟧ the cost.',
    miss: 'We considered about ten plans.',
  },
  {
    words: ['trust', 'on'],
    after: anyOf(VERB_CUE, MID_ADVERB),
    before: anyOf('me, us, him, her, them, it, you'),
    mend: KEEP_FIRST,
    hit: 'You can ⟦trust on→trust⟧ him.',
    miss: 'We built trust on it.',
  },
  {
    words: [formOf('focus, concentrate'), anyOf('in, at, to')],
    after: anyOf(VERB_CUE, 'to'),
    before: anyOf(POSSESSIVES, 'one, what'),
    unless: [
      { before: anyOf('one, what'), after: not('to') },
      { before: [POSSESSIVES, anyOf('room, office, class, classes, own')] },
    ],
    mend: replacing('on'),
    hit: 'We must focus ⟦in→on⟧ our work.',
    miss: 'I cannot focus in my room.',
  },
  {
    words: [anyOf('effect, effects, impact, influence'), 'to'],
    after: [formOf('have, make'), optional(anyOf('a, an, no')), optional(ADJECTIVE)],
    before: anyOf(ARTICLE_OR_OWNER, 'people, them, us'),
    mend: replacing('on'),
    hit: 'It has a bad effect ⟦to→on⟧ our health.',
    miss: 'She has the influence to stop it.',
  },
  {
    words: [formOf('spend'), optional(anyOf('much, more, less, their, my, our, your')), 'money', 'for'],
    before: anyOf(PLURAL, ING_FORM),
    unless: [{ before: anyOf('years, months, weeks, days, others, reasons') }],
    mend: replacing('on'),
    hit: 'We spend money ⟦for→on⟧ books.',
    miss: 'We spent money for years.',
  },
  {
    words: [anyOf('similar, related, identical'), 'with'],
    after: anyOf(isFormOfBe, DEGREE_ADVERBS, 'closely'),
    before: THING,
    unless: [{ after: [anyOf('it, things, situation'), isFormOfBe] }, { after: "it's" }],
    mend: replacing('to'),
    hit: 'My plan is similar ⟦with→to⟧ your plan.',
    miss: 'It is similar with the trains.',
  },
  {
    words: [anyOf('proud, ashamed, jealous, scared'), anyOf('about, from')],
    after: anyOf(isFormOfBe, DEGREE_ADVERBS),
    before: anyOf('me, us, him, her, them, you'),
    mend: replacing('of'),
    hit: 'We are proud ⟦about→of⟧ you.',
    miss: 'She was scared from the start.',
  },
  {
    words: [anyOf('familiar, acquainted, compatible'), anyOf('of, about')],
    after: anyOf(isFormOfBe, DEGREE_ADVERBS),
    before: THING,
    unless: [{ after: [WH_WORDS, anyWords(2)] }],
    mend: replacing('with'),
    hit: 'I am familiar ⟦about→with⟧ the town.',
    miss: 'What is familiar about it?',
  },
  {
    words: 'in',
    after: anyOf(VERB, NOUN, PRONOUN),
    before: ['the internet', PHRASE_END],
    unless: [
      { after: anyOf(formOf('interest, believe, participate, invest, trust, change'), 'faith, investment') },
    ],
    mend: replacing('on'),
    hit: 'I read it ⟦in→on⟧ the internet.',
    miss: 'They invest in the internet.',
  },
];
