// What must come back unchanged is never shown to the model, and what could run or load never comes from it.
import {
  anyOf,
  BRACKETED,
  CODE_IN_LINE,
  COMMENT,
  DESTINATION,
  EMBED,
  HTML_TAG,
  MATH,
  TEMPLATE_TAG,
} from '../note/syntax.js';
import { withoutReasoning } from './reasoning.js';

const SHIELDED = anyOf(
  CODE_IN_LINE,
  COMMENT,
  TEMPLATE_TAG,
  MATH,
  EMBED,
  `!${BRACKETED}(?:${DESTINATION}|${BRACKETED})?`,
  HTML_TAG,
  String.raw`${BRACKETED}(?=\((?!https?:)[a-z][\w+.-]*:)${DESTINATION}`,
  String.raw`⟦\d+⟧`,
);
const PLACEHOLDER = /⟦(\d+)⟧/g;

/** Each with what takes its place, and its name for the user. */
const ACTIVE: [pattern: RegExp, replacement: string, name: string][] = [
  [/^[ \t>]*(?:`{3,}|~{3,}).*\n?|~{3,}|`/gm, '', 'code'],
  [/%%+|\$\$+/g, '', 'a comment or math'],
  [/<(?=[a-zA-Z/!%?⟦])/g, '&lt;', 'HTML'],
  [/!+(?=\[)/g, '', 'an image'],
  [/\](?=\((?!\s*<?https?:\/\/)[^)/]*[:&\\])/g, '] ', 'a link that could run something'],
  [/^([ \t>]*\[[^\]^\n]+\]):/gm, '$1 :', 'a link definition'],
];

/** Swaps code, math, comments, template tags, images and HTML for numbered placeholders, and back. */
export class Shield {
  private readonly hidden: string[] = [];

  hide(text: string): string {
    return text.replace(SHIELDED, (source) => `⟦${this.hidden.push(source)}⟧`);
  }

  restore(text: string): string {
    return text.replace(PLACEHOLDER, (whole, number: string) => this.hidden[Number(number) - 1] ?? whole);
  }
}

export const placeholdersIn = (text: string): string[] => text.match(PLACEHOLDER) ?? [];

/** Everything of this kind in the input was hidden, so whatever a reply has is the model's own. */
export function defused(reply: string): { text: string; removed: string[] } {
  const removed = new Set<string>();
  let text = reply;
  // Taking one thing out can join the halves of another.
  for (let before; before !== text;) {
    before = text;
    for (const [pattern, replacement, name] of ACTIVE) {
      if (text.search(pattern) !== -1) removed.add(name);
      text = text.replace(pattern, replacement);
    }
  }
  return { text, removed: [...removed] };
}

const OPENING_REMARK =
  /^(?:(?:sure|certainly|okay)\b|here(?:'s|’s| is| are) |rewritten|revised|reworded)[^\n]{0,80}:\n+/i;

/** A reply without the model's reasoning, and without the wrapping and the opening remark that chat models add. */
export function unwrapped(reply: string, input: string): string {
  const answer = withoutReasoning(reply).replace(/\r\n?/g, '\n').trim();
  // The user's own text may open with a lead-in.
  return (/^.*:$/m.exec(input)?.index === 0 ? answer : answer.replace(OPENING_REMARK, ''))
    .replace(/^```(?:markdown|md|text)?\n([^]*)\n```$/, '$1')
    .replace(/<\/?text>|^ *(?:-{3,}|\*{3,}|_{3,}) *$/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
