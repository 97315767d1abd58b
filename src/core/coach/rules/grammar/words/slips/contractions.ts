import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  MID_ADVERB,
  NAME,
  PERSON,
  PHRASE_END,
  POSSIBLE_VERB,
  SUBJECT_CUE,
} from '../../../../../english/patterns/classes.js';
import { allOf, anyOf, not, optional } from '../../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADPOSITION,
  CLAUSE_END,
  NOUN,
  SENTENCE_START,
  VERB,
} from '../../../../../english/patterns/tags.js';
import { isFormOfBe, POSSESSIVES } from '../../../../../english/word-classes.js';
import { withApostrophe, type Slip } from './slip.js';

/** Words that have lost or gained an apostrophe. */
export const CONTRACTIONS: Slip[] = [
  {
    fix: withApostrophe(`don't, doesn't, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't,
          couldn't, wouldn't, shouldn't, mustn't, needn't, ain't, I've, you've, we've,
          they've, could've, would've, should've, might've, must've, who've, you're, they're,
          you'll, they'll, it'll, that'll, who'll, you'd, they'd, it'd, he'd, who'd, that's,
          there's, here's, who's, she's, he's, o'clock, ma'am, children's, men's, women's,
          today's, tonight's, someone's, everyone's, anyone's, somebody's, everybody's,
          anybody's, nobody's, else's`),
    hit: 'We dont have a key.',
  },
  {
    fix: withApostrophe("what's, where's, how's, tomorrow's, yesterday's"),
    unless: [
      { after: anyOf(ARTICLE_OR_OWNER, ADJECTIVE, 'and, many', ','), before: anyOf(PHRASE_END, 'and, of') },
    ],
    hit: 'I know whats wrong.',
    miss: 'Consider the whats and whys.',
  },
  {
    fix: withApostrophe("I'm"),
    after: not(ARTICLE_OR_OWNER, ADPOSITION),
    before: not(NAME, CLAUSE_END),
    hit: 'I think im late.',
    miss: 'Send it in an im later.',
  },
  {
    fix: withApostrophe("I'll"),
    when: [
      { after: anyOf(SUBJECT_CUE, 'then, now'), before: [optional(MID_ADVERB), allOf(VERB, POSSIBLE_VERB)] },
      {
        after: anyOf(SUBJECT_CUE, 'then, now'),
        before: [
          optional(MID_ADVERB),
          anyOf('be, have, go, do, get, take, try, see, make, let, give, call, send, check, look'),
        ],
      },
    ],
    unless: [{ after: [ADJECTIVE, 'and'] }],
    hit: 'Maybe ill go tomorrow.',
    miss: 'He was ill all week.',
  },
  {
    fix: withApostrophe("I'd"),
    after: anyOf(SUBJECT_CUE, 'well, then'),
    before: [
      optional(MID_ADVERB),
      anyOf(`like, love, rather, be, have, say, go, prefer, recommend, suggest, never,
          appreciate, just`),
    ],
    unless: [{ after: [NOUN, anyOf('and', ',')] }],
    hit: 'I think id like that.',
    miss: 'Send the id to me.',
  },
  {
    fix: withApostrophe("we'll"),
    after: SENTENCE_START,
    before: [
      optional(MID_ADVERB),
      anyOf('be, have, see, need, get, go, do, take, make, try'),
      not(PERSON, ','),
    ],
    hit: 'Well have to wait.',
    miss: 'Well, see for yourself.',
  },
  {
    fix: withApostrophe("he'll, she'll"),
    after: CLAUSE_OPENING,
    before: anyOf('be, have, never, probably, get, go, do, come, need'),
    hit: 'I asked, and shell be there.',
    miss: 'The shell is hard.',
  },
  {
    fix: withApostrophe("we'd"),
    after: CLAUSE_OPENING,
    before: anyOf('like, love, rather, be, have, better'),
    hit: 'Wed love to come.',
    miss: 'They wed in June.',
  },
  {
    fix: withApostrophe("people's"),
    after: anyOf('other, of, in'),
    before: anyOf('lives, minds, opinions, homes, time, money, attention, health, needs'),
    hit: 'It changed other peoples lives.',
    miss: 'The peoples of Europe differ.',
  },
  {
    fix: { 'each others': ["each other's", 'each other'], 'one anothers': ["one another's", 'one another'] },
    isPossessiveFirst: true,
    hit: 'We read each others work.',
  },
  {
    fix: {
      'valentines day': "Valentine's Day",
      'mothers day': "Mother's Day",
      'fathers day': "Father's Day",
      'new years eve': "New Year's Eve",
      'new years day': "New Year's Day",
    },
    unless: [{ after: ARTICLE_OR_OWNER }],
    hit: 'We met on mothers day.',
    miss: 'We saw the mothers day after day.',
  },
  {
    fix: withApostrophe("one's"),
    before: anyOf('own, self'),
    hit: 'It is hard to see ones own faults.',
    miss: 'I like the red ones.',
  },
  {
    fix: withApostrophe("won't"),
    after: not(POSSESSIVES, isFormOfBe, 'so'),
    hit: 'It wont start.',
    miss: 'He was late, as was his wont.',
  },
  {
    fix: withApostrophe("can't"),
    after: not(ARTICLE_OR_OWNER, ADJECTIVE, 'of'),
    hit: 'I cant come.',
    miss: 'The talk was full of cant.',
  },
  {
    fix: {
      "do'nt": "don't",
      "does'nt": "doesn't",
      "did'nt": "didn't",
      "is'nt": "isn't",
      "was'nt": "wasn't",
      "are'nt": "aren't",
      "would'nt": "wouldn't",
      "could'nt": "couldn't",
      "should'nt": "shouldn't",
      "have'nt": "haven't",
      "has'nt": "hasn't",
      "ca'nt": "can't",
      "wo'nt": "won't",
      "dosen't": "doesn't",
      dosent: "doesn't",
      "dosn't": "doesn't",
      "your's": 'yours',
      "her's": 'hers',
      "our's": 'ours',
      "their's": 'theirs',
      "i'am": "I'm",
      "ya'll": "y'all",
    },
    hit: "The choice is your's.",
  },
];
