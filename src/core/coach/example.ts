import type { Span } from '../text/span.js';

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
