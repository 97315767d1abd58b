// A mail as it is copied from the window of a mail program, with whatever that shows above the text.
import type { Mailbox } from '../../messages/mail.js';
import { isHistoryTitle, fieldOf } from '../../messages/own-text/header-block.js';
import { linesOf, oneLine } from '../../text/line-endings.js';

export interface CopiedMail {
  from: Mailbox;
  replyTo?: Mailbox;
  subject: string;
  body: string;
}

const MOST_LINES_ABOVE_RECIPIENTS = 8;
const ADDRESS = /[\w.+'=-]{1,64}@[\p{L}\d.-]{0,250}[\p{L}\d]/gu;
const REPLY_TO = /^(?:reply-to|antwort an):/i;
/** Gmail writes "to me" with no colon. */
const RECIPIENTS = /^(?:(?:to|an):|(?:to|an) (?:\S+, )*(?:me|mich)(?:,|$))/i;
const TIME = /\b\d\d?:\d\d\b/;
/** Labels, buttons and the sender's initials. */
const WINDOW_TEXT =
  /^(?:(?:Inbox|Posteingang|External|Extern)\b.{0,20}|Reply(?: all)?|Forward|(?:Allen a|A)ntworten|Weiterleiten|\p{Lu}{1,2}|\d \w+)$/u;
const ATTRIBUTION = /^(?:On|Am) .*\d\d:?(?: ?[AP]M| Uhr)?,? (?:schrieb (.+)|(.+) wrote):$/;

const valueOf = (line = ''): string => line.replace(/^[^:]*:\**/, '').trim();
/** A line of a letter, where a header would have a name or a date. */
const isProse = (line: string): boolean => /[,?!]$|\p{Ll}{3}\.$/u.test(line);

/** `Reed, Anna <a@b.example>`, `Anna Reed [mailto:a@b.example]`, or either part alone. */
function mailboxIn(text: string): Mailbox {
  const bracketed = text.search(/<|\[mailto:/);
  const [address = ''] = text.slice(Math.max(0, bracketed)).match(ADDRESS) ?? [];
  const name = bracketed === -1 ? text.replace(ADDRESS, '') : text.slice(0, bracketed);
  return { address: address.toLowerCase(), name: name.trim().replace(/^["']|["']$/g, '') };
}

/** Outlook, Apple Mail and every forward label each line. */
function withLabels(lines: string[]): CopiedMail | undefined {
  const fields: string[] = [];
  let end = 0;
  for (const [at, line] of lines.entries()) {
    const isFolded = /^[ \t]+\S/.test(line) && at === end && fields.length > 0;
    const isRepeated = fieldOf(line) === 'from' && fields.some((field) => fieldOf(field) === 'from');
    if (isRepeated) break;
    if (fieldOf(line) || (at === end && /^(?:Anlagen|Priorität|Wichtigkeit):/.test(line)))
      fields.push(oneLine(line));
    else if (isFolded) fields.push(oneLine(`${fields.pop()} ${line}`));
    else if (line.trim()) break;
    else continue;
    end = at + 1;
  }
  const [from, subject] = ['from', 'subject'].map((name) => fields.find((line) => fieldOf(line) === name));
  if (!from && !subject) return undefined;
  const replyTo = fields.find((line) => REPLY_TO.test(line));
  return {
    from: mailboxIn(valueOf(from)),
    replyTo: replyTo ? mailboxIn(valueOf(replyTo)) : undefined,
    subject: valueOf(subject),
    body: lines.slice(end).join('\n'),
  };
}

/** A reading pane labels only the recipients. The subject is above the sender, or in Apple Mail under the date. */
function fromReadingPane(lines: string[]): CopiedMail | undefined {
  const shown = lines
    .map((line, at) => ({ text: oneLine(line), at }))
    .filter(({ text }) => text && !WINDOW_TEXT.test(text));
  const recipients = shown
    .slice(0, MOST_LINES_ABOVE_RECIPIENTS)
    .findIndex(({ text }) => RECIPIENTS.test(text));
  if (recipients < 1) return undefined;
  const isHeader = (text: string): boolean =>
    fieldOf(text) !== undefined ||
    (TIME.test(text) && /\d{4}|\d\/\d/.test(text) && text.length < 40 && !isProse(text));
  const bodyStart = shown.findIndex(({ text }, at) => at > recipients && !isHeader(text));
  const head = shown.slice(0, bodyStart === -1 ? undefined : bodyStart).map(({ text }) => text);
  const above = head.slice(0, recipients).filter((text) => !REPLY_TO.test(text));
  // Labelled lines under a few words are the history that those words answer.
  if (above.some((text) => fieldOf(text)) || !head.some((text) => TIME.test(text))) return undefined;
  // The first line is never the date, though a subject may name a time.
  const date = above.findIndex((text, at) => at > 0 && TIME.test(text) && !text.includes('@'));
  const undated = above.filter((_, at) => at !== date);
  const withAddress = undated.findIndex((text) => /<.+@.+>/.test(text));
  const isSubjectLast = date === 1 && above.length > 2;
  const sender = withAddress !== -1 ? withAddress : isSubjectLast ? 0 : undated.length - 1;
  const replyTo = head.find((text) => REPLY_TO.test(text));
  return {
    from: mailboxIn(undated[sender] ?? ''),
    replyTo: replyTo ? mailboxIn(valueOf(replyTo)) : undefined,
    subject: undated[sender === 0 ? 1 : 0] ?? '',
    body: lines.slice(shown[bodyStart]?.at ?? lines.length).join('\n'),
  };
}

/** Without a header, the whole text is the body, and the sender is empty. */
export function readCopiedMail(text: string): CopiedMail {
  let lines = linesOf(
    text
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/[\u00a0\u202f]/g, ' ')
      .trim(),
  );
  const first = oneLine(lines[0] ?? '').slice(0, 300);
  const [attribution, german, english] = ATTRIBUTION.exec(first) ?? [];
  const rest = attribution || isHistoryTitle(first) ? lines.slice(1) : lines;
  const isAllQuoted = rest.every((line) => /^(?:>|\s*$)/.test(line));
  // Text under a quotation is the sender's answer to it.
  if (attribution && !isAllQuoted && rest.some((line) => line.startsWith('>')))
    return { from: mailboxIn(''), subject: '', body: lines.join('\n') };
  lines = isAllQuoted ? rest.map((line) => line.replace(/^> ?/, '')) : rest;
  const headed = attribution ? undefined : (withLabels(lines) ?? fromReadingPane(lines));
  return headed ?? { from: mailboxIn(german ?? english ?? ''), subject: '', body: lines.join('\n') };
}
