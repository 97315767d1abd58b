/** What one language says in several ways. Phrases match in any inflection, and the longest wins. */
export interface Wordings {
  /** Groups end in a semicolon or a line break. A group's phrases, between commas, all mean its first. */
  same: string;
  /** Phrases that claim nothing, between commas or line breaks. */
  padding: string;
  /** Words that start a clause with no bearing on the one before. */
  joiners: string;
  /** Prepositions that only tell a phrase's role, each as `word:role`. */
  roles: string;
}
