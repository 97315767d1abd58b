// Where one slide ends and the next begins.
import type { Tree } from '@lezer/common';
import type { Span } from '../../text/span.js';
import type { Syntax } from '../slide.js';

const LONGEST_SEPARATOR = 80;

const notesPattern = ({ notesSeparator }: Syntax): RegExp =>
  new RegExp(`^[ \\t]*(?:${notesSeparator})`, 'im');

/** Marp and core Slides go by Markdown's rules, so a `---` under a line of text makes a heading. */
function markdownBreaks(text: string, tree: Tree, { format, dividers }: Syntax): Span[] {
  const breaks: Span[] = [];
  for (let node = tree.topNode.firstChild; node; node = node.nextSibling) {
    const { name, from: start, to: end } = node;
    if (name === 'HorizontalRule' && (format === 'marp' || text[start] === '-')) breaks.push({ start, end });
    else if (name.includes('Heading') && dividers.includes(Number(name.at(-1))))
      breaks.push({ start, end: start });
  }
  return breaks;
}

/** 1 for each character of fenced code. */
function codeIn(text: string, tree: Tree): Uint8Array {
  const code = new Uint8Array(text.length);
  tree.iterate({
    enter({ name, from, to }) {
      if (name === 'FencedCode') code.fill(1, from, to);
    },
  });
  return code;
}

/** A separator counts right under text too. Also gives where speaker notes start, since both depend on what is code. */
function extendedBreaks(text: string, tree: Tree, syntax: Syntax): { breaks: Span[]; notes: Span[] } {
  const code = codeIn(text, tree);
  const separator = new RegExp(`^(?:${syntax.separators.join('|')}) *$`);
  const notesMark = notesPattern(syntax);
  const found = { breaks: [] as Span[], notes: [] as Span[] };
  let isInNotes = false;
  for (const { 0: line, index: start } of text.matchAll(/.+/g)) {
    if (code[start] === 1) continue;
    const head = line.slice(0, LONGEST_SEPARATOR);
    const mark: string | undefined = isInNotes ? undefined : notesMark.exec(head)?.[0];
    if (head === line && separator.test(line)) {
      found.breaks.push({ start, end: start + line.length });
      isInNotes = false;
    } else if (mark) {
      found.notes.push({ start, end: start + mark.length });
      isInNotes = true;
    }
  }
  return found;
}

export function breaksIn(text: string, tree: Tree, syntax: Syntax): { breaks: Span[]; notes: Span[] } {
  if (syntax.format === 'slides-extended') return extendedBreaks(text, tree, syntax);
  return { breaks: markdownBreaks(text, tree, syntax), notes: [] };
}
