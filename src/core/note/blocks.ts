import type { SyntaxNode, Tree } from '@lezer/common';
import { parser, Table } from '@lezer/markdown';
import type { Span } from '../text/span.js';
import { proseComments } from './code-comments.js';
import { maskNote } from './mask.js';
import { CALLOUT_MARK, TASK_BOX } from './syntax.js';

/** `item` is a paragraph in a list, `cell` a table cell or a callout's title, `comment` a comment in code. */
export type BlockKind = 'paragraph' | 'heading' | 'item' | 'cell' | 'comment';

/** A stretch of a note that holds the user's own prose. No sentence runs from one into the next. */
export interface SourceBlock {
  kind: BlockKind;
  /** Of a heading: 1 to 6. Otherwise 0. */
  level: number;
  /** Where `source` begins in the note. */
  start: number;
  /** Masked, and still with its inline markup. */
  source: string;
  /** The same stretch as it stands in the note. */
  written: string;
}

/** A stretch of a note that is shown, but is not the user's prose. Code includes the comments in it. */
export interface OtherText extends Span {
  kind: 'quotation' | 'code';
}

const INLINE_SYNTAX = [
  'Escape',
  'Entity',
  'InlineCode',
  'HTMLTag',
  'Emphasis',
  'HardBreak',
  'Link',
  'Image',
  'LinkEnd',
];
/** Inline markup is parsed later, and only for blocks that have changed. */
const blockParser = parser.configure([Table, { remove: INLINE_SYNTAX }]);
// Even with no syntax to look for, it would walk through every character.
blockParser.parseInline = () => [];

const ROW_OF_DASHES = /^[ \t>|:-]+$\r?/gm;

/** The parser sees no table if a space or a carriage return follows its row of dashes, so the row is stretched over them. */
export function blockTree(text: string): Tree {
  const stretched = (row: string): string =>
    row.replace(/-:? *\|\s+$/, (end) => '|'.padStart(end.length, '-'));
  return blockParser.parse(text.replace(ROW_OF_DASHES, stretched));
}

const CALLOUT = new RegExp(String.raw`^(${CALLOUT_MARK})[ \t]*(.*)(?:\n[ \t>]*)?`);
const QUOTING_CALLOUT = /^\[!(?:quote|cite)[\]|]/i;
const TASK_MARKER = new RegExp(String.raw`^${TASK_BOX}(?:\s+|$)`, 'u');

/** 1 to 6, or undefined for a block that is no heading. */
export function headingLevel({ name }: SyntaxNode): number | undefined {
  return name.includes('Heading') ? Number(name.at(-1)) : undefined;
}

/** A heading without its marks. */
export function headingText(node: SyntaxNode): Span {
  const marks = node.getChildren('HeaderMark');
  const start = node.name.startsWith('ATX') ? (marks.shift()?.to ?? node.from) : node.from;
  return { start, end: marks[0]?.from ?? node.to };
}

class BlockCollector {
  readonly blocks: SourceBlock[] = [];
  readonly others: OtherText[] = [];

  constructor(
    private readonly note: string,
    private readonly unmasked: string,
  ) {}

  visitChildren(parent: SyntaxNode, kind: BlockKind): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) this.visit(node, kind);
  }

  private visit(node: SyntaxNode, kind: BlockKind): void {
    const { name, from, to } = node;
    if (name === 'Paragraph') {
      const marker = kind === 'item' ? TASK_MARKER.exec(this.note.slice(from, to))?.[0] : '';
      this.add(kind, { start: from + (marker?.length ?? 0), end: to });
    } else if (name.includes('Heading')) this.addHeading(node);
    else if (name === 'Blockquote') this.addCallout(node);
    else if (name === 'FencedCode') this.addComments(node);
    else if (name === 'CodeBlock' || name === 'HTMLBlock')
      this.others.push({ kind: 'code', start: from, end: to });
    else if (name === 'TableCell') this.add('cell', { start: from, end: to });
    else if (/List$|^ListItem$|^Table(?:Header|Row)?$/.test(name)) this.visitChildren(node, 'item');
  }

  private add(kind: BlockKind, { start, end }: Span, level = 0): void {
    if (end <= start) return;
    this.blocks.push({
      kind,
      level,
      start,
      source: this.note.slice(start, end),
      written: this.unmasked.slice(start, end),
    });
  }

  private addHeading(node: SyntaxNode): void {
    this.add('heading', headingText(node), headingLevel(node));
  }

  /** A plain quotation is someone else's words. The body of a callout is the user's. */
  private addCallout(quote: SyntaxNode): void {
    const first = quote.firstChild?.nextSibling;
    const marker = first?.name === 'Paragraph' && CALLOUT.exec(this.note.slice(first.from, first.to));
    if (!marker || QUOTING_CALLOUT.test(marker[1] ?? '')) {
      const start = marker ? first.from + (marker[1] ?? '').length : quote.from;
      this.others.push({ kind: 'quotation', start, end: quote.to });
      return;
    }
    const [head, , title = ''] = marker;
    const titleStart = first.from + head.lastIndexOf(title);
    this.add('cell', { start: titleStart, end: titleStart + title.length });
    this.add('paragraph', { start: first.from + head.length, end: first.to });
    for (let node = first.nextSibling; node; node = node.nextSibling) this.visit(node, 'paragraph');
  }

  private addComments(fence: SyntaxNode): void {
    const info = fence.getChild('CodeInfo');
    const language = info ? (this.note.slice(info.from, info.to).split(/\s/)[0] ?? '') : '';
    for (const { from, to } of fence.getChildren('CodeText')) {
      this.others.push({ kind: 'code', start: from, end: to });
      for (const { start, end } of proseComments(this.note.slice(from, to), language)) {
        this.add('comment', { start: from + start, end: from + end });
      }
    }
  }
}

/** The blocks, with the block-level tree and the masked note that they were cut from. */
export function parseNote(note: string): {
  blocks: SourceBlock[];
  others: OtherText[];
  tree: Tree;
  masked: string;
} {
  const masked = maskNote(note);
  const tree = blockTree(masked);
  const collector = new BlockCollector(masked, note);
  collector.visitChildren(tree.topNode, 'paragraph');
  return { blocks: collector.blocks, others: collector.others, tree, masked };
}

export function sourceBlocks(note: string): SourceBlock[] {
  return parseNote(note).blocks;
}
