import { withoutFooter } from './own-text/footers.js';
import { htmlToLines } from './own-text/html-to-lines.js';
import { hasText, joinPassages, splitLines } from './own-text/lines.js';
import { unquotedPassages } from './own-text/passages.js';
import { senderNames } from './own-text/person-names.js';
import { withoutSignatureBlock } from './own-text/signature-block.js';
import { withoutDelimitedSignature } from './own-text/signature-delimiter.js';

export interface MailBody {
  body: string;
  format: 'text' | 'html';
  from?: string;
  fromName?: string;
  subject?: string;
}

/**
 * What the sender typed: with greeting and sign-off; without quotes, signature block or footers.
 * Lines are never re-wrapped. One blank line stands between paragraphs and where a quote was cut out.
 */
export function ownText(mail: MailBody): { text: string } {
  const lines = mail.format === 'html' ? htmlToLines(mail.body) : splitLines(mail.body);
  const sender = senderNames(mail.fromName, mail.from);
  const passages = unquotedPassages(lines, sender)
    .map((passage) => withoutFooter(passage, sender))
    .filter(hasText);
  const unsigned = withoutDelimitedSignature(passages, sender).filter(hasText);
  const last = withoutSignatureBlock(unsigned.pop() ?? [], sender);
  return { text: joinPassages([...unsigned, last]) };
}
