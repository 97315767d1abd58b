// Words that single a thing out or count it, and so settle its article.
import { COUNTABLE } from '../../../../../english/noun-classes.js';
import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  HELPER,
  PERIOD,
  PERSON,
  PHRASE_END,
  PLURAL,
  PREPOSITION,
  SUPERLATIVE,
} from '../../../../../english/patterns/classes.js';
import { SURE_ADJECTIVE } from '../../../../../english/patterns/forms.js';
import { allOf, anyOf, endingIn, formOf, not } from '../../../../../english/patterns/pattern.js';
import { ADJECTIVE, CLAUSE_END, NOUN, SENTENCE_END, VERB } from '../../../../../english/patterns/tags.js';
import { FINITE_BE, FINITE_HAVE, WH_WORDS } from '../../../../../english/word-classes.js';
import { inserting, KEEP_SECOND, WITH_ARTICLE, type Misfit } from './misfit.js';

/** What follows these begins a noun phrase. */
const GOVERNOR = anyOf(PREPOSITION, FINITE_BE, FINITE_HAVE);
const OPENER = anyOf('of, for, with, from, at, in, on, into, about, is, are, was, were, have, has, had');

export const ARTICLE_GAPS: Misfit[] = [
  {
    words: [anyOf(OPENER, formOf('use, get, do, make, take, share')), 'same'],
    before: allOf(NOUN, not('sex, day, origin, site, size')),
    unless: [{ before: [NOUN, anyOf(NOUN, '-')] }],
    mend: inserting('the'),
    hit: 'We work ⟦in same→in the same⟧ building.',
    miss: 'We pay for same day delivery.',
  },
  {
    words: [anyOf(OPENER, 'be, become'), SUPERLATIVE],
    before: [COUNTABLE, PHRASE_END],
    unless: [{ after: anyOf('award, prize, won, nominated') }],
    mend: inserting('the'),
    hit: 'It ⟦is tallest→is the tallest⟧ building in town.',
    miss: 'We are best friends.',
  },
  {
    words: [anyOf('is, was, be'), 'most'],
    before: [SURE_ADJECTIVE, allOf(NOUN, not(PLURAL)), anyOf(PHRASE_END, 'that, to')],
    unless: [{ before: anyOf('likely, probable') }, { after: anyOf(WH_WORDS) }],
    mend: inserting('the'),
    hit: 'This ⟦is most→is the most⟧ important thing in life.',
    miss: 'It is most important to rest.',
  },
  {
    words: [anyOf(OPENER, formOf('spend')), anyOf('whole, entire')],
    before: anyOf(PERIOD, 'world, country, family, time, process'),
    unless: [{ before: [NOUN, NOUN] }],
    mend: inserting('the'),
    hit: 'We slept ⟦for whole→for the whole⟧ day.',
    miss: 'We cook with whole milk.',
  },
  {
    words: [
      anyOf('in, of, from, through, via, use, using, access, accessing'),
      anyOf('internet, world, environment, past'),
    ],
    before: anyOf(SENTENCE_END, 'is, in, to, for, because, but'),
    unless: [{ after: anyOf('kind, sort, type, lack, change, choice') }],
    mend: inserting('the'),
    hit: 'It is the best job ⟦in world→in the world⟧.',
    miss: 'They play in world finals.',
  },
  {
    words: [
      anyOf('one, some, many, each'),
      'of',
      allOf(PLURAL, not('years, thanks, dozens, hundreds, thousands', endingIn('illions'))),
    ],
    after: anyOf(CLAUSE_OPENING, GOVERNOR),
    before: anyOf(HELPER, PREPOSITION, 'that, who, why'),
    unless: [{ after: anyOf('is, was'), before: anyOf('of, and') }],
    mend: inserting('the'),
    hit: 'One ⟦of reasons→of the reasons⟧ is the cost.',
    miss: 'It is a tale of two towns.',
  },
  {
    words: [
      anyOf(OPENER, formOf('get, spend, take, need, make, do, use, save, see, buy, give'), 'be, and, are'),
      'lot',
    ],
    before: 'of',
    unless: [{ after: ARTICLE_OR_OWNER }],
    mend: inserting('a'),
    hit: 'We ⟦spent lot→spent a lot⟧ of time there.',
    miss: 'We bought the lot of them.',
  },
  {
    words: ['such', COUNTABLE],
    after: anyOf(GOVERNOR, VERB),
    before: anyOf(CLAUSE_END, PERSON, 'there'),
    mend: WITH_ARTICLE,
    hit: 'Stay calm in ⟦such situation→such a situation⟧.',
    miss: 'There is no such thing.',
  },
  {
    words: ['a', anyOf('many, several')],
    before: PLURAL,
    after: anyOf(GOVERNOR, VERB),
    unless: [{ before: [PLURAL, NOUN] }],
    mend: KEEP_SECOND,
    hit: 'We stayed for ⟦a many→many⟧ years.',
    miss: 'It is a many layered cake.',
  },
  {
    words: ['the', anyOf('both, every')],
    before: anyOf(NOUN, ADJECTIVE),
    unless: [{ before: anyOf('day, method, function') }],
    mend: KEEP_SECOND,
    hit: 'I read ⟦the both→both⟧ books.',
    miss: 'I thanked the both of them.',
  },
];
