import * as v from 'valibot';
import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { Properties } from '../../core/note/properties.js';

type Schema<T> = v.GenericSchema<unknown, T> | v.GenericSchema<never, T>;
export type ReadProperty = <T>(key: string, schema: Schema<T>) => T | undefined;

/** The Properties editor gives a name one type in the whole vault, so it may save a number as text or text as a list. */
function retyped(value: unknown): unknown {
  if (Array.isArray(value)) {
    const entries: unknown[] = value.filter((entry) => entry !== null);
    return entries.length === 1 ? retyped(entries[0]) : entries;
  }
  if (value === 'true' || value === 'false') return value === 'true';
  return typeof value === 'string' && /^\d+(?:\.\d+)?$/.test(value) ? Number(value) : value;
}

/** A missing or empty property is undefined. A schema's message says what the value should be. */
export function propertyReader(properties: Properties): ReadProperty {
  return (key, schema) => {
    const value = properties[key];
    if (value === undefined || value === null || value === '') return undefined;
    const result = v.safeParse(schema, value);
    if (result.success) return result.output;
    const second = v.safeParse(schema, retyped(value));
    if (second.success) return second.output;
    throw new UserError(`The property ${key} should be ${result.issues[0].message}.`);
  };
}

/** Each is stored as the property of its name in snake case. `v.optional(schema, value)` gives one a default. */
export type Fields = Record<string, v.GenericSchema>;
export type FieldValues<Schemas extends Fields> = {
  [Name in keyof Schemas]: Schemas[Name] extends { default: unknown }
    ? v.InferOutput<Schemas[Name]>
    : v.InferOutput<Schemas[Name]> | undefined;
};

/** A field that is missing or empty has its default, or else is undefined. */
export function readFields<Schemas extends Fields>(
  properties: Properties,
  fields: Schemas,
): FieldValues<Schemas> {
  const read = propertyReader(properties);
  const values = Object.entries(fields).map(([name, schema]) => [
    name,
    read(snakeCase(name), schema) ?? v.getDefault(schema),
  ]);
  return Object.fromEntries(values) as FieldValues<Schemas>;
}

export function asProperties(values: object): Properties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [snakeCase(name), value]));
}

export function oneOf<const Options extends readonly string[]>(
  options: Options,
): v.GenericSchema<string, Options[number]> {
  return v.message(v.pipe(v.string(), v.toLowerCase(), v.picklist(options)), listed(options, 'or'));
}

export const word = v.message(
  v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim()),
  'text',
);

export const list = v.message(
  v.union([
    v.array(word),
    v.pipe(
      word,
      v.transform((only) => [only]),
    ),
  ]),
  'a list',
);

export const flag = v.boolean('true or false');

/** The property that stores a field. */
export const snakeCase = (field: string): string =>
  field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
