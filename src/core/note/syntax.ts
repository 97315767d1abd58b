// The one definition of each piece of Obsidian's syntax, as the source of a pattern. None has a numbered group,
// so they can be combined freely, and those that could be left unclosed have a bounded reach.

/** A global pattern that matches whichever of the pieces comes first. */
export const anyOf = (...pieces: string[]): RegExp => new RegExp(pieces.join('|'), 'gmu');

/** It stays on one line, so that a stray backtick hides nothing of the lines below. */
export const CODE_IN_LINE = String.raw`\x60{3}[^\x60\n].{0,2000}?\x60{3}|\x60{2}[^\x60\n].{0,2000}?\x60{2}|\x60[^\x60\n]{1,2000}\x60`;
/** For use within one block, where it may be wrapped. */
export const CODE = String.raw`${CODE_IN_LINE}|\x60[^\x60]{1,2000}\x60`;
export const MATH = String.raw`\$\$[^]{1,5000}?\$\$|\$[^\s$](?:[^$\n]{0,2000}[^\s$\\])?\$(?!\d)`;

/** Of any length, though a long one must not hold its opening mark again. */
const between = (opening: string, closing: string): string =>
  `${opening}(?:[^]{0,2000}?|(?:(?!${opening})[^])*?)${closing}`;

export const COMMENT = `%%[^]*?%%|${between('<!--', '-->')}`;
/** Of Templater, of the core Templates plugin, and of importers that use Liquid or Nunjucks. */
export const TEMPLATE_TAG = String.raw`${between('<%', '%>')}|\{\{[^}\n]{1,200}\}\}|\{%[^\n]{1,200}?%\}`;
export const HTML_TAG = String.raw`</?[a-zA-Z][^<>\n]*>`;
export const WEB_ADDRESS = String.raw`https?://\S+`;

const DOUBLE_BRACKETED = String.raw`\[\[[^\[\]\n]{1,500}\]\]`;
export const EMBED = `!${DOUBLE_BRACKETED}`;
/** Embedded or not. */
export const WIKILINK = `!?${DOUBLE_BRACKETED}`;
export const BRACKETED = String.raw`\[[^\[\]\n]{0,500}\]`;
/** What follows the label of a Markdown link. */
export const DESTINATION = String.raw`\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)`;
export const MARKDOWN_LINK = `!?${BRACKETED}${DESTINATION}`;
/** `[label][name]`, whose address stands in a line `[name]: address`. */
export const REFERENCE_LINK = String.raw`!?\[(?!\^)[^\[\]\n]{1,500}\](?!\[\^)${BRACKETED}(?!\()`;
export const FOOTNOTE_MARKER = String.raw`\[\^[^\[\]\s]{1,100}\]`;
export const BLOCK_ID = String.raw`(?:^|[ \t])\^[\w-]+[ \t]*$`;

const TAG_CHARACTER = String.raw`[\p{L}\p{M}\p{N}_/-]`;
/** It counts only at the start of a line or after white space. Digits alone make no tag. */
export const TAG = String.raw`#\p{N}*[\p{L}_/-]${TAG_CHARACTER}*`;

// These stand at the start of a line, after any indentation and quotation marks.
export const HEADING_MARK = String.raw`#{1,6}(?:[ \t]+|$)`;
const FENCE_MARK = String.raw`\x60{3,}(?=[^\x60\n]*$)|~{3,}`;
export const LIST_MARK = String.raw`(?:[-*+]|\d{1,9}[.)])`;
export const TASK_BOX = String.raw`\[.\]`;
export const CALLOUT_MARK = String.raw`\[![^\]\n]{1,200}\][+-]?`;

/** From its opening line to its closing one, or to the end of the note. It has the one group here: `fence`. */
export const FENCED_CODE = String.raw`^[ \t>]*(?:${LIST_MARK} +)?(?<fence>${FENCE_MARK})[^]*?(?:\n[ \t>]*\k<fence>[\x60~]*[ \t]*$|(?![^]))`;

const HEADING_LINE = new RegExp(`^ {0,3}${HEADING_MARK}`);
const UNFILLED = new RegExp(TEMPLATE_TAG);

export const hasTemplateTag = (text: string): boolean => UNFILLED.test(text);
export const isHeadingLine = (line: string): boolean => HEADING_LINE.test(line);
