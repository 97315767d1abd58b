import * as v from 'valibot';
import type { Mail } from '../../core/messages/mail.js';
import { UNREADABLE, type Unreadable } from '../account.js';
import { decodeMail } from '../mime.js';

const Message = v.object({
  internalDate: v.pipe(v.string(), v.regex(/^-?\d+$/)),
  threadId: v.optional(v.string()),
  labelIds: v.optional(v.array(v.string()), []),
  raw: v.string(),
});

function fromBase64url(encoded: string): Uint8Array | undefined {
  try {
    const binary = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}

/** Turns the reply to messages.get with format=raw into a mail. */
export async function decodeMessage(reply: unknown): Promise<Mail | Unreadable> {
  const message = v.safeParse(Message, reply);
  if (!message.success) return UNREADABLE;
  const { internalDate, labelIds, threadId, raw } = message.output;
  const bytes = fromBase64url(raw);
  if (!bytes) return UNREADABLE;
  const mail = await decodeMail(bytes, {
    sentAt: Number(internalDate),
    isDraft: labelIds.includes('DRAFT'),
    isSent: labelIds.includes('SENT'),
    threadId,
  });
  return mail ?? UNREADABLE;
}
