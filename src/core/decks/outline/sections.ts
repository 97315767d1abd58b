// A note as the material of slides. Each of its blocks ends up in one place here.
import type { SyntaxNode } from '@lezer/common';
import { blockTree, headingText } from '../../note/blocks.js';
import { findFrontmatter } from '../../note/frontmatter.js';
import { HIDDEN, maskNote } from '../../note/mask.js';
import { oneLine } from '../../text/line-endings.js';
import { textAt } from '../../text/span.js';
import { sourceOf } from '../read/slides.js';
import { chooseSentences } from './facts.js';

const EXHIBITS = ['FencedCode', 'CodeBlock', 'Table', 'Blockquote'];
const ONLY_EXHIBIT = /^(?:!\[[^\n]*[\])]\s*)+$|^\uFFFC[\s\uFFFC]*$/;
const DEFINITION = /^\[[^\]\n]+\]: /;
const COMMENT = new RegExp(`${HIDDEN}(?:\\s*${HIDDEN})*`, 'g');

/** One list, with what is said about it. */
export interface Group {
  leadIn?: string;
  points: string[];
  narration: string[];
}

export interface Section {
  title: string;
  groups: Group[];
  /** Images, tables, code and quotations, as they stand. */
  exhibits: string[];
}

export interface Material {
  sections: Section[];
  /** Of footnotes and reference links. */
  definitions: string[];
  /** Comments and HTML. */
  leftOut: string[];
}

type Wording = (sentence: string) => string;

const isNumbered = (point = ''): boolean => /^\d/.test(point);
const isExhibit = (node: SyntaxNode, text: string): boolean =>
  EXHIBITS.includes(node.name) || ONLY_EXHIBIT.test(text.slice(node.from, node.to));

/** A lead-in governs its own list alone, and Markdown starts a new list wherever the marker changes. */
function addPoints({ groups }: Section, added: Group): void {
  const last = groups.at(-1);
  if (added.points.length === 0) last?.narration.push(...added.narration);
  else if (!last || last.leadIn || added.leadIn || isNumbered(last.points[0]) !== isNumbered(added.points[0]))
    groups.push(added);
  else {
    last.points.push(...added.points);
    last.narration.push(...added.narration);
  }
}

/** Gives its last sentence, if that leads in to the next block. */
function addParagraph(
  section: Section,
  paragraph: string,
  leadsIn: boolean,
  asAnswer: Wording,
): string | undefined {
  const { shown, rest } = chooseSentences(paragraph, leadsIn);
  const leadIn = leadsIn ? shown.pop()?.[0] : undefined;
  addPoints(section, {
    points: shown.map(([point, ...answers]) => [`- ${point}`, ...answers.map(asAnswer)].join('\n  - ')),
    narration: rest,
  });
  // In Slides Extended, all that follows a line with "note:" would be speaker notes.
  return leadIn?.replace(/^(note):/i, '$1\\:');
}

/** They are the writer's private remarks, and in Marp they would become speaker notes. */
function commentsOf(note: string): string[] {
  const bodyStart = findFrontmatter(note)?.end ?? 0;
  return [...maskNote(note).matchAll(COMMENT)]
    .filter(({ index }) => index >= bodyStart)
    .map(({ 0: hidden, index }) => note.slice(index, index + hidden.length));
}

/** `name` is the title of what stands before the first heading. Lines end in LF. `asAnswer` words a sub-bullet. */
export function materialOf(note: string, name: string, asAnswer: Wording): Material {
  const { text } = sourceOf(note);
  const shown = ({ from, to }: Pick<SyntaxNode, 'from' | 'to'>): string =>
    text
      .slice(from, to)
      .replace(/\uFFFC/g, (_, at: number) => note.charAt(from + at))
      .replace(/.+/g, (line) => line.trimEnd());
  let section: Section = { title: name, groups: [], exhibits: [] };
  const material: Material = { sections: [section], definitions: [], leftOut: commentsOf(note) };
  let leadIn: string | undefined;
  for (let node = blockTree(text).topNode.firstChild; node; node = node.nextSibling) {
    const [source, next, above] = [shown(node), node.nextSibling, leadIn];
    leadIn = undefined;
    if (node.name.includes('Heading')) {
      section = { title: oneLine(textAt(text, headingText(node))), groups: [], exhibits: [] };
      material.sections.push(section);
    } else if (node.name.endsWith('List')) {
      const items = node
        .getChildren('ListItem')
        .map(shown)
        .filter((item) => /^\S+\s+\S/.test(item));
      const points = items.map((item) => item.replace(/^[*+](?= )/, '-'));
      if (above && points.length === 0) material.leftOut.push(above);
      addPoints(section, { leadIn: above, points, narration: [] });
    } else if (isExhibit(node, text)) {
      const exhibit = node.name === 'CodeBlock' ? `    ${source}` : source;
      section.exhibits.push(above ? `${above}\n\n${exhibit}` : exhibit);
    } else if (DEFINITION.test(source)) material.definitions.push(source);
    else if (node.name === 'Paragraph') {
      const leadsIn =
        next !== null && (next.name.endsWith('List') || (isExhibit(next, text) && /:[*_]*$/.test(source)));
      leadIn = addParagraph(section, oneLine(source), leadsIn, asAnswer);
    } else if (node.name !== 'HorizontalRule') material.leftOut.push(source);
  }
  return material;
}
