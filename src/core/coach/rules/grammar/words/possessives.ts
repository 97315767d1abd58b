import { withEnding } from '../../../../english/inflect.js';
import { isWord } from '../../../../english/lexicon/dictionary.js';
import type { Token } from '../../../../english/token.js';
import type { SentenceRule } from '../../../rule.js';
import { anyContextTest } from './context-pattern.js';
import { withApostrophesNear } from './written-form.js';

const nounsOf = (list: string): Map<string, string> =>
  new Map(list.split(/\s+/).map((noun) => [withEnding(noun, 's'), noun]));

/** By plural. Other plurals often stand before a noun without owning it, as in "sales team". */
const OWNERS =
  nounsOf(`mother father mom mum dad brother sister son daughter wife husband friend girlfriend boyfriend neighbor neighbour uncle aunt
  cousin grandma grandpa grandmother grandfather baby boy girl guy kid person dog cat boss doctor teacher student author writer reader customer client
  user owner driver patient partner manager company world country city nation government family team president king queen parent player group`);
const PERIODS = nounsOf('moment minute hour day night week month year season quarter');

const THING = 'ADJ? NOUN&!*ing|today|tomorrow|yesterday|tonight|@someone';
const GIVING =
  '~give|~tell|~show|~send|~offer|~teach|~ask|~buy|~bring|~make|~let|~help|~pay|~owe|~call|~get|~save|~cost|~allow|~provide|~see|~watch|~have';
const SINGULAR = 'a|an|one|each|every|another|this';

const ownsNext =
  anyContextTest(`@owner|the _ ${THING} @finite; @prep|to|VERB @owner|the _ NOUN&!*ing|today|tomorrow|yesterday|tonight|@someone $|@prep;
  @owner|the _ own|best|biggest|largest|first|favorite|favourite NOUN; unless ${GIVING}|@think @owner|the _; unless _ ADJ? NOUN&@verb&!name|house|car|place|room|phone|birthday !@finite`);
const isSingleOwner = anyContextTest(
  `${SINGULAR} ADJ? _ ${THING}; unless few|many|hundred|thousand|million|dozen _; unless this _ @verb`,
);
const measuresNext = anyContextTest(
  `a|an|one|last|next|this _ ${THING}; @count|NUM _ notice|time|worth|experience|pay|vacation; unless _ worth !of; unless _ '|’; unless the|@owner last|next _; unless _ ago|later|old|end`,
);
const isSurelySingular = anyContextTest(`${SINGULAR}|last|next ADJ? _`);
const isCounted = anyContextTest('@count|NUM&!one _');

export const missingPossessive: SentenceRule = {
  id: 'possessive-apostrophe',
  pass: 'grammar',
  title: 'Apostrophes in possessives',
  explanation:
    'A noun that owns the next one takes an apostrophe: before the “s” for one owner, and after it for several. So do stretches of time, as in “a week’s notice”.',
  limit: 'It checks only common nouns for people, groups and stretches of time.',
  flags: [
    { text: 'My ⟦sisters⟧ car is blue.', fix: "sister's" },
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
      const choices = isCounted(tokens, index, index)
        ? [`${text}'`]
        : isSurelySingular(tokens, index, index)
          ? [`${noun}'s`]
          : [`${noun}'s`, `${text}'`];
      const fixes = choices.map((fix) => withApostrophesNear(sentence, token.start, fix));
      report(token, { message: `A possessive needs an apostrophe, as in “${fixes[0]}”.`, fixes });
    }
  },
};

const isPlural =
  anyContextTest(`these|those|@count&!both ADJ? _ $|@prep|to|that|who|and|or|AUX; _ are|were|have|aren't|weren't;
  _ of !course; _ that|who AUX|VERB; _ or|and @plural $|@prep|to; lots|number|couple|plenty|hundreds|thousands|dozens|kinds|types of _ $|@prep|that; unless and|or|than|as|like|from @det? _; unless NOUN|PROPN _ are|were|have; unless _ and|or @det? *'s`);
const isVerb = anyContextTest('^|@linker he|she|it|who @adverb? _ @det|to|like|that|@object|@prep');

function withoutApostrophe({ text, index }: Token, tokens: Token[]): string | undefined {
  const base = text.slice(0, -2);
  const isAcronym = /^[A-Z]{2,}$/.test(base);
  const fix = isAcronym ? `${base}s` : withEnding(base, 's');
  if (!isAcronym && !(/^[a-z]{3,}$/.test(base) && isWord(fix))) return undefined;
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
