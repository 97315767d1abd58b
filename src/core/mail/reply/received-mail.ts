import { languageOf, type Language } from '../../messages/language.js';
import type { Mailbox } from '../../messages/mail.js';
import { oneLine } from '../../text/line-endings.js';
import { isAddress } from '../outgoing.js';
import { pronounOf, type Pronoun } from '../pronoun.js';
import type { CopiedMail } from './copied-mail.js';
import { pointsIn } from './points.js';

/** What a reply takes from a mail. It lives in memory only. */
export interface ReceivedMail {
  /** The address is empty if the mail shows none. */
  from: Mailbox;
  /** Where the reply goes: Reply-To, or else the sender. */
  answerTo: Mailbox;
  subject: string;
  language?: Language;
  pronoun?: Pronoun;
  points: string[];
}

/** A stranger's text must not steer a terminal, or turn the text around it. */
const shown = (text: string): string => oneLine(text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' '));

const checked = ({ name, address }: Mailbox): Mailbox => ({
  name: shown(name),
  address: isAddress(address) ? address : '',
});

/** `ownText` is what the sender typed, without history and footers. */
export function receivedMail(header: Omit<CopiedMail, 'body'>, ownText: string): ReceivedMail {
  const from = checked(header.from);
  const replyTo = checked(header.replyTo ?? from);
  const text = ownText.normalize('NFC');
  const language = languageOf(text) ?? languageOf(header.subject);
  return {
    from,
    answerTo: replyTo.address && replyTo.address !== from.address ? replyTo : from,
    subject: shown(header.subject),
    language,
    pronoun: language === 'de' ? pronounOf(text) : undefined,
    points: pointsIn(text).map(shown),
  };
}
