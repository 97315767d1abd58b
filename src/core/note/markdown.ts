import type { Node, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { BOM } from '../text/line-endings.js';
import { textAt, type Span } from '../text/span.js';

/** A heading and everything up to the next heading of the same or a higher level. */
export interface Section extends Span {
  /** The heading as written, without its `#` marks. */
  title: string;
  blocks: RootContent[];
}

const FRONTMATTER = /^(\uFEFF?---[ \t]*\r?\n)((?:[^\n]*\n)*?)---[ \t]*(?=\r?\n|$)/;

/** Where the YAML lies between the two `---` lines, and where the closing line ends. */
export function findFrontmatter(source: string): { yaml: Span; end: number } | undefined {
  const match = FRONTMATTER.exec(source);
  if (!match) return undefined;
  const [whole, opening = '', yaml = ''] = match;
  return { yaml: { start: opening.length, end: opening.length + yaml.length }, end: whole.length };
}

/** The top-level blocks after any frontmatter, with offsets into `source`. */
export function parseBlocks(source: string): RootContent[] {
  const skipped = findFrontmatter(source)?.end ?? (source.startsWith(BOM) ? BOM.length : 0);
  return fromMarkdown('\n'.repeat(skipped) + source.slice(skipped)).children;
}

export function spanOf(node: Node): Span {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

/** Every section, nested ones included. A `##` line in a code fence, quote or comment starts none. */
export function sectionsOf(source: string): Section[] {
  const sections: Section[] = [];
  let open: { depth: number; section: Section }[] = [];
  for (const block of parseBlocks(source)) {
    if (block.type !== 'heading') {
      for (const { section } of open) section.blocks.push(block);
      continue;
    }
    const { start } = spanOf(block);
    for (const { depth, section } of open) {
      if (depth >= block.depth) section.end = start;
      else section.blocks.push(block);
    }
    const title = block.children.map((child) => textAt(source, spanOf(child))).join('');
    const section = { title, start, end: source.length, blocks: [] };
    sections.push(section);
    open = [...open.filter(({ depth }) => depth < block.depth), { depth: block.depth, section }];
  }
  return sections;
}

/** The span without the white space at its ends. */
export function trimmed(source: string, { start, end }: Span): Span {
  while (start < end && /\s/.test(source.charAt(start))) start++;
  while (end > start && /\s/.test(source.charAt(end - 1))) end--;
  return { start, end };
}
