import type { CoachEvent, NewEvent } from '../../core/coach/learning/events.js';
import { utf16LabelOf } from '../../core/text/decode.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { localDate } from '../calendar.js';
import { pathProblem } from '../places/path-shape.js';
import { freeName } from '../stored/new-note.js';
import {
  eventLines,
  HISTORY_NOTE,
  mergeHistories,
  parseHistoryFile,
  reopening,
  type History,
} from './history-file.js';

export interface LogFiles {
  /** The paths of the notes directly in a folder. None if there is no such folder. */
  notesIn(folder: string): Promise<string[]>;
  /** Bytes that are no text are replaced, so that they cost only their line. Undefined if there is no such file. */
  readLeniently(path: string): Promise<string | undefined>;
  exists(path: string): Promise<boolean>;
  /** Creates the file and its folders if need be. */
  append(path: string, text: string): Promise<void>;
}

export interface Recorder {
  /** Letters and digits that no other device has. */
  device: string;
  now(): number;
}

export function historyFolder(profileFolder: string): string {
  return HISTORY_NOTE.folder(profileFolder);
}

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export function decodeLog(bytes: Uint8Array): string {
  return new TextDecoder(utf16LabelOf(bytes)).decode(bytes);
}

function isOurs(note: string): boolean {
  try {
    return HISTORY_NOTE.migrated(note) === note;
  } catch {
    return false;
  }
}

/** Each device appends to files of its own and reads everyone's, so syncing never has two versions to merge. */
export class HistoryLog {
  private readonly checked = new Set<string>();
  private lastTime = 0;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: LogFiles,
    readonly folder: string,
    private readonly recorder: Recorder,
  ) {}

  async read(): Promise<History> {
    const paths = await this.files.notesIn(this.folder);
    return mergeHistories(await Promise.all(paths.sort().map((path) => this.readFile(path))));
  }

  private async readFile(path: string): Promise<History> {
    await this.writes;
    try {
      return parseHistoryFile(path, (await this.files.readLeniently(path)) ?? '');
    } catch (error) {
      return { events: [], damaged: [{ path, cause: `it could not be read: ${messageOf(error)}` }] };
    }
  }

  /** Whether this log appends to the file, so that a change to it is no news. */
  isOwnWrite({ path }: { path: string }): boolean {
    return this.checked.has(path);
  }

  /** No two events of a log have the same time, so they keep their order. */
  stamp(event: NewEvent): CoachEvent {
    this.lastTime = Math.max(this.lastTime + 1, this.recorder.now());
    return { id: randomId(), time: this.lastTime, ...event };
  }

  async record(event: NewEvent): Promise<CoachEvent> {
    const stamped = this.stamp(event);
    await this.append([stamped]);
    return stamped;
  }

  /** One write, whose cost does not depend on the length of the history. */
  append(events: readonly CoachEvent[]): Promise<void> {
    const written = this.writes.then(() => this.write(eventLines(events)));
    // After a failed write, the heading may have been cut short.
    this.writes = written.catch(() => this.checked.clear());
    return written;
  }

  /** A file with a damaged heading or a newer format is left as it is, and the next name is taken. */
  private async write(lines: string): Promise<void> {
    const problem = pathProblem(this.folder);
    if (problem) throw new UserError(`The history cannot be kept in ${this.folder}. ${problem}`);
    const today = localDate(this.recorder.now());
    const pathOf = (title: string): string => `${this.folder}/${title}.md`;
    let opening = '';
    const takesEvents = async (title: string): Promise<boolean> => {
      if (this.checked.has(pathOf(title)) && (await this.files.exists(pathOf(title)))) return true;
      const current = await this.files.readLeniently(pathOf(title));
      if (current && !isOurs(current)) return false;
      opening = current ? reopening(current) : HISTORY_NOTE.create(today, title);
      return true;
    };
    const path = pathOf(await freeName(`${today.slice(0, 7)} ${this.recorder.device}`, takesEvents));
    this.checked.add(path);
    return this.files.append(path, opening + lines);
  }
}
