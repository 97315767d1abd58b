// The one definition of a private note. Its text goes to no model and into no other note unasked.
import { withPlainSpaces } from '../core/text/words.js';
import { tagsIn } from '../core/note/tags.js';
import type { Field } from '../core/note/yaml.js';
import { excludedFolder } from './coach/note-profile.js';
import type { VaultFiles } from './ports.js';
import type { Settings } from './settings.js';
import { fieldsOf, isNo, textsOf, withProperties } from '../core/note/properties.js';

export type PrivacySettings = Pick<Settings, 'privateFolders'>;

// In the text they count wherever they stand, even in code or a comment.
const INLINE_FIELD = /(?:^[ \t>*_-]*|[[(])private[*_]*::([^\])\n]*)/gim;
const INLINE_TAG = /(?:^|[^\p{L}\d/&])#private(?![\p{L}\d-]|_[\p{L}\d])/iu;
const STARTS_WITH_PRIVATE = /^\W*private(?![\p{L}\d_-])/iu;

/** Any value counts but an empty one or a plain no. */
const affirms = (value: string): boolean => !isNo(value) && !/^(?:0|null|~)?$/i.test(value);

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** At any depth. `seen` is there because YAML can refer to itself. */
function marksPrivate([name, value]: Field, seen = new Set<object>()): boolean {
  const texts = textsOf(value);
  const isMap = isNested(value) && !Array.isArray(value);
  if (/^(?:idiolect_)?private$/i.test(name) && (isMap || texts.some(affirms))) return true;
  if (/^(?:visibility|privacy)$/i.test(name) && texts.some((text) => STARTS_WITH_PRIVATE.test(text)))
    return true;
  if (/^tags?$/i.test(name) && tagsIn(texts).some((tag) => STARTS_WITH_PRIVATE.test(tag))) return true;
  if (!isNested(value) || seen.has(value)) return false;
  seen.add(value);
  return Object.entries(value).some((field) => marksPrivate(field, seen));
}

export function isMarkedPrivate(note: string): boolean {
  const text = withPlainSpaces(note);
  return (
    INLINE_TAG.test(text) ||
    [...text.matchAll(INLINE_FIELD)].some(([, value = '']) => affirms(value.replace(/["']/g, '').trim())) ||
    fieldsOf(text).some((field) => marksPrivate(field))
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
