// A text as the fingerprint reads it: the writer's paragraphs and list items, and the layout around them.
import type { Element } from '@lezer/markdown';
import { splitSentences } from '../english/sentences.js';
import type { Span } from '../text/span.js';
import { parseNote, type SourceBlock } from '../note/blocks.js';
import { childrenOf, inlineElements, nameOf } from '../note/inline-elements.js';
import { OBSIDIAN_SYNTAX } from '../note/inline-syntax.js';
import { isEnglish } from '../english/language.js';
import { plainTextOf } from '../note/plain-text.js';
import { isUnfencedCode } from '../note/unfenced-code.js';
import type { Token } from '../english/token.js';
import { tokenize } from '../english/tokenize.js';
import { sum } from '../statistics.js';

export interface Layout {
  headingDepth: number;
  lists: number;
  codeBlocks: number;
}

export interface ProseBlock extends Span {
  isListItem: boolean;
  /** With its inline markup. */
  source: string;
}

export interface Paragraph extends Span {
  isListItem: boolean;
  isEnglish: boolean;
  /** Without markup. Code, addresses and the like are one `OPAQUE` character each. */
  text: string;
  sentences: Token[][];
  words: number;
  emphases: number;
}

export const isWord = ({ kind }: Token): boolean => kind === 'word' || kind === 'number';

export const wordsIn = (paragraphs: Paragraph[]): number => sum(paragraphs.map(({ words }) => words));

/** Mail and text files indent paragraphs, which Markdown takes for code. */
function readsAsProse(indented: string): boolean {
  return !/[={}<>|\\_#]|\w[([]/.test(indented) && /\p{L},? \p{L}+,? \p{L}+,? \p{L}/u.test(indented);
}

/** Headings, tables, quotations, code, comments and properties hold no prose of this kind. */
export function outlineOf(markdown: string): {
  blocks: ProseBlock[];
  layout: Layout;
  sources: SourceBlock[];
} {
  const note = parseNote(markdown);
  const layout: Layout = { headingDepth: 0, lists: 0, codeBlocks: 0 };
  const blocks: ProseBlock[] = [];
  const keep = (start: number, source: string, isListItem: boolean): void => {
    const text = source.trimEnd();
    blocks.push({ start, end: start + text.length, source: text, isListItem });
  };
  for (const { kind, level, start, source } of note.blocks) {
    layout.headingDepth = Math.max(layout.headingDepth, level);
    if (kind === 'paragraph' || kind === 'item') keep(start, source, kind === 'item');
  }
  note.tree.iterate({
    enter({ name, from, to, node }) {
      if (name === 'Blockquote') return /^>\s*\[!(?!quote|cite)/i.test(note.masked.slice(from, from + 12));
      if (name.endsWith('List') && node.parent?.name !== 'ListItem') layout.lists++;
      else if (name === 'CodeBlock' && readsAsProse(note.masked.slice(from, to))) {
        keep(from, note.masked.slice(from, to), false);
      } else if (name === 'CodeBlock' || name === 'FencedCode') layout.codeBlocks++;
      return true;
    },
  });
  return { blocks: blocks.sort((a, b) => a.start - b.start), layout, sources: note.blocks };
}

function emphasesAmong(elements: readonly Element[]): number {
  return sum(
    elements.map((element) =>
      nameOf(element).endsWith('Emphasis') ? 1 : emphasesAmong(childrenOf(element)),
    ),
  );
}

function emphasesIn(source: string): number {
  if (!/[*_]/.test(source)) return 0;
  return emphasesAmong(inlineElements(source.replace(OBSIDIAN_SYNTAX, 'x')));
}

/** Line endings, the form of accents and the kind of space are the editor's doing, not the writer's. */
export function normalized(source: string): string {
  const lines = source
    .normalize('NFC')
    .replace(/[\u00a0\u202f]/g, ' ')
    .split('\n');
  return lines.map((line) => line.trimEnd()).join('\n');
}

/** One at a time, so that the tokens of a long text are never all in memory. */
export function* paragraphsOf(blocks: ProseBlock[]): Generator<Paragraph> {
  for (const { start, end, isListItem, source } of blocks) {
    const plain = plainTextOf(normalized(source));
    if (isUnfencedCode(plain.text)) continue;
    const tokens = tokenize(plain);
    // A line of links, tags or numbers says nothing of style.
    if (!tokens.some(({ kind, isShielded }) => kind === 'word' && !isShielded)) continue;
    yield {
      start,
      end,
      isListItem,
      isEnglish: isEnglish(tokens),
      text: plain.text,
      sentences: splitSentences(tokens).filter((sentence) => sentence.some(isWord)),
      words: tokens.filter(isWord).length,
      emphases: emphasesIn(source),
    };
  }
}
