import { sectionsOf } from '../../note/sections.js';
import type { Edit } from '../../text/edits.js';
import { BOM, lineEndingOf, withLineEnding } from '../../text/line-endings.js';
import { SECTION_TITLE, UNNUMBERED_TITLE } from './format.js';
import { hasSixthHeading } from './read-section.js';

/** Adds section 6, with these blocks under its heading, before section 7 or else at the end. */
export function sectionInsertion(source: string, blocks: string[]): Edit {
  const insertion = (at: number, text: string): Edit => ({
    start: at,
    end: at,
    text: withLineEnding(text, lineEndingOf(source)),
  });
  const heading = hasSixthHeading(source) ? UNNUMBERED_TITLE : SECTION_TITLE;
  const section = [`## ${heading}`, ...blocks].join('\n\n');
  const numbered = sectionsOf(source).filter(({ start }) => source.startsWith('## ', start));
  const seventh = numbered.find(({ title }) => /^(?:[7-9]|[1-9]\d)\.\s/.test(title));
  if (seventh) return insertion(seventh.start, `${section}\n\n`);
  if (source === '' || source === BOM) return insertion(source.length, `${section}\n`);
  return insertion(source.length, `${/[\r\n]$/.test(source) ? '\n' : '\n\n'}${section}\n`);
}
