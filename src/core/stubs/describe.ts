import { propertiesOf } from '../note/properties.js';
import { inlineTags, tagsOf } from '../note/tags.js';
import { hasTemplateTag } from '../note/syntax.js';
import type { Stub, VaultNote } from './expansion.js';

const PERSON = /^(?:person|people|contact)(?:\/|$)/i;
const PEOPLE_FOLDER = /(?:^|\/)[^\p{L}/]*(?:people|persons|contacts)\b[^/]*\//iu;

function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '');
}

/** The `title` property, unless a template left it unfilled, or else the file's name. */
export function titleOf({ path, text }: VaultNote): string {
  return propertiesOf(text)('title').find((title) => !hasTemplateTag(title)) ?? fileNameOf(path);
}

export function describeStub(note: VaultNote): Stub {
  const { path, text } = note;
  const property = propertiesOf(text);
  const kinds = [...tagsOf(property), ...inlineTags(text).map(({ name }) => name), ...property('type')];
  return {
    path,
    text,
    names: [...new Set([titleOf(note), fileNameOf(path), ...property('aliases')])],
    isPerson: PEOPLE_FOLDER.test(path) || kinds.some((kind) => PERSON.test(kind)),
  };
}
