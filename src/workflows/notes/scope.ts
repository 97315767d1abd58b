import * as v from 'valibot';
import { foldedPath, type VaultFiles } from '../ports.js';
import { tidyPath, type Settings } from '../settings.js';
import { hasProperty } from '../../core/note/properties.js';

/** What decides, by its path, whether a note can be a related note. */
export interface Scope {
  /** From the setting. None means the default, and an empty name the whole vault. */
  folders: string[];
  /** Obsidian's "Excluded files": starts of paths, or regular expressions between slashes. */
  excluded: string[];
  templateFolders: string[];
  profileFolder: string;
  targetFile: string;
}

/** In bytes. A larger file is data, not writing, and is not even read. */
export const LARGEST_NOTE = 5_000_000;

const DEFAULT_FOLDERS = ['+ Atlas', '+ Spaces'];
const TEMPLATE_FOLDER = /(?:^|\/)[^\p{L}/]*templates\//iu;

const isUnder = (path: string, folder: string): boolean =>
  folder === '' || foldedPath(path).startsWith(`${foldedPath(folder)}/`);

/** One value from a file of Obsidian's or another plugin's. A missing or damaged file has none. */
async function configured(files: VaultFiles, name: string, key: string): Promise<string[]> {
  try {
    const config: unknown = JSON.parse((await files.read(`${files.configDir}/${name}`))?.trim() ?? '{}');
    const values = [v.parse(v.looseObject({}), config)[key]].flat();
    return values.filter((value) => typeof value === 'string').filter((value) => value.trim());
  } catch {
    return [];
  }
}

export async function readScope(files: VaultFiles, settings: Settings): Promise<Scope> {
  const [excluded, ...templateFolders] = await Promise.all([
    configured(files, 'app.json', 'userIgnoreFilters'),
    configured(files, 'templates.json', 'folder'),
    configured(files, 'plugins/templater-obsidian/data.json', 'templates_folder'),
  ]);
  const lines = settings.relatedFolders.split('\n').filter((line) => line.trim());
  return {
    folders: lines.map(tidyPath),
    excluded,
    templateFolders: templateFolders.flat().map(tidyPath).filter(Boolean),
    profileFolder: settings.profileFolder,
    targetFile: settings.targetFile,
  };
}

function matcherOf(filter: string): (path: string) => boolean {
  const source = /^\/(.+)\/$/.exec(filter.trim())?.[1];
  if (source === undefined) return (path) => foldedPath(path).startsWith(foldedPath(filter.trim()));
  try {
    const pattern = new RegExp(source, 'i');
    return (path) => pattern.test(path);
  } catch {
    return () => false;
  }
}

/** Saving a profile makes `+ Atlas/Writing` in any vault. That alone must not narrow the scope. */
function defaultFolders(paths: readonly string[], { profileFolder }: Scope): string[] {
  const isInUse = (folder: string): boolean => {
    const holdsProfiles = isUnder(profileFolder, folder);
    return paths.some((path) => isUnder(path, folder) && !(holdsProfiles && isUnder(path, profileFolder)));
  };
  return DEFAULT_FOLDERS.some(isInUse) ? DEFAULT_FOLDERS : [''];
}

/** Gives a function that tells why a note is left out in whatever folder is searched, if it is. */
export function exclusionsOf(scope: Scope): (path: string) => 'manual' | 'template' | 'excluded' | undefined {
  const exclusions = scope.excluded.map(matcherOf);
  return (path) => {
    if (foldedPath(path) === foldedPath(scope.targetFile)) return 'manual';
    if (TEMPLATE_FOLDER.test(path) || scope.templateFolders.some((folder) => isUnder(path, folder)))
      return 'template';
    return exclusions.some((matches) => matches(path)) ? 'excluded' : undefined;
  };
}

/** `paths` are all the notes of the vault. */
export function notesInScope(paths: readonly string[], scope: Scope): string[] {
  const folders = scope.folders.length > 0 ? scope.folders : defaultFolders(paths, scope);
  const exclusionOf = exclusionsOf(scope);
  return paths.filter((path) => folders.some((folder) => isUnder(path, folder)) && !exclusionOf(path));
}

/** Idiolect's own notes and Excalidraw's drawings. Their YAML may be broken. */
export function isGenerated(note: string): boolean {
  return hasProperty(note, 'idiolect', 'excalidraw-plugin');
}
