import { canBeNoun } from '../../../../english/readings.js';
import { BASE_FORM, PAST_FORM, S_FORM, SURE_NOUN, SURE_VERB } from '../../../../english/patterns/forms.js';
import { withEnding } from '../../../../english/inflect.js';
import { isWord } from '../../../../english/lexicon/dictionary.js';
import type { Token } from '../../../../english/token.js';
import {
  ARTICLE_OR_OWNER,
  CLAUSE_OPENING,
  IS_OR_HAS,
  MID_ADVERB,
  MODAL,
  OBJECT_START,
  PERIOD,
  PHRASE_END,
  PLAIN_NOUN,
  PLURAL,
  POSSIBLE_VERB,
  PREPOSITION,
  SEVERAL,
  SUPERLATIVE,
  THINKING,
} from '../../../../english/patterns/classes.js';
import { contextTest } from '../../../../english/patterns/match.js';
import {
  allOf,
  anyOf,
  anyWords,
  endingIn,
  formOf,
  not,
  optional,
} from '../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADVERB,
  AUXILIARY,
  NOUN,
  NUMBER,
  PROPER_NOUN,
  SENTENCE_END,
  VERB,
} from '../../../../english/patterns/tags.js';
import { POSSESSIVES } from '../../../../english/word-classes.js';
import { wordSet } from '../../../../text/word-set.js';
import type { SentenceRule } from '../../../rule.js';
import { withApostrophesNear } from './written-form.js';

const nounsOf = (list: string): Map<string, string> =>
  new Map(list.split(/\s+/).map((noun) => [withEnding(noun, 's'), noun]));

/** By plural. Other plurals often stand before a noun without owning it, as in "sales team". */
const OWNERS =
  nounsOf(`mother father mom mum dad brother sister son daughter wife husband friend girlfriend boyfriend neighbor neighbour uncle aunt
  cousin grandma grandpa grandmother grandfather baby boy girl guy kid person dog cat boss doctor teacher student author writer reader customer client
  user owner driver patient partner manager company world country city nation government family team president king queen parent player group
  coworker colleague developer employee employer member visitor buyer seller speaker listener designer engineer
  maintainer contributor candidate applicant recipient sender organization organisation agency project community
  founder leader artist editor researcher guest host tenant landlord consumer citizen attacker caller participant`);
const PERIODS = nounsOf('moment minute hour day night week month year season quarter');

const GIVING = formOf(`give, tell, show, send, offer, teach, ask, buy, bring, make, let, help, pay, owe,
  call, get, save, cost, allow, provide, see, watch, have`);
const SINGULAR = anyOf('a, an, one, each, every, another, this');

const ownsNext = contextTest({
  when: [
    { after: anyOf(POSSESSIVES, 'the'), before: [optional(ADJECTIVE), PLAIN_NOUN, IS_OR_HAS] },
    { after: [anyOf(PREPOSITION, VERB, 'to'), anyOf(POSSESSIVES, 'the')], before: [PLAIN_NOUN, PHRASE_END] },
    { after: POSSESSIVES, before: [SURE_NOUN, anyOf(PAST_FORM, S_FORM, MODAL)] },
    {
      after: [anyOf(POSSESSIVES, 'the'), optional(ADJECTIVE)],
      before: [
        anyOf(SUPERLATIVE, 'own, first, next, last, new, main, favorite, favourite'),
        allOf(
          NOUN,
          not(
            PERIOD,
            'time, weekend, summer, winter, spring, fall, autumn, season, quarter, term, semester, thing, door, wishes, regards',
          ),
        ),
      ],
    },
  ],
  unless: [
    { after: [anyOf(GIVING, THINKING), anyOf(POSSESSIVES, 'the')] },
    {
      before: [
        optional(ADJECTIVE),
        allOf(NOUN, POSSIBLE_VERB, not('name, house, car, place, room, phone, birthday, level, job')),
        not(IS_OR_HAS),
      ],
    },
  ],
});
const isSingleOwner = contextTest({
  when: [
    { after: [SINGULAR, optional(ADJECTIVE)], before: [optional(ADJECTIVE), PLAIN_NOUN] },
    { after: [anyOf(VERB, PREPOSITION), anyOf('a, an')], before: allOf(canBeNoun, BASE_FORM) },
  ],
  unless: [
    { after: anyOf('few, many, hundred, thousand, million, dozen') },
    { after: 'this', before: POSSIBLE_VERB },
  ],
});
const measuresNext = contextTest({
  when: [
    { after: anyOf('a, an, one, last, next, this'), before: [optional(ADJECTIVE), PLAIN_NOUN] },
    { after: anyOf(SEVERAL, NUMBER), before: anyOf('notice, time, worth, experience, pay, vacation') },
  ],
  unless: [
    { before: ['worth', not('of')] },
    { before: anyOf("', ’") },
    { after: [anyOf(POSSESSIVES, 'the'), anyOf('last, next')] },
    { before: anyOf('ago, later, old, end') },
  ],
});
const isSurelySingular = contextTest({ after: [anyOf(SINGULAR, 'last, next'), optional(ADJECTIVE)] });
const isCounted = contextTest({ after: allOf(anyOf(SEVERAL, NUMBER), not('one')) });

