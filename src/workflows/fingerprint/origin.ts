// Where a fingerprint's texts came from, as its note says, so that it can be measured again in one step.
import type { VaultFiles } from '../ports.js';
import { fingerprintPath } from '../stored/fingerprint-note.js';
import { isFromMessages, isMine } from './names.js';
import { isSource } from './own-writing.js';

export interface Origin {
  /** Of folders or notes. The whole vault is ''. */
  paths: string[];
  tag?: string;
  isSomeoneElses: boolean;
}

const BASIS = /^Measured on .*? samples?, from (.*?)\.(?: Skipped as not English: .*)?\s*$/m;

/** A formatter may have wrapped the sentence. */
function unwrapped(note: string): string {
  return note.replace(/[ \t]*\r?\n(?=[^\r\n])/g, (gap, at: number) => (note[at - 1] === '\n' ? gap : ' '));
}

function withAncestors(files: readonly string[]): string[] {
  const foldersOf = (parts: string[]): string[] => parts.map((_, at) => parts.slice(0, at + 1).join('/'));
  return [...new Set(files.flatMap((file) => foldersOf(file.split('/'))))];
}

/** The command line names a folder or note without its place, so a name counts if only one has it. */
function placesNamed(label: string, files: readonly string[]): string[] | undefined {
  const all = withAncestors(files);
  const folder = /^the folder (.*)/.exec(label)?.[1];
  if (folder !== undefined && all.includes(folder)) return [folder];
  const placeOf = (name: string): string[] => {
    const found = all.filter((path) => path.split('/').at(-1) === name);
    return found.length === 1 ? found : [];
  };
  return [[label], label.split(/, | and /)]
    .filter((names) => names.every((name) => placeOf(name).length > 0))
    .map((names) => names.flatMap(placeOf))[0];
}

/** Undefined if the note names nothing that is still among `paths`, the files of the vault. */
export async function originOf(
  files: VaultFiles,
  profileFolder: string,
  name: string,
  paths: readonly string[],
): Promise<Origin | undefined> {
  const note = await files.read(fingerprintPath(profileFolder, name), 'look');
  const label = BASIS.exec(unwrapped(note ?? ''))?.[1]?.replace(/\\(.)/g, '$1');
  if (label === undefined || isFromMessages(name)) return undefined;
  const tag = /^notes tagged (\S+)$/.exec(label)?.[1];
  const places = tag !== undefined || label === 'the whole vault' ? [''] : placesNamed(label, paths);
  if (!places) return undefined;
  return {
    paths: places,
    tag,
    isSomeoneElses: !isMine(name) && places.every((path) => isSource(`${path}/`)),
  };
}
