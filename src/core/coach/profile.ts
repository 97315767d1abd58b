// The user's choices for the coach, and what they come to for one note.
import type { DeckRules } from '../decks/style/rules.js';
import type { Departure } from '../decks/tighten/departure.js';
import { capitalized } from '../text/letter-case.js';
import { usualScores, type Conventions } from './conventions.js';
import type { Habits } from './habits.js';
import { registerOf, type Register } from './tone/registers.js';

export { REGISTERS, type Register } from './tone/registers.js';
export const STYLE_GUIDES = ['ap', 'chicago', 'apa', 'custom'] as const;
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
export type WritingContext = (typeof CONTEXTS)[number];
export type MessageContext = (typeof MESSAGE_CONTEXTS)[number];

export const GUIDE_NAMES = { ap: 'AP', chicago: 'Chicago', apa: 'APA', custom: 'custom' } as const;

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

/** Where the guide, the tone, the sentence length or the grade level is missing, the writer's habit holds. */
export interface CoachProfile {
  styleGuide?: StyleGuide;
  /** Overrides the guide. */
  houseStyle: Partial<HouseStyle>;
  tone?: Register;
  toneByContext: Partial<Record<WritingContext, Register>>;
  vocabulary: (typeof VOCABULARY_LEVELS)[number];
  /** The average to aim for, 10 to 30 words. */
  sentenceLength?: number;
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
  houseStyle: {},
  toneByContext: {},
  vocabulary: 'standard',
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
  /** A note has none of these two until the user chooses a grade level or their habit is known. */
  gradeLevel?: Range;
  readingEase?: Range;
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

/** What a rule reads. `tone`, `sentenceLength` and `houseStyle` are resolved for the context, the guide and the habits. */
export interface Standards extends CoachProfile {
  /** Without it, no note counts as a deck. */
  decks?: DeckReader;
  /**
   * Set if the caller has counted the vault's words, and will drop findings by their `unlessUsed`.
   * Only in a large vault does it tell against a word that no other note has it.
   */
  vault?: 'small' | 'large';
  houseStyle: HouseStyle;
  /** The part of it that the user set one by one. */
  departures: Partial<HouseStyle>;
  /** The habits that are in force, since no choice outranks them. */
  usual: Conventions;
  targets: Targets;
  /** In lower case: the dictionary, and the words of note titles and aliases. */
  knownWords: ReadonlySet<string>;
  /** The rules that carry out the user's own. They run in a quick review too, and on text of any length. */
  ownRuleIds: string[];
}

export function gradeTarget(context: WritingContext, chosen?: number): Range {
  return chosen === undefined ? READABILITY[context][0] : [chosen - 1, chosen + 1];
}

/** One writer's notes differ this much among themselves. */
const USUAL_SPREAD = { grades: 3, ease: 15 };

export function usualGrades(grade: number): Range {
  return [Math.max(0, grade - USUAL_SPREAD.grades), grade + USUAL_SPREAD.grades];
}

function habitsInForce(profile: CoachProfile): Conventions {
  const { styleGuide, houseStyle, context } = profile;
  const known = profile.habits?.conventions ?? {};
  const choices: Record<keyof Conventions, unknown> = {
    serialComma: houseStyle.serialComma ?? styleGuide,
    smallNumbers: houseStyle.spellOutBelow ?? styleGuide,
    largeNumbers: houseStyle.spellOutBelow ?? styleGuide,
    headings: houseStyle.headings ?? styleGuide,
    dialect: profile.dialect === 'either' ? undefined : profile.dialect,
    sentenceLength: profile.sentenceLength,
    // To name a kind of writing is to choose its range.
    difficulty: profile.gradeLevel ?? (context === 'note' ? undefined : context),
    formality: profile.toneByContext[context] ?? profile.tone,
  };
  return Object.fromEntries(
    Object.entries(known).filter(
      ([name, habit]) => habit && choices[name as keyof Conventions] === undefined,
    ),
  );
}

function readabilityTargets({ context, gradeLevel }: CoachProfile, usual: Conventions): Partial<Targets> {
  const scores = usualScores(usual);
  if (scores) {
    const { ease } = USUAL_SPREAD;
    return {
      gradeLevel: usualGrades(scores.grade),
      readingEase: [Math.max(0, scores.ease - ease), Math.min(100, scores.ease + ease)],
    };
  }
  if (context === 'note' && gradeLevel === undefined) return {};
  return { gradeLevel: gradeTarget(context, gradeLevel), readingEase: READABILITY[context][1] };
}

export function standardsOf(profile: CoachProfile, titles: readonly string[] = []): Standards {
  const { context } = profile;
  const usual = habitsInForce(profile);
  const names = [...profile.dictionary, ...titles]
    .join(' ')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('’', "'");
  return {
    ...profile,
    tone:
      profile.toneByContext[context] ??
      profile.tone ??
      (usual.formality && registerOf(usual.formality.value)),
    sentenceLength: profile.sentenceLength ?? usual.sentenceLength?.value,
    houseStyle: {
      ...GUIDES[profile.styleGuide ?? 'custom'],
      ...profile.houseStyle,
      ...(usual.serialComma && { serialComma: usual.serialComma.value }),
      ...(usual.headings && { headings: usual.headings.value }),
    },
    departures: profile.houseStyle,
    usual,
    targets: {
      ...readabilityTargets(profile, usual),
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
