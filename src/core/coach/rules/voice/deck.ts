import type { Departure } from '../../../decks/tighten/departure.js';
import { applyEdits } from '../../../text/edits.js';
import { textAt } from '../../../text/span.js';
import type { DraftRule } from '../../rule.js';

const DECK = '---\nmarp: true\n---\n\n## Next steps\n\n';

/** Moving text takes the diff of a tightening, so it is not offered here. */
function fixesOf(note: string, { start, end, edits, toSlides }: Departure): string[] {
  if (!edits || toSlides || edits.some((edit) => edit.start < start || edit.end > end)) return [];
  const inside = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  return [applyEdits(textAt(note, { start, end }), inside)];
}

export const deckRulebook: DraftRule = {
  id: 'deck-rulebook',
  pass: 'voice',
  title: 'Your slide style',
  explanation:
    'Slides that follow one pattern are quicker to read. The pattern here is the one in your deck rulebook.',
  limit: 'It runs only in a deck, and only on slides with bullets.',
  flags: [
    { text: `${DECK}- ⟦Improving⟧ the signs`, fix: 'Improve', profile: { deckRules: { phrasing: 'verb' } } },
    { text: `${DECK}- Mend the ⟦pier.⟧`, fix: 'pier', profile: { deckRules: { bulletPeriod: 'never' } } },
    { text: `${DECK}- Rope\n- ⟦Tape⟧`, profile: { deckRules: { mostBullets: 1 } } },
  ],
  leaves: [
    { text: '## Next steps\n\n- Improving the signs', profile: { deckRules: { phrasing: 'verb' } } },
    { text: `${DECK}- Growing demand\n- Marketing budget`, profile: { deckRules: { phrasing: 'verb' } } },
    { text: `${DECK}- Rope, tape, etc.`, profile: { deckRules: { bulletPeriod: 'never' } } },
  ],
  checkDraft({ note }, { standards: { decks, deckRules }, report }) {
    if (!decks || !deckRules) return;
    for (const departure of decks.departures(note, deckRules))
      report(departure, { message: departure.message, fixes: fixesOf(note, departure) });
  },
};
