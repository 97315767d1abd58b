import type { CoachProfile } from '../../core/coach/profile.js';
import { FIGURES, shownFigure } from '../../core/fingerprint/figures.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { followUp, promptFor, type Voice } from '../../core/model/prompt.js';
import { assertWithinBudget, type ChatMessage, type Piece, type Task } from '../../core/model/task.js';
import { sum } from '../../core/statistics.js';
import { sectionText } from '../../core/voice/section/read-section.js';
import { withoutPointer } from '../../core/voice/section/skill-pointer.js';
import { UserError } from '../../core/user-error.js';
import { CHANNEL_FINGERPRINTS } from '../fingerprint/names.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { fingerprintPath, MY_FINGERPRINT, readFingerprint } from '../stored/fingerprint-note.js';
import type { Assessment, Submission } from './assess.js';
import { sendable } from './privacy.js';

export const MOST_RETRIES = 3;

/** Figures only, since a fingerprint's words may come from mail or private notes. */
function figuresOf(fingerprint: Fingerprint): string {
  const figures = FIGURES.filter(({ group }) => ['Tone', 'Sentences', 'Punctuation'].includes(group));
  const lines = figures.map(
    (figure) => `- ${figure.group}, ${figure.label}: ${shownFigure(figure, fingerprint)}`,
  );
  return ['Measured in their writing:', ...lines].join('\n');
}

export interface Writer extends Pick<Voice, 'section'> {
  fingerprint?: Fingerprint;
}

export const voiceOf = ({ section, fingerprint }: Writer): Voice => ({
  section,
  figures: fingerprint && figuresOf(fingerprint),
});

export interface WritingPorts {
  chat(messages: ChatMessage[]): Promise<string>;
  assess(submission: Submission): Promise<Assessment>;
  /** `attempt` runs from 0. */
  onProgress?(piece: number, attempt: number): void;
}

/** Leaves out whichever of the two is marked private. */
export async function readWriter(files: VaultFiles, settings: Settings, { action }: Task): Promise<Writer> {
  const section = sectionText(withoutPointer((await sendable(files, settings.targetFile, settings)) ?? ''));
  for (const name of action === 'mail' ? [CHANNEL_FINGERPRINTS.email, MY_FINGERPRINT] : [MY_FINGERPRINT]) {
    if (await sendable(files, fingerprintPath(settings.profileFolder, name), settings))
      return { section, fingerprint: await readFingerprint(files, settings.profileFolder, name) };
  }
  return { section };
}

/** Higher is better, and an earlier figure outranks a later one. */
function meritOf({ parts, misses, score = 0 }: Assessment): number[] {
  const passing = parts.filter(({ problems }) => problems.length === 0);
  const usable = parts.filter(({ isUnusable }) => !isUnusable);
  return [
    passing.length / (parts.length || 1),
    usable.length / (parts.length || 1),
    -sum(parts.map(({ problems }) => problems.length)),
    -misses.length,
    score,
  ];
}

function isBetter(one: Assessment, other: Assessment): boolean {
  const theirs = meritOf(other);
  const differences = meritOf(one).map((figure, index) => figure - (theirs[index] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) > 0;
}

async function writePiece(
  task: Task,
  piece: Piece,
  writer: Writer,
  profile: CoachProfile,
  ports: WritingPorts,
): Promise<Assessment> {
  const prompt = promptFor(task, piece, voiceOf(writer));
  const attempt = async (
    messages: ChatMessage[],
    number: number,
  ): Promise<{ reply: string; assessment: Assessment }> => {
    ports.onProgress?.(task.pieces.indexOf(piece), number);
    const reply = await ports.chat(messages);
    return {
      reply,
      assessment: await ports.assess({
        action: task.action,
        piece,
        reply,
        profile,
        fingerprint: writer.fingerprint,
      }),
    };
  };
  let last = await attempt(prompt, 0);
  let best = last.assessment;
  for (let retry = 1; retry <= MOST_RETRIES; retry++) {
    const misses = [
      ...new Set([...last.assessment.parts.flatMap(({ problems }) => problems), ...last.assessment.misses]),
    ];
    if (misses.length === 0) break;
    try {
      last = await attempt(followUp(prompt, last.reply, misses), retry);
    } catch (error) {
      // A try that fails does not cost the result of an earlier one.
      if (error instanceof UserError) break;
      throw error;
    }
    if (isBetter(last.assessment, best)) best = last.assessment;
  }
  return best;
}

/** For each piece, the best of up to four replies. */
export async function writeWithModel(
  task: Task,
  writer: Writer,
  profile: CoachProfile,
  ports: WritingPorts,
): Promise<Assessment[]> {
  assertWithinBudget(task);
  const results: Assessment[] = [];
  for (const piece of task.pieces)
    results.push(await writePiece(task, piece, writer, { ...profile, deckRules: task.deckRules }, ports));
  return results;
}
