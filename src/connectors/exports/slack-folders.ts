import type { Conversation } from '../../core/messages/slack-message.js';
import { unlistedConversation } from './slack-records.js';

const NOT_ASCII = /\P{ASCII}/gu;

const outline = (name: string): string => name.replace(NOT_ASCII, '?');

/** An unzipping program that guesses the charset writes one wrong character for each letter, or for each byte. */
function couldBeGarbledAs(name: string, folder: string): boolean {
  const byBytes = name.replace(NOT_ASCII, (letter) => '?'.repeat(new TextEncoder().encode(letter).length));
  return [outline(name), byBytes].includes(outline(folder));
}

/** The conversation of each folder. One with a garbled name that fits no single conversation is missing. */
export function conversationsByFolder(
  folders: Set<string>,
  listed: Map<string, Conversation>,
): Map<string, Conversation> {
  const strays = [...listed].filter(([name]) => outline(name) !== name && !folders.has(name));
  const found = new Map<string, Conversation>();
  for (const folder of folders) {
    if (listed.has(folder) || outline(folder) === folder || strays.length === 0) {
      found.set(folder, listed.get(folder) ?? unlistedConversation(folder));
      continue;
    }
    const [fit, rival] = strays.filter(([name]) => couldBeGarbledAs(name, folder));
    if (fit && !rival) found.set(folder, fit[1]);
  }
  return found;
}
