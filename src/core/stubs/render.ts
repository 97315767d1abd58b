import { applyEdits } from '../text/edits.js';
import { escapeMarkdown } from '../text/escape.js';
import { lineEndingOf, oneLine, withLineEnding } from '../text/line-endings.js';
import { sectionsOf } from '../note/sections.js';
import { shownText } from '../note/shown-text.js';
import { introduction } from './earlier-expansions.js';
import { ROLES, type GatheredPassage, type Role } from './expansion.js';
import type { LinkWriter } from './link-writer.js';
import { quotedLines } from './quote.js';

export const HEADINGS: Record<Role, string> = {
  mention: 'What other notes say',
  linked: 'Background',
  related: 'Related thinking',
};

/** "Title › Heading", as plain text. */
export function sourceLabel({ title, heading }: GatheredPassage): string {
  const section = shownText(heading ?? '');
  return section === '' || section.toLowerCase() === title.toLowerCase() ? title : `${title} › ${section}`;
}

export function citation(passage: GatheredPassage, writer: LinkWriter): string {
  // Obsidian matches a heading without the characters that a link cannot hold.
  const part = oneLine(passage.heading?.replace(/[#|^\\:]|%%|\[\[|\]\]|[[\]]/g, ' ') ?? '');
  const label = oneLine(sourceLabel(passage).replace(/[[\]|]|%%/g, ' '));
  const link = writer.link({ path: passage.path, part }, label);
  return link.startsWith('[[') ? link : writer.link({ path: passage.path, part }, escapeMarkdown(label));
}

/** The source comes first, since a passage often takes its note's subject for granted. Passages of one section share a quotation. */
function quotations(passages: GatheredPassage[], writer: LinkWriter): string {
  const blocks: string[][] = [];
  for (const [index, passage] of passages.entries()) {
    const previous = passages[index - 1];
    if (previous?.path === passage.path && previous.heading === passage.heading) blocks.at(-1)?.push('', '…');
    else blocks.push([introduction(citation(passage, writer))]);
    blocks.at(-1)?.push('', ...quotedLines(passage, writer));
  }
  return blocks.map((lines) => lines.map((line) => `> ${line}`.trimEnd()).join('\n')).join('\n\n');
}

function sections(
  passages: readonly GatheredPassage[],
  writer: LinkWriter,
): { heading: string; body: string }[] {
  return ROLES.map((role) => ({
    heading: HEADINGS[role],
    body: quotations(
      passages.filter((passage) => passage.role === role),
      writer,
    ),
  })).filter(({ body }) => body !== '');
}

export function renderExpansion(passages: readonly GatheredPassage[], writer: LinkWriter): string {
  return sections(passages, writer)
    .map(({ heading, body }) => `## ${heading}\n\n${body}\n`)
    .join('\n');
}

/** Inserts a block at `offset`, with one blank line on either side. */
export function withBlock(note: string, offset: number, block: string): string {
  const before = note.slice(0, offset);
  const gap = /^\uFEFF?$|\n[ \t\r]*\n$/.test(before) ? '' : before.endsWith('\n') ? '\n' : '\n\n';
  const text = withLineEnding(`${gap}${block}\n${offset < note.length ? '\n' : ''}`, lineEndingOf(note));
  return applyEdits(note, [{ start: offset, end: offset, text }]);
}

/** Adds to the sections of an earlier expansion, or else to the end. Nothing in the note is changed. */
export function withExpansion(
  note: string,
  passages: readonly GatheredPassage[],
  writer: LinkWriter,
): string {
  return sections(passages, writer).reduce((text, { heading, body }) => {
    const earlier = sectionsOf(text).find(({ title }) => title === heading);
    return earlier
      ? withBlock(text, earlier.end, body)
      : withBlock(text, text.length, `## ${heading}\n\n${body}`);
  }, note);
}
