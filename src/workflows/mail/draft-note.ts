import type { OutgoingMail } from '../../core/mail/outgoing.js';
import { escapeMarkdown } from '../../core/text/escape.js';
import { safeFileName } from '../../core/text/file-name.js';
import { linesOf, oneLine } from '../../core/text/line-endings.js';
import { withProperties } from '../../core/note/properties.js';
import { createNote } from '../stored/new-note.js';
import type { ProfileStore } from '../ports.js';

/** Writes a new note and gives its path. The coach checks it as an email, and nothing is learned from it. */
export async function saveDraftNote(
  { files, profileFolder, today }: ProfileStore,
  { to, subject, body }: OutgoingMail,
  isPrivate = false,
): Promise<string> {
  const name = `Drafts/${today} ${safeFileName(subject, 'Draft')}`;
  const properties = {
    title: oneLine(subject),
    created: today,
    to: oneLine(to.name && to.address ? `${to.name} <${to.address}>` : to.name || to.address),
    idiolect_context: 'email',
    idiolect_voice: false,
    ...(isPrivate && { private: true }),
  };
  const note = withProperties('', properties) + `${linesOf(body).map(escapeMarkdown).join('\n')}\n`;
  return createNote(files, profileFolder ? `${profileFolder}/${name}` : name, note);
}
