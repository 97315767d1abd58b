export const PHRASINGS = ['verb', 'ing', 'past', 'noun', 'sentence'] as const;
export const TITLE_STYLES = ['statement', 'label', 'question'] as const;
export const FREQUENCIES = ['always', 'never'] as const;
export const USES = ['never', 'sparingly', 'often'] as const;
export const OMISSIONS = ['dropped', 'kept'] as const;
export type Phrasing = (typeof PHRASINGS)[number];
export type TitleStyle = (typeof TITLE_STYLES)[number];
type Frequency = (typeof FREQUENCIES)[number];
type Omission = (typeof OMISSIONS)[number];
type Use = (typeof USES)[number];

/** A rule without enough evidence is missing. There is none for layout, which depends on a slide's role. */
export interface DeckRules {
  usualBullets?: number;
  mostBullets?: number;
  usualBulletWords?: number;
  mostBulletWords?: number;
  phrasing?: Phrasing;
  bulletPeriod?: Frequency;
  titleStyle?: TitleStyle;
  usualTitleWords?: number;
  mostTitleWords?: number;
  titlePeriod?: Frequency;
  speakerNotes?: Frequency;
  /** Words of notes for each word of bullets. */
  notesRatio?: number;
  exclamations?: Use;
  emoji?: Use;
  emDashes?: Use;
  articles?: Omission;
  /** "We will" and "There is" at the start of a bullet. */
  openers?: Omission;
}
export type RuleName = keyof DeckRules;

export interface Rulebook {
  general: DeckRules;
  /** By intent, the rules that differ from the general ones. */
  intents: Record<string, DeckRules>;
}

export const EMPTY_RULEBOOK: Rulebook = { general: {}, intents: {} };

/** Common advice, for tightening where the user has no rule yet. It is never shown as their habit. */
export const COMMON_LIMITS = { mostBullets: 6, mostBulletWords: 12, mostTitleWords: 12 } satisfies DeckRules;

export function rulesFor({ general, intents }: Rulebook, intent: string | undefined): DeckRules {
  return { ...general, ...(intent !== undefined && Object.hasOwn(intents, intent) && intents[intent]) };
}

export const PHRASING_NAMES: Record<Phrasing, string> = {
  verb: 'a bare verb',
  ing: 'an -ing verb',
  past: 'a verb in the past',
  noun: 'a noun phrase',
  sentence: 'a subject and a verb',
};

export const TICS = {
  exclamations: { pattern: /!+(?=[\s"”’)*_]|$)/gu, name: 'exclamation marks' },
  emoji: {
    pattern:
      /(?:(?![©®™])\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})|\p{Emoji_Presentation}|\u200D(?=\p{Extended_Pictographic}))+/gu,
    name: 'emoji',
  },
  emDashes: { pattern: /—/gu, name: 'em dashes' },
} as const;
export type Tic = keyof typeof TICS;
export const TIC_NAMES = Object.keys(TICS) as Tic[];

export const OPENER = /^(?:we(?: will|['’]ll| are going to)|there(?: is|['’]s| are)) /i;

const ABBREVIATION = /(?:^|\P{L})(?:etc|inc|ltd|co|jr|vs|approx|\p{L})\.$|\.\.$/iu;

export const endsInPeriod = (text: string): boolean =>
  text.endsWith('.') && !ABBREVIATION.test(text.slice(-9));
export const endsBare = (text: string): boolean => /[\p{L}\p{M}\d%)\uFFFC]$/u.test(text);
