import { SUBJECT_PRONOUNS } from '../../../english/word-classes.js';
import { wordSet } from '../../../text/word-set.js';
import { conjugate } from '../../../english/inflect.js';
import type { Sentence } from '../../../english/nodes.js';
import type { Token } from '../../../english/token.js';
import type { NoteRule, Use } from '../../rule.js';
import { isOwn } from '../../../english/forms/prose.js';
import { groupBy } from './variants.js';

interface Action {
  subject: string;
  /** For a verb in the present: its past form. */
  past?: string;
  /** "I walk" may be a habit and "Ada finds" a citation, so such a verb counts only between two in the past. */
  mayBeTimeless?: boolean;
}

/** Verbs that move a story along. Verbs of state and opinion stay in the present for good reasons. */
const ACTIONS =
  wordSet(`walk open close turn look enter reach pick pull push knock smile laugh shout whisper answer ask
  wait climb jump rush glance stare wave point lean pause sigh arrive return decide notice start follow hand pour order
  call cross lift place watch head move pack check finish leave go come run sit stand take see tell give get find hear
  drive throw catch fall eat drink buy bring meet wake hold grab stop nod step drop shrug slam reply hurry carry cry shake`);
const LONGEST_OPENING = 6;
/** The sentence is about a habit, or about now. */
const PRESENT_TIME =
  /\b(?:always|usually|often|never|sometimes|every|each|now|today|tomorrow|still|these days|when|whenever|if|will|next \w+day)\b/i;
const FEWEST_PAST_EVENTS = 2;

function isPast({ lower, lemma, pos }: Token): boolean {
  return (
    (pos === 'VERB' || pos === 'AUX') &&
    lower !== lemma &&
    (lower === 'were' || lower === conjugate(lemma, 'past'))
  );
}

function actionOf({ lower }: Token): string | undefined {
  const stems = [lower, lower.slice(0, -1), lower.slice(0, -2), `${lower.slice(0, -3)}y`];
  return stems.find((stem) => ACTIONS.has(stem) && (stem === lower || conjugate(stem, 'third') === lower));
}

/** The person that the sentence is about, if no verb comes first: "After lunch, she…". */
function subjectOf({ tokens }: Sentence): Token | undefined {
  const opening = tokens.slice(0, LONGEST_OPENING);
  const subject = opening.find(
    ({ lower, pos }) => SUBJECT_PRONOUNS.has(lower) || /^(?:VERB|AUX|SCONJ)$/.test(pos),
  );
  if (subject && SUBJECT_PRONOUNS.has(subject.lower)) return subject;
  return opening[0]?.pos === 'PROPN' && opening[0].kind === 'word' ? opening[0] : undefined;
}

/** The subject's verb, and any that "and" adds to it: "She sat down and opens the letter". */
function actionsIn(sentence: Sentence): [Token, Action][] {
  const { tokens, text } = sentence;
  const person = subjectOf(sentence);
  const first = person && tokens[person.index + 1];
  if (!first || !isOwn(first) || !(isPast(first) || actionOf(first))) return [];
  const subject = person.lower;
  const isThirdPerson = subject === 'he' || subject === 'she';
  const mayBeTimeless = !isThirdPerson && !/^(?:Then|Suddenly)\b/.test(text);
  const isAboutNow = PRESENT_TIME.test(text);
  const added = tokens.filter(
    ({ pos, lower, index }) =>
      isThirdPerson && pos === 'VERB' && lower.endsWith('s') && tokens[index - 1]?.lower === 'and',
  );
  return [first, ...added].flatMap((verb): [Token, Action][] => {
    if (isPast(verb)) return [[verb, { subject }]];
    const action = isAboutNow ? undefined : actionOf(verb);
    return action ? [[verb, { subject, past: conjugate(action, 'past'), mayBeTimeless }]] : [];
  });
}

export const tenseShift: NoteRule<Action> = {
  id: 'tense-shift',
  pass: 'consistency',
  title: 'A story that slips into the present',
  explanation:
    'Tense tells the reader when things happen. Once an account is in the past, a verb in the present reads as a jump in time, so stay in the past until the time really changes.',
  limit:
    'It reads sentences that open with a person and a common verb of action, after two or more in the past.',
  flags: [
    {
      text: 'She parked the car. She walked to the door. Then she ⟦knocks⟧ twice.',
      fix: 'knocked',
    },
    {
      text: 'Yesterday I woke early. I made tea. I ⟦walk⟧ to the station. I caught the first train.',
      fix: 'walked',
    },
    { text: 'We left at dawn. We reached the lake by noon. Suddenly we ⟦see⟧ a bear.', fix: 'saw' },
    { text: 'He came home late. He sat down and ⟦opens⟧ the letter.', fix: 'opened' },
  ],
  leaves: [
    'She moved to Leeds. She found a job there. She walks to work every day.',
    'We tested both plans. We compared the costs. We think the second is better.',
    'She parks the car. She walks to the door. Then she knocks twice.',
    'She rang at noon. She wanted a quote. I look forward to the job. We agreed on a fee.',
    'We ran the test twice. We logged the times. We find no difference.',
  ],
  gather(block, { keep }) {
    if (block.kind !== 'paragraph') return;
    for (const [verb, action] of block.children.flatMap(actionsIn)) keep(verb, action);
  },
  judge(uses, { report }) {
    for (const actions of groupBy(uses, ({ block }) => String(block.section)).values()) {
      const inPast: Use<Action>[] = [];
      for (const [index, action] of actions.entries()) {
        const { subject, past, mayBeTimeless } = action.fact;
        if (!past) inPast.push(action);
        const [latest, next] = [inPast.at(-1), actions[index + 1]];
        const isPastStory = inPast.length >= FEWEST_PAST_EVENTS && inPast.length * 2 >= index;
        if (!past || !latest || !isPastStory || action.block.index - latest.block.index > 1) continue;
        const isEnclosed = latest.block === action.block && next?.block === action.block && !next.fact.past;
        if (mayBeTimeless && !(isEnclosed && latest.fact.subject === subject)) continue;
        const message = `“${action.text}” is in the present, but the account so far is in the past (“${latest.text}”).`;
        report(action, { message, fixes: [past], firstUse: latest });
      }
    }
  },
};
