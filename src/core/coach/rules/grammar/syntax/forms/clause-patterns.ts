// Clauses that lack a subject, a verb or a link, or have one twice.
import { PEOPLE } from '../../../../../english/noun-classes.js';
import {
  CLAUSE_OPENING,
  HELPER,
  PERSON,
  PLURAL,
  SEVERAL,
  STATE,
} from '../../../../../english/patterns/classes.js';
import { SURE_ADJECTIVE, SURE_VERB } from '../../../../../english/patterns/forms.js';
import { allOf, anyOf, anyWords, formOf, not, optional } from '../../../../../english/patterns/pattern.js';
import { CLAUSE_START, SENTENCE_END, SENTENCE_START, VERB } from '../../../../../english/patterns/tags.js';
import { DEGREE_ADVERBS, POSSESSIVES, SUBJECT_PRONOUNS } from '../../../../../english/word-classes.js';
import { inserting, KEEP_FIRST, KEEP_SECOND, lookedUp, replacing, type Misfit } from './misfit.js';

const OBJECT_FOR: Record<string, string> = { we: 'us', he: 'him', she: 'her', they: 'them' };
const DO_FOR: Record<string, string> = { i: 'do', we: 'do', you: 'do', they: 'do', he: 'does', she: 'does' };
const BE_FOR: Record<string, string> = {
  i: 'am',
  we: 'are',
  you: 'are',
  they: 'are',
  he: 'is',
  she: 'is',
  it: 'is',
};
const SUBORDINATE = anyOf('because, although, if, when, unless');
const PLAIN_WORD = not(',', ';', ':', '(', '—', 'and, but, not, only');

const ONE_CLAUSE = anyWords(14, PLAIN_WORD);

export const CLAUSE_PATTERNS: Misfit[] = [
  {
    words: ['but', anyOf(PERSON, 'it, there')],
    after: [SENTENCE_START, optional('even'), anyOf('although, though'), ONE_CLAUSE, ','],
    mend: KEEP_SECOND,
    hit: 'Although it rained, ⟦but we→we⟧ went out.',
    miss: 'It rained, but we went out.',
  },
  {
    words: ['so', anyOf(PERSON, 'it, there')],
    after: [SENTENCE_START, anyOf('because, since'), anyOf(PERSON, 'it, there'), ONE_CLAUSE, ','],
    unless: [{ before: formOf('seem, say, think, appear, hear') }],
    mend: KEEP_SECOND,
    hit: 'Because it rained, ⟦so we→we⟧ stayed in.',
    miss: 'It rained, so we stayed in.',
  },
  {
    words: [anyOf('because, although, unless'), anyOf('is, was')],
    before: [optional(anyOf(DEGREE_ADVERBS, 'not, more')), anyOf(STATE, SURE_ADJECTIVE)],
    mend: inserting('it'),
    hit: 'We left ⟦because was→because it was⟧ late.',
    miss: 'We left because it was late.',
  },
  {
    words: ['because', 'of'],
    before: [SUBJECT_PRONOUNS, anyOf(HELPER, VERB)],
    mend: KEEP_FIRST,
    hit: 'We left ⟦because of→because⟧ we were tired.',
    miss: 'We left because of the rain.',
  },
  {
    words: 'despite',
    before: [anyOf(SUBJECT_PRONOUNS, 'it'), HELPER],
    mend: replacing('although'),
    hit: '⟦Despite→Although⟧ it was late, we went.',
    miss: 'Despite it being late, we went.',
  },
  {
    words: anyOf('we, he, she, they'),
    after: anyOf('with, to, from, of, by, at, for', formOf('help, let, give, make, teach, allow')),
    before: anyOf(SENTENCE_END, 'to'),
    unless: [{ after: [anyOf('pronoun, word'), anyWords(3)] }],
    mend: lookedUp(OBJECT_FOR),
    hit: 'The maps help ⟦they→them⟧ to find it.',
    miss: 'It helps if they find it.',
  },
  {
    words: [anyOf('i, we, they, he, she'), 'not'],
    after: anyOf(SENTENCE_START, SUBORDINATE, 'but, so'),
    before: anyOf(SURE_VERB, 'have, like, need, agree'),
    mend: { width: 2, fix: (subject) => `${subject.text} ${DO_FOR[subject.lower]} not` },
    hit: '⟦They not→They do not⟧ know the way.',
    miss: 'Do they not know the way?',
  },
  {
    words: [
      anyOf(SUBJECT_PRONOUNS, 'it'),
      allOf(anyOf(SURE_ADJECTIVE, 'afraid, sure, happy, ready, busy'), ({ lower }) => !lower.includes('-')),
    ],
    after: anyOf(SENTENCE_START, SUBORDINATE, 'but'),
    before: anyOf(SENTENCE_END, 'to, for, of, that, about, with, because'),
    unless: [{ after: 'but', before: SENTENCE_END }],
    mend: {
      width: 2,
      fix: (subject, adjective) => `${subject.text} ${BE_FOR[subject.lower]} ${adjective.text}`,
    },
    hit: 'Call me if ⟦they angry→they are angry⟧ with you.',
    miss: 'Are they angry with you?',
  },
  {
    words: [PEOPLE, anyOf('he, she')],
    after: [CLAUSE_OPENING, POSSESSIVES],
    before: anyOf('is, was, has'),
    unless: [{ after: [anyOf('and, that'), POSSESSIVES] }],
    mend: KEEP_FIRST,
    hit: 'My ⟦father he→father⟧ is a cook.',
    miss: 'I told my father he is a good cook.',
  },
  {
    words: [anyOf('people, children, men, women'), SURE_VERB],
    after: ['there', anyOf('are, were'), optional('so'), anyOf(SEVERAL, 'some')],
    mend: inserting('who'),
    hit: 'There are many ⟦people think→people who think⟧ so.',
    miss: 'There are many people working here.',
  },
  {
    words: ['there', anyOf('have, has')],
    after: anyOf(SENTENCE_START, SUBORDINATE, 'but'),
    unless: [{ before: [anyWords(3), 'been'] }],
    mend: replacing('are'),
    when: [{ before: anyOf('many, several') }, { before: [anyOf('some, no'), PLURAL] }],
    hit: 'There ⟦have→are⟧ many shops here.',
    miss: 'The shops there have many rooms.',
  },
  {
    words: ['according', 'to', 'me'],
    after: CLAUSE_START,
    mend: replacing('in my opinion', 3),
    hit: '⟦According to me→In my opinion⟧, it is too dear.',
    miss: 'According to her, it is too dear.',
  },
];
