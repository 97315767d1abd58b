import type { Span } from '../text/span.js';
import { sourceBlocks } from './blocks.js';
import type { Property } from './properties.js';
import { anyOf, CODE, MATH, TAG, WIKILINK } from './syntax.js';

/** Code, wikilinks and math hold no tags, so they match first. */
const TAG_OR_SKIPPED = anyOf(CODE, WIKILINK, MATH, String.raw`(^|\s)(${TAG})`);

export interface WrittenTag extends Span {
  name: string;
}

/** The form in which tags are compared: in lower case, without `#`. */
export function tagName(written: string): string {
  return written.trim().replace(/^#/, '').normalize('NFC').toLowerCase();
}

/** Whether the tag is `parent` or nested under it. */
export const isTagUnder = (tag: string, parent: string): boolean => `${tag}/`.startsWith(`${parent}/`);

/** The tags that the values of a property name. One value may name several. */
export function tagsIn(values: string[]): string[] {
  return values.flatMap((value) => value.match(/[^\s,#[\]"'“”]+/g)?.map(tagName) ?? []);
}

export const tagsOf = (property: Property): string[] => tagsIn(property('tags'));

/** The tags in the note's own text: none from code, comments or quotations. */
export function inlineTags(note: string): WrittenTag[] {
  if (!note.includes('#')) return [];
  return sourceBlocks(note).flatMap(({ start, source }) =>
    [...source.matchAll(TAG_OR_SKIPPED)].flatMap(({ 0: whole, 2: tag, index }) => {
      const end = start + index + whole.length;
      return tag ? { name: tagName(tag), start: end - tag.length, end } : [];
    }),
  );
}

/** `replacement` is given each tag with its `#`. */
export function replaceTags(markdown: string, replacement: (tag: string) => string): string {
  return markdown.replace(TAG_OR_SKIPPED, (whole, space: string, tag?: string) =>
    tag ? space + replacement(tag) : whole,
  );
}
