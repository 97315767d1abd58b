import type { DeckReader, Standards } from '../../core/coach/profile.js';
import { Reviewer } from '../../core/coach/review.js';
import type { Rule } from '../../core/coach/rule.js';
import { isDeck, readDeck } from '../../core/decks/read/deck.js';
import { departuresOf } from '../../core/decks/tighten/tighten.js';

export const decks: DeckReader = {
  isDeck,
  departures(note, rules) {
    const deck = readDeck(note);
    if (!deck) return [];
    return deck.slides.flatMap((slide) =>
      departuresOf({ note, slide, syntax: deck.syntax, rules, fallback: {} }),
    );
  },
};

/** A reviewer that knows decks. */
export function reviewerFor(standards: Standards, rules?: readonly Rule[]): Reviewer {
  return new Reviewer({ ...standards, decks }, rules);
}
