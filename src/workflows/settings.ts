import * as v from 'valibot';
import { DIALECTS } from '../core/coach/profile.js';
import { folderListProblem, pathProblem, tidyPath } from './places/path-shape.js';
import { unusablePaths } from './places/stored-paths.js';

export { tidyPath };

const PLUGIN_ID = 'idiolect';
const TARGET_FILE = 'GEMINI.md';
const FINGERPRINT_JSON = '.claude/context/data/user-style-profile.json';
export const SAMPLE_SIZE = { least: 30, usual: 100, most: 500 } as const;

export function pluginFolder(configDir: string): string {
  return `${configDir}/plugins/${PLUGIN_ID}`;
}

export function settingsPath(configDir: string): string {
  return `${pluginFolder(configDir)}/data.json`;
}

function clampSampleSize(size: number): number {
  return Math.min(SAMPLE_SIZE.most, Math.max(SAMPLE_SIZE.least, Math.round(size)));
}

export function wholeNumberProblem(
  value: number,
  { least, most }: { least: number; most: number },
): string | undefined {
  const isUsable = Number.isInteger(value) && value >= least && value <= most;
  return isUsable ? undefined : `Give a whole number from ${least} to ${most}.`;
}

/** Obsidian makes these ordinary spaces in a path, and the command line must find the same files. */
const NO_BREAK_SPACE = /[\u00a0\u202f]/g;

/** Only a missing value gets the default. An unusable one stays, for `guardedBySettings` to refuse. */
function vaultPath(usual: string, ifEmpty = ''): v.GenericSchema<unknown, string> {
  const tidied = (value: unknown): string => {
    const path = typeof value === 'string' ? value : JSON.stringify(value);
    return pathProblem(path) ? path : tidyPath(path).replace(NO_BREAK_SPACE, ' ') || ifEmpty;
  };
  return v.nullish(v.pipe(v.unknown(), v.transform(tidied)), usual);
}

/** One folder on each line. Someone who edits the file by hand may well write a list. */
const folderList = v.fallback(
  v.union([
    v.string(),
    v.pipe(
      v.array(v.string()),
      v.transform((folders) => folders.join('\n')),
    ),
  ]),
  '',
);

const Account = v.looseObject({
  /** The id of its provider. The list is not imported here, which would put the SDKs into every bundle. */
  service: v.string(),
  /** The address or the workspace. */
  label: v.string(),
  /** The name of its credentials in secret storage. */
  secretId: v.pipe(v.string(), v.regex(/^idiolect-[a-z\d-]{1,55}$/)),
});
export type Account = v.InferOutput<typeof Account>;

// Loose, so that keys written by a later version survive a save.
const Settings = v.looseObject({
  accounts: v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((entries) => entries.filter((entry) => v.is(Account, entry))),
    ),
    () => [],
  ),
  sampleSize: v.fallback(v.pipe(v.number(), v.finite(), v.transform(clampSampleSize)), SAMPLE_SIZE.usual),
  windowDays: v.fallback(v.pipe(v.number(), v.finite(), v.minValue(1), v.transform(Math.round)), 90),
  profileFolder: vaultPath('+ Atlas/Writing'),
  targetFile: vaultPath(TARGET_FILE, TARGET_FILE),
  /** Where the user's own fingerprint is also written, for agents. Empty for nowhere. */
  fingerprintJson: vaultPath(FINGERPRINT_JSON),
  /** Which findings are underlined before a review is asked for. */
  underline: v.fallback(v.picklist(['full', 'quick', 'quiet']), 'full'),
  spelling: v.fallback(v.picklist(DIALECTS), 'either'),
  excludedFolders: folderList,
  /** Where related notes are looked for, one folder on each line. Empty for the default. */
  relatedFolders: folderList,
  /** With either empty, the model is off. */
  modelUrl: v.fallback(v.string(), ''),
  modelName: v.fallback(v.string(), ''),
  modelSeconds: v.fallback(v.pipe(v.number(), v.minValue(1), v.maxValue(3600)), 120),
  showsModelRequests: v.fallback(v.boolean(), false),
  /** Never sent to a model. One on each line. */
  privateFolders: folderList,
  hideLinkedNotes: v.fallback(v.boolean(), false),
  followParagraph: v.fallback(v.boolean(), false),
  hasOfferedDiscovery: v.fallback(v.boolean(), false),
});
export type Settings = v.InferOutput<typeof Settings>;

/** A missing value gets its default, and so does an unusable one that is no path. */
export function parseSettings(data: unknown): Settings {
  return v.parse(Settings, v.is(v.looseObject({}), data) ? data : {});
}

const PATHS = ['targetFile', 'profileFolder', 'fingerprintJson'];
const FOLDER_LISTS = ['excludedFolders', 'relatedFolders', 'privateFolders'] as const;

/** A sentence for each stored value that is not used as it stands. */
export function settingProblems(data: unknown): string[] {
  if (!v.is(v.looseObject({}), data) || Array.isArray(data))
    return ['data.json in the plugin’s folder holds no settings that can be read, so the defaults are used.'];
  const settings = parseSettings(data);
  const replaced = Object.keys(Settings.entries).flatMap((key) => {
    const [stored, used] = [JSON.stringify(data[key] ?? settings[key]), JSON.stringify(settings[key])];
    const isRespelled =
      PATHS.includes(key) || (Array.isArray(data[key]) && key.endsWith('Folders') && settings[key]);
    if (stored === used || isRespelled) return [];
    if (key === 'accounts') return ['An account in data.json cannot be read. Add it again.'];
    return [`The setting ${key} cannot be ${stored}, so ${used} is used.`];
  });
  const outside = FOLDER_LISTS.flatMap((key) => {
    const problem = folderListProblem(settings[key]);
    return problem ? [`The setting ${key} has a line without effect. ${problem}`] : [];
  });
  return [...unusablePaths(settings).map(({ message }) => message), ...replaced, ...outside];
}
