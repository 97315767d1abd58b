/** Consecutive lines with no quote between them. Lines have no trailing space, so a blank one is ''. */
export type Passage = readonly string[];

/** Mail programs write no longer lines of their own. Patterns skip longer ones, which keeps time linear. */
export const LONGEST_GENERATED_LINE = 300;

/** People draw shorter lines than the software that adds a footer. */
export const SHORTEST_FOOTER_RULE = 20;

const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufffc]/g;
const NO_BREAK_SPACE = /[\u00a0\u202f]/g;

export function cleanLine(line: string): string {
  return line.replace(INVISIBLE, '').replace(NO_BREAK_SPACE, ' ').trimEnd();
}

export function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|\r/).map(cleanLine);
}

export function hasText(lines: Passage): boolean {
  return lines.some((line) => line !== '');
}

/** The index of the first line with text at or after `from`, or `lines.length`. */
export function nextTextIndex(lines: Passage, from: number): number {
  let index = from;
  while (lines[index] === '') index++;
  return index;
}

/** The index of the last line with text before `before`, or -1. */
export function previousTextIndex(lines: Passage, before: number): number {
  let index = before - 1;
  while (lines[index] === '') index--;
  return index;
}

export function startsParagraph(lines: Passage, index: number): boolean {
  return !lines[index - 1];
}

/** A line drawn with punctuation, such as `-----` or `=-=-=-`. */
export function isRule(line: string): boolean {
  const marks = line.trim();
  return marks.length >= 4 && !/[^-_=*~#+/ ]/.test(marks);
}

export function wordsOf(line: string): string[] {
  return line.split(/\s+/).filter((word) => word !== '');
}

export function joinPassages(passages: readonly Passage[]): string {
  const text = passages.map((passage) => passage.join('\n')).join('\n\n');
  return text.replace(/\n{3,}/g, '\n\n').trim();
}
