import retextPassive from 'retext-passive';
import { passivesIn, type Passive } from '../../../../english/measures/passives.js';
import { tokensBefore } from '../../../../english/scan.js';
import { isFormOfBe } from '../../../../english/word-classes.js';
import { wordSet } from '../../../../text/word-set.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import { retextCheck, spanOf } from '../../../engine/retext-plugin.js';
import { isOffhand } from '../../../profile.js';
import type { SentenceRule } from '../../../rule.js';
import { activeOf } from './active.js';
import { agentOf, isSomeone } from './agent.js';

/** "It was decided that" reports a view or a decision and leaves out whose it is. */
const VIEWS = wordSet(`agreed alleged argued believed claimed concluded considered decided felt hoped proposed
  recommended reported requested rumored rumoured said suggested thought`);
const FAULTS = wordSet('mistake mistakes error errors');
/** As in "was attempted to be fixed". */
const DOUBLING = wordSet('attempted tried hoped proposed decided sought begun threatened forgotten');
const RELATIVES = wordSet('that which who');
const CONDITIONS = wordSet('if unless whether when whenever once until');
const LONGEST_SEARCHED = 100;
const LONGEST_EASILY_TURNED = 24;

/** Its list holds some words that make no passive after "be". */
const findIrregular = retextCheck([
  retextPassive,
  { ignore: 'been become come gone fallen risen got did bit saw fit drunk stuck'.split(' ') },
]);

/** The passives that parts of speech give, and those that retext-passive knows by their irregular participle. */
function allPassivesIn(sentence: Sentence, isStrict: boolean): Passive[] {
  const { tokens } = sentence;
  const tagged = passivesIn(tokens);
  if (tokens.length > LONGEST_SEARCHED) return tagged;
  const doubtful = tokens.filter(isFormOfBe).flatMap((auxiliary) => {
    const [participle, next] = [tokens[auxiliary.index + 1], tokens[auxiliary.index + 2]];
    if (!participle || participle.lower.endsWith('ing')) return [];
    const isSuspect = next?.lower === 'by' || (isStrict && participle.pos === 'VERB');
    return isSuspect && !tagged.some((known) => known.participle === participle)
      ? [{ auxiliary, participle }]
      : [];
  });
  if (doubtful.length === 0) return tagged;
  const starts = new Set(findIrregular([sentence]).map((message) => spanOf(message, sentence.block).start));
  return [...tagged, ...doubtful.filter(({ participle }) => starts.has(participle.start))];
}

function hidesDoer({ auxiliary, participle }: Passive, tokens: Token[]): boolean {
  const subject = tokens
    .slice(Math.max(0, auxiliary.index - 2), auxiliary.index)
    .findLast(({ pos }) => pos !== 'AUX')?.lower;
  const [next, afterNext] = tokens
    .slice(participle.index + 1, participle.index + 3)
    .map(({ lower }) => lower);
  if (next === 'by') return false;
  if (next === 'to' && afterNext === 'be') return DOUBLING.has(participle.lower);
  if (participle.lower === 'made') {
    const isPast = /^(?:was|were|been)$/.test(auxiliary.lower);
    return isPast && (FAULTS.has(subject ?? '') || (subject === 'decision' && next === 'to'));
  }
  const introduces = next === 'that' || (next === 'to' && /^(?:decided|agreed)$/.test(participle.lower));
  return subject === 'it' && introduces && VIEWS.has(participle.lower);
}

/** In "a plan that was drawn up by Ana", "to be seen by a doctor" and a condition, the passive keeps the sentence on its topic. */
function isEmbedded({ auxiliary }: Passive, tokens: Token[]): boolean {
  const clause = tokensBefore(tokens, auxiliary.index).findLast(
    ({ lower }) => lower === ',' || CONDITIONS.has(lower),
  );
  if (clause && clause.lower !== ',') return true;
  const before = tokens.slice(Math.max(0, auxiliary.index - 3), auxiliary.index);
  const opener = before.findLast(({ pos }) => pos !== 'AUX' && pos !== 'ADV');
  if (before.at(-1)?.lower === 'having') return true;
  if (!opener || (auxiliary.lower === 'being' && before.at(-1)?.pos !== 'AUX')) return true;
  return opener.lower === 'to' || opener.pos === 'CCONJ' || RELATIVES.has(opener.lower);
}

/** In "They are also sold by a shop in town" the subject carries on from the sentence before. */
function keepsTopic({ auxiliary }: Passive, tokens: Token[]): boolean {
  const subject = tokens.slice(0, auxiliary.index).findLast(({ pos }) => pos !== 'AUX' && pos !== 'ADV');
  return /^(?:it|he|she|they|this|these)$/.test(subject?.lower ?? '');
}

