// The user's choices for the coach, and what they come to for one note.
import type { DeckRules } from '../decks/style/rules.js';
import type { Departure } from '../decks/tighten/departure.js';
import { capitalized } from '../text/letter-case.js';
import type { Habits } from './habits.js';

export const STYLE_GUIDES = ['ap', 'chicago', 'apa', 'custom'] as const;
export const REGISTERS = ['formal', 'professional', 'conversational', 'casual'] as const;
export const VOCABULARY_LEVELS = ['simple', 'standard', 'advanced', 'technical'] as const;
export const PASSIVE_LEVELS = ['strict', 'moderate', 'relaxed'] as const;
export const DIALECTS = ['either', 'us', 'uk'] as const;
export const MESSAGE_CONTEXTS = ['email', 'slack-small', 'slack-large'] as const;
export const CONTEXTS = [
  'note',
  ...MESSAGE_CONTEXTS,
  'report',
  'blog',
  'marketing',
  'creative',
  'technical',
  'academic',
  'legal',
] as const;

export type StyleGuide = (typeof STYLE_GUIDES)[number];
export type Register = (typeof REGISTERS)[number];
export type WritingContext = (typeof CONTEXTS)[number];
export type MessageContext = (typeof MESSAGE_CONTEXTS)[number];

export function contextName(context: WritingContext): string {
  if (context === 'slack-small') return 'Slack, small audience';
  return context === 'slack-large' ? 'Slack, large audience' : capitalized(context);
}

/** Notes and chat are held to less polish than other writing. */
export function isOffhand(context: WritingContext): boolean {
  return context === 'note' || context === 'slack-small' || context === 'slack-large';
}

/** The choices that a style guide makes. `any` leaves one to the writer. */
export interface HouseStyle {
  serialComma: 'always' | 'never' | 'any';
  /** Whole numbers under this are words. 0 leaves it to the writer. */
  spellOutBelow: number;
  percent: 'symbol' | 'word' | 'any';
  headings: 'title' | 'sentence' | 'any';
  /** "March 11, 2026" or "11 March 2026". */
  dates: 'month-first' | 'day-first' | 'any';
  /** "U.S." or "US". */
  abbreviations: 'periods' | 'no-periods' | 'any';
}

export interface CoachProfile {
  styleGuide: StyleGuide;
  /** Overrides the guide. */
  houseStyle: Partial<HouseStyle>;
  tone: Register;
  toneByContext: Partial<Record<WritingContext, Register>>;
  vocabulary: (typeof VOCABULARY_LEVELS)[number];
  /** The average to aim for, 10 to 30 words. */
  sentenceLength: number;
  /** Overrides the context's range. */
  gradeLevel?: number;
  passive: (typeof PASSIVE_LEVELS)[number];
  flagFragments: boolean;
  dialect: (typeof DIALECTS)[number];
  /** For notes that do not name their own. */
  context: WritingContext;
  /** The user's own rules: write `prefer` in place of `over`. */
  replacements: { prefer: string; over: string }[];
  /** Rule ids. */
  rulesOff: string[];
  dictionary: string[];
  /** What the voice pass holds the text to. They are learned, and so not stored with these choices. */
  habits?: Habits;
  /** What a deck is held to. Likewise learned. */
  deckRules?: DeckRules;
  /** Rule ids, from the user's decisions in this context. Likewise not stored. */
  learned?: { suppressed: string[]; reinforced: string[] };
}

export const DEFAULT_PROFILE: CoachProfile = {
  styleGuide: 'ap',
  houseStyle: {},
  tone: 'professional',
  toneByContext: {},
  vocabulary: 'standard',
  sentenceLength: 18,
  passive: 'moderate',
  flagFragments: false,
  dialect: 'either',
  context: 'note',
  replacements: [],
  rulesOff: [],
  dictionary: [],
};

