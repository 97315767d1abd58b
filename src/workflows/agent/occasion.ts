// What the vault knows about writing one kind of text to one reader. The brief and the check both go by it.
import { basisOf, type Habits } from '../../core/coach/habits.js';
import {
  contextName,
  MESSAGE_CONTEXTS,
  type MessageContext,
  type WritingContext,
} from '../../core/coach/profile.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { noteHabits } from '../../core/fingerprint/note-habits.js';
import { UserError } from '../../core/user-error.js';
import { LEAST_MESSAGES } from '../../core/voice/message-habits.js';
import { readVoice } from '../coach/learned-habits.js';
import { CHANNEL_FINGERPRINTS } from '../fingerprint/names.js';
import type { MailPorts } from '../mail/correspondence.js';
import { MY_FINGERPRINT, readFingerprint } from '../stored/fingerprint-note.js';
import { voiceNotePath } from '../stored/voice-note.js';
import { readerFor, type Reader } from './reader.js';
import { usualHabits } from './usual-habits.js';

export type AgentPorts = MailPorts;

export interface Occasion {
  /** Default: email. */
  context?: WritingContext;
  /** A person's name or an address. Only for email. */
  to?: string;
}

export interface Known {
  context: WritingContext;
  habits: Habits;
  fingerprint?: Fingerprint;
  /** Only for a message. */
  voice?: Awaited<ReturnType<typeof readVoice>>;
  reader?: Reader;
  /** If too little is learned for this context: that, and what to do about it. */
  notLearned?: string;
  /** What else the user should know, such as a contact without a profile. */
  remarks: string[];
}

export const asMessage = (context: WritingContext): MessageContext | undefined =>
  MESSAGE_CONTEXTS.find((known) => known === context);

/** What is stored for a context, and whether that is enough to check a draft. */
async function readLearned(
  ports: AgentPorts,
  context: WritingContext,
): Promise<Pick<Known, 'habits' | 'fingerprint' | 'voice'> & { isEnough: boolean }> {
  const { files, profileFolder } = ports.store();
  const message = asMessage(context);
  const channel = CHANNEL_FINGERPRINTS[message === 'email' ? 'email' : 'slack'];
  const fingerprint = await readFingerprint(files, profileFolder, message ? channel : MY_FINGERPRINT);
  const voice = message && (await readVoice(files, voiceNotePath(profileFolder)));
  const habits = message
    ? voice && usualHabits(voice.corrected, message, voice.uncorrected)
    : fingerprint && noteHabits(fingerprint);
  const isEnough = message
    ? basisOf({ ...habits, emDashes: undefined, formulas: undefined })
    : fingerprint && canScore(fingerprint.signature);
  return { habits: habits ?? {}, fingerprint, voice, isEnough: Boolean(isEnough) };
}

async function whatToLearn(ports: AgentPorts, context: WritingContext): Promise<string> {
  const lead = `Too little is learned for the context “${contextName(context)}”.`;
  if (!asMessage(context))
    return `${lead} It takes a fingerprint of your notes: run “Make a fingerprint” in Obsidian, or idiolect fingerprint.`;
  const need = `${lead} It takes ${LEAST_MESSAGES} such messages: run “Learn my writing style” in Obsidian, or idiolect learn.`;
  // A damaged fingerprint of the notes is no concern of a message.
  const asNote = await readLearned(ports, 'note').catch(() => undefined);
  return asNote?.isEnough
    ? `${need} Until then, the context “note” goes by your notes, though not for greeting or sign-off.`
    : need;
}

/**
 * Reads the profile folder, and with `to` the people's notes, but never the rest of the vault.
 * @throws UserError if a profile is damaged, or `to` is not one person.
 */
export async function readKnown(ports: AgentPorts, { context = 'email', to }: Occasion): Promise<Known> {
  if (to !== undefined && context !== 'email')
    throw new UserError(`A recipient goes with the context email only, and this is ${context}.`);
  const { isEnough, ...learned } = await readLearned(ports, context);
  return {
    context,
    ...learned,
    notLearned: isEnough ? undefined : await whatToLearn(ports, context),
    ...(to === undefined ? { remarks: [] } : await readerFor(ports, to)),
  };
}

/** Those in which a draft can be checked now. `note` stands for every context that is no message. */
export async function learnedContexts(ports: AgentPorts): Promise<WritingContext[]> {
  const contexts: WritingContext[] = [...MESSAGE_CONTEXTS, 'note'];
  const learned = await Promise.all(contexts.map((context) => readLearned(ports, context)));
  return contexts.filter((_, at) => learned[at]?.isEnough);
}
