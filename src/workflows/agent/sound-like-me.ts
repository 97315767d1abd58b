// Make this sound like me: the agent's check, on a part of an open note.
import { CONTEXTS, type WritingContext } from '../../core/coach/profile.js';
import { newMarks } from '../../core/model/marks.js';
import { proseSpans } from '../../core/model/prose-spans.js';
import { propertiesOf } from '../../core/note/properties.js';
import { wholeBlocks } from '../../core/note/whole-blocks.js';
import { applyEdits, type Edit } from '../../core/text/edits.js';
import { textAt, type Span } from '../../core/text/span.js';
import { UserError } from '../../core/user-error.js';
import { piecesAt, withAccepted, type ModelAction } from '../model/actions.js';
import { withModelMarks } from '../model/marks.js';
import { prepareCheck, type CheckJob, type CheckResult } from './check.js';
import type { AgentPorts } from './occasion.js';

/** A greeting and a closing are not the model's to write, and the match's reasons may cite a fingerprint's words. */
const NOT_FOR_THE_MODEL = ['voice-greeting', 'voice-sign-off', 'voice-match'];

export interface Passage {
  path: string;
  note: string;
  /** The part of the note that is checked. */
  span: Span;
}

/** @throws UserError if there is no text. */
export function spanToCheck(note: string, selection?: Span): Span {
  const span = wholeBlocks(note, selection ?? { start: 0, end: note.length });
  if (!span) throw new UserError(selection ? 'The selection holds no text to check.' : 'The note is empty.');
  return span;
}

export function contextOfNote(note: string): WritingContext {
  const named = propertiesOf(note)('idiolect_context')[0]?.toLowerCase();
  return CONTEXTS.find((known) => known === named) ?? 'note';
}

/** A passage from the middle of a mail needs no greeting and no sign-off. */
export async function preparePassage(
  ports: AgentPorts,
  { note, span }: Passage,
  context: WritingContext,
): Promise<CheckJob> {
  const job = await prepareCheck(ports, textAt(note, span), { context });
  const whole = spanToCheck(note);
  const habits = { ...job.profile.habits };
  if (span.start > whole.start) habits.greeting = habits.start = undefined;
  if (span.end < whole.end) habits.signOff = undefined;
  return { ...job, profile: { ...job.profile, habits } };
}

/** The repair, at its place in the note. */
export function repairEdits({ span }: Passage, { edits }: CheckResult): Edit[] {
  return edits.map(({ start, end, text }) => ({ start: span.start + start, end: span.start + end, text }));
}

/** Hands the repaired text and what remains to the model. The result is the whole note, with both changes. */
export function remainderAction(
  passage: Passage,
  result: CheckResult,
  context: WritingContext,
): ModelAction<string> {
  const { path, span } = passage;
  const note = applyEdits(passage.note, repairEdits(passage, result));
  const spans = proseSpans(note, { start: span.start, end: span.start + result.text.length });
  // Of a heading or a table, which is not sent, no finding is sent either.
  const isSent = ({ start, end }: Span): boolean =>
    start === end || spans.some((sent) => sent.start <= span.start + start && span.start + end <= sent.end);
  const forModel = result.remaining.filter(({ rule }) => !NOT_FOR_THE_MODEL.includes(rule));
  const points = new Set(forModel.filter(isSent).map(({ message }) => `- ${message}`));
  return {
    task: {
      action: context === 'email' ? 'mail' : 'rewrite',
      pieces: piecesAt(note, spans),
      guidance: points.size > 0 ? ['What is still unlike the writer:', ...points] : [],
    },
    remark:
      result.edits.length > 0
        ? 'The model starts from the repaired text. Accepting applies the repair too.'
        : undefined,
    finish(accepted) {
      const changed = withAccepted(note, spans, accepted);
      return withModelMarks(changed, newMarks(note, changed), path);
    },
  };
}
