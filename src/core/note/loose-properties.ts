import { withPlainSpaces } from '../text/words.js';

const unquoted = (value: string): string => value.trim().replace(/^(["'])(.*)\1$/, '$2');
const FLOW_ITEM = /\s*(?:"[^"]*"|'[^']*'|[^,]+)/g;

/**
 * The values of one top-level property, whether it is a text or a list. It goes by lines, so that frontmatter
 * that is no valid YAML, as a template's often is, still gives what it can.
 */
export function looseValues(yaml: string, key: string): string[] {
  const lines = withPlainSpaces(yaml).split(/\r?\n/);
  const at = lines.findIndex((line) => line.toLowerCase().startsWith(`${key.toLowerCase()}:`));
  if (at === -1) return [];
  const inline = (lines[at] ?? '')
    .slice(key.length + 1)
    .replace(/\s#\s.*/, '')
    .trim();
  const isList = inline.startsWith('[') && !inline.startsWith('[[');
  const values = isList ? [...(inline.replace(/^\[|\]$/g, '').match(FLOW_ITEM) ?? [])] : [inline];
  for (const line of lines.slice(at + 1)) {
    const item = /^\s*- (.*)/.exec(line)?.[1];
    if (item === undefined) break;
    values.push(item);
  }
  return values.map(unquoted).filter((value) => value !== '');
}
