import type { Root } from 'nlcst';
import { VFile } from 'vfile';
import type { Span } from '../../text/span.js';
import type { Sentence } from '../../english/nodes.js';

/**
 * Where a retext plugin from elsewhere objects to a sentence of our parse. Such plugins are slow and broad, so
 * a rule of ours chooses the sentences to show them, and words the advice.
 */
export function borrowedSpans(transform: (tree: Root, file: VFile) => void, sentence: Sentence): Span[] {
  const { type, children, position } = sentence;
  const file = new VFile();
  transform({ type: 'RootNode', children: [{ type, children, position }] }, file);
  return file.messages.flatMap(({ place }) =>
    place && 'start' in place ? [{ start: place.start.offset ?? 0, end: place.end.offset ?? 0 }] : [],
  );
}
