// Only the lexicon's wording is quoted, never a message's.
import type { Formula } from '../../english/formulas/formula.js';
import { FORMULAS } from '../../english/formulas/formulas.js';
import { ratesOf } from '../../english/formulas/rates.js';
import { counted } from '../../text/words.js';
import type { Markers } from '../voice-profile.js';

const LEAST_MESSAGES = 3;
/** Per million words. A formula that was hardly seen among other writers may be rare only in their sample. */
const LEAST_RATE = 50;
/** How often sentences start with these is a trait, and quoting them tells nobody how to write. */
const CONJUNCTIONS = ['and', 'but', 'so', 'or', 'then'];

function words(text: string): string {
  const spaced = text.toLowerCase().replace(/[^\p{L}']+/gu, ' ');
  return ` ${spaced.trim()} `;
}

const holds = (text: string, part: string): boolean => words(text).includes(words(part));

export const overlap = (a: Formula, b: Formula): boolean => holds(a.says, b.says) || holds(b.says, a.says);

export const quoted = ({ says }: Pick<Formula, 'says'>): string => `"${says.replace(/,$/, '')}"`;

/** For a count, which is of all its wordings together. */
export const quotedInFull = ({ says, alsoSays }: Formula): string =>
  [says, ...alsoSays].map((wording) => quoted({ says: wording })).join(' or ');

const countIn = ({ formulas }: Markers, { id }: Formula): number => formulas?.[id] ?? 0;

/** The log-likelihood of the count against other people's use, and 0 if it is no higher than theirs. */
function excess(formula: Formula, markers: Markers): number {
  const count = countIn(markers, formula);
  const expected = (Math.max(ratesOf(formula).messages, LEAST_RATE) * (markers.totalWords || 1)) / 1e6;
  return count > expected ? count * Math.log(count / expected) - (count - expected) : 0;
}

/** The formulas that recur, the commonest and most unusual first. Those within `patterns` are said elsewhere. */
export function ownFormulas(markers: Markers, patterns: string[] = []): Formula[] {
  const prominence = (formula: Formula): number => excess(formula, markers) + countIn(markers, formula);
  const recurring = FORMULAS.filter((formula) => countIn(markers, formula) >= LEAST_MESSAGES)
    .filter(({ id, says }) => !CONJUNCTIONS.includes(id) && !patterns.some((pattern) => holds(pattern, says)))
    .filter((formula) => formula.job !== 'padding' && excess(formula, markers) > 0)
    .sort((a, b) => prominence(b) - prominence(a));
  const kept: Formula[] = [];
  for (const formula of recurring) if (!kept.some((other) => overlap(formula, other))) kept.push(formula);
  return kept;
}

export function ownPhrases(markers: Markers, most: number, patterns?: string[]): string | undefined {
  const phrases = ownFormulas(markers, patterns)
    .slice(0, most)
    .sort((a, b) => countIn(markers, b) - countIn(markers, a))
    .map((formula, place) => {
      const count = countIn(markers, formula);
      return `${quotedInFull(formula)} (${place === 0 ? `in ${counted(count, 'message')}` : count})`;
    });
  return phrases.length > 0 ? `use their own phrases, or close variants: ${phrases.join(', ')}` : undefined;
}
