import type { SyntaxNode } from '@lezer/common';
import { blockTree, headingText } from '../../note/blocks.js';
import { findFrontmatter } from '../../note/frontmatter.js';
import { trimmed, type Span } from '../../text/span.js';
import { HIDDEN, maskNote } from '../../note/mask.js';
import { UserError } from '../../user-error.js';
import { MOST_SLIDES, type Bullet, type Slide, type Syntax } from '../slide.js';
import { breaksIn } from './breaks.js';
import { commentsIn, isSpeakerNote, layoutIn, setsThisSlide, type Comment } from './comments.js';

/** A note made ready for reading. `text` has its length, with spaces for comments and frontmatter. */
export interface Source {
  note: string;
  text: string;
  comments: Comment[];
}

export function sourceOf(note: string): Source {
  const masked = maskNote(note);
  return { note, text: masked.replaceAll(HIDDEN, ' '), comments: commentsIn(note, masked) };
}

function bulletsOf(list: SyntaxNode, { note, text }: Source, offset: number): Bullet[] {
  return list.getChildren('ListItem').flatMap((item) => {
    const own = item.firstChild?.nextSibling;
    if (own?.name !== 'Paragraph') return [];
    const lastEnd = trimmed(text, { start: offset + item.from, end: offset + item.to }).end;
    const lineEnd = text.indexOf('\n', lastEnd);
    const whole = trimmed(note, { start: offset + item.from, end: lineEnd === -1 ? text.length : lineEnd });
    return { item: whole, text: trimmed(text, { start: offset + own.from, end: offset + own.to }) };
  });
}

function shownPart(
  source: Source,
  { start, end }: Span,
): Pick<Slide, 'title' | 'heading' | 'leadIn' | 'bullets' | 'hasPlainList'> {
  const { note, text } = source;
  const placed = (span: Span): Span => ({ start: start + span.start, end: start + span.end });
  const shown = text.slice(start, end);
  const blocks: SyntaxNode[] = [];
  for (let node = blockTree(shown).topNode.firstChild; node; node = node.nextSibling) blocks.push(node);
  const lists = blocks.filter(({ name }) => name.endsWith('List'));
  const heading = blocks.find(({ name }) => name.includes('Heading'));
  const above = lists[0]?.prevSibling;
  const isLeadIn = above?.name === 'Paragraph' && !shown.startsWith('![', above.from);
  return {
    leadIn: isLeadIn ? trimmed(text, placed({ start: above.from, end: above.to })) : undefined,
    title: heading && trimmed(text, placed(headingText(heading))),
    heading: heading && trimmed(note, placed({ start: heading.from, end: heading.to })),
    bullets: lists.flatMap((list) => bulletsOf(list, source, start)),
    hasPlainList: lists.length === 1 && !/^ *(?:<(?:div|grid|split)|:::)/m.test(shown),
  };
}

function slideAt(
  source: Source,
  range: Span,
  comments: Comment[],
  notesMark: Span | undefined,
  { format }: Syntax,
): Slide {
  const { note } = source;
  const span = trimmed(note, range);
  const notes = notesMark
    ? [
        {
          whole: { start: notesMark.start, end: span.end },
          text: trimmed(note, { start: notesMark.end, end: span.end }),
        },
      ]
    : comments
        .filter((comment) => format === 'marp' && isSpeakerNote(comment))
        .map(({ start, end }) => ({
          whole: { start, end },
          text: trimmed(note, { start: start + 4, end: end - 3 }),
        }));
  return {
    ...span,
    ...shownPart(source, { start: range.start, end: notesMark?.start ?? range.end }),
    notes,
    directives: comments.filter(setsThisSlide).map(({ start, end }) => ({ start, end })),
    layout: comments.map(layoutIn).findLast(Boolean) ?? '',
  };
}

/** Hands out sorted spans in turn, each call those that start before `end`. */
function taker<T extends Span>(spans: T[]): (end: number) => T[] {
  let next = 0;
  return (end) => {
    const first = next;
    while ((spans[next]?.start ?? Infinity) < end) next++;
    return spans.slice(first, next);
  };
}

/** Empty slides are left out. */
export function slidesIn(source: Source, syntax: Syntax): Slide[] {
  const { note, text } = source;
  const { breaks, notes } = breaksIn(text, blockTree(text), syntax);
  if (breaks.length > MOST_SLIDES)
    throw new UserError(`It has over ${MOST_SLIDES.toLocaleString('en-US')} slides.`);
  const [commentsBefore, notesBefore] = [taker(source.comments), taker(notes)];
  const slides: Slide[] = [];
  let start = findFrontmatter(note)?.end ?? 0;
  for (const next of [...breaks, { start: note.length, end: note.length }]) {
    const range = { start, end: next.start };
    const [comments, [notesMark]] = [commentsBefore(range.end), notesBefore(range.end)];
    if (text.slice(start, range.end).trim()) slides.push(slideAt(source, range, comments, notesMark, syntax));
    start = next.end;
  }
  return slides;
}

/** For a slide's text, or a few slides', cut from a deck of this syntax. */
export function readSlides(text: string, syntax: Syntax): Slide[] {
  return slidesIn(sourceOf(text), syntax);
}
