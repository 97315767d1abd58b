// Obsidian's inline syntax, and the identifiers that look like words. Each pattern has a bounded reach.
import { anyOf, BLOCK_ID, CODE, FOOTNOTE_MARKER, MATH, TEMPLATE_TAG, WIKILINK } from './syntax.js';

/** What is left of a link whose `|` has split a table cell. */
const BROKEN_WIKILINK = String.raw`\[\[[^\]\n]{0,500}$|^[^\[\n]{0,500}\]\]`;
const INLINE_FIELD = String.raw`[\[(][^\[\]()\n]{1,80}::(?:${WIKILINK}|[^\])\n]){0,300}[\])]`;
const FIELD_LINE = String.raw`^[ \t>]*[^\s\[(:\x60][^\n\[(:\x60]{0,60}::(?:[ \t].*)?$`;
const CITATION = String.raw`\[-?@[^\]\n]{1,200}\]`;

/** Found before Markdown is parsed, since the parser would read emphasis and links into them. */
export const OBSIDIAN_SYNTAX = anyOf(
  String.raw`(?<escape>\\[\x60$\[])`,
  CODE,
  FIELD_LINE,
  `(?<wikilink>${WIKILINK})`,
  MATH,
  INLINE_FIELD,
  `(?<footnote>${FOOTNOTE_MARKER}:?)`,
  CITATION,
  TEMPLATE_TAG,
  BROKEN_WIKILINK,
);

/** Marks that show nothing: highlights, a block id, and the `>` or indentation that continues a block. */
export const SILENT_MARKS = anyOf(String.raw`==(?!=)`, BLOCK_ID, String.raw`^[ \t>]+`);

const ADDRESS = /^(?:[a-z][\w+.-]*:\/\/|www\.|mailto:)|\w@\w/i;
const TAG_OR_HANDLE = /^[#@][\p{L}\p{N}_/-]*[\p{L}_]/u;
const IDENTIFIER = /[\p{L}\d]_|_[\p{L}\d]|\\|\w::\w|\w\(\)|\w=\S|^--?[a-z]{1,2}$|^--[a-z]+-/u;
const FILE_OR_DOMAIN = /^\.[a-z\d]+|\p{L}{2}\.[a-z\d]|[\p{L}\d]\.[a-z]{2}/u;
const PATH = /^[.~]{0,2}\/\w|\/[^/\d][^/]*\/|\w\/$/;
const EMOJI_CODE = /^:[\w+-]+:$/;
const LONGEST_WORD = 45;

/** For a run without spaces, less the punctuation around it. */
export function isIdentifier(run: string): boolean {
  if (run.length > LONGEST_WORD) return /^[ -~]+$/.test(run) && !/^[a-z]+(?:-+[a-z]+)+$/i.test(run);
  return [ADDRESS, TAG_OR_HANDLE, IDENTIFIER, FILE_OR_DOMAIN, PATH, EMOJI_CODE].some((kind) =>
    kind.test(run),
  );
}
