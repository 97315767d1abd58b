import type { DeckRules } from '../decks/style/rules.js';
import { UserError } from '../user-error.js';

/** The most characters of the user's text in one request, and the most such pieces in one action. */
export const BUDGET = { characters: 2400, pieces: 25 } as const;

export type Action = 'rewrite' | 'expand' | 'mail' | 'slides';

/** What one request is about. Lines end in LF. */
export interface Piece {
  /** The text to reword, or the stub to expand. */
  text: string;
  /** For an expansion: the passages that it may draw on, cited by number from 1. */
  sources?: string[];
  /** For an expansion: the note as it stands, so that nothing is added twice. It is not sent. */
  existing?: string;
}

export interface Task {
  action: Action;
  pieces: Piece[];
  /** The contact profile or the deck rulebook, in words. */
  guidance?: string[];
  deckRules?: DeckRules;
  /** The user's own wish, such as "shorter". It loosens no check. */
  instruction?: string;
}

/** What the user can accept or leave: a reworded piece, or one paragraph of an expansion. */
export interface Part {
  text: string;
  /** What the checks found. With any, it is not accepted by default. */
  problems: string[];
  /** Content words that its source does not have, and those of the source that it lacks. */
  newWords?: string[];
  droppedWords?: string[];
  /** It cannot be put in place at all. */
  isUnusable?: boolean;
}

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export function assertWithinBudget({ pieces }: Task): void {
  if (pieces.length === 0) throw new UserError('There is no prose here for the model to work on.');
  if (pieces.length > BUDGET.pieces)
    throw new UserError(
      `This would take ${pieces.length} requests, and the limit is ${BUDGET.pieces}. Choose a smaller part.`,
    );
}

/** Runs of neighbours, each within the budget. `canJoin` is asked of each item and the one before it. */
export function grouped<Item>(
  items: Item[],
  sizeOf: (item: Item) => number,
  canJoin: (before: Item, item: Item) => boolean = () => true,
): Item[][] {
  const groups: Item[][] = [];
  let size = 0;
  for (const item of items) {
    const last = groups.at(-1)?.at(-1);
    if (last === undefined || size + sizeOf(item) > BUDGET.characters || !canJoin(last, item)) {
      groups.push([]);
      size = 0;
    }
    groups.at(-1)?.push(item);
    size += sizeOf(item);
  }
  return groups;
}
