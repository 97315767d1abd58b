// A path setting that cannot be used keeps its value, since a default would write where the user never asked.
import { UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';
import { climbsOut, isMarkdownPath, pathProblem, tidyPath } from './path-shape.js';
import { isReservedPath } from './profile-layout.js';

export interface PathSettings {
  targetFile: string;
  profileFolder: string;
  fingerprintJson: string;
}

export const OWN_NOTE = 'That is one of Idiolect’s own notes. Name the file that your agent reads.';

export function targetProblem(path: string, profileFolder: string): string | undefined {
  const problem = pathProblem(path);
  if (problem) return problem;
  if (!isMarkdownPath(path)) return 'Name a Markdown file, such as GEMINI.md.';
  return isReservedPath(path, profileFolder) ? OWN_NOTE : undefined;
}

/** Empty is allowed: it turns the export off. */
export function fingerprintJsonProblem(path: string): string | undefined {
  const isJson = /^$|[^/]\.json$/i.test(tidyPath(path));
  return pathProblem(path) ?? (isJson ? undefined : 'Name a JSON file, or leave it empty.');
}

function unusableSetting(name: string, value: string, cause: string): string {
  return `The setting “${name}” is ${value}, and nothing is written there. ${cause} Change it in Idiolect’s settings.`;
}

export function unusablePaths(settings: PathSettings): { path: string; message: string }[] {
  const { targetFile, profileFolder, fingerprintJson } = settings;
  const checked = [
    { name: 'Target file', path: targetFile, cause: targetProblem(targetFile, profileFolder) },
    { name: 'Profile folder', path: profileFolder, cause: pathProblem(profileFolder) },
    { name: 'Fingerprint as JSON', path: fingerprintJson, cause: fingerprintJsonProblem(fingerprintJson) },
  ];
  return checked.flatMap(({ name, path, cause }) =>
    cause ? [{ path, message: unusableSetting(name, path, cause) }] : [],
  );
}

/** Refuses to change, or to read for changing, what lies at an unusable path. Inside the vault, a look is allowed. */
export function guardedBySettings(files: VaultFiles, settings: () => PathSettings | undefined): VaultFiles {
  const problemAt = (wanted: string): string | undefined => {
    const current = settings();
    const unusable = current ? unusablePaths(current) : [];
    return unusable.find(({ path }) => wanted === path || wanted.startsWith(`${path}/`))?.message;
  };
  const assertUsable = (path: string): void => {
    const problem = problemAt(path);
    if (problem) throw new UserError(problem);
  };
  return {
    get configDir() {
      return files.configDir;
    },
    async read(path, purpose) {
      if (purpose !== 'look') assertUsable(path);
      return climbsOut(path) && problemAt(path) ? undefined : files.read(path, purpose);
    },
    async update(path, change) {
      assertUsable(path);
      await files.update(path, change);
    },
    async trash(path) {
      assertUsable(path);
      await files.trash(path);
    },
  };
}
