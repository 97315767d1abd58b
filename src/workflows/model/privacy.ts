import { UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';
import { isPrivate } from '../privacy.js';
import type { Settings } from '../settings.js';

/** The note's text, or undefined if it is private, missing or unreadable. */
export async function sendable(
  files: VaultFiles,
  path: string,
  settings: Settings,
): Promise<string | undefined> {
  const note = await files.read(path, 'look').catch(() => undefined);
  return note === undefined || isPrivate(path, note, settings) ? undefined : note;
}

export async function readSendable(files: VaultFiles, path: string, settings: Settings): Promise<string> {
  const note = await files.read(path, 'look');
  if (note === undefined) throw new UserError(`${path} has been moved or deleted.`);
  if (isPrivate(path, note, settings))
    throw new UserError(`${path} is marked private, so nothing of it goes to a model.`);
  return note;
}
