import { findFrontmatter } from '../note/frontmatter.js';
import { textAt } from '../text/span.js';
import { looseValues } from '../note/loose-properties.js';
import type { Stub, VaultNote } from './expansion.js';
import { propertyTagsIn } from './property-tags.js';
import { inlineTags } from './tags.js';

const PERSON = /^(?:person|people|contact)(?:\/|$)/i;
const PEOPLE_FOLDER = /(?:^|\/)[^\p{L}/]*(?:people|persons|contacts)\b[^/]*\//iu;

function property(note: string, key: string): string[] {
  const frontmatter = findFrontmatter(note);
  return frontmatter ? looseValues(textAt(note, frontmatter.yaml), key) : [];
}

/** In lower case, without `#`. */
export function propertyTags(note: string): string[] {
  return propertyTagsIn(note).map(({ name }) => name);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '');
}

/** The `title` property, unless a template left it unfilled, or else the file's name. */
export function titleOf({ path, text }: VaultNote): string {
  return property(text, 'title').find((title) => !/\{\{|<%|^[|>]/.test(title)) ?? fileNameOf(path);
}

export function describeStub(note: VaultNote): Stub {
  const { path, text } = note;
  const kinds = [
    ...propertyTags(text),
    ...inlineTags(text).map(({ name }) => name),
    ...property(text, 'type'),
  ];
  return {
    path,
    text,
    names: [...new Set([titleOf(note), fileNameOf(path), ...property(text, 'aliases')])],
    isPerson: PEOPLE_FOLDER.test(path) || kinds.some((kind) => PERSON.test(kind)),
  };
}
