import { sourceBlocks, type SourceBlock } from '../../core/note/blocks.js';
import { HIDDEN, OPAQUE } from '../../core/note/mask.js';
import { plainTextOf } from '../../core/note/plain-text.js';
import { oneLine } from '../../core/text/line-endings.js';
import { countWords } from '../../core/text/words.js';

export interface CursorPassage {
  text: string;
  /** Such as: the paragraph “We lift the lens on…”. */
  name: string;
}

const LEAST_WORDS = 8;
const LONGEST_NAME = 36;

function shownText({ source }: SourceBlock): string {
  return oneLine(plainTextOf(source).text.replaceAll(HIDDEN, '').replaceAll(OPAQUE, '…'));
}

function opening(block: SourceBlock): string {
  const letters = [...shownText(block)];
  const start = letters.slice(0, LONGEST_NAME).join('');
  return letters.length > LONGEST_NAME ? `“${start.replace(/ \S*$/, '')}…”` : `“${start}”`;
}

function passageOf(blocks: SourceBlock[], name: string): CursorPassage | undefined {
  let words = 0;
  const isEnough = blocks.some((block) => (words += countWords(shownText(block))) >= LEAST_WORDS);
  return isEnough ? { text: blocks.map(({ written }) => written).join('\n\n'), name } : undefined;
}

/**
 * The paragraph or list item on the cursor's line or, if that is too short to search for, all up to the headings
 * around it. Undefined if that is too short as well, or the line has no prose.
 */
export function passageAtCursor(note: string, cursor: number): CursorPassage | undefined {
  const blocks = sourceBlocks(note).filter(({ kind }) => kind !== 'comment');
  const lineStart = note.slice(0, cursor).lastIndexOf('\n') + 1;
  const lineEnd = `${note}\n`.indexOf('\n', cursor);
  const at = blocks.findIndex(({ start, source }) => start <= lineEnd && lineStart < start + source.length);
  const block = blocks[at];
  if (!block) return undefined;
  const isParagraph = block.kind === 'paragraph' || block.kind === 'item';
  const paragraph = isParagraph && passageOf([block], `the paragraph ${opening(block)}`);
  if (paragraph) return paragraph;

  const headings = blocks.flatMap(({ kind }, index) => (kind === 'heading' ? [index] : []));
  const first = headings.filter((index) => index <= at).at(-1);
  const section = blocks.slice(
    first,
    headings.find((index) => index > at),
  );
  const [heading] = first === undefined ? [] : section;
  return passageOf(section, heading ? `the section ${opening(heading)}` : 'the opening section');
}
