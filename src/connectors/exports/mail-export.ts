import type { Mail, Mailbox } from '../../core/messages/mail.js';
import type { SkipReason } from '../../core/messages/sample.js';
import { decodeMail } from '../mime.js';
import { readEmlxEnd } from './emlx.js';
import { readEnvelope, type Envelope } from './envelope.js';
import type { Author, Export, ExportFile } from './export.js';
import { folderByPath, unlabelledAsSent, type Filed } from './filing.js';
import type { SingleMail } from './identify.js';
import { headAt, LONGEST_HEAD_BYTES, scanMbox, unescapeFromLines, type MessageRange } from './mbox.js';

/** Twice what Gmail accepts. */
const LARGEST_MAIL_BYTES = 100 * 1024 * 1024;

interface Located extends MessageRange, Filed {
  file: ExportFile;
  isInMbox: boolean;
  sentAt: number;
}

interface Sender {
  name: string;
  mails: Located[];
}

async function decodeLocated(
  { file, start, end, sentAt, folder, isInMbox }: Located,
  from: Mailbox,
): Promise<Mail | SkipReason> {
  if (folder === 'not-mail') return folder;
  if (folder === 'drafts') return 'draft';
  if (end - start > LARGEST_MAIL_BYTES) return 'unreadable';
  const stored = await file.read(start, end);
  const bytes = isInMbox ? unescapeFromLines(stored) : stored;
  return (await decodeMail(bytes, { from, sentAt, isDraft: false })) ?? 'unreadable';
}

/** One mailbox, or a set of single mails. Only the messages that get sampled are ever decoded. */
export class MailExport implements Export {
  readonly service = 'email';
  unreadable = 0;
  private readonly senders = new Map<string, Sender>();
  /** By the receiver's address. */
  private readonly received = new Map<string, Located[]>();

  constructor(readonly label: string) {}

  async addMbox(file: ExportFile, start: number, onBytes: (count: number) => void): Promise<void> {
    const folder = folderByPath(file, true);
    await scanMbox(
      file,
      start,
      ({ head, separator, ...range }) =>
        this.add(readEnvelope(head, separator), { file, isInMbox: true, folder, ...range }),
      onBytes,
    );
  }

  async addSingle({ file, start, statedEnd }: SingleMail): Promise<void> {
    const ending = statedEnd === undefined ? { end: file.size } : await readEmlxEnd(file, statedEnd);
    if (!ending) {
      this.unreadable++;
      return;
    }
    const head = headAt(await file.read(0, Math.min(file.size, LONGEST_HEAD_BYTES)), start);
    const folder = ending.folder ?? folderByPath(file, false);
    this.add(readEnvelope(head), { file, isInMbox: false, start, end: ending.end, folder });
  }

  /** To be called once all mail is added, since it compares each sender's mails with one another. */
  findDraftsByLabels(): void {
    for (const { mails } of this.senders.values()) {
      for (const mail of unlabelledAsSent(mails)) mail.folder ??= 'drafts';
    }
  }

  get authors(): Author[] {
    const owners = this.likelyOwners();
    return [...this.senders].map(([id, { name, mails }]) => ({
      id,
      name,
      aliases: [],
      sentTimes: mails.map((mail) => mail.sentAt),
      isLikelyOwner: owners.includes(id),
    }));
  }

  async *sentBy(authorIds: string[], since: number): AsyncGenerator<Mail | SkipReason> {
    const chosen = authorIds.flatMap((address) => {
      const { name = '', mails = [] } = this.senders.get(address) ?? {};
      return mails.filter((mail) => mail.sentAt >= since).map((mail) => ({ mail, from: { address, name } }));
    });
    for (const { mail, from } of chosen.sort((a, b) => b.mail.sentAt - a.mail.sentAt)) {
      yield await decodeLocated(mail, from);
    }
  }

  /** The newest mails from the address, and to it from `ownAddresses`. With none of those, from anyone. */
  async between(address: string, ownAddresses: string[], limit: number): Promise<Mail[]> {
    const toThem = new Set(this.received.get(address));
    const senders = [...this.senders].filter(
      ([id]) => id === address || ownAddresses.length === 0 || ownAddresses.includes(id),
    );
    const chosen = senders
      .flatMap(([id, { name, mails }]) =>
        mails
          .filter((mail) => id === address || toThem.has(mail))
          .map((mail) => ({ mail, from: { address: id, name } })),
      )
      .filter(({ mail }) => mail.folder !== 'not-mail' && mail.folder !== 'drafts')
      .sort((a, b) => b.mail.sentAt - a.mail.sentAt);
    const mails = await Promise.all(
      chosen.slice(0, limit).map(({ mail, from }) => decodeLocated(mail, from)),
    );
    return mails.filter((mail) => typeof mail !== 'string');
  }

  private add(envelope: Envelope | undefined, place: Omit<Located, 'sentAt'>): void {
    if (!envelope) {
      this.unreadable++;
      return;
    }
    const { from, sentAt, receivers, unknownLabels } = envelope;
    const folder = envelope.folder ?? place.folder;
    const sender = this.senders.get(from.address) ?? { name: '', mails: [] };
    // Spam often forges the owner's address, under any name.
    if (folder !== 'not-mail') sender.name ||= from.name;
    const located = { ...place, sentAt, folder, unknownLabels };
    sender.mails.push(located);
    this.senders.set(from.address, sender);
    for (const address of receivers) {
      const mails = this.received.get(address) ?? [];
      mails.push(located);
      this.received.set(address, mails);
    }
  }

  /** Whoever has mail labelled as sent, or else the sender who takes part in the most mail. */
  private likelyOwners(): string[] {
    const senders = [...this.senders];
    const labelled = senders.filter(([, { mails }]) => mails.some((mail) => mail.folder === 'sent'));
    if (labelled.length > 0) return labelled.map(([address]) => address);
    const involvement = ([address, { mails }]: [string, Sender]): number =>
      mails.length + (this.received.get(address)?.length ?? 0);
    const [mostInvolved] = senders.sort((a, b) => involvement(b) - involvement(a));
    return mostInvolved ? [mostInvolved[0]] : [];
  }
}
