// The only module that knows the YAML library.
import { dump, loadAll } from 'js-yaml';
import { applyEdits } from '../text/edits.js';
import { BOM, lineEndingOf, linesOf, withLineEnding } from '../text/line-endings.js';
import { findFrontmatter } from './frontmatter.js';
import { textAt } from '../text/span.js';
import { withPlainSpaces } from '../text/words.js';
import { messageOf, UserError } from '../user-error.js';

export type Properties = Record<string, unknown>;

const TOP_LEVEL_KEY = /^["']?([^\s#"'-][^:"']*)["']?\s*:/;

function parseYaml(yaml: string): Properties {
  let value: unknown;
  try {
    [value] = loadAll(withPlainSpaces(yaml));
  } catch (error) {
    const [cause = ''] = linesOf(messageOf(error));
    throw new UserError(`its properties are not valid YAML: ${cause}.`);
  }
  if (value === undefined || value === null) return {};
  if (typeof value !== 'object' || Array.isArray(value)) throw new UserError('its properties have no names.');
  return { ...value };
}

function toYaml(properties: Properties): string {
  return dump(properties, { lineWidth: -1, noRefs: true, flowLevel: 1 });
}

/** Obsidian does not mind a name's capitals, so each property is there in lower case too. */
export function readProperties(note: string): Properties {
  const frontmatter = findFrontmatter(note);
  const written = frontmatter ? parseYaml(textAt(note, frontmatter.yaml)) : {};
  return {
    ...Object.fromEntries(Object.entries(written).map(([key, value]) => [key.toLowerCase(), value])),
    ...written,
  };
}

/** Each top-level property with the lines of its value. Comments and blank lines are entries without a key. */
function entriesOf(yaml: string): { key?: string; text: string }[] {
  const entries: { key?: string; text: string }[] = [];
  for (const line of yaml.match(/[^\n]*\n/g) ?? []) {
    const last = entries.at(-1);
    if (last && /^(?:[^\S\r\n]+\S|-[ \u00a0])/.test(line)) last.text += line;
    else entries.push({ key: TOP_LEVEL_KEY.exec(line)?.[1]?.trim(), text: line });
  }
  return entries;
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
  const kept = entriesOf(yaml).map(({ key, text }) => (key && hasChanged(key) ? written(key) : text));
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
