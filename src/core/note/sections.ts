import type { SyntaxNode } from '@lezer/common';
import { textAt, trimmed, type Span } from '../text/span.js';
import { blockTree, headingLevel, headingText } from './blocks.js';
import { maskFrontmatter } from './mask.js';

/** A heading and everything up to the next heading of the same or a higher level. */
export interface Section extends Span {
  /** The heading as written, without its `#` marks. */
  title: string;
  level: number;
  blocks: SyntaxNode[];
}

/** Where a block lies, without its indentation and the white space after it. */
export function spanOf(note: string, { from, to }: SyntaxNode): Span {
  return trimmed(note, { start: from, end: to });
}

export const isList = ({ name }: SyntaxNode): boolean => name === 'BulletList' || name === 'OrderedList';

/** Every section, nested ones included. A `##` line in a code fence, quote or HTML comment starts none. */
export function sectionsOf(note: string): Section[] {
  const sections: Section[] = [];
  let open: Section[] = [];
  const { topNode } = blockTree(maskFrontmatter(note));
  for (let block = topNode.firstChild; block; block = block.nextSibling) {
    const level = headingLevel(block) ?? Infinity;
    for (const section of open) {
      if (section.level >= level) section.end = block.from;
      else section.blocks.push(block);
    }
    if (level === Infinity) continue;
    const title = textAt(note, headingText(block)).trim();
    const section = { title, level, start: block.from, end: note.length, blocks: [] };
    sections.push(section);
    open = [...open.filter((outer) => outer.level < level), section];
  }
  return sections;
}
