// The one definition of a private note. Its text goes to no model and into no other note unasked.
import { findFrontmatter } from '../core/note/frontmatter.js';
import { textAt } from '../core/text/span.js';
import { withPlainSpaces } from '../core/text/words.js';
import { excludedFolder } from './coach/note-profile.js';
import type { VaultFiles } from './ports.js';
import type { Settings } from './settings.js';
import { withProperties } from '../core/note/properties.js';

export type PrivacySettings = Pick<Settings, 'privateFolders'>;

// These go by the text, so that a note stays private when its YAML is broken.
const PROPERTY =
  /(?:^|[{,])[ \t]*["']?(?:idiolect_)?private["']?[ \t]*:(?:\s*\n[ \t]*-[ \t]|\s*\n[ \t])?(.*)/gim;
const INLINE_FIELD = /(?:^[ \t>*_-]*|[[(])private[*_]*::([^\])\n]*)/gim;
const DENIAL = /^["']?(?:false|no|off|0|null|~)?["']?\s*(?:$|[#}]|,\s*\S+:)/i;
const VISIBILITY = /^["']?(?:visibility|privacy)["']?[ \t]*:[\s"'[-]*private(?![\p{L}\d_-])/imu;
const TAG_PROPERTY = /^[ \t]*["']?tags?["']?[ \t]*:.*(?:\r?\n(?![\w\x22']).*)*/gim;
const TAG = /(?:^|[\s,["'#])private(?![\p{L}\d_-])/iu;
const INLINE_TAG = /(?:^|[^\p{L}\d/&])#private(?![\p{L}\d-]|_[\p{L}\d])/iu;

/** Any value counts but an empty one or a plain no. */
function affirms(text: string, pattern: RegExp): boolean {
  return [...text.matchAll(pattern)].some(([, value = '']) => !DENIAL.test(value.trim()));
}

export function isMarkedPrivate(note: string): boolean {
  const text = withPlainSpaces(note).trimStart();
  const frontmatter = findFrontmatter(text);
  const yaml = frontmatter ? textAt(text, frontmatter.yaml) : '';
  return (
    affirms(yaml, PROPERTY) ||
    VISIBILITY.test(yaml) ||
    (yaml.match(TAG_PROPERTY) ?? []).some((tags) => TAG.test(tags)) ||
    affirms(text, INLINE_FIELD) ||
    INLINE_TAG.test(text)
  );
}

export function isInPrivateFolder(path: string, { privateFolders }: PrivacySettings): boolean {
  const isWholeVault = privateFolders.split('\n').some((line) => line.trim() === '/');
  return isWholeVault || excludedFolder(path, privateFolders) !== undefined;
}

export function isPrivate(path: string, note: string, settings: PrivacySettings): boolean {
  return isInPrivateFolder(path, settings) || isMarkedPrivate(note);
}

/** A note that cannot be read may be private, and so counts. */
export async function isPrivateAt(
  files: VaultFiles,
  path: string | undefined,
  settings: PrivacySettings,
): Promise<boolean> {
  if (path === undefined) return false;
  return files.read(path, 'look').then(
    (note) => isPrivate(path, note ?? '', settings),
    () => true,
  );
}

/** For a note that is made from a private one. The mark is a property, so it holds wherever the note is moved. */
export function withPrivateMark(note: string): string {
  return isMarkedPrivate(note) ? note : withProperties(note, { private: true });
}
