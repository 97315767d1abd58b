import type { Span } from '../text/span.js';

const FRONTMATTER = /^(\uFEFF?---[ \t]*\r?\n)((?:[^\n]*\n)*?)---[ \t]*(?=\r?\n|$)/;

/** Where the YAML lies between the two `---` lines, and where the closing line ends. */
export function findFrontmatter(source: string): { yaml: Span; end: number } | undefined {
  const match = FRONTMATTER.exec(source);
  if (!match) return undefined;
  const [whole, opening = '', yaml = ''] = match;
  return { yaml: { start: opening.length, end: opening.length + yaml.length }, end: whole.length };
}
