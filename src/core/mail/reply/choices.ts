import { LANGUAGE_NAMES } from '../../messages/language.js';
import type { Manner, Origin } from '../draft/manner.js';
import type { ReceivedMail } from './received-mail.js';

const BECAUSE: Record<Origin, string> = {
  choice: 'as you chose',
  rule: 'by your rules',
  contact: 'from their contact profile or person note',
  typed: 'as in what you typed',
  mail: 'as in the mail',
  default: 'by default',
};

function recipientLine({ from, answerTo }: ReceivedMail, address: string): string {
  if (!address || address !== answerTo.address) return 'Recipient: not from an address in the mail.';
  return address === from.address
    ? 'Recipient: the mail’s sender.'
    : `Recipient: the mail’s Reply-To${from.address && `, not its sender ${from.address}`}.`;
}

/** For the user: where each choice of a reply to `address` came from. */
export function choicesOf(
  mail: ReceivedMail,
  address: string,
  { language, pronoun, origins }: Manner,
): string[] {
  const lines = [
    recipientLine(mail, address),
    `Subject: ${mail.subject ? 'from the mail' : 'the mail shows none'}.`,
    `Language: ${LANGUAGE_NAMES[language]}, ${BECAUSE[origins.language]}.`,
  ];
  if (!pronoun) return lines;
  const [used, other] = pronoun === 'du' ? ['Du', 'Sie'] : ['Sie', 'Du'];
  const differs = mail.pronoun && mail.pronoun !== pronoun ? ` The mail says ${other}.` : '';
  return [...lines, `Du or Sie: ${used}, ${BECAUSE[origins.pronoun]}.${differs}`];
}

export const NO_POINTS = 'Found no question or request in the sender’s own text.';
