// The syntax of a use case's lines and of text blocks:
//   {name}         a detail; without it the line is left out
//   {@name}        a text block in the draft's language
//   [one|other]    the formal wording and the familiar one
//   one // other   the first alternative that has all its details (see `fill-line.ts` for those that do not fit it)
//   + line         only in the slightly warmer variant
//   \{             the character itself
import { UserError } from '../../user-error.js';
import type { Details, Wording } from './use-case.js';

export interface Filling {
  details: Details;
  isFamiliar: boolean;
  block(name: string): string | undefined;
}

const CHOICE = /\\.|\[((?:\\.|[^[\]|\\])*)\|((?:\\.|[^[\]|\\])*)\]/g;
const BLOCK = /\\.|\{@([^{}]+)\}/g;
const DETAIL = /\\(.)|\{([^{}@]+)\}/g;

export const isWarmLine = (line: string): boolean => line.startsWith('+ ');

export function detailsIn(template: string): string[] {
  return [...template.matchAll(DETAIL)].flatMap(([, , name]) => name ?? []);
}

export function detailsOf({ subject, lines }: Wording): string[] {
  return [subject, ...lines].flatMap(detailsIn);
}

/** `{What}` and `{what}` are one detail. It is spelled as in `declared`, or else as where it first stands. */
export function withOneSpellingPerDetail(wording: Wording, declared: readonly string[]): Wording {
  const known = [...declared, ...detailsOf(wording)];
  const spellingOf = (name: string): string => {
    if (declared.includes(name)) return name;
    return known.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
  };
  const respelled = (template: string): string =>
    template.replace(DETAIL, (whole, _escaped, name?: string) => (name ? `{${spellingOf(name)}}` : whole));
  return { subject: respelled(wording.subject), lines: wording.lines.map(respelled) };
}

/** Text that a template shows as it is. */
export function escapeTemplate(text: string): string {
  return text.replace(/[\\{}[\]|]|\/(?=\/ )|^\+/g, '\\$&');
}

const valueOf = (details: Details, name: string): string =>
  (Object.hasOwn(details, name) && details[name]) || '';

/** Those that have all their details, with blocks and choices resolved. */
export function alternativesOf(template: string, filling: Filling): string[] {
  const withBlock = (whole: string, name?: string): string => {
    const block = name === undefined ? whole : filling.block(name);
    if (block === undefined) throw new UserError(`There is no text block “${name}” in this language.`);
    return block;
  };
  const chosen = template
    .replace(/^\+ /, '')
    .replace(BLOCK, withBlock)
    .replace(
      CHOICE,
      (whole, formal?: string, familiar?: string) => (filling.isFamiliar ? familiar : formal) ?? whole,
    );
  return chosen
    .split(' // ')
    .filter((alternative) => detailsIn(alternative).every((name) => valueOf(filling.details, name)));
}

/** What the user typed is put in last, so it is never read as syntax. */
export function withDetails(alternative: string, details: Details): string {
  return alternative.replace(
    DETAIL,
    (_, escaped?: string, name?: string) => escaped ?? valueOf(details, name ?? ''),
  );
}

/** Undefined if a detail is missing. */
export function filled(template: string, filling: Filling): string | undefined {
  const [first] = alternativesOf(template, filling);
  return first === undefined ? undefined : withDetails(first, filling.details);
}
