import type { Mail } from '../../core/messages/mail.js';
import type { Service, SkipReason } from '../../core/messages/sample.js';
import type { SlackMessage } from '../../core/messages/slack-message.js';

/** A file that is read in pieces, since a mailbox can be larger than memory. */
export interface ExportFile {
  /** With `/` between folders. */
  path: string;
  size: number;
  /** True if it came with a folder or zip. Such a file is passed over in silence when it is no export. */
  isInFolder: boolean;
  read(start: number, end: number): Promise<Uint8Array>;
}

export interface RejectedFile {
  label: string;
  cause: string;
}

export interface Author {
  /** A mail address in lower case, or a Slack user id. */
  id: string;
  name: string;
  /** Other ways to name them: Slack handle, display name and address. */
  aliases: string[];
  /** When they sent each of their messages, in epoch milliseconds. */
  sentTimes: number[];
  /** Whether the export itself points to them as its owner. */
  isLikelyOwner: boolean;
}

/** An export that has been surveyed. It knows who wrote when, and holds no message text. */
export interface Export {
  label: string;
  service: Service;
  authors: Author[];
  /** Messages too damaged to tell whose they are. */
  unreadable: number;
  /** The authors' messages, newest first. */
  sentBy(authorIds: string[], since: number): AsyncGenerator<Mail | SlackMessage | SkipReason>;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
