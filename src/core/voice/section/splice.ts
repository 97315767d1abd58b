import { applyEdits, type Edit } from '../../text/edits.js';
import { lineEndingOf, oneLine, withLineEnding } from '../../text/line-endings.js';
import { isList, spanOf } from '../../note/sections.js';
import { textAt } from '../../text/span.js';
import { UserError } from '../../user-error.js';
import { BULLET_IDS, FIXED_BULLETS, INTRODUCTION, labelled, type BulletId, type Bullets } from './format.js';
import { sectionInsertion } from './new-section.js';
import { bulletTexts, readSection, type FoundBullet, type StyleSection } from './read-section.js';
import { holdsOnlyPointer } from './skill-pointer.js';

/** A bullet that is not given stays as it is. */
export interface SectionUpdate {
  bullets: Bullets;
  footer: string;
}

type Line = [id: BulletId, labelledText: string];

const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

function newBlocks(lines: Line[], footer: string): string[] {
  const list = [...lines.map(([, line]) => line), ...FIXED_BULLETS].map((line) => `- ${line}`).join('\n');
  return [INTRODUCTION, list, footer];
}

/** The end of the last line of the section that holds text, before a closing `---` rule. */
function endOfContent(source: string, section: StyleSection): number {
  const last = section.blocks.at(-1);
  const end = last?.name === 'HorizontalRule' ? last.from : section.end;
  return endOfLine(source, source.slice(0, end).trimEnd().length);
}

function endOfLine(source: string, offset: number): number {
  return offset + (/^[ \t]*/.exec(source.slice(offset))?.[0].length ?? 0);
}

/** A missing bullet goes under the one that precedes it, or else above `first`, with that one's list marker. */
function addBullet(source: string, section: StyleSection, first: FoundBullet, [id, line]: Line): Edit {
  const marker = ({ item, span }: FoundBullet): string => source.slice(item.start, span.start);
  const above = presentBullets(section, BULLET_IDS.slice(0, BULLET_IDS.indexOf(id))).at(-1);
  if (above) return insertion(endOfLine(source, above.item.end), `\n${marker(above)}${line}`);
  return insertion(first.item.start, `${marker(first)}${line}\n`);
}

function presentBullets(section: StyleSection, ids: readonly BulletId[]): FoundBullet[] {
  return ids.flatMap((id) => section.bullets[id] ?? []);
}

/** For a section that has none of our bullets: above its first list, or else above its footer or at its end. */
function addAllBullets(source: string, section: StyleSection, lines: Line[]): Edit {
  const list = lines.map(([, line]) => `- ${line}`).join('\n');
  const firstList = section.blocks.find(isList);
  if (firstList) return insertion(spanOf(source, firstList).start, `${list}\n`);
  if (section.footer) return insertion(section.footer.start, `${list}\n\n`);
  return insertion(endOfContent(source, section), `\n\n${list}`);
}

function bulletEdits(source: string, section: StyleSection, lines: Line[]): Edit[] {
  if (lines.length === 0) return [];
  const [first] = presentBullets(section, BULLET_IDS);
  if (!first) return [addAllBullets(source, section, lines)];
  return lines.flatMap(([id, line]) => {
    const found = section.bullets[id];
    if (!found) return [addBullet(source, section, first, [id, line])];
    return labelled(id, found.text) === line ? [] : [{ ...found.span, text: line }];
  });
}

function footerEdits(source: string, section: StyleSection, footer: string): Edit[] {
  if (!section.footer) return [insertion(endOfContent(source, section), `\n\n${footer}`)];
  return textAt(source, section.footer) === footer ? [] : [{ ...section.footer, text: footer }];
}

function plannedEdits(source: string, lines: Line[], footer: string): Edit[] {
  const section = readSection(source);
  if (!section) return [sectionInsertion(source, newBlocks(lines, footer))];
  if (holdsOnlyPointer(source, section))
    return [insertion(endOfContent(source, section), ['', ...newBlocks(lines, footer)].join('\n\n'))];
  return [...bulletEdits(source, section, lines), ...footerEdits(source, section, footer)];
}

function assertReadsBack(result: string, lines: Line[], footer: string): void {
  const section = readSection(result);
  const texts = bulletTexts(section);
  const hasBullets = lines.every(([id, line]) => labelled(id, texts[id] ?? '') === line);
  if (!hasBullets || !section?.footer || textAt(result, section.footer) !== footer) {
    throw new UserError(
      'section 6 would end up inside a code block or HTML block. Look for one that is never closed.',
    );
  }
}

/**
 * The edits that bring section 6 up to date, creating it if need be. They touch our five bullets and
 * the footer and nothing else. Each bullet is forced onto one line, so its text cannot start a block.
 * @throws UserError if there are two sections, or the result would not read back.
 */
export function spliceEdits(source: string, { bullets, footer }: SectionUpdate): Edit[] {
  const lines = BULLET_IDS.flatMap((id): Line[] => {
    const text = bullets[id];
    return text === undefined ? [] : [[id, labelled(id, oneLine(text))]];
  });
  const planned = plannedEdits(source, lines, footer);
  const ending = lineEndingOf(source);
  const edits = planned.map((edit) => ({ ...edit, text: withLineEnding(edit.text, ending) }));
  assertReadsBack(applyEdits(source, edits), lines, footer);
  return edits;
}
