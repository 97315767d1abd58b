import type { Span } from '../../core/text/span.js';
import { sourceBlocks } from '../../core/note/blocks.js';
import { plainTextOf } from '../../core/note/plain-text.js';
import { anyOf, BRACKETED } from '../../core/note/syntax.js';

export interface Mention extends Span {
  /** There, a bar in a link must be escaped. */
  isInTable: boolean;
}

const LABEL = anyOf(BRACKETED);
/** A letter of a script that puts spaces between its words. */
const WORD_PART = /[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{N}\p{M}]/u;

function patternFor(name: string): RegExp {
  const literal = (form: string): string =>
    name
      .normalize(form)
      .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
      .replace(/['’]/g, "['’]")
      .replace(/\s+/g, '[ \\u00A0]+');
  return new RegExp(`${literal('NFC')}|${literal('NFD')}`, 'giu');
}

function runsOn(inside = '', outside = ''): boolean {
  return WORD_PART.test(inside) && WORD_PART.test(outside);
}

/** The first place where the name stands in prose: not in a link, heading, quotation, tag, code or property. */
export function findMention(note: string, name: string): Mention | undefined {
  if (!name.trim()) return undefined;
  const pattern = patternFor(name);
  for (const { kind, source, start: blockStart } of sourceBlocks(note)) {
    if (kind === 'heading' || kind === 'comment' || source.search(pattern) === -1) continue;
    const { offsets, shielded, text } = plainTextOf(source);
    const prose = new Set(offsets.slice(0, text.length).filter((_, index) => !shielded[index]));
    const unlinked = source.replace(LABEL, (label) => '['.repeat(label.length));
    for (const { 0: words, index } of unlinked.matchAll(pattern)) {
      const end = index + words.length;
      if (!prose.has(index) || !prose.has(end - 1)) continue;
      if (runsOn(words[0], source[index - 1]) || runsOn(words.at(-1), source[end])) continue;
      return { start: blockStart + index, end: blockStart + end, isInTable: kind === 'cell' };
    }
  }
  return undefined;
}
