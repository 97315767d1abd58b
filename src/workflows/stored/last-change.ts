// What undo needs. It lies in the plugin's folder, so that the plugin and the command line share it.
import * as v from 'valibot';
import { UserError } from '../../core/user-error.js';
import { BUCKETS } from '../../core/voice/voice-profile.js';
import { isNoteInVault } from '../places/path-shape.js';
import type { VaultFiles } from '../ports.js';
import { pluginFolder } from '../settings.js';
import { ReplacedWording } from './replaced-wording.js';
import { LastRun } from './voice-note.js';

const FORMAT = 1;

const notePath = v.pipe(v.string(), v.check(isNoteInVault));

const WrittenNote = v.object({
  path: notePath,
  /** Missing if the change created the note. */
  before: v.optional(v.string()),
  /** Of the note as it was written. */
  checksum: v.string(),
});
export type WrittenNote = v.InferOutput<typeof WrittenNote>;

const ExampleChange = v.object({
  bucket: v.picklist(BUCKETS),
  /** The example that was removed or replaced, and how many of its channel stood before it. */
  before: v.optional(v.string()),
  place: v.optional(v.number()),
  /** Of the example that was written. Its text is in the note alone, so deleting it there deletes it. */
  checksum: v.optional(v.string()),
});
export type ExampleChange = v.InferOutput<typeof ExampleChange>;

const LastChange = v.object({
  date: v.string(),
  targetFile: notePath,
  createdTarget: v.boolean(),
  replacements: v.array(v.object({ before: v.string(), after: v.string() })),
  profileNote: notePath,
  /** Of the profile note as it was written. */
  profileChecksum: v.string(),
  /** What the change wrote in the profile note. Older records lack it. */
  run: v.optional(LastRun),
  /** Missing if the change created the profile note. */
  runBefore: v.optional(LastRun),
  fingerprints: v.optional(v.array(WrittenNote), () => []),
  examples: v.optional(v.array(ExampleChange), () => []),
  /** Set from before the change's first write until after its last. */
  isUnfinished: v.optional(v.boolean()),
  /** The user's wording from an older record, until the profile note has it. */
  unsaved: v.optional(v.array(ReplacedWording), () => []),
});
export type LastChange = v.InferOutput<typeof LastChange>;

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), change: v.optional(LastChange), earlier: v.optional(LastChange) }),
);

export function lastChangePath(files: VaultFiles): string {
  return `${pluginFolder(files.configDir)}/last-change.json`;
}

export function isUndoable({ replacements, fingerprints, examples }: LastChange): boolean {
  return replacements.length + fingerprints.length + examples.length > 0;
}

export async function readLastChange(files: VaultFiles): Promise<LastChange | undefined> {
  const text = await files.read(lastChangePath(files));
  if (text === undefined) return undefined;
  const parsed = v.safeParse(Stored, text);
  if (!parsed.success)
    throw new UserError(
      `${lastChangePath(files)} is damaged or from a newer Idiolect, so it cannot be undone.`,
    );
  return parsed.output.change;
}

/** `earlier` is the change before an unfinished one. It is the last change again once that is undone. */
export async function writeLastChange(
  files: VaultFiles,
  change: LastChange | undefined,
  earlier?: LastChange,
): Promise<void> {
  const text = `${JSON.stringify({ format: FORMAT, change, earlier }, null, 2)}\n`;
  await files.update(lastChangePath(files), () => text);
}

async function lookAtRecord(files: VaultFiles): Promise<v.InferOutput<typeof Stored> | undefined> {
  const parsed = v.safeParse(Stored, await files.read(lastChangePath(files), 'look'));
  return parsed.success ? parsed.output : undefined;
}

/** Undefined also if the record cannot be read. */
export async function lookAtLastChange(files: VaultFiles): Promise<LastChange | undefined> {
  return (await lookAtRecord(files))?.change;
}

export async function dropLastChange(files: VaultFiles): Promise<void> {
  await writeLastChange(files, (await lookAtRecord(files))?.earlier);
}

/** Writes only if `revise` changes something. A record that cannot be read is left as it is. */
export async function reviseLastChange(
  files: VaultFiles,
  revise: (change: LastChange) => LastChange,
): Promise<void> {
  const change = await lookAtLastChange(files);
  if (!change) return;
  const revised = revise(change);
  if (JSON.stringify(revised) === JSON.stringify(change)) return;
  await writeLastChange(files, isUndoable(revised) ? revised : undefined);
}
