import { partsOfLink } from './links.js';
import * as syntax from './syntax.js';

const { anyOf } = syntax;
const UNSEEN = anyOf(` ?(?:${syntax.COMMENT}|${syntax.FOOTNOTE_MARKER})`, syntax.BLOCK_ID);
const LINK = anyOf(syntax.WIKILINK, syntax.MARKDOWN_LINK);
const REFERENCE_LINK = anyOf(String.raw`(^|[^\w\]])(${syntax.REFERENCE_LINK})`);
const LINE_MARKS = anyOf(
  String.raw`^[ \t>]*(?:${syntax.CALLOUT_MARK} *|${syntax.LIST_MARK} +(?:${syntax.TASK_BOX} +)?)?`,
);

/** A link's label, or else where it leads. */
export function labelOf(link: string): string {
  const { target, part, label } = partsOfLink(link);
  return label ?? [target, part?.replace(/^\^/, '')].filter(Boolean).join('#');
}

/** `[label][name]` becomes its label. `cells[1][2]` stays. */
export function withoutReferences(markdown: string): string {
  return markdown.replace(
    REFERENCE_LINK,
    (_, before: string, link: string) => before + link.slice(link.indexOf('[') + 1, link.indexOf(']')),
  );
}

/** Without comments, footnote markers and block ids, and with each link as its label. */
export function withoutApparatus(markdown: string): string {
  return withoutReferences(markdown.replace(UNSEEN, '').replace(LINK, labelOf));
}

/** Without the marks of quotations, callouts, list items and tasks. */
export function withoutLineMarks(markdown: string): string {
  return markdown.replace(LINE_MARKS, '');
}

/** Inline Markdown as plain text, for a label or a preview. */
export function shownText(markdown: string): string {
  return withoutApparatus(markdown)
    .replace(/(\*\*|==|~~|`+)([^]+?)\1/g, '$2')
    .replace(/(^|[\s(])([*_])(\S[^*_]*)\2(?!\w)/g, '$1$3')
    .trim();
}
