import { UserError } from '../user-error.js';

export const MOST_WORDS_OF_QUICK = 500;
/** Shorter text gets only grammar, voice and the user's own rules, and no scores. */
export const LEAST_WORDS_FOR_STYLE = 20;
export const MOST_WORDS_WITHOUT_CONSISTENCY = 200;
/** A longer note is reported section by section. */
export const WORDS_OF_A_LONG_NOTE = 5000;
/** A heading or label of so few words does not show its language, and is taken to be in that of the note. */
export const LONGEST_LABEL = 5;
const MOST_CHARACTERS = 5_000_000;

export function assertReviewable(length: number): void {
  if (length > MOST_CHARACTERS) {
    throw new UserError(
      'The note is too long to review: the limit is 5 million characters, about 800,000 words.',
    );
  }
}
