import type * as v from 'valibot';
import type { Conversation, SlackMessage } from '../../core/messages/slack-message.js';
import { isEvent, sentAtOf } from '../../core/messages/slack-sample.js';
import { UserError } from '../../core/user-error.js';
import {
  fileName,
  folderOf,
  type Author,
  type Export,
  type ExportFile,
  type RejectedFile,
} from './export.js';
import { conversationsByFolder } from './slack-folders.js';
import {
  CONVERSATION_LISTS,
  ConversationRecord,
  MessageRecord,
  readRecords,
  toSlackMessage,
  USER_LISTS,
  UserRecord,
} from './slack-records.js';

const DAY_FILE = /(?:^|\/)\d{4}-\d\d-\d\d\.json$/i;
const SLACKBOT = 'USLACKBOT';

const DAMAGED = 'is damaged, cut off or not saved as UTF-8. Download the export again.';
const GARBLED =
  'Its name fits no one channel, as the unzipping has garbled it. Choose the zip that Slack made.';

const folderName = (day: ExportFile): string => fileName(folderOf(day.path)).normalize('NFC');
const listName = (file: ExportFile): string => fileName(file.path).toLowerCase();

/** The folder that would be the root of the Slack export this file belongs to. */
export function slackRootOf(file: ExportFile): string | undefined {
  if (DAY_FILE.test(file.path)) return folderOf(folderOf(file.path));
  const isList = listName(file) in CONVERSATION_LISTS || USER_LISTS.includes(listName(file));
  return isList ? folderOf(file.path) : undefined;
}

async function readList<Schema extends v.GenericSchema>(
  file: ExportFile,
  schema: Schema,
): Promise<v.InferOutput<Schema>[]> {
  const list = await readRecords(file, schema);
  if (!list) throw new UserError(`Its ${fileName(file.path)} ${DAMAGED}`);
  return list.records;
}

async function readConversations(files: ExportFile[]): Promise<Map<string, Conversation>> {
  const byFolder = new Map<string, Conversation>();
  for (const file of files) {
    const kind = CONVERSATION_LISTS[listName(file)];
    if (!kind) continue;
    for (const { id, name, members } of await readList(file, ConversationRecord)) {
      byFolder.set((name || id).normalize('NFC'), { id, name, kind, members: members?.length });
    }
  }
  return byFolder;
}

async function readUsers(files: ExportFile[]): Promise<Map<string, v.InferOutput<typeof UserRecord>>> {
  const lists = files.filter((file) => USER_LISTS.includes(listName(file)));
  const users = await Promise.all(lists.map((file) => readList(file, UserRecord)));
  return new Map(users.flat().map((user) => [user.id, user]));
}

function describe(record: MessageRecord, user: v.InferOutput<typeof UserRecord> | undefined): Author {
  const profile = user?.profile ?? record.user_profile;
  const names = [user?.real_name, profile?.real_name, user?.name, profile?.name, profile?.display_name];
  const [name = '', ...aliases] = new Set([...names, profile?.email].flatMap((known) => known || []));
  return { id: record.user, name, aliases, sentTimes: [], isLikelyOwner: false };
}

/** Reads every day file once to learn who wrote when, and later only those of the chosen authors. */
export async function openSlackExport(
  label: string,
  files: ExportFile[],
  onBytes: (count: number) => void,
): Promise<{ opened: Export; leftOut: RejectedFile[] }> {
  const days = files.filter((file) => DAY_FILE.test(file.path));
  if (days.length === 0 || !files.some((file) => listName(file) in CONVERSATION_LISTS)) {
    throw new UserError(
      'This is only part of a Slack export. Choose the whole zip, or the folder with channels.json.',
    );
  }
  const folders = new Set(days.map(folderName));
  const conversations = conversationsByFolder(folders, await readConversations(files));
  const users = await readUsers(files);
  const leftOut = [...folders]
    .filter((folder) => !conversations.has(folder))
    .map((folder) => ({ label: `${label}/${folder}`, cause: GARBLED }));

  const authors = new Map<string, Author>();
  const readDays: { day: ExportFile; conversation: Conversation; writers: Set<string> }[] = [];
  let unreadable = 0;
  for (const day of days) {
    onBytes(day.size);
    const conversation = conversations.get(folderName(day));
    if (!conversation) continue;
    const { records, rejected = 0 } = (await readRecords(day, MessageRecord)) ?? {};
    if (!records || (records.length === 0 && rejected > 0)) {
      leftOut.push({ label: `${label}/${folderName(day)}/${fileName(day.path)}`, cause: `It ${DAMAGED}` });
      continue;
    }
    unreadable += rejected;
    readDays.push({ day, conversation, writers: new Set(records.map((record) => record.user)) });
    for (const record of records) {
      const user = users.get(record.user);
      if (!record.user || record.user === SLACKBOT || user?.is_bot) continue;
      if (isEvent(toSlackMessage(record, conversation))) continue;
      const author = authors.get(record.user) ?? describe(record, user);
      author.sentTimes.push(sentAtOf(record));
      authors.set(record.user, author);
    }
  }

  async function* sentBy(authorIds: string[], since: number): AsyncGenerator<SlackMessage> {
    const messages: SlackMessage[] = [];
    for (const { day, conversation, writers } of readDays) {
      if (!authorIds.some((id) => writers.has(id))) continue;
      for (const record of (await readRecords(day, MessageRecord))?.records ?? []) {
        if (!authorIds.includes(record.user) || sentAtOf(record) < since) continue;
        messages.push(toSlackMessage(record, conversation));
      }
    }
    yield* messages.sort((a, b) => sentAtOf(b) - sentAtOf(a));
  }

  return { opened: { label, service: 'slack', authors: [...authors.values()], unreadable, sentBy }, leftOut };
}
