import type { Habits } from './core/coach/habits.js';
import { withPreferences } from './core/coach/learning/preferences-applied.js';
import type { Preferences } from './core/coach/learning/preferences.js';
import { DEFAULT_PROFILE, standardsOf, type CoachProfile } from './core/coach/profile.js';
import type { Depth, Review } from './core/coach/review.js';
import { Fingerprinter, type Fingerprint } from './core/fingerprint/fingerprint.js';
import { reviewerFor } from './workflows/coach/reviewer.js';

export type { Finding } from './core/coach/finding.js';
export { learnPreferences, type Decision, type LearnedRule } from './core/coach/learning/preferences.js';
export { voiceMatch, type VoiceMatch } from './core/fingerprint/match.js';
export { messageHabits } from './core/voice/message-habits.js';
export { noteHabits } from './core/fingerprint/note-habits.js';
export { ownText, type MailBody } from './core/messages/own-text.js';
export { indexNotes, type IndexedNotes, type RelatedNote } from './core/related/note-index.js';
export { measureNote as measure } from './core/english/measures/measure-note.js';
export type { Measures } from './core/english/measures/measures.js';
export type { CoachProfile, Fingerprint, Habits, Preferences, Review };

export interface ReviewRequest {
  /** Default: quick for up to 500 words, and full for more. */
  mode?: Depth;
  /** What differs from the default coach profile. */
  profile?: Partial<CoachProfile>;
  /** What the voice pass holds the text to. Without them it finds nothing. */
  habits?: Habits;
  /** From `learnPreferences`. What was learned in one context applies if `profile.context` names it. */
  preferences?: Preferences;
}

/** Gives a function for one text that keeps changing. Each call redoes only the paragraphs that are new. */
export function createReviewer(
  profile: Partial<CoachProfile> = {},
): (markdown: string, mode?: Depth) => Review {
  const reviewer = reviewerFor(standardsOf({ ...DEFAULT_PROFILE, ...profile }));
  return (markdown, mode) => reviewer.review(markdown, { mode });
}

export function review(
  markdown: string,
  { mode, profile, preferences, habits = profile?.habits }: ReviewRequest = {},
): Review {
  return createReviewer(withPreferences({ ...DEFAULT_PROFILE, ...profile, habits }, preferences))(
    markdown,
    mode,
  );
}

/** @throws Error that says how much is missing, if the texts make fewer than three samples of 200 words. */
export function fingerprint(texts: string[]): Fingerprint {
  const fingerprinter = new Fingerprinter();
  for (const text of texts) fingerprinter.add(text);
  return fingerprinter.finish(new Date().toISOString());
}
