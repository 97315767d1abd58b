// The tags of the `tags` property, found by position, so that one can go while every other byte stays.
import { applyEdits } from '../text/edits.js';
import { findFrontmatter } from '../note/frontmatter.js';
import { textAt, type Span } from '../text/span.js';
import { tagName, tagsOf, type WrittenTag } from '../note/tags.js';
import { propertiesOf, withProperties } from '../note/properties.js';

const PROPERTY = /^(["']?tags["']?[ \t]*)(:.*(?:\r?\n(?=[\s#\]-]).*)*)/im;
/** Quoted text, and `#tags` where a value belongs, are no comments. They match first. */
const COMMENT = /("[^"\n]*"|'[^'\n]*'|[:-](?:[ \t]+#[^\s#]+)+)|(?:^|[ \t])#.*/gm;
const NAME = /#?([^\s,:[\]"'#]+)/g;

function propertyTagsIn(note: string): WrittenTag[] {
  const frontmatter = findFrontmatter(note);
  const found = frontmatter && PROPERTY.exec(textAt(note, frontmatter.yaml));
  if (!found) return [];
  const [, key = '', value = ''] = found;
  const offset = frontmatter.yaml.start + found.index + key.length;
  const uncommented = value.replace(COMMENT, (whole, kept?: string) => kept ?? ' '.repeat(whole.length));
  return [...uncommented.matchAll(NAME)]
    .filter(([whole]) => whole !== '-')
    .map(({ 0: whole, 1: name = '', index }) => ({
      name: tagName(name),
      start: offset + index,
      end: offset + index + whole.length,
    }));
}

function withQuotes(note: string, { start, end }: Span): Span {
  const isQuoted = /["']/.test(note.charAt(start - 1)) && note[start - 1] === note[end];
  return isQuoted ? { start: start - 1, end: end + 1 } : { start, end };
}

/** What must go with an item: its line, its dash if a comment shares the line, or else one separator. */
function withSurroundings(note: string, { start, end }: Span): Span {
  const lineStart = note.lastIndexOf('\n', start) + 1;
  const before = note.slice(lineStart, start);
  const after = note.slice(end, note.indexOf('\n', end) + 1);
  if (/^\s*(?:-\s+)?$/.test(before)) {
    if (/^\s*,?\s*$/.test(after)) return { start: lineStart, end: end + after.length };
    const gap = /^,?[ \t]+(?=#(?:\s|$))|^[ \t]+(?=#)/.exec(after)?.[0];
    if (gap && note[start] !== '#')
      return { start: start - before.trimStart().length, end: end + gap.length };
  }
  // A comment needs the space before it.
  const nextComma = /^[ \t]*,(?:[ \t]*(?=[^\s#]))?/.exec(after)?.[0];
  if (nextComma) return { start, end: end + nextComma.length };
  const previous = /,?[ \t]*$/.exec(before)?.[0] ?? '';
  if (previous && before.trim()) return { start: start - previous.length, end };
  return { start, end: end + (/^[ \t]+(?=[^\s#])/.exec(after)?.[0].length ?? 0) };
}

/** A layout in which the tag cannot be found by position, such as one `{…}` map, is written anew. */
export function withoutPropertyTags(note: string, isUnwanted: (name: string) => boolean): string {
  const tags = tagsOf(propertiesOf(note));
  if (!tags.some(isUnwanted)) return note;
  const tag = propertyTagsIn(note).find(({ name }) => isUnwanted(name));
  if (!tag) return withProperties(note, { tags: tags.filter((name) => !isUnwanted(name)) });
  const removal = { ...withSurroundings(note, withQuotes(note, tag)), text: '' };
  return withoutPropertyTags(applyEdits(note, [removal]), isUnwanted);
}
