// The one sentence of section 6 that names the agent's skill. Learning runs and their undo leave it alone.
import { sectionsOf, spanOf } from '../../note/sections.js';
import { applyEdits } from '../../text/edits.js';
import { lineEndingOf, oneLine } from '../../text/line-endings.js';
import { textAt, type Span } from '../../text/span.js';
import { UserError } from '../../user-error.js';
import { SECTION_TITLE, SKILL_POINTER, UNNUMBERED_TITLE } from './format.js';
import { sectionInsertion } from './new-section.js';
import { readSection, sectionText, type StyleSection } from './read-section.js';

function pointerIn(source: string, { blocks }: StyleSection): Span | undefined {
  const paragraphs = blocks.filter(({ name }) => name === 'Paragraph').map((block) => spanOf(source, block));
  return paragraphs.find((span) => oneLine(textAt(source, span)) === SKILL_POINTER);
}

export function holdsOnlyPointer(source: string, section: StyleSection): boolean {
  return section.blocks.length === 1 && pointerIn(source, section) !== undefined;
}

/** In our sentence, or in the user's own. */
export function namesSkill(source: string): boolean {
  return /\bidiolect\W+skill|\bskills?\W+idiolect\b/i.test(sectionText(source));
}

function inserted(source: string): string {
  const section = readSection(source);
  if (!section) return applyEdits(source, [sectionInsertion(source, [SKILL_POINTER])]);
  const gap = lineEndingOf(source).repeat(2);
  const [first] = section.blocks;
  const at = first
    ? source.slice(0, first.from).replace(/[ \t]+$/, '').length
    : source.slice(0, section.end).trimEnd().length;
  return applyEdits(source, [
    { start: at, end: at, text: first ? SKILL_POINTER + gap : gap + SKILL_POINTER },
  ]);
}

/** Puts the sentence right under the heading, which is added if need be. */
export function withPointer(source: string): string {
  if (namesSkill(source)) return source;
  const result = inserted(source);
  if (!namesSkill(result) || sectionsOf(result).length < sectionsOf(source).length) {
    throw new UserError(
      'section 6 would end up inside a code block or HTML block. Look for one that is never closed.',
    );
  }
  return result;
}

/** With the blank lines after it, or at the end of the file with those before it. */
function withoutBlock(source: string, { start, end }: Span): string {
  const [before, after] = [source.slice(0, start), source.slice(end)];
  if (after.trim()) return before + after.replace(/^\s*[\r\n]/, '');
  return before.trim() ? before.replace(/(\r\n|\n|\r){2}$/, '') + after.replace(/\n\s+$/, '\n') : before;
}

/** A sentence that the user has reworded is theirs, and stays. Our heading goes if nothing else is under it. */
export function withoutPointer(source: string): string {
  const section = readSection(source);
  const pointer = section && pointerIn(source, section);
  if (!section || !pointer) return source;
  const takesHeading =
    holdsOnlyPointer(source, section) && [SECTION_TITLE, UNNUMBERED_TITLE].includes(section.title);
  return withoutBlock(source, takesHeading ? { start: section.start, end: pointer.end } : pointer);
}
