// The YAML library would add a quarter to the time of indexing, so the plainest properties are read without it.
import { findFrontmatter } from '../note/frontmatter.js';
import { propertiesOf, type Property } from '../note/properties.js';
import { textAt } from '../text/span.js';

const WORDS = String.raw`(?!null|true|false)\w[\w ./-]*`;
const VALUE = String.raw`(?: ${WORDS}| \[(?:${WORDS}(?:, ${WORDS})*)?\]|(?:\n  - ${WORDS})*)`;
const PLAIN_ENTRY = new RegExp(String.raw`(\w[\w-]*):(${VALUE})\n`, 'giy');
const ITEM = /\w[\w ./-]*/g;

/** Gives what `propertiesOf` gives. */
export function indexedProperties(note: string): Property {
  const frontmatter = findFrontmatter(note);
  if (!frontmatter) return propertiesOf(note);
  const yaml = textAt(note, frontmatter.yaml);
  const values = new Map<string, string>();
  let read = 0;
  for (const [entry, name = '', value = ''] of yaml.matchAll(PLAIN_ENTRY)) {
    values.set(name.toLowerCase(), `${values.get(name.toLowerCase()) ?? ''},${value}`);
    read += entry.length;
  }
  if (read < yaml.length) return propertiesOf(note);
  return (name) => (values.get(name.toLowerCase())?.match(ITEM) ?? []).map((item) => item.trim());
}
