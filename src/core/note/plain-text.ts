import type { Element } from '@lezer/markdown';
import type { Span } from '../text/span.js';
import { childrenOf, inlineElements, nameOf } from './inline-elements.js';
import { isIdentifier, OBSIDIAN_SYNTAX, SILENT_MARKS } from './inline-syntax.js';
import { HIDDEN, OPAQUE } from './mask.js';

/** A block as a reader sees it. Code, math, tags, addresses and the like are one `OPAQUE` character each. */
export interface PlainText {
  text: string;
  /** For each character of `text`, its offset in the block's source. */
  offsets: Uint32Array;
  /** 1 for each character that no finding may touch: the opaque ones, a quotation mark written as an entity, and the words that a wikilink shows. */
  shielded: Uint8Array;
}

const enum Role {
  Prose,
  Hidden,
  Opaque,
  LinkLabel,
  /** The start of an entity such as `&ldquo;`. It is shown as a straight mark, which both opens and closes. */
  QuotationMark,
}

const HAS_MARKDOWN = /[*_~[<&\\]/;
const MAY_HAVE_OBSIDIAN_SYNTAX = /[`$]|\[[[^@-]|\\\[|\]\]|::|\{[{%]/;
const HIDDEN_NODES = ['EmphasisMark', 'Comment', 'ProcessingInstruction'];
const OPAQUE_NODES = ['Image', 'Autolink', 'InlineCode', 'Entity', 'Strikethrough'];
const QUOTING_ENTITY = /&(?:quot|[lr]dquo|#0*(?:34|822[01])|#x0*(?:22|201[cd]));/gi;
const CODE_ELEMENT = /<(code|kbd|samp|var|sup|sub)>[^<\n]{0,200}<\/\1>|<br\s*\/?>/gi;
const RUN_WITH_SYMBOL = /[^\s\uFFFC]{46,}|[^\s\uFFFC]*[._/\\@#:=(-][^\s\uFFFC]*/g;
const CORE_OF_RUN = /^([("'“‘[]*)(.*?)[)"'”’\],.;!?]*(?::(?=\W*$))?[)"'”’]*$/;

/** `[[Folder/Note#Heading]]` shows "Note", and `[[Note|alias]]` its alias. */
function labelIn(target: string): Span {
  const bar = target.indexOf('|');
  if (bar !== -1) return { start: bar + 1, end: target.length };
  const end = target.includes('#') ? target.indexOf('#') : target.length;
  return { start: target.lastIndexOf('/', end) + 1, end };
}

function markObsidianSyntax(source: string, roles: Uint8Array): void {
  const found = MAY_HAVE_OBSIDIAN_SYNTAX.test(source) ? source.matchAll(OBSIDIAN_SYNTAX) : [];
  for (const { 0: whole, index, groups = {} } of found) {
    if (groups['escape']) continue;
    const label = groups['wikilink']?.startsWith('[') ? labelIn(whole.slice(2, -2)) : undefined;
    const hasLabel = label && label.end > label.start;
    roles.fill(hasLabel || groups['footnote'] ? Role.Hidden : Role.Opaque, index, index + whole.length);
    if (hasLabel) roles.fill(Role.LinkLabel, index + 2 + label.start, index + 2 + label.end);
  }
  for (const { 0: entity, index } of source.matchAll(QUOTING_ENTITY)) {
    if (roles[index] !== Role.Prose) continue;
    roles.fill(Role.Hidden, index, index + entity.length);
    roles[index] = Role.QuotationMark;
  }
  for (const [pattern, role] of [
    [CODE_ELEMENT, Role.Opaque],
    [SILENT_MARKS, Role.Hidden],
  ] as const) {
    for (const { 0: whole, index } of source.matchAll(pattern)) {
      if (roles[index] === Role.Prose) roles.fill(role, index, index + whole.length);
    }
  }
}

function markElement(element: Element, roles: Uint8Array): void {
  const { from, to } = element;
  const [name, children] = [nameOf(element), childrenOf(element)];
  const marks = children.filter((child) => nameOf(child) === 'LinkMark');
  if (OPAQUE_NODES.includes(name)) roles.fill(Role.Opaque, from, to);
  else if (HIDDEN_NODES.includes(name) || name === 'HTMLTag') roles.fill(Role.Hidden, from, to);
  else if (name === 'Escape') roles[from] = Role.Hidden;
  else {
    for (const child of children) markElement(child, roles);
    // Brackets with nothing after them are the writer's own.
    if (name !== 'Link' || !marks[1] || marks[1].to === to) return;
    roles[from] = Role.Hidden;
    roles.fill(Role.Hidden, marks[1].from, to);
  }
}

function markMarkdown(source: string, roles: Uint8Array): void {
  if (!HAS_MARKDOWN.test(source)) return;
  // From each opening mark that nothing closes, the parser would search to the end.
  const lastCloser: Record<string, number> = {
    '[': source.lastIndexOf(']'),
    '(': source.lastIndexOf(')'),
    '<': source.lastIndexOf('>'),
  };
  const closed = source.replace(/[[(<]/g, (opener, index: number) =>
    index > (lastCloser[opener] ?? Infinity) ? '.' : opener,
  );
  let neutral = '';
  for (let start = 0, end = 0; start < source.length; start = end) {
    const role = roles[start];
    while (end < source.length && roles[end] === role) end++;
    neutral +=
      role === Role.Prose ? closed.slice(start, end) : (role === Role.Hidden ? '.' : 'x').repeat(end - start);
  }
  for (const element of inlineElements(neutral)) markElement(element, roles);
}

const [HIDDEN_CODE, OPAQUE_CODE] = [HIDDEN.charCodeAt(0), OPAQUE.charCodeAt(0)];

function project(source: string, roles: Uint8Array): PlainText {
  const offsets = new Uint32Array(source.length);
  const shielded = new Uint8Array(source.length);
  let text = '';
  let length = 0;
  let copiedTo = 0;
  let followsOpaque = false;
  for (let index = 0; index < source.length; index++) {
    const role = roles[index];
    const code = role === Role.Opaque ? OPAQUE_CODE : source.charCodeAt(index);
    const isOpaque = code === OPAQUE_CODE;
    const isDropped: boolean = role === Role.Hidden || code === HIDDEN_CODE || (isOpaque && followsOpaque);
    if (isDropped || isOpaque || role === Role.QuotationMark) {
      text += source.slice(copiedTo, index) + (isDropped ? '' : isOpaque ? OPAQUE : '"');
      copiedTo = index + 1;
      if (isDropped) continue;
    }
    followsOpaque = isOpaque;
    if (isOpaque || role !== Role.Prose) shielded[length] = 1;
    offsets[length++] = index;
  }
  return { text: text + source.slice(copiedTo), offsets, shielded };
}

/** Runs after emphasis is gone, so that `_word_` is no identifier. True if it found any. */
function markIdentifiers({ text, offsets }: PlainText, roles: Uint8Array): boolean {
  let hasMarked = false;
  for (const { 0: run, index } of text.matchAll(RUN_WITH_SYMBOL)) {
    const [, lead = '', core = run] = (run.length < 500 && CORE_OF_RUN.exec(run)) || [];
    if (!core || !(isIdentifier(core) || isIdentifier(run))) continue;
    const start = index + lead.length;
    roles.fill(Role.Opaque, offsets[start], (offsets[start + core.length - 1] ?? 0) + 1);
    hasMarked = true;
  }
  return hasMarked;
}

export function plainTextOf(source: string): PlainText {
  const roles = new Uint8Array(source.length);
  markObsidianSyntax(source, roles);
  markMarkdown(source, roles);
  const plain = project(source, roles);
  return markIdentifiers(plain, roles) ? project(source, roles) : plain;
}
