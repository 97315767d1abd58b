import { at, REACH, spanOf, tokensAfter } from '../../../../../english/scan.js';
import { stemOf } from '../../../../../english/token.js';
import { wordSet } from '../../../../../text/word-set.js';
import type { SentenceRule } from '../../../../rule.js';
import { clauseAt, clausesOf, isFinite } from '../../../../../english/subjects-and-verbs.js';
import { readingsOf } from '../../../../../english/readings.js';
import {
  ARTICLES,
  FINITE_BE,
  POSSESSIVES,
  skipAdverbs,
  SUBORDINATORS,
} from '../../../../../english/word-classes.js';

const LEAST_WORDS_OF_FRAGMENT = 3;
const FRAGMENTS_ON = { flagFragments: true };

export const sentenceFragment: SentenceRule = {
  id: 'sentence-fragment',
  pass: 'grammar',
  title: 'Sentence fragment',
  explanation:
    'A full sentence has a subject and a verb, and can stand alone. A fragment can add punch, but in formal writing it reads as a piece broken off the sentence before.',
  limit: 'It runs only if your profile asks for it, and only in paragraphs.',
  flags: [
    {
      text: 'We stayed in. ⟦Because the road was flooded.⟧',
      better: 'We stayed in because the road was flooded.',
      profile: FRAGMENTS_ON,
    },
    { text: '⟦A long and difficult week for everyone.⟧', profile: FRAGMENTS_ON },
  ],
  leaves: [
    'Because the road was flooded.',
    { text: 'Because the road was flooded, we stayed in.', profile: FRAGMENTS_ON },
    { text: 'Close the door behind you.', profile: FRAGMENTS_ON },
    { text: '- A long and difficult week for everyone.', profile: FRAGMENTS_ON },
  ],
  checkSentence(sentence, { standards, report }) {
    const { tokens, words, block } = sentence;
    if (!standards.flagFragments || block.kind !== 'paragraph' || tokens.at(-1)?.text !== '.') return;
    if (words.length < LEAST_WORDS_OF_FRAGMENT || words.some(({ isShielded }) => isShielded)) return;
    const first = at(tokens, 0);
    const verbs = tokens.filter((token) => isFinite(tokens, token)).length;
    const isDependent = SUBORDINATORS.has(first.lower) || first.lower === 'which';
    if (isDependent && verbs === 1 && words.length === tokens.length - 1) {
      report(sentence, {
        message: `A clause that opens with “${first.text}” needs a main clause to lean on.`,
      });
    } else if (verbs === 0 && !readingsOf(first).base && clausesOf(sentence).length === 0) {
      report(sentence, { message: 'This sentence has no main verb.' });
    }
  },
};

const LEAD_INS = wordSet('after before while when upon');
/** Things that only a person does, so that the opening phrase needs a person as its subject. */
const HUMAN_ACTS = wordSet(`walk drive read review study eat finish arrive look watch hike write listen think
  cook sit stand wait enter examine analyze analyse wake ride jog swim climb visit see hear realize try`);
const PEOPLE = wordSet(`man woman boy girl child person people team group family student teacher doctor author
  reader user friend mother father wife husband son daughter brother sister committee board judge jury court`);

export const danglingModifier: SentenceRule = {
  id: 'dangling-modifier',
  pass: 'grammar',
  title: 'Dangling modifier',
  explanation:
    'An opening phrase such as “Walking home” describes the subject that follows it. If that subject is not the one who did it, the sentence says something you did not mean.',
  limit: 'It checks opening -ing phrases about human acts, followed by “it is”, “there is” or a passive.',
  flags: [
    {
      text: '⟦After reading⟧ the report, the budget was cut.',
      better: 'After reading the report, we cut the budget.',
    },
    { text: '⟦Walking⟧ home, it was hard to see the path.' },
  ],
  leaves: [
    'Walking home, I could hardly see the path.',
    'After reading the report, the manager was convinced.',
    'Considering the cost, it is a good deal.',
    'Reading, writing and sums were taught.',
  ],
  checkSentence({ tokens }, { report }) {
    const first = at(tokens, 0);
    const participle = LEAD_INS.has(first.lower) || first.lower === 'having' ? at(tokens, 1) : first;
    const act = readingsOf(participle)[first.lower === 'having' ? 'participle' : 'ing'];
    if (!act || !HUMAN_ACTS.has(act) || (act === 'look' && participle === first)) return;
    const phrase = tokensAfter(tokens, participle.index, REACH / 2);
    const comma = phrase.find((token) => token.text === ',' || isFinite(tokens, token));
    const clause = comma?.text === ',' && comma.index > 1 ? clauseAt(tokens, comma.index + 1) : undefined;
    if (
      !clause ||
      !(FINITE_BE.has(clause.verb.lower) || clause.verb.clitic === "'s") ||
      first.lower === 'when'
    )
      return;
    const { first: opener, head } = clause.subject;
    const isDummy = /^(?:it|there)$/.test(stemOf(head));
    const isPerson =
      PEOPLE.has(head.lemma) || /(?:[eo]r|ist|ian|ant|ent|ee)$/.test(head.lemma) || head.pos !== 'NOUN';
    const isPassive =
      readingsOf(at(tokens, skipAdverbs(tokens, clause.verb.index + 1))).participle !== undefined;
    const isThing = (ARTICLES.has(opener.lower) || POSSESSIVES.has(opener.lower)) && !isPerson;
    if (!isDummy && !(isThing && isPassive)) return;
    const message = `Who did this? The subject that follows is “${stemOf(head)}”.`;
    report(spanOf(first, participle), { message });
  },
};