/** Several things more often have several owners: "the tenants' keys". Of a group there is mostly one. */
const ownsSeveral = contextTest({ after: anyOf('the, our, their'), before: [optional(ADJECTIVE), PLURAL] });
const GROUPS = wordSet(
  'company world country city nation government family team group organization organisation agency project community',
);

function possessivesOf(noun: string, { text, index }: Token, tokens: Token[]): string[] {
  const [ofOne, ofSeveral] = [`${noun}'s`, `${text}'`];
  if (isCounted(tokens, index, index)) return [ofSeveral];
  if (isSurelySingular(tokens, index, index)) return [ofOne];
  return !GROUPS.has(noun) && ownsSeveral(tokens, index, index) ? [ofSeveral, ofOne] : [ofOne, ofSeveral];
}

export const missingPossessive: SentenceRule = {
  id: 'possessive-apostrophe',
  pass: 'grammar',
  title: 'Apostrophes in possessives',
  explanation:
    'A noun that owns the next one takes an apostrophe: before the “s” for one owner, and after it for several. So do stretches of time, as in “a week’s notice”.',
  limit: 'It checks only common nouns for people, groups and stretches of time.',
  flags: [
    { text: 'My ⟦sisters⟧ car is blue.', fix: "sister's" },
    { text: 'My ⟦sisters⟧ car broke down.', fix: "sister's" },
    { text: 'She gave two ⟦weeks⟧ notice.', fix: "weeks'" },
    { text: 'Read last ⟦years⟧ report.', fix: "year's" },
  ],
  leaves: ['My friends work in town.', 'We gave the students homework.', 'She is a sales manager.'],
  checkSentence(sentence, { report }) {
    const { tokens } = sentence;
    for (const token of sentence.words) {
      const { text, index } = token;
      if (!text.endsWith('s')) continue;
      const noun = OWNERS.get(text) ?? PERIODS.get(text);
      if (
        !noun ||
        !(OWNERS.has(text) ? [ownsNext, isSingleOwner] : [measuresNext]).some((test) =>
          test(tokens, index, index),
        )
      )
        continue;
      const choices = possessivesOf(noun, token, tokens);
      const fixes = choices.map((fix) => withApostrophesNear(sentence, token.start, fix));
      report(token, { message: `A possessive needs an apostrophe, as in “${fixes[0]}”.`, fixes });
    }
  },
};

