import type { Span } from '../../core/text/span.js';

/** A line of text, and the spans of it to wrap in an element. */
export interface StyledLine {
  text: string;
  styles: (Span & { tag: 'strong' | 'code' | 'mark' })[];
}

const BOLD_OR_CODE = /\*\*([^*`]+)\*\*|`([^`]+)`/g;

/**
 * Turns the marks of bullets, bold and code into styles, and leaves all else as text. Obsidian's renderer
 * is not used, since it would load images and run other plugins' code for a mere preview.
 */
export function styledLine(markdown: string): StyledLine {
  const source = markdown.replace(/^(\s*)[-*+] /, '$1• ').replace(/^_(.*)_$/, '$1');
  const line: StyledLine = { text: '', styles: [] };
  let copiedTo = 0;
  for (const { 0: whole, 1: bold, 2: code = '', index } of source.matchAll(BOLD_OR_CODE)) {
    line.text += source.slice(copiedTo, index);
    const start = line.text.length;
    line.text += bold ?? code;
    line.styles.push({ start, end: line.text.length, tag: bold ? 'strong' : 'code' });
    copiedTo = index + whole.length;
  }
  line.text += source.slice(copiedTo);
  return line;
}

export function renderStyled(parent: HTMLElement, { text, styles }: StyledLine): void {
  const edges = new Set([text.length, ...styles.flatMap(({ start, end }) => [start, end])]);
  let from = 0;
  for (const to of [...edges].sort((a, b) => a - b)) {
    let element = parent;
    for (const { start, end, tag } of styles) {
      if (start <= from && from < end && from < to) element = element.createEl(tag);
    }
    element.appendText(text.slice(from, to));
    from = to;
  }
}