const GUIDES: Record<StyleGuide, HouseStyle> = {
  ap: {
    serialComma: 'never',
    spellOutBelow: 10,
    percent: 'symbol',
    headings: 'any',
    dates: 'month-first',
    abbreviations: 'periods',
  },
  chicago: {
    serialComma: 'always',
    spellOutBelow: 100,
    percent: 'word',
    headings: 'title',
    dates: 'month-first',
    abbreviations: 'no-periods',
  },
  apa: {
    serialComma: 'always',
    spellOutBelow: 10,
    percent: 'symbol',
    headings: 'title',
    dates: 'month-first',
    abbreviations: 'periods',
  },
  custom: {
    serialComma: 'any',
    spellOutBelow: 0,
    percent: 'any',
    headings: 'any',
    dates: 'any',
    abbreviations: 'any',
  },
};

export type Range = readonly [least: number, most: number];

export interface Targets {
  gradeLevel: Range;
  readingEase: Range;
  mostPassivePercent: number;
  mostAdverbsPer100Words: number;
}

const READABILITY: Record<WritingContext, [grade: Range, ease: Range]> = {
  note: [
    [6, 12],
    [40, 80],
  ],
  email: [
    [8, 10],
    [55, 65],
  ],
  'slack-small': [
    [0, 10],
    [55, 100],
  ],
  'slack-large': [
    [4, 10],
    [55, 90],
  ],
  report: [
    [10, 12],
    [40, 55],
  ],
  blog: [
    [7, 9],
    [60, 70],
  ],
  marketing: [
    [6, 8],
    [70, 80],
  ],
  creative: [
    [4, 10],
    [60, 90],
  ],
  technical: [
    [10, 12],
    [40, 55],
  ],
  academic: [
    [12, 16],
    [30, 50],
  ],
  legal: [
    [14, 20],
    [20, 40],
  ],
};

/** What the coach needs to know of slides. */
export interface DeckReader {
  isDeck(note: string): boolean;
  departures(note: string, rules: DeckRules): Departure[];
}

/** What a rule reads. `tone` and `houseStyle` are resolved for the note's context and the guide. */
export interface Standards extends CoachProfile {
  /** Without it, no note counts as a deck. */
  decks?: DeckReader;
  /**
   * Set if the caller has counted the vault's words, and will drop findings by their `unlessUsed`.
   * Only in a large vault does it tell against a word that no other note has it.
   */
  vault?: 'small' | 'large';
  houseStyle: HouseStyle;
  targets: Targets;
  /** In lower case: the dictionary, and the words of note titles and aliases. */
  knownWords: ReadonlySet<string>;
  /** The rules that carry out the user's own. They run in a quick review too, and on text of any length. */
  ownRuleIds: string[];
}

export function gradeTarget(context: WritingContext, chosen?: number): Range {
  return chosen === undefined ? READABILITY[context][0] : [chosen - 1, chosen + 1];
}

export function standardsOf(profile: CoachProfile, titles: readonly string[] = []): Standards {
  const { context, gradeLevel } = profile;
  const [, readingEase] = READABILITY[context];
  const names = [...profile.dictionary, ...titles]
    .join(' ')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('’', "'");
  return {
    ...profile,
    tone: profile.toneByContext[context] ?? profile.tone,
    houseStyle: { ...GUIDES[profile.styleGuide], ...profile.houseStyle },
    targets: {
      gradeLevel: gradeTarget(context, gradeLevel),
      readingEase,
      mostPassivePercent: context === 'academic' || context === 'legal' ? 25 : 15,
      mostAdverbsPer100Words: 5,
    },
    ownRuleIds: [
      'custom-rule',
      ...(profile.houseStyle.serialComma ? ['serial-comma'] : []),
      ...(profile.flagFragments ? ['sentence-fragment'] : []),
    ],
    knownWords: new Set(names.match(/[\p{L}\p{N}]+(?:'\p{L}+)*/gu)),
  };
}