const isPlural = contextTest({
  when: [
    {
      after: [allOf(anyOf(SEVERAL, 'these, those'), not('both')), optional(ADJECTIVE)],
      before: anyOf(PHRASE_END, AUXILIARY, 'to, that, who, and, or'),
    },
    { before: anyOf("are, were, have, aren't, weren't") },
    { before: ['of', not('course')] },
    { before: [MID_ADVERB, anyOf('are, were, have')] },
    { before: anyOf("don't, should, would, could, cannot, can't, won't") },
    { after: not('the'), before: [anyOf('can, will, may, might, must'), anyOf(SURE_VERB, 'not, be, have')] },
    { before: [anyOf('that, who'), anyOf(AUXILIARY, VERB)] },
    { before: [anyOf('or, and'), PLURAL, anyOf(PHRASE_END, 'to')] },
    {
      after: [anyOf('lots, number, couple, plenty, hundreds, thousands, dozens, kinds, types'), 'of'],
      before: anyOf(PHRASE_END, 'that'),
    },
  ],
  unless: [
    { after: [anyOf('and, or, than, as, like, from'), optional(ARTICLE_OR_OWNER)] },
    { after: anyOf(NOUN, PROPER_NOUN), before: anyOf('are, were, have') },
    { after: [anyOf('but, while, whereas'), anyWords(2)] },
    { before: [anyOf('and, or'), optional(ARTICLE_OR_OWNER), endingIn("'s")] },
  ],
});
const isVerb = contextTest({
  after: [CLAUSE_OPENING, anyOf('he, she, it, who'), optional(MID_ADVERB)],
  before: anyOf(OBJECT_START, PREPOSITION, 'to, like, that'),
});

/** Nothing follows that it could own, and nothing before it was owned, as in "faster than the library's". */
const ownsNothing = contextTest({
  after: [anyOf(PREPOSITION, 'to'), anyOf(POSSESSIVES, 'the, these'), optional(ADJECTIVE), optional(NOUN)],
  before: [optional(ADVERB), SENTENCE_END],
  unless: [
    { after: [anyOf(endingIn("'s"), 'than, as, like, unlike, from, at, compared, similar'), anyWords(10)] },
  ],
});
const THINGS = nounsOf(`project file note page item idea task list book photo video document product service
  feature test change tool app plan report result question issue problem option setting link image`);

function withoutApostrophe({ text, lower, index }: Token, tokens: Token[]): string | undefined {
  const base = text.slice(0, -2);
  const isAcronym = /^[A-Z]{2,}$/.test(base);
  const fix = isAcronym ? `${base}s` : withEnding(base, 's');
  const plural = withEnding(lower.slice(0, -2), 's');
  const opensSentence = index === 0 && (OWNERS.has(plural) || THINGS.has(plural));
  if (!isAcronym && !opensSentence && !(/^[a-z]{3,}$/.test(base) && isWord(fix))) return undefined;
  if (THINGS.has(fix) && ownsNothing(tokens, index, index)) return fix;
  return isPlural(tokens, index, index) || isVerb(tokens, index, index) ? fix : undefined;
}

export const strayApostrophe: SentenceRule = {
  id: 'stray-apostrophe',
  pass: 'grammar',
  title: 'Apostrophes in plurals',
  explanation:
    'An apostrophe shows ownership or missing letters. A plain plural has none, and neither has a verb that ends in “s”.',
  flags: [
    { text: 'We bought three ⟦banana’s⟧ for the trip.', fix: 'bananas' },
    { text: 'The ⟦company’s⟧ are merging.', fix: 'companies' },
    { text: 'Make a list of your ⟦project’s⟧.', fix: 'projects' },
    { text: '⟦Customer’s⟧ often have questions.', fix: 'Customers' },
    { text: 'She ⟦want’s⟧ to leave.', fix: 'wants' },
  ],
  leaves: [
    'Mind your p’s and q’s.',
    'My plants died, but Tom’s are fine.',
    'These children’s books are old.',
  ],
  checkSentence({ tokens, words }, { report }) {
    for (const token of words) {
      if (token.clitic !== "'s" || token.pos === 'PRON' || token.lower === "let's") continue;
      const fix = withoutApostrophe(token, tokens);
      if (fix) report(token, { message: `Nothing is owned here, so write “${fix}”.`, fixes: [fix] });
    }
  },
};
