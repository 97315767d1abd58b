// The heavy part of listing and expanding stubs. It takes and gives plain data, so it can run in a worker.
import { LinkResolver } from '../../core/note/link-resolver.js';
import type { RelatedNote } from '../../core/related/note-index.js';
import { rankPassages } from '../../core/related/rank-passages.js';
import { describeStub, titleOf } from '../../core/stubs/describe.js';
import type { Expansion, Stub, VaultNote } from '../../core/stubs/expansion.js';
import { Gatherer } from '../../core/stubs/gather.js';
import { ownLinksOf } from '../../core/stubs/source.js';
import { stubKindOf, type StubKind } from '../../core/stubs/stub.js';
import { UserError } from '../../core/user-error.js';
import { isPrivate, type PrivacySettings } from '../privacy.js';
import { isGenerated } from './scope.js';

export interface ListedStub {
  path: string;
  title: string;
  kind: StubKind;
  /** How many notes link to it. */
  backlinks: number;
}

export interface StubListRequest {
  /** Of every file, attachments too. */
  paths: string[];
}

export interface GatheringRequest extends StubListRequest {
  note: VaultNote;
  related: RelatedNote[];
  privacy: PrivacySettings;
}

export interface Gathering extends Expansion {
  stub: Stub;
  /** Undefined for a note that is no stub, which can be expanded all the same. */
  kind?: StubKind;
  isStubPrivate: boolean;
}

/** A scan is begun, is shown the vault's notes in batches, and is ended. */
export type ScanStep<Request> = { request: Request } | { notes: VaultNote[] } | 'end';

/** Only the end gives a result. */
export type Scanner<Request, Result> = (
  step: ScanStep<Request>,
) => Result | undefined | Promise<Result | undefined>;

export interface StubScanners {
  /** The most linked first. */
  listStubs: Scanner<StubListRequest, ListedStub[]>;
  gatherPassages: Scanner<GatheringRequest, Gathering>;
}

interface Scan<Result> {
  read(note: VaultNote): void;
  result(): Result;
}

function stubList({ paths }: StubListRequest): Scan<ListedStub[]> {
  const resolver = new LinkResolver(paths);
  const backlinks = new Map<string, number>();
  const stubs: Omit<ListedStub, 'backlinks'>[] = [];
  return {
    read(note) {
      const kind = stubKindOf(note.text);
      if (kind) stubs.push({ path: note.path, title: titleOf(note), kind });
      for (const path of new Set(ownLinksOf(note, resolver).map((link) => link.path)))
        backlinks.set(path, (backlinks.get(path) ?? 0) + 1);
    },
    result: () =>
      stubs
        .map((stub) => ({ ...stub, backlinks: backlinks.get(stub.path) ?? 0 }))
        .sort((a, b) => b.backlinks - a.backlinks || a.path.localeCompare(b.path, 'en')),
  };
}

function gathering({ paths, note, related, privacy }: GatheringRequest): Scan<Gathering> {
  const stub = describeStub(note);
  const gatherer = new Gatherer(stub, related, new LinkResolver(paths), rankPassages);
  const isNotePrivate = ({ path, text }: VaultNote): boolean => isPrivate(path, text, privacy);
  return {
    read: (other) => gatherer.read(other, isNotePrivate),
    result: () => ({
      ...gatherer.expansion(),
      stub,
      kind: stubKindOf(note.text),
      isStubPrivate: isNotePrivate(note),
    }),
  };
}

function scanner<Request, Result>(begin: (request: Request) => Scan<Result>): Scanner<Request, Result> {
  let scan: Scan<Result> | undefined;
  return (step) => {
    if (step !== 'end' && 'request' in step) scan = begin(step.request);
    // A worker that took a dead one's place has missed the first notes.
    else if (!scan) throw new UserError('Reading the notes was interrupted. Try again.');
    else if (step === 'end') return scan.result();
    else for (const note of step.notes) if (!isGenerated(note.text)) scan.read(note);
    return undefined;
  };
}

/** Each runs one scan at a time, in the caller's thread. */
export function stubScanners(): StubScanners {
  return { listStubs: scanner(stubList), gatherPassages: scanner(gathering) };
}
