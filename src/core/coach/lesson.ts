import type { Span } from '../text/span.js';
import { applyEdits } from '../text/edits.js';
import type { Example, RuleInfo } from './rule.js';

/** What a rule teaches, as plain data. */
export interface Lesson {
  title: string;
  explanation: string;
  /** Both are empty if the rule has no example. */
  before: string;
  after: string;
}

/** An example's text without its ⟦ ⟧ marks, and the spans that they marked. */
export function readExample(marked: string): { text: string; spans: Span[] } {
  const spans: Span[] = [];
  const text = marked.replace(/⟦([^⟧]*)⟧/g, (_, inner: string, offset: number) => {
    const start = offset - 2 * spans.length;
    spans.push({ start, end: start + inner.length });
    return inner;
  });
  return { text, spans };
}

/** An example as it is flagged, and as it should read. `after` is missing if the example does not say. */
export function beforeAndAfter({ text: marked, fix, better }: Example): { before: string; after?: string } {
  const { text, spans } = readExample(marked);
  // `fix` is for the first span, so with several it would leave the others wrong.
  const span = spans.length === 1 ? spans[0] : undefined;
  const mended = span && fix !== undefined ? applyEdits(text, [{ ...span, text: fix }]) : undefined;
  return { before: text, after: better ?? mended };
}

/** A rule can cover many mistakes, so its example is one of the very words found, if it has such a one. */
export function lessonOf({ title, explanation, flags }: RuleInfo, foundWords: string): Lesson {
  const marked = `⟦${foundWords.toLowerCase()}⟧`;
  const closest = flags.find(
    (example) => example.text.toLowerCase().includes(marked) && beforeAndAfter(example).after,
  );
  const { before, after = before } = beforeAndAfter(closest ?? flags[0] ?? { text: '' });
  return { title, explanation, before, after };
}
