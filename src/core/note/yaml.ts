// The only module that knows the YAML library.
import { boolCoreTag, dump, FAILSAFE_SCHEMA, loadAll, nullCoreTag, type Schema } from 'js-yaml';
import { linesOf } from '../text/line-endings.js';
import { withPlainSpaces } from '../text/words.js';
import { messageOf, UserError } from '../user-error.js';
import { anyOf, TEMPLATE_TAG } from './syntax.js';

export type Field = [name: string, value: unknown];

/** A top-level property with the lines of its value. Comments and blank lines between two have no name. */
interface Entry {
  name?: string;
  text: string;
}

/** Numbers stay as they are written, so that the title 007 is not 7. */
const AS_WRITTEN = FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag);
const NAME = /^["'“]?([^\s#"'“[\]{}<-][^:"'”\n]*)["'”]?\s*:/;
const COMMENT_OR_BLANK = /^(?:#|\s*$)/;
const PLACEHOLDER = anyOf(TEMPLATE_TAG);
/** To YAML these are comments, but whoever types `tags: #a #b` means tags. */
const HASHTAGS = /([:,[-][ \t]*)(#[^\s#]+(?:[ \t]+#[^\s#]+)*)/g;

/** @throws UserError naming the cause. */
export function parseYaml(yaml: string, schema?: Schema): Record<string, unknown> {
  let value: unknown;
  try {
    // People close a list at the margin, as in JSON, and the library wants it indented.
    [value] = loadAll(withPlainSpaces(yaml).replace(/^[\]}]/gm, ' $&'), schema && { schema });
  } catch (error) {
    const [cause = ''] = linesOf(messageOf(error));
    throw new UserError(`its properties are not valid YAML: ${cause}.`);
  }
  if (value === undefined || value === null) return {};
  if (typeof value !== 'object' || Array.isArray(value)) throw new UserError('its properties have no names.');
  return { ...value };
}

export function toYaml(properties: object): string {
  return dump(properties, { lineWidth: -1, noRefs: true, flowLevel: 1 });
}

/** Joined, their texts are the YAML again. */
export function entriesOf(yaml: string): Entry[] {
  const entries: Entry[] = [];
  let between = '';
  for (const line of yaml.match(/[^\n]*\n|[^\n]+/g) ?? []) {
    const name = NAME.exec(line)?.[1]?.trim();
    const last = entries.at(-1);
    if (COMMENT_OR_BLANK.test(line)) {
      between += line;
      continue;
    }
    if (last && !name) last.text += between + line;
    else entries.push(...(between ? [{ text: between }] : []), { name, text: line });
    between = '';
  }
  return between ? [...entries, { text: between }] : entries;
}

function validFields(yaml: string): Field[] | undefined {
  try {
    return Object.entries(parseYaml(yaml, AS_WRITTEN));
  } catch {
    return undefined;
  }
}

/** Undefined if the library cannot read it, even with its lines indented alike. */
function valueOf(written: string): unknown {
  return validFields(`value: ${written.replace(/\n/g, '\n ').replaceAll('\t', '  ')}`)?.[0]?.[1];
}

/** Each line is a value of the name above it. What is no YAML even then is taken as text. */
function fieldsByLine({ name = '', text }: Entry): Field[] {
  const lines = name ? linesOf(text) : text.split(/[\n{},]/);
  return lines.map((line): Field => {
    const item = line.trim().replace(/^-\s/, '');
    const [label = '', named] = NAME.exec(item) ?? [];
    name = named?.trim() ?? name;
    const written = item.slice(label.length).trim();
    const value = [written, `${written}]`].map(valueOf).find((read) => read !== undefined);
    return [name, value === undefined ? written.replace(/^["']|["']$/g, '') : value];
  });
}

function fieldsOfEntry(entry: Entry): Field[] {
  if (!entry.name) return validFields(entry.text) ?? fieldsByLine(entry);
  const value = valueOf(entry.text.replace(NAME, ''));
  // A stray line at the margin would be read as the rest of a text.
  const hasStrayLine = typeof value === 'string' && /\n\S/.test(entry.text);
  return value === undefined || hasStrayLine ? fieldsByLine(entry) : [[entry.name, value]];
}

function withHashtagsAsValues({ name = '', text }: Entry): string {
  if (!/^tags?$/i.test(name)) return text;
  return text.replace(HASHTAGS, (_, before: string, tags: string) => before + tags.replaceAll('#', ''));
}

/**
 * All that can be read, valid or not: the library gets the whole, or else one property at a time, or else one line.
 * A name may come more than once. In YAML that is not valid, a template's placeholder reads as `<% %>`.
 */
export function readableFields(written: string): Field[] {
  const spaced = withPlainSpaces(written);
  const yaml = spaced.includes('#') ? entriesOf(spaced).map(withHashtagsAsValues).join('') : spaced;
  return validFields(yaml) ?? entriesOf(yaml.replace(PLACEHOLDER, '<% %>')).flatMap(fieldsOfEntry);
}
