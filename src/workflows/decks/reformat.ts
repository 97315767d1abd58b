import { readSlides } from '../../core/decks/read/slides.js';
import { syntaxOf } from '../../core/decks/read/syntax.js';
import type { NoteFormat } from '../../core/decks/slide.js';
import { applyEdits } from '../../core/text/edits.js';
import { textAt } from '../../core/text/span.js';
import { withProperties } from '../../core/note/properties.js';
import { inFile } from '../stored/stored-note.js';

/**
 * An edited outline in another format, with every word kept. Core Slides has no speaker notes, so there they
 * are comments, as in Marp.
 */
export function inFormat(deck: string, from: NoteFormat, to: NoteFormat): string {
  const { notesSeparator } = syntaxOf(to, () => []);
  const hadSeparator = from === 'slides-extended';
  const needsSeparator = to === 'slides-extended';
  const slides = readSlides(
    deck,
    syntaxOf(hadSeparator ? from : 'marp', () => []),
  );
  const edits = slides.flatMap(({ notes, end }) => {
    const last = notes.at(-1);
    // A separator makes notes of all that follows it, so a comment higher up stays one.
    if (!last || hadSeparator === needsSeparator || deck.slice(last.whole.end, end).trim()) return [];
    const text = textAt(deck, last.text).trim();
    const written = needsSeparator
      ? `${notesSeparator}\n${text}`
      : `<!--\n${text.replaceAll('-->', '--&gt;')}\n-->`;
    return { ...last.whole, text: written };
  });
  return inFile('The deck', () =>
    withProperties(applyEdits(deck, edits), {
      marp: to === 'marp' || undefined,
      notesSeparator: needsSeparator ? notesSeparator : undefined,
    }),
  );
}
