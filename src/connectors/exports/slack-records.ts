// The JSON files of a Slack export, as far as we read them.
import * as v from 'valibot';
import type { Conversation, ConversationKind, SlackMessage } from '../../core/messages/slack-message.js';
import { decodeLeniently } from '../../core/text/decode.js';
import type { ExportFile } from './export.js';

const text = v.fallback(v.string(), '');
const Profile = v.object({ real_name: text, display_name: text, name: text, email: text });

export const UserRecord = v.object({
  id: v.string(),
  name: text,
  real_name: text,
  is_bot: v.fallback(v.boolean(), false),
  profile: v.fallback(v.optional(Profile), undefined),
});

export const ConversationRecord = v.object({
  id: v.string(),
  name: text,
  members: v.fallback(v.optional(v.array(v.unknown())), undefined),
});

export const MessageRecord = v.object({
  ts: v.pipe(v.string(), v.regex(/^\d{1,12}(?:\.\d+)?$/)),
  user: text,
  text,
  thread_ts: text,
  subtype: text,
  bot_id: text,
  blocks: v.optional(v.unknown()),
  user_profile: v.fallback(v.optional(Profile), undefined),
});
export type MessageRecord = v.InferOutput<typeof MessageRecord>;

export const CONVERSATION_LISTS: Record<string, ConversationKind> = {
  'channels.json': 'public',
  'groups.json': 'private',
  'dms.json': 'im',
  'mpims.json': 'mpim',
};
export const USER_LISTS = ['users.json', 'org_users.json'];

/** Gives undefined if the file is not a JSON array. An entry of the wrong shape is only counted. */
export async function readRecords<Schema extends v.GenericSchema>(
  file: ExportFile,
  schema: Schema,
): Promise<{ records: v.InferOutput<Schema>[]; rejected: number } | undefined> {
  let entries: unknown;
  try {
    entries = JSON.parse(decodeLeniently(await file.read(0, file.size)));
  } catch {
    return undefined;
  }
  if (!Array.isArray(entries)) return undefined;
  const results = entries.map((entry) => v.safeParse(schema, entry));
  const records = results.flatMap((result) => (result.success ? [result.output] : []));
  return { records, rejected: entries.length - records.length };
}

/** For a folder that no list describes. Slack names a DM's folder by its id and a group DM's `mpdm-…`. */
export function unlistedConversation(folder: string): Conversation {
  const kind = /^D[A-Z\d]{8,}$/.test(folder) ? 'im' : folder.startsWith('mpdm-') ? 'mpim' : 'private';
  return { id: folder, name: folder, kind };
}

export function toSlackMessage(record: MessageRecord, conversation: Conversation): SlackMessage {
  return {
    conversation,
    ts: record.ts,
    isThreadReply: record.thread_ts !== '' && record.thread_ts !== record.ts,
    text: record.text,
    blocks: record.blocks,
    subtype: record.subtype || undefined,
    isFromApp: record.bot_id !== '' || record.subtype === 'bot_message',
  };
}
