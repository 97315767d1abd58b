import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import { isOffhand } from '../../../profile.js';
import type { BlockRule, SentenceRule } from '../../../rule.js';
import { Phrasebook } from './phrasebook.js';
import { reportPhrases, reword } from './reword.js';
import { runsOf } from './runs.js';
import { DISGUISED_VERBS, NOMINALIZATIONS } from './tables/verbs.js';

const nominalizations = new Phrasebook(NOMINALIZATIONS);
const disguisedVerbs = new Phrasebook(DISGUISED_VERBS);

const LONGEST_SUBJECT = 6;
const QUANTITY =
  /^(?:many|several|some|few|a few|a lot of|lots of|a number of|plenty of|numerous|various|countless) /;
const IN_SUBJECT = /^(?:DET|ADJ|NOUN|NUM)$/;
const LEAST_RUN_OF_BE = { note: 5, elsewhere: 4 };

export const nominalization: SentenceRule = {
  id: 'nominalization',
  pass: 'style',
  title: 'Verb hidden in a noun',
  explanation:
    'In “make a decision” the action sits in a noun, and an empty verb props it up. Turn the noun back into a verb, and the sentence gets shorter and livelier.',
  limit:
    'It leaves a noun that has an adjective, as in “make a hard decision”, since the verb alone would say less.',
  flags: [
    { text: 'We must ⟦make a decision⟧ by Friday.', fix: 'decide' },
    { text: 'The board ⟦gave consideration to⟧ both bids.', fix: 'considered' },
    { text: 'She has ⟦made a choice between⟧ them.', fix: 'chosen between' },
    { text: 'He is ⟦conducting an analysis of⟧ sales.', fix: 'analysing', profile: { dialect: 'uk' } },
  ],
  leaves: ['We made a hard decision.', 'Make a decision that you can defend.', 'Let’s make a decision tree.'],
  checkSentence(sentence, context) {
    reportPhrases(nominalizations, sentence, context, (phrase) => `${phrase} hides the action in a noun.`);
  },
};

export const weakVerb: SentenceRule = {
  id: 'weak-verb',
  pass: 'style',
  title: 'Weak verb',
  explanation:
    '“Is” only links; it does nothing. When the word after it is a verb in disguise, let that verb carry the sentence.',
  flags: [
    { text: 'The price ⟦is dependent on⟧ demand.', fix: 'depends on' },
    { text: 'The cracks ⟦were indicative of⟧ damp.', fix: 'indicated' },
  ],
  leaves: ['The price is high.', 'The price is heavily dependent on demand.'],
  checkSentence(sentence, context) {
    reportPhrases(
      disguisedVerbs,
      sentence,
      context,
      (phrase) => `One strong verb can do the work of ${phrase}.`,
    );
  },
};

/** The "that" or "who" of "There are many people who think", if the words before it are a plain subject. */
function relativeAfterSubject(tokens: Token[]): Token | undefined {
  const rest = tokens.slice(2, 3 + LONGEST_SUBJECT);
  const relative = rest.find(
    ({ lower, pos }) => /^(?:that|who|which)$/.test(lower) || !(IN_SUBJECT.test(pos) || lower === 'of'),
  );
  if (!relative || !/^(?:that|who|which)$/.test(relative.lower)) return undefined;
  const isSubjectOfVerb = /^(?:VERB|AUX)$/.test(tokens[relative.index + 1]?.pos ?? '');
  return tokens[relative.index - 1]?.pos === 'NOUN' && isSubjectOfVerb ? relative : undefined;
}

export const emptyOpener: SentenceRule = {
  id: 'empty-opener',
  pass: 'style',
  title: 'Empty opening',
  explanation:
    '“There are … that” spends the start of a sentence on nothing and pushes the real verb into a side clause. Begin with the subject.',
  limit:
    'In notes it needs a quantity such as “many”, since “There is a proof that works” may be about existence.',
  flags: [
    { text: '⟦There are many people who⟧ prefer tea.', fix: 'Many people' },
    { text: '⟦There is a bug that⟧ can erase the file.', fix: 'A bug', profile: { context: 'report' } },
  ],
  leaves: ['There are many people in the hall.', 'There are some signs that prices will fall.'],
  checkSentence(sentence, { standards, report }) {
    const { tokens, block } = sentence;
    const [there, be, subject] = tokens;
    if (there?.lower !== 'there' || !/^(?:is|are|was|were)$/.test(be?.lower ?? '') || !subject) return;
    const relative = relativeAfterSubject(tokens);
    if (!relative) return;
    const wording = block.text.slice(subject.start, relative.start).trimEnd();
    if (isOffhand(standards.context) && !QUANTITY.test(wording)) return;
    const rewording = reword(sentence, tokens.slice(0, relative.index + 1), [wording]);
    report(rewording, { message: 'Begin with the subject, not with “there”.', fixes: rewording.fixes });
  },
};

/** The sentence's "is" or "was", if it has no verb of any other kind. */
function loneBe({ tokens, isTerminated }: Sentence): Token | undefined {
  if (!isTerminated || tokens.some(({ pos }) => pos === 'VERB')) return undefined;
  return tokens.find(({ lower }) => /^(?:is|are|was|were)$/.test(lower));
}

export const overusedBe: BlockRule = {
  id: 'overused-be',
  pass: 'style',
  title: 'Too much “is” and “was”',
  explanation:
    'When sentence after sentence rests on “is” or “was”, nothing in the paragraph happens. Find who does what, and give some of them a verb of action.',
  limit: 'It takes four such sentences in a row, or five in a note.',
  flags: [
    {
      text: 'The launch was late. Our testers were unhappy. Support was slow. The mood ⟦was⟧ grim.',
      better: 'The launch slipped. Our testers complained, support lagged, and the mood sank.',
      profile: { context: 'report' },
    },
  ],
  leaves: ['The launch was late. Our testers were unhappy. We fixed it. The mood was better. All is well.'],
  checkBlock(block, { standards, report }) {
    const least = LEAST_RUN_OF_BE[isOffhand(standards.context) ? 'note' : 'elsewhere'];
    for (const { last, length } of runsOf(block, (sentence) => loneBe(sentence) && 'be', least)) {
      const be = loneBe(last);
      if (be) report(be, { message: `${length} sentences in a row have no verb but a form of “be”.` });
    }
  },
};
