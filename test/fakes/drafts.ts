// An agent's drafts, and the same in the voice of the sample exports.
import { chatty } from './two-writers.js';

export const AGENT_MAIL = `Dear Tomas,

The crate will reach the harbour on Monday — we will need six people and a
trolley with soft wheels to move it. Please recieve it at the north gate.

Kind regards,
Mara
`;

export const MENDED_MAIL = `Hi Tomas,

The crate will reach the harbour on Monday. We will need six people and a trolley with soft wheels to move it. Please receive it at the north gate.

Best,
Mara
`;

export const ASSISTANT_MAIL = `Hi Tomas,

Great question! It's worth noting that the **lens** weighs 40 kg — so we need the trolley. I hope this helps!

Warm regards,
Mara
`;

export const ASSISTANT_POST = `I'm thrilled to announce that the **open day** is on Saturday — doors open at 10! 🚀

Feel free to reach out with any questions!`;

export const ownMail = (seed) => `${chatty(seed)}\n\nCheers,\nMara`;

/** Sources to learn from: mails without a greeting, and chat in lower case without a final period. */
export function ownMessages() {
  const source = (service, count, fieldsOf) => ({
    label: service,
    service,
    skipped: {},
    samples: Array.from({ length: count }, (_, seed) => ({
      service,
      id: '',
      sentAt: seed,
      ...fieldsOf(seed),
    })),
  });
  const chat = (seed) => chatty(seed).split(/[.!?]/)[0].toLowerCase();
  return [
    source('email', 60, (seed) => ({ text: ownMail(seed), senderWords: ['mara'], recipientWords: ['tom'] })),
    source('slack', 80, (seed) => ({
      text: chat(seed),
      audience: seed % 2 ? 'small' : 'large',
      formats: [],
    })),
  ];
}
