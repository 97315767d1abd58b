import { counted } from '../../core/text/words.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { fileName, type Export, type ExportFile, type RejectedFile } from './export.js';
import { identify, type SingleMail } from './identify.js';
import { MailExport } from './mail-export.js';
import { openSlackExport, slackRootOf } from './slack-export.js';
import { filesInZip } from './zip.js';

export type { RejectedFile };

export interface OpenedExports {
  exports: Export[];
  rejected: RejectedFile[];
}

const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\.[^/]*$)/;
const MAIL_FILE = /\.(?:mbox|emlx?)$/i;

function labelOf(path: string): string {
  // Apple Mail exports a folder "Sent.mbox" that holds a file named "mbox".
  return fileName(path.replace(/\/mbox$/, ''));
}

/** Sorts files into exports. A file that fails is noted and costs only itself. */
class Survey {
  readonly exports: Export[] = [];
  readonly rejected: RejectedFile[] = [];
  readonly singleMails: SingleMail[] = [];

  async addAll(allFiles: ExportFile[], onBytes: (count: number) => void): Promise<void> {
    const files = allFiles.filter((file) => !(file.isInFolder && SYSTEM_FILE.test(file.path)));
    for (const root of new Set(files.map(slackRootOf))) {
      if (root === undefined) continue;
      const label = fileName(root) || 'Slack export';
      const members = files.filter((file) => slackRootOf(file) === root);
      await this.attempt(label, async () => {
        const { opened, leftOut } = await openSlackExport(label, members, onBytes);
        this.rejected.push(...leftOut);
        this.keep(opened);
      });
    }
    for (const file of files.filter((candidate) => slackRootOf(candidate) === undefined)) {
      await this.attempt(labelOf(file.path), () => this.addFile(file, onBytes));
    }
  }

  /** Single mails form one source, so that they are not each refused as too few. */
  async gatherSingleMails(): Promise<void> {
    const [first, second] = this.singleMails;
    if (!first) return;
    const mails = new MailExport(
      second ? counted(this.singleMails.length, 'mail file') : labelOf(first.file.path),
    );
    await this.attempt(mails.label, async () => {
      for (const mail of this.singleMails) await mails.addSingle(mail);
      mails.findDraftsByLabels();
      this.keep(mails);
    });
  }

  private async addFile(chosen: ExportFile, onBytes: (count: number) => void): Promise<void> {
    const found = await identify(chosen);
    if (found.kind === 'mbox') {
      const mailbox = new MailExport(labelOf(chosen.path));
      await mailbox.addMbox(found.file, found.start, onBytes);
      mailbox.findDraftsByLabels();
      this.keep(mailbox);
    } else if (found.kind === 'zip') {
      await this.addZip(found.file, onBytes);
    } else if (found.kind === 'eml') {
      this.singleMails.push(found);
      onBytes(chosen.size);
    } else if (!chosen.isInFolder || MAIL_FILE.test(chosen.path)) {
      throw new UserError(found.cause);
    }
  }

  private async addZip(zip: ExportFile, onBytes: (count: number) => void): Promise<void> {
    const entries = await filesInZip(zip);
    const unpackedSize = entries.reduce((total, entry) => total + entry.size, 0);
    const before = this.found;
    await this.addAll(entries, (count) => onBytes((count * zip.size) / unpackedSize));
    if (this.found === before && !zip.isInFolder)
      throw new UserError('The zip holds no mail and no Slack export.');
  }

  private get found(): number {
    return this.exports.length + this.rejected.length + this.singleMails.length;
  }

  private keep(opened: Export): void {
    if (opened.authors.length > 0) this.exports.push(opened);
    else if (opened.unreadable > 0)
      throw new UserError('No message in it could be read. It is damaged or cut off.');
    else throw new UserError('It holds no messages.');
  }

  private async attempt(label: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.rejected.push({ label, cause: messageOf(error) });
    }
  }
}

/** `onProgress` gets the share of the bytes surveyed so far, from 0 to 1. */
export async function openExports(
  files: ExportFile[],
  onProgress: (share: number) => void,
): Promise<OpenedExports> {
  const total = files.reduce((bytes, file) => bytes + file.size, 0);
  let done = 0;
  const survey = new Survey();
  await survey.addAll(files, (count) => {
    done += count;
    onProgress(Math.min(1, done / total));
  });
  await survey.gatherSingleMails();
  return { exports: survey.exports, rejected: survey.rejected };
}
