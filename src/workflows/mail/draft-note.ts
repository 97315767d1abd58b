import type { OutgoingMail } from '../../core/mail/outgoing.js';
import { escapeMarkdown } from '../../core/text/escape.js';
import { safeFileName } from '../../core/text/file-name.js';
import { linesOf, oneLine } from '../../core/text/line-endings.js';
import { withProperties } from '../../core/note/properties.js';
import { anyOf, MARKDOWN_LINK, WIKILINK } from '../../core/note/syntax.js';
import { createNote } from '../stored/new-note.js';
import type { ProfileStore } from '../ports.js';

const WEB_ADDRESS = String.raw`<https?://[^\s<>]+>|\b(?:[a-z]{2,12}://|www\.|mailto:)[^\s<>]+`;
const MAIL_ADDRESS = String.raw`\b[\w.+-]{1,64}@[\w-]+\.[\w.-]+`;
const LINK = anyOf(WIKILINK, MARKDOWN_LINK, WEB_ADDRESS, MAIL_ADDRESS);

/** Links stay as they are, and all else stays text. */
function asNoteText(body: string): string {
  const escaped = (text: string): string => text.replace(/\S+/g, escapeMarkdown);
  let [note, end] = ['', 0];
  for (const { 0: link, index } of body.matchAll(LINK)) {
    note += escaped(body.slice(end, index)) + link;
    end = index + link.length;
  }
  return note + escaped(body.slice(end));
}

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
  const note =
    withProperties('', properties) +
    `${linesOf(body)
      .map((line) => asNoteText(oneLine(line)))
      .join('\n')}\n`;
  return createNote(files, profileFolder ? `${profileFolder}/${name}` : name, note);
}
