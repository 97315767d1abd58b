// The parts of a line of Markdown that tightening never touches.
import { OPAQUE } from '../../note/mask.js';
import * as syntax from '../../note/syntax.js';

const FIXED = syntax.anyOf(
  syntax.WIKILINK,
  syntax.MARKDOWN_LINK,
  syntax.REFERENCE_LINK,
  `!?${syntax.BRACKETED}`,
  syntax.CODE,
  syntax.MATH,
  syntax.COMMENT,
  syntax.TEMPLATE_TAG,
  syntax.WEB_ADDRESS,
  String.raw`<[^<>\n]{0,500}>|\bwww\.\S+|\B[#^]\w\S*`,
);

/** The same length, with links, images, code, math, tags and HTML filled in. */
export function withoutFixed(source: string): string {
  return source.replace(FIXED, (fixed) => OPAQUE.repeat(fixed.length));
}
