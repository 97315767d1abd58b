import { readingsOf } from '../../../../../english/readings.js';
import { at, EDGE, spanOf, tokensAfter, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { stemOf, type Token } from '../../../../../english/token.js';
import type { SentenceRule } from '../../../../rule.js';
import { clauseAt, fullClauseAt, hasVerbAfter } from '../../../../../english/subjects-and-verbs.js';
import { isName, nounPhraseAt } from '../../../../../english/noun-phrase.js';
import { adviseCommaAfter, atEachToken, onWords, type TokenCheck } from '../token-check.js';
import {
  AUXILIARIES,
  isLink,
  PERSONAL_SUBJECTS,
  PREPOSITIONS,
  REPORTING,
  skipAdverbs,
} from '../../../../../english/word-classes.js';

/** "But" turns the sentence, so its comma is wanted sooner. */
const LEAST_WORDS_OF_CLAUSE = new Map(Object.entries({ but: 7, and: 10 }));

export const commaBetweenClauses: SentenceRule = {
  id: 'comma-between-clauses',
  pass: 'grammar',
  title: 'Comma between two clauses',
  explanation:
    'When “but” or “and” joins two clauses that could each be a sentence, a comma goes before it. It tells the reader that a new subject is coming.',
  limit:
    'It checks only long clauses whose second subject is a pronoun. Between short ones the comma is optional.',
  flags: [
    {
      text: 'The whole family had planned to leave the house before ⟦sunrise⟧ but we could not find the car keys anywhere that morning.',
      fix: 'sunrise,',
    },
  ],
  leaves: [
    'I called but she was out.',
    'We had planned to leave before sunrise but could not find the car keys.',
    'She said that the road over the pass was closed and we should take the slow train along the coast instead.',
  ],
  checkSentence: atEachToken(
    onWords([...LEAST_WORDS_OF_CLAUSE.keys()], (link, { near, tokens, sentence, report }) => {
      const least = LEAST_WORDS_OF_CLAUSE.get(link.lower);
      if (!least || near(-1).kind !== 'word') return;
      if (link.index < least || tokens.length - link.index <= least) return;
      if (!PERSONAL_SUBJECTS.has(stemOf(near(1))) || !sentence.isTerminated) return;
      if (!fullClauseAt(tokens, 0) || !fullClauseAt(tokens, link.index + 1)) return;
      const before = tokensBefore(tokens, link.index);
      // In "she said that it rained and we left", the "and" may join two dependent clauses.
      const canBeDependent =
        link.lower === 'and' && before.some((token) => isLink(token) || REPORTING.has(token.lemma));
      if (canBeDependent || before.some(({ kind }) => kind === 'punctuation')) return;
      adviseCommaAfter(near(-1), report, `Put a comma before “${link.text}”, which joins two full clauses.`);
    }),
  ),
};

/** A longer run of words may hide a verb. */
const LONGEST_SUBJECT = 3;
const INTERRUPTERS = wordSet('however moreover furthermore nevertheless therefore');

function interrupterLength(first: Token, second: Token): number {
  if (INTERRUPTERS.has(first.lower)) return 1;
  if (first.lower === 'of') return second.lower === 'course' ? 2 : 0;
  return first.lower === 'for' && (second.lower === 'example' || second.lower === 'instance') ? 2 : 0;
}

const checkInterrupter = onWords(
  [...INTERRUPTERS, 'of', 'for'],
  (token, { near, tokens, sentence, report }) => {
    const length = interrupterLength(token, near(1));
    if (length === 0 || token.index === 0) return;
    const [previous, last, next] = [near(-1), near(length - 1), near(length)];
    const words = sentence.block.text.slice(token.start, last.end);
    const message = `Set “${words}” off with a comma on each side.`;
    const subject = token.index <= LONGEST_SUBJECT + 1 ? nounPhraseAt(tokens, 0) : undefined;
    const followsSubject = subject?.head === (previous.text === ',' ? near(-2) : previous);
    if (followsSubject && previous.text === ',' && next.kind === 'word')
      adviseCommaAfter(last, report, message);
    else if (followsSubject && previous.kind === 'word' && next.text === ',')
      adviseCommaAfter(previous, report, message);
    else if (followsSubject && AUXILIARIES.has(next.lower) && token.lower === 'however') {
      report(spanOf(previous, last), { message, fixes: [`${previous.text}, ${words},`] });
    } else if (previous.text === ';' && PERSONAL_SUBJECTS.has(stemOf(next))) {
      adviseCommaAfter(last, report, `Put a comma after “${words}”.`);
    }
  },
);

/** A name is already definite, so a clause with "which" after it only adds to it. */
const checkAside = onWords(['which'], (which, { near, tokens, report }) => {
  if (!/^(?:is|was)$/.test(near(1).lower)) return;
  if (!isName(near(-1)) || near(-1).pos !== 'PROPN') return;
  const hasDeterminer = tokensBefore(tokens, which.index, 4).some(({ pos }) => pos === 'DET');
  if (hasDeterminer || hasVerbAfter(tokens, which.index + 2)) return;
  adviseCommaAfter(near(-1), report, 'Put a comma before “which” when it adds a remark about a name.');
});

/** In "which is why", or with no noun before it, "which" remarks on the whole clause. */
const checkRemark = onWords(['which'], (which, { near, tokens, sentence, report }) => {
  const previous = near(-1);
  if (previous.kind !== 'word' || !sentence.isTerminated) return;
  const verb = at(tokens, skipAdverbs(tokens, which.index + 1));
  const next = at(tokens, verb.index + 1);
  const isSingular =
    /^(?:is|was|has)$/.test(verb.lower) || (verb.pos === 'VERB' && readingsOf(verb).third !== undefined);
  const isComment =
    (verb.lower === 'means' && (next.lower === 'that' || PERSONAL_SUBJECTS.has(stemOf(next)))) ||
    (verb.lower === 'is' && next.lower === 'why');
  const followsNoNoun =
    (previous.pos === 'ADV' && previous.lower.endsWith('ly')) ||
    /^(?:it|me|him|them|us|others)$/.test(previous.lower);
  const canAsk =
    PREPOSITIONS.has(previous.lower) ||
    isLink(previous) ||
    REPORTING.has(near(followsNoNoun ? -2 : -1).lemma);
  if (canAsk || !(isComment || (followsNoNoun && isSingular)) || tokens.at(-1)?.text === '?') return;
  adviseCommaAfter(previous, report, 'Put a comma before “which” when it remarks on what went before.');
});

const checkTagQuestion: TokenCheck = (verb, { near, report }) => {
  if (verb.clitic !== "n't" || near(2).text !== '?' || !PERSONAL_SUBJECTS.has(near(1).lower)) return;
  if (verb.index < 3 || near(-1).kind !== 'word' || isLink(near(-1))) return;
  adviseCommaAfter(near(-1), report, 'Put a comma before a question tag.');
};

export const interrupterCommas: SentenceRule = {
  id: 'interrupter-commas',
  pass: 'grammar',
  title: 'Commas around an aside',
  explanation:
    'Words that interrupt a sentence, such as “however” or “for example”, are set off by commas. In the middle of a sentence they need one on each side.',
  limit:
    'It checks asides straight after the subject or a semicolon, “which” after a name or a whole clause, and question tags.',
  flags: [
    { text: 'The plan, ⟦however⟧ was never approved.', fix: 'however,' },
    { text: 'The ⟦plan however⟧ was never approved.', fix: 'plan, however,' },
    { text: 'We stayed in ⟦Porto⟧ which is lovely in June.', fix: 'Porto,' },
    { text: 'The bus was ⟦late⟧ which is why we walked.', fix: 'late,' },
    { text: 'You locked the ⟦door⟧ didn’t you?', fix: 'door,' },
  ],
  leaves: [
    'The plan, however, was never approved.',
    'Arrange it however you like.',
    'We therefore left.',
    'Tell me which is cheaper.',
  ],
  checkSentence: atEachToken(checkInterrupter, checkAside, checkRemark, checkTagQuestion),
};

const checkAfterSubject = onWords([','], (comma, { near, tokens, report }) => {
  if (comma.index > 8 || !/^(?:is|are|was|were|has)$/.test(near(1).lower)) return;
  const subject = nounPhraseAt(tokens, 0);
  if (!subject?.hasDeterminer || subject.head !== near(-1) || tokens.at(-1)?.text !== '.') return;
  if (tokensAfter(tokens, comma.index).some(({ text }) => text === ',')) return;
  report(spanOf(near(-1), comma), {
    message: 'No comma goes between a subject and its verb.',
    fixes: [near(-1).text],
  });
});

const checkAfterLink = onWords([','], (comma, { near, tokens, report }) => {
  const word = near(-1);
  const isLeadIn = word.lower === 'as' && near(-2).lower === 'such';
  const isThatClause =
    near(1).lower === 'that' &&
    /^(?:think|believe|know|say|hope)$/.test(word.lemma) &&
    PERSONAL_SUBJECTS.has(near(-2).lower) &&
    near(-3) === EDGE &&
    clauseAt(tokens, comma.index + 2) !== undefined;
  const opensAside =
    tokensAfter(tokens, comma.index, 4).some(({ text }) => text === ',') &&
    (near(1).pos === 'ADP' || near(1).pos === 'ADV' || near(1).lower === 'say');
  if (!(isLeadIn || isThatClause) || opensAside) return;
  report(spanOf(word, comma), { message: `No comma is needed after “${word.text}”.`, fixes: [word.text] });
});

export const strayComma: SentenceRule = {
  id: 'stray-comma',
  pass: 'grammar',
  title: 'Stray comma',
  explanation:
    'A comma marks a break in the structure of a sentence, not a pause for breath. It does not part a subject from its verb, a verb from its “that” clause, or “such as” from its examples.',
  limit: 'It checks a subject only when that is a short phrase at the start of the sentence.',
  flags: [
    { text: 'The main ⟦problem,⟧ is the cost.', fix: 'problem' },
    { text: 'I ⟦think,⟧ that we should wait.', fix: 'think' },
    { text: 'Bring warm things such ⟦as,⟧ hats and gloves.', fix: 'as' },
  ],
  leaves: ['The main problem, as ever, is the cost.', 'Bring warm things such as, say, a hat.'],
  checkSentence: atEachToken(checkAfterSubject, checkAfterLink),
};
