import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import { isOffhand, type Standards } from '../../../profile.js';
import type { BlockRule } from '../../../rule.js';
import { quote } from './reword.js';
import { runsOf } from './runs.js';

/** Three alike are often meant, and a note is held to less polish. */
const leastRun = ({ context }: Standards): number => (isOffhand(context) ? 4 : 3);
const SUBORDINATOR = /^(?:when|while|after|before|although|though|because|since|once|as)$/;

/** An article or a preposition alone is too common to be heard as a repetition, and so is the "I" of a diary. */
function openingOf({ tokens }: Sentence, isNote: boolean): Token[] {
  const [first] = tokens;
  if (first?.kind !== 'word' || first.lower === 'if' || tokens.at(-1)?.text === '?') return [];
  const isCommon =
    /^(?:the|an?|in|to|as|from|for|on)$/.test(first.lower) || (isNote && /^(?:i|we|you)$/.test(first.lower));
  return tokens.slice(0, isCommon ? 2 : 1);
}

function structureOf({ tokens }: Sentence): string | undefined {
  const [first, second] = tokens;
  const comma = tokens.find(({ text }) => text === ',');
  if (!first || !comma) return undefined;
  if (SUBORDINATOR.test(first.lower)) return 'open with a dependent clause';
  if (first.pos === 'ADV' && second === comma) return 'open with an adverb and a comma';
  const [next, afterNext] = tokens.slice(comma.index + 1, comma.index + 3);
  if (first.pos === 'VERB' && first.lower.endsWith('ing') && next?.pos === 'PRON')
    return 'open with an -ing phrase';
  const isJoined = /^(?:and|but|so)$/.test(next?.lower ?? '') && /^(?:PRON|DET)$/.test(afterNext?.pos ?? '');
  return isJoined ? 'join two clauses in the same way' : undefined;
}

/** "It is about rules. It is about trust." A frame that is repeated word for word is there for effect. */
function isRefrain({ block, tokens }: Sentence): boolean {
  const frame = (words: Token[]): string =>
    words
      .slice(0, 2)
      .map(({ lower }) => lower)
      .join(' ');
  const hasVerb = (tokens[0]?.clitic ?? '') !== '' || tokens[1]?.pos === 'AUX';
  const listsGuesses = /^(?:maybe|perhaps|sometimes)$/.test(tokens[0]?.lower ?? '');
  return (
    (hasVerb || listsGuesses) &&
    block.children.filter((other) => frame(other.tokens) === frame(tokens)).length >= 3
  );
}

export const repeatedOpening: BlockRule = {
  id: 'repeated-opening',
  pass: 'style',
  title: 'Sentences that start alike',
  explanation:
    'Three sentences in a row with the same start begin to drum. Unless you want that effect, join two of them or lead one with something else.',
  limit:
    'In a note it takes four, and a refrain such as “It’s about …” is taken as meant. It leaves lists, questions and runs of “If”. After an article or a preposition, and after “I”, “we” or “you” in a note, the second word must repeat too.',
  flags: [
    {
      text: 'She opened the shop. She counted the till. ⟦She⟧ swept the floor.',
      better: 'She opened the shop and counted the till. Then she swept the floor.',
      profile: { context: 'blog' },
    },
    { text: 'The team met. The team argued. The team voted. ⟦The team⟧ went home.' },
    { text: 'I read your draft. I like it. ⟦I⟧ have two notes.', profile: { context: 'email' } },
  ],
  leaves: [
    'The shop opened. The till rang. The floor shone.',
    'She opened the shop. She counted the till. She swept the floor.',
    'It’s about rules. It’s about trust. It’s about money. It’s about time.',
    'I woke early. I ran. I made eggs.',
    '- She opened the shop.\n- She counted the till.\n- She swept the floor.',
    'She opened the shop.\nShe counted the till.\nShe swept the floor.',
    'Maybe you want tea. Maybe you want soup. Maybe you need a nap. Maybe you miss home.',
  ],
  checkBlock(block, { standards, report }) {
    const isNote = isOffhand(standards.context);
    const traitOf = (sentence: Sentence): string | undefined =>
      openingOf(sentence, isNote)
        .map((token) => token.lower)
        .join(' ') || undefined;
    for (const { last, length } of runsOf(block, traitOf, leastRun(standards))) {
      if (isNote && isRefrain(last)) continue;
      const span = { start: last.start, end: openingOf(last, isNote).at(-1)?.end ?? 0 };
      report(span, { message: `${length} sentences in a row start with ${quote(last, span)}.` });
    }
  },
};

export const repeatedStructure: BlockRule = {
  id: 'repeated-structure',
  pass: 'style',
  title: 'Sentences built alike',
  explanation:
    'Sentences built on one pattern fall into a singsong, and the reader hears the rhythm more than the sense. Recast one of them, or make it short.',
  limit:
    'It knows four patterns: an opening clause, an opening adverb, an opening -ing phrase, and two joined clauses.',
  flags: [
    {
      text: 'When it rained, we read. After it cleared, we walked. ⟦Once⟧ it got dark, we ate.',
      better: 'When it rained, we read. Later the sky cleared and we walked. We ate after dark.',
      profile: { context: 'blog' },
    },
    {
      text: 'We called, but they were out. Tom wrote, and the mail bounced. ⟦Ann⟧ knocked, but it was late.',
      profile: { context: 'blog' },
    },
  ],
  leaves: ['When it rained, we read. Then we walked. Once it got dark, we ate.'],
  checkBlock(block, { standards, report }) {
    for (const { last, length, trait } of runsOf(block, structureOf, leastRun(standards)))
      report(last.tokens[0] ?? last, { message: `${length} sentences in a row ${trait}.` });
  },
};