/** Notes often describe how a thing works, and there the thing rightly comes first. */
function isWorthTurning(
  { words, text, isTerminated }: Sentence,
  { auxiliary }: Passive,
  agent: Token[],
): boolean {
  // "Must be signed by" states a rule, and "this bug" takes up what went before.
  const isTakenUp = words.some(
    ({ lower, index }) => index < auxiliary.index && /^(?:this|these)$/.test(lower),
  );
  if (auxiliary.lower === 'be' || isTakenUp) return false;
  return isTerminated && !text.endsWith('?') && words.length <= LONGEST_EASILY_TURNED && isSomeone(agent);
}

export const passiveVoice: SentenceRule = {
  id: 'passive-voice',
  pass: 'style',
  title: 'Passive voice',
  explanation:
    'A passive verb puts the doer last, or leaves the doer out. That is right when the doer is unknown or beside the point. Otherwise the active voice is shorter and shows at once who did what.',
  limit:
    'Strict flags every passive. Moderate flags those that name a short doer after “by”, and relaxed only those that hide who thinks, decides or errs. In a note, moderate needs a rewrite to offer, or a short statement whose doer is a person or a group. A rewrite is offered only for a sentence that is no more than subject, verb and doer.',
  flags: [
    { text: '⟦The report was written by Maria⟧.', fix: 'Maria wrote the report' },
    { text: '⟦They were invited by us⟧.', fix: 'We invited them' },
    {
      text: '⟦Your request will be reviewed by the committee⟧.',
      fix: 'The committee will review your request',
    },
    { text: '⟦The door had been locked by a neighbor⟧.', fix: 'A neighbor had locked the door' },
    { text: 'The budget ⟦is approved⟧ by the board in March.' },
    { text: 'The door ⟦was locked⟧ by Maria yesterday.' },
    { text: 'No changes ⟦were requested⟧ by the client.' },
    { text: 'The sheep ⟦were shorn⟧ by a neighbor last week.' },
    {
      text: 'It ⟦was decided⟧ that the office would close.',
      better: 'The board decided that the office would close.',
    },
    { text: 'Each row ⟦is checked⟧ by the parser before the import.', profile: { context: 'report' } },
    { text: 'Mistakes ⟦were made⟧ during the launch.', profile: { passive: 'relaxed' } },
    { text: 'The leak ⟦was attempted⟧ to be fixed twice.', profile: { passive: 'relaxed' } },
    { text: 'The server ⟦was quickly restarted⟧ overnight.', profile: { passive: 'strict' } },
    { text: 'My bike ⟦got stolen⟧ last week.', profile: { passive: 'strict' } },
  ],
  leaves: [
    'The bridge was built in 1932.',
    'The form must be signed by Friday.',
    'The cache is enabled by default.',
    'The car was parked by the hotel, and the tent was pitched by the river.',
    'The bug was fixed by restarting the server.',
    'The book was written by C. S. Lewis.',
    'If the form is signed by a parent, the child may come.',
    'They are also checked by Maria on Fridays.',
    'I was surprised by the bill.',
    'Each row is checked by the parser before the import.',
    'The van is ready, having been washed by Maria.',
    'He was hired by Maria in 2019.',
    'The talk was followed by a short break.',
    'We chose the design that was suggested by Omar.',
    'The prize was won by a team of students from a small school in Leeds.',
    { text: 'The report was written by Maria.', profile: { passive: 'relaxed' } },
    { text: 'We were tired, and she’s taken the car.', profile: { passive: 'strict' } },
    { text: 'The guests are gone.', profile: { passive: 'strict' } },
    'Similarly, this fault was confirmed by several users.',
    'Old entries can’t be edited by users at all.',
  ],
  checkSentence(sentence, { standards, report }) {
    const { tokens, block } = sentence;
    const level = standards.passive;
    if (level !== 'strict' && (block.kind === 'heading' || block.kind === 'cell')) return;
    for (const passive of allPassivesIn(sentence, level === 'strict')) {
      const span = { start: passive.auxiliary.start, end: passive.participle.end };
      const verb = `“${block.text.slice(span.start, span.end).replace(/\s+/g, ' ')}”`;
      const agent = level === 'relaxed' || isEmbedded(passive, tokens) ? undefined : agentOf(passive, tokens);
      if (agent) {
        const message = `${verb} is passive. Try starting with the doer, “${agent.map(({ text }) => text).join(' ')}”.`;
        const active = activeOf(passive, agent, tokens);
        const isMinor = isOffhand(standards.context) && !isWorthTurning(sentence, passive, agent);
        if (active) report({ start: sentence.start, end: sentence.end - 1 }, { message, fixes: [active] });
        else if (level === 'strict' || !(isMinor || keepsTopic(passive, tokens))) report(span, { message });
      } else if (hidesDoer(passive, tokens))
        report(span, { message: `${verb} leaves out who. Can you name them?` });
      else if (level === 'strict')
        report(span, { message: `${verb} is passive. Would the active be clearer?` });
    }
  },
};
