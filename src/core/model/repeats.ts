import { sentenceSpans } from '../english/sentence-spans.js';
import { applyEdits } from '../text/edits.js';
import { textAt } from '../text/span.js';
import { CITATION } from './citations.js';
import { repeatTest } from './meaning/compare.js';

/** Each paragraph without the sentences that the note or an earlier paragraph has. One with nothing new is left out. */
export function withoutRepeats(paragraphs: string[], note: string): string[] {
  const isRepeat = repeatTest(note);
  return paragraphs.flatMap((paragraph) => {
    const sentences = sentenceSpans(paragraph);
    const repeats = sentences.filter((span) => isRepeat(textAt(paragraph, span).replace(CITATION, '')));
    if (repeats.length === 0) return paragraph;
    // A citation at the end stands for the whole paragraph.
    const edits = repeats.map((span) => ({
      ...span,
      text: textAt(paragraph, span).match(CITATION)?.join('') ?? '',
    }));
    const rest = applyEdits(paragraph, edits).replace(/ {2,}/g, ' ').trim();
    return /\p{L}/u.test(rest) ? rest : [];
  });
}
