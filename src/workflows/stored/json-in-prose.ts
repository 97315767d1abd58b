// JSON that lies outside a code block is prose to a formatter, which wraps it, escapes signs and curls quotes.
import { LINE_BREAK } from './line-marks.js';

const QUOTE_BESIDE_SYNTAX = /([[{,:])[“”]|[“”](?=[\]},:])/g;

function asWritten(text: string): string {
  const unwrapped = text.replace(LINE_BREAK, '').replace(/[ \t]*\r?\n\s*/g, ' ');
  const unescaped = unwrapped.replace(/\\(.)/g, (whole, sign: string) =>
    /["\\/a-z]/.test(sign) ? whole : sign,
  );
  if (!/\{[“”]/.test(unescaped)) return unescaped;
  const straight = unescaped.replace(QUOTE_BESIDE_SYNTAX, (_, before?: string) => `${before ?? ''}"`);
  return straight.replace(/[‘’]/g, "'");
}

/** Undefined if it is damaged. */
export function parseJsonInProse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON.parse(asWritten(text));
    } catch {
      return undefined;
    }
  }
}

/** Escapes, inside the strings of a line of JSON, each sign that a formatter might wrap at or restyle. */
export function withInertStrings(json: string): string {
  const escaped = (sign: string): string =>
    `\\u${sign
      .charCodeAt(sign.length - 1)
      .toString(16)
      .padStart(4, '0')}`;
  return json.replace(/"((?:[^"\\]|\\.)*)"/g, (_, inside: string) => {
    const inert = inside.replace(/\\["\\]|[\s*_'‘’“”…`<>&$~\]]|\.(?=\.)/g, escaped);
    return `"${inert}"`;
  });
}
