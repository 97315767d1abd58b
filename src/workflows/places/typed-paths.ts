// Checks of a path as it is typed, against the vault. Each gives the cause, or undefined if the path can be used.
import { foldedPath, type VaultFiles } from '../ports.js';
import { isStoredNote } from '../stored/stored-note.js';
import { newPathProblem, partsOfPath, tidyPath } from './path-shape.js';
import { isReservedPath } from './profile-layout.js';
import { fingerprintJsonProblem, OWN_NOTE, targetProblem } from './stored-paths.js';

export interface VaultPlaces {
  files: VaultFiles;
  /** Undefined if nothing is there. */
  kindOf(path: string): Promise<'file' | 'folder' | undefined>;
}

const FILE_EXTENSION =
  /\.(?:md|markdown|txt|json|ya?ml|csv|canvas|base|pdf|docx?|pptx|html?|png|jpe?g|zip|mbox)$/i;

async function fileOnTheWay(folders: string[], vault: VaultPlaces): Promise<string | undefined> {
  for (let depth = 1; depth <= folders.length; depth++) {
    const path = folders.slice(0, depth).join('/');
    if ((await vault.kindOf(path)) === 'file') return `${path} is a file, not a folder.`;
  }
  return undefined;
}

/** Other hidden folders are allowed, since agents read files in such as .claude and .github. */
async function fileProblem(path: string, vault: VaultPlaces): Promise<string | undefined> {
  const folders = partsOfPath(path).slice(0, -1);
  const closed = [vault.files.configDir, '.git', '.trash'].map(foldedPath);
  const closedFolder = folders.find((folder) => closed.includes(foldedPath(folder)));
  if (closedFolder)
    return `The hidden folder ${closedFolder} belongs to another program. Choose a place outside it.`;
  const problem = await fileOnTheWay(folders, vault);
  if (problem) return problem;
  return (await vault.kindOf(tidyPath(path))) === 'folder' ? 'That is a folder, not a file.' : undefined;
}

export async function newTargetProblem(
  path: string,
  profileFolder: string,
  vault: VaultPlaces,
): Promise<string | undefined> {
  const problem =
    newPathProblem(path) ?? targetProblem(path, profileFolder) ?? (await fileProblem(path, vault));
  if (problem) return problem;
  // A file that cannot be read is named, with the cause, by the run that needs it.
  const text = await vault.files.read(tidyPath(path), 'look').catch(() => undefined);
  return isStoredNote(text ?? '') ? OWN_NOTE : undefined;
}

export async function newFingerprintJsonProblem(
  path: string,
  vault: VaultPlaces,
): Promise<string | undefined> {
  if (tidyPath(path) === '') return undefined;
  return newPathProblem(path) ?? fingerprintJsonProblem(path) ?? fileProblem(path, vault);
}

export async function newProfileFolderProblem(
  path: string,
  targetFile: string,
  vault: VaultPlaces,
): Promise<string | undefined> {
  const problem = newPathProblem(path);
  if (problem) return problem;
  const folder = tidyPath(path);
  const hidden = partsOfPath(path).find((part) => part.startsWith('.'));
  if (hidden) return `${hidden} is a hidden folder, whose notes Obsidian neither shows nor syncs.`;
  if (isReservedPath(targetFile, folder))
    return `Idiolect would take the target file ${targetFile} for one of its own notes there.`;
  if (folder === '') return undefined;
  const blocked = await fileOnTheWay(partsOfPath(path), vault);
  if (blocked) return blocked;
  const isFileName = FILE_EXTENSION.test(folder) && (await vault.kindOf(folder)) !== 'folder';
  return isFileName ? 'That is the name of a file. Name a folder.' : undefined;
}
