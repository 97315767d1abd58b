// What can be told about a path from its spelling alone. Each function gives the cause, or undefined if all is well.

const HOME = /^(?:~|\$\{?[A-Z_]+\}?|%\w+%)(?:[\\/]|$)/;
const DRIVE_OR_SERVER = /^(?:[a-z]:|\\\\|file:)/i;
const SYSTEM_FOLDER = /^\/(?:home|Users|Volumes|root|mnt|media|tmp|var|etc|opt|usr|srv|storage)\//;
const FROM_THE_TOP = 'Give it from the top of the vault, as in Notes/Writing.';
const LONGEST_NAME_BYTES = 255;

export function tidyPath(path: string): string {
  const parts = path
    .trim()
    .normalize('NFC')
    .split(/[\\/]+/);
  return parts.filter((part) => part !== '' && part !== '.').join('/');
}

export const partsOfPath = (path: string): string[] => tidyPath(path).split('/');

/** Obsidian's Vault API cannot see such a path; its adapter can. */
export const isHidden = (path: string): boolean => /(?:^|\/)\./.test(path);

export const climbsOut = (path: string): boolean => partsOfPath(path).includes('..');

/** Any other leading slash stands for the top of the vault. */
function outsideProblem(path: string): string | undefined {
  const given = path.trim();
  if (HOME.test(given))
    return `The path must stay inside the vault, and ${partsOfPath(given)[0]} is outside it.`;
  if (DRIVE_OR_SERVER.test(given) || SYSTEM_FOLDER.test(given))
    return `The path must stay inside the vault, so it cannot be absolute. ${FROM_THE_TOP}`;
  return climbsOut(given) ? 'The path must stay inside the vault.' : undefined;
}

function characterProblem(path: string): string | undefined {
  return /[:*?"<>|#^[\]\p{Cc}]/u.test(path) ? 'The path cannot contain : * ? " < > | # ^ [ or ].' : undefined;
}

/** For a path that is already stored. */
export function pathProblem(path: string): string | undefined {
  return outsideProblem(path) ?? characterProblem(path);
}

/** Stricter, for a path that is being typed. A slash alone is the top of the vault. */
export function newPathProblem(path: string): string | undefined {
  const problem = pathProblem(path);
  if (problem) return problem;
  const parts = partsOfPath(path);
  if (/^[\\/]./.test(path.trim())) return `A path that starts with a slash is absolute. ${FROM_THE_TOP}`;
  if (parts.some((part) => /[. ]$/.test(part))) return 'A name cannot end with a full stop or a space.';
  if (parts.some((part) => new TextEncoder().encode(part).length > LONGEST_NAME_BYTES))
    return 'A name in the path is too long.';
  return undefined;
}

export const isMarkdownPath = (path: string): boolean => /[^/]\.md$/i.test(tidyPath(path));

/** Whether a stored record may name this file for writing. */
export function isNoteInVault(path: string): boolean {
  return isMarkdownPath(path) && !climbsOut(path) && !characterProblem(path);
}

/** For a setting with one folder on each line. */
export function folderListProblem(lines: string): string | undefined {
  const line = lines.split('\n').find(outsideProblem);
  return line && `${line.trim()}: ${outsideProblem(line)}`;
}
