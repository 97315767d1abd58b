import { sum } from '../../../../statistics.js';

/** One use of a formula in a text. */
export interface Clue {
  id: string;
  /** How many words of the text stand before it. */
  position: number;
  weight: number;
  isBlatant: boolean;
}

/** The weight that tells in a text of the usual length. A longer text has more room for chance, and needs more. */
const TELLING = { weight: 3.6, usualWords: 200, leastWords: 100 };
/** In words, on each side of a clue. Chance uses that lie pages apart do not add up. */
const REACH = 200;
/** Any page has a mild phrase or two that a sample of its writer lacks, so a longer text needs more of them together. */
const COMPANY = { wordsForEach: 250, most: 2 };

/** A formula that is repeated is one habit, and counts once. */
function weightOfAll(clues: Clue[]): number {
  return sum([...new Map(clues.map(({ id, weight }) => [id, weight])).values()]);
}

/** The suspects that stand among enough evidence of another voice. The clues must be in the order of the text. */
export function tellingClues<Given extends Clue>(
  clues: Given[],
  words: number,
  isSuspect: (clue: Given) => boolean,
): Given[] {
  const needed = TELLING.weight + Math.log(Math.max(words, TELLING.leastWords) / TELLING.usualWords);
  const companyNeeded = Math.min(Math.floor(words / COMPANY.wordsForEach), COMPANY.most);
  let [from, to] = [0, 0];
  return clues.filter(isSuspect).filter(({ position, isBlatant }) => {
    if (isBlatant) return true;
    while ((clues[from]?.position ?? Infinity) < position - REACH) from++;
    while ((clues[to]?.position ?? Infinity) <= position + REACH) to++;
    const near = clues.slice(from, to);
    const suspects = near.filter(isSuspect);
    // Beside a blatant one, the writer's own formulas no longer speak for the others.
    const isBesideBlatant = suspects.some((clue) => clue.isBlatant) && weightOfAll(suspects) >= needed;
    const company = new Set(suspects.map(({ id }) => id)).size - 1;
    return isBesideBlatant || (company >= companyNeeded && weightOfAll(near) >= needed);
  });
}
