// The fingerprints of a learning run: proposed with it, written with it and undone with it.
import { checksum } from '../../core/text/checksum.js';
import { counted } from '../../core/text/words.js';
import { messageOf } from '../../core/user-error.js';
import type { CountRow } from '../sampling/source-sample.js';
import type { VaultFiles } from '../ports.js';
import {
  FINGERPRINT_NOTE,
  writeFingerprintNote,
  type NewFingerprint,
} from '../stored/fingerprint-note-format.js';
import { fingerprintPath, readFingerprint } from '../stored/fingerprint-note.js';
import type { WrittenNote } from '../stored/last-change.js';
import { withoutMessagePhrases } from '../stored/message-phrases.js';
import type { MeasuredChannel } from './measure-messages.js';
import { CHANNEL_FINGERPRINTS } from './names.js';
import { sizeOf } from './report.js';

export interface ChannelNote {
  path: string;
  row: CountRow;
  /** Missing if the note stays as it is. The row then says why. */
  made?: NewFingerprint;
}

const TOO_LITTLE_TEXT =
  'Not made this time: it takes about 600 words of English, and these messages have fewer.';

/** Too little text, or a note that cannot be written, costs only that fingerprint. */
export function proposeChannelNotes(
  files: VaultFiles,
  profileFolder: string,
  channels: readonly MeasuredChannel[],
  today: string,
): Promise<ChannelNote[]> {
  const propose = async (channel: MeasuredChannel): Promise<ChannelNote> => {
    const name = CHANNEL_FINGERPRINTS[channel.service];
    const path = fingerprintPath(profileFolder, name);
    const row = (detail: string, isSkipped: boolean): CountRow => ({
      name,
      samples: channel.messages,
      detail,
      isSkipped,
    });
    if ('shortfall' in channel) return { path, row: row(TOO_LITTLE_TEXT, true) };
    try {
      await readFingerprint(files, profileFolder, name);
    } catch (error) {
      return { path, row: row(messageOf(error), true) };
    }
    const { fingerprint } = channel;
    return {
      path,
      row: row(`Pooled as ${sizeOf(fingerprint)}. Its figures and topic-free words go in ${path}.`, false),
      made: { name, fingerprint, today, source: counted(channel.messages, 'sent message') },
    };
  };
  return Promise.all(channels.map(propose));
}

function revised(path: string, current: string | undefined, made: NewFingerprint): string {
  return FINGERPRINT_NOTE.revised(path, current, (note) => writeFingerprintNote(note, made));
}

/** What undo needs to know of the notes that `writeChannelNotes` is about to change. */
export async function planChannelNotes(
  files: VaultFiles,
  notes: readonly ChannelNote[],
): Promise<WrittenNote[]> {
  const planned: WrittenNote[] = [];
  for (const { path, made } of notes) {
    if (!made) continue;
    const current = await files.read(path);
    const [before, after] = [current && withoutMessagePhrases(current), revised(path, current, made)];
    if (after !== before) planned.push({ path, before, checksum: checksum(after) });
  }
  return planned;
}

export async function writeChannelNotes(files: VaultFiles, notes: readonly ChannelNote[]): Promise<void> {
  for (const { path, made } of notes) {
    if (made) await files.update(path, (current) => revised(path, current, made));
  }
}

async function isUntouched(files: VaultFiles, note: WrittenNote): Promise<boolean> {
  const current = await files.read(note.path);
  return current !== undefined && checksum(current) === note.checksum;
}

export function channelUndoRemarks(files: VaultFiles, written: readonly WrittenNote[]): Promise<string[]> {
  const remarkOn = async (note: WrittenNote): Promise<string> => {
    if ((await files.read(note.path)) === note.before) return `${note.path} is already as it was.`;
    if (!(await isUntouched(files, note))) return `${note.path} has changed since, and is left alone.`;
    return `${note.path} ${note.before === undefined ? 'goes to the trash' : 'gets its earlier figures back'}.`;
  };
  return Promise.all(written.map(remarkOn));
}

/** A note that the user has edited since stays as it is. No phrase of a message comes back, or goes to the trash. */
export async function restoreChannelNotes(files: VaultFiles, written: readonly WrittenNote[]): Promise<void> {
  for (const note of written) {
    const { path, before } = note;
    if (!(await isUntouched(files, note))) continue;
    await files.update(path, (current = '') => withoutMessagePhrases(before ?? current));
    if (before === undefined) await files.trash(path);
  }
}
