// A note's own headings and points as slides. No word is added.
import type { SyntaxNode } from '@lezer/common';
import { quotableSpans } from '../english/sentence-spans.js';
import { oneLine, withLineEnding } from '../text/line-endings.js';
import { textAt } from '../text/span.js';
import { blockParser, headingText } from '../note/blocks.js';
import { sectionsOf } from '../note/sections.js';
import { UserError } from '../user-error.js';
import { sourceOf } from './read/slides.js';
import { DECK_PROPERTY, syntaxOf } from './read/syntax.js';
import type { NoteFormat, Syntax } from './slide.js';
import type { DeckRules } from './style/rules.js';
import { withoutFixed } from './tighten/cut.js';
import { CHANGE_KINDS } from './tighten/departure.js';
import { tightenSlide } from './tighten/tighten.js';
import { canAddNotes, joinSlides, newNotes } from './tighten/write.js';

const MARKS: Record<NoteFormat, string> = {
  slides: '',
  'slides-extended': 'notesSeparator: "note:"\n',
  marp: 'marp: true\n',
};
const EXHIBITS = ['FencedCode', 'Table', 'Blockquote'];
const ONLY_EXHIBIT = /^(?:!\[[^\n]*[\])]\s*)+$|^\uFFFC[\s\uFFFC]*$/;

interface Section {
  title: string;
  points: string[];
  /** Images, tables, code and quotations, as they stand. */
  exhibits: string[];
  narration: string[];
}

function firstSentence(paragraph: string): string {
  return paragraph.slice(0, quotableSpans(paragraph)[0]?.end);
}

function outlineOf(note: string, name: string): Section[] {
  const { text } = sourceOf(note);
  // Comments are the writer's private remarks, and in Marp they would become speaker notes.
  const shown = ({ from, to }: Pick<SyntaxNode, 'from' | 'to'>): string =>
    text
      .slice(from, to)
      .replace(/\uFFFC/g, (_, at: number) => note.charAt(from + at))
      .replace(/.+/g, (line) => line.trimEnd());
  let section: Section = { title: name, points: [], exhibits: [], narration: [] };
  const sections = [section];
  for (let node = blockParser.parse(text).topNode.firstChild; node; node = node.nextSibling) {
    const source = shown(node);
    if (node.name.includes('Heading')) {
      sections.push(
        (section = {
          title: oneLine(textAt(text, headingText(node))),
          points: [],
          exhibits: [],
          narration: [],
        }),
      );
    } else if (node.name.endsWith('List')) {
      section.points.push(
        ...node
          .getChildren('ListItem')
          .map(shown)
          .filter((item) => /^\S+\s+\S/.test(item)),
      );
    } else if (EXHIBITS.includes(node.name) || ONLY_EXHIBIT.test(text.slice(node.from, node.to)))
      section.exhibits.push(source);
    else if (node.name === 'Paragraph' && /\p{L}/u.test(withoutFixed(source)))
      addParagraph(section, oneLine(source));
  }
  return sections;
}

function addParagraph({ points, narration }: Section, paragraph: string): void {
  const point = firstSentence(paragraph);
  // A lead-in to a list is no point of its own.
  if (!point.endsWith(':')) points.push(`- ${point}`);
  if (point !== paragraph) narration.push(paragraph.slice(point.length).trim());
}

/** Markdown starts a new list wherever the marker changes, so numbered points get a slide of their own. */
function listsOf(points: string[]): string[][] {
  const isNumbered = (point = ''): boolean => /^\d/.test(point);
  const lists: string[][] = [];
  for (const [index, point] of points.entries()) {
    if (index === 0 || isNumbered(point) !== isNumbered(points[index - 1])) lists.push([]);
    lists.at(-1)?.push(point.replace(/^[*+](?= )/, '-'));
  }
  return lists;
}

function slidesOf(
  { title, points, exhibits, narration }: Section,
  syntax: Syntax,
  rules: DeckRules,
): string[] {
  const heading = `## ${title}`;
  const hasNotes = narration.length > 0 && canAddNotes(syntax) && rules.speakerNotes !== 'never';
  const main = listsOf(points).map((list, index) => {
    const notes = hasNotes && index === 0 ? [newNotes(narration, syntax)] : [];
    return tightenSlide([heading, list.join('\n'), ...notes].join('\n\n'), syntax, rules, CHANGE_KINDS.length)
      .text;
  });
  const slides = [...main, ...exhibits.map((exhibit) => `${heading}\n\n${exhibit}`)];
  return slides.length > 0 ? slides : [heading];
}

/** The text of a new deck. `name` is its title if the note does not open with one. */
export function outlineDeck(note: string, name: string, format: NoteFormat, rules: DeckRules): string {
  const syntax = syntaxOf(format, () => []);
  const isEmpty = ({ points, exhibits }: Section): boolean => points.length + exhibits.length === 0;
  const all = outlineOf(withLineEnding(note, '\n'), name);
  if (all.every(({ points }) => points.length === 0))
    throw new UserError('This note has no paragraph or list to make slides of.');
  const opensWithTitle =
    all[0] !== undefined &&
    isEmpty(all[0]) &&
    sectionsOf(note).filter(({ level }) => level === 1).length === 1;
  const cover = (opensWithTitle && all[1]?.title) || name;
  // An empty section is worth a slide only as the header of the next.
  const sections = all.filter(
    (section, at) => !isEmpty(section) || (at > 0 && section.title !== cover && at < all.length - 1),
  );
  const slides = [`# ${cover}`, ...sections.flatMap((section) => slidesOf(section, syntax, rules))];
  return `---\n${DECK_PROPERTY}: true\n${MARKS[format]}---\n\n${joinSlides(slides, syntax)}\n`;
}
