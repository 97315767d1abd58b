// A note's properties: read as far as they can be, or read strictly and then edited.
import { applyEdits } from '../text/edits.js';
import { BOM, lineEndingOf, withLineEnding } from '../text/line-endings.js';
import { textAt } from '../text/span.js';
import { withPlainSpaces } from '../text/words.js';
import { findFrontmatter } from './frontmatter.js';
import { entriesOf, parseYaml, readableFields, toYaml, type Field } from './yaml.js';

export type Properties = Record<string, unknown>;

/** The values of a property as texts, whether it holds one or a list. Capitals in its name do not matter. */
export type Property = (name: string) => string[];

function yamlOf(note: string): string | undefined {
  const frontmatter = findFrontmatter(note);
  return frontmatter && textAt(note, frontmatter.yaml);
}

/** Every property that can be read, with its name in lower case. It never throws, whatever the YAML. */
export function fieldsOf(note: string): Field[] {
  if (!/^\s*---/.test(note)) return [];
  // A blank line above the properties must not undo an opt-out.
  const yaml = yamlOf(note) ?? yamlOf(withLineEnding(withPlainSpaces(note).trimStart(), '\n')) ?? '';
  return readableFields(yaml).map(([name, value]) => [name.toLowerCase(), value]);
}

export function textsOf(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value.flat() : [value];
  const texts = items.filter((item) => typeof item === 'string' || typeof item === 'boolean').map(String);
  // A deck's separator may be all white space.
  return texts.map((text) => text.trim() || text).filter(Boolean);
}

/** For any note, also one whose YAML is not valid. A property that is written twice has the values of both. */
export function propertiesOf(note: string): Property {
  const fields = fieldsOf(note);
  return (wanted) =>
    fields.filter(([name]) => name === wanted.toLowerCase()).flatMap(([, value]) => textsOf(value));
}

/** True also if it is empty. `wanted` is in lower case. */
export function hasProperty(note: string, ...wanted: string[]): boolean {
  return fieldsOf(note).some(([name]) => wanted.includes(name));
}

/** Whether a property's value says no. */
export const isNo = (value: string): boolean => /^[“‘]?(?:false|no|off)[”’,]?\s*(?:$|#)/i.test(value);

/**
 * With their types. Obsidian does not mind a name's capitals, so each property is there in lower case too.
 * @throws UserError if the YAML is not valid.
 */
export function readProperties(note: string): Properties {
  const written = parseYaml(yamlOf(note) ?? '');
  return {
    ...Object.fromEntries(Object.entries(written).map(([key, value]) => [key.toLowerCase(), value])),
    ...written,
  };
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function editYaml(yaml: string, asked: Properties, ending: string): string {
  const current = parseYaml(yaml);
  const asWritten = (key: string): string =>
    key in current ? key : (Object.keys(current).find((other) => other.toLowerCase() === key) ?? key);
  const changes = Object.fromEntries(Object.entries(asked).map(([key, value]) => [asWritten(key), value]));
  const written = (key: string): string =>
    changes[key] === undefined ? '' : withLineEnding(toYaml({ [key]: changes[key] }), ending);
  const hasChanged = (key: string): boolean => key in changes && !isSame(current[key], changes[key]);
  const kept = entriesOf(yaml).map(({ name, text }) => (name && hasChanged(name) ? written(name) : text));
  const added = Object.keys(changes).filter((key) => !(key in current));
  const edited = [...kept, ...added.map(written)].join('');

  const wanted = { ...current, ...changes };
  return readsAs(edited, wanted) ? edited : withLineEnding(toYaml(wanted), ending);
}

/** False for layouts that cannot be edited line by line, such as one `{…}` map or anchors. */
function readsAs(yaml: string, wanted: Properties): boolean {
  try {
    const actual = parseYaml(yaml);
    return Object.entries(wanted).every(([key, value]) => isSame(actual[key], value));
  } catch {
    return false;
  }
}

/** Sets the given properties, and removes those given as undefined. Other lines and comments stay as they are. */
export function withProperties(note: string, changes: Properties): string {
  const frontmatter = findFrontmatter(note);
  if (!frontmatter) {
    const start = Number(note.startsWith(BOM));
    return applyEdits(note, [
      { start, end: start, text: withLineEnding(`---\n${toYaml(changes)}---\n`, lineEndingOf(note)) },
    ]);
  }
  const text = editYaml(textAt(note, frontmatter.yaml), changes, lineEndingOf(note));
  return applyEdits(note, [{ ...frontmatter.yaml, text }]);
}
