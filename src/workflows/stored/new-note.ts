import { UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';

type Numbering = (name: string, number: number) => string;

const plainly: Numbering = (name, number) => `${name} ${number}`;
/** For names that end in a date. */
export const inBrackets: Numbering = (name, number) => `${name} (${number})`;

/** The name itself, or else with the lowest number from 2, for which `isFree` holds. */
export async function freeName(
  name: string,
  isFree: (name: string) => Promise<boolean>,
  numbered = plainly,
): Promise<string> {
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : numbered(name, number);
    if (await isFree(candidate)) return candidate;
  }
}

/** A file that cannot be read as text is there all the same. */
export async function isMissing(files: VaultFiles, path: string): Promise<boolean> {
  try {
    return (await files.read(path)) === undefined;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** Writes a note under the path without its extension, with a number added if that is taken. Gives the path. */
export async function createNote(
  files: VaultFiles,
  stem: string,
  text: string | ((title: string) => string),
  numbered?: Numbering,
): Promise<string> {
  const claim = async (name: string): Promise<boolean> => {
    let isOurs = await isMissing(files, `${name}.md`);
    if (!isOurs) return false;
    const note = typeof text === 'string' ? text : text(name.slice(name.lastIndexOf('/') + 1));
    await files.update(`${name}.md`, (current) => {
      isOurs = current === undefined;
      return current ?? note;
    });
    return isOurs;
  };
  return `${await freeName(stem, claim, numbered)}.md`;
}
