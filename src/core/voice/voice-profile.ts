import type { CountsByKey } from '../statistics.js';
import type { FormulaCounts } from '../english/formulas/formula.js';

/** A bucket, or a source, with fewer samples than this is not learned from. */
export const LEAST_SAMPLES = 5;

/** With fewer messages in English, a finding about English would misdescribe the writer. */
export const LEAST_ENGLISH_PERCENT = 70;

export const BUCKETS = ['email', 'slackSmall', 'slackLarge'] as const;
export type Bucket = (typeof BUCKETS)[number];

export const BUCKET_NAMES: Record<Bucket | 'slackMedium', string> = {
  email: 'Email',
  slackSmall: 'Slack, small audiences',
  slackLarge: 'Slack, large audiences',
  slackMedium: 'Slack, mid-sized channels',
};

export interface Cluster {
  pattern: string;
  /** Missing when the user set the pattern, since no count stands behind it. */
  percent?: number;
}

export interface EmDashes {
  samples: number;
  emDashesPer100: number;
}

/** What it takes a reader of sentences to count. A missing figure was not counted, which is not "never". */
export interface Prose {
  oneParagraphPercent?: number;
  pastedCodePercent?: number;
  /** Under `LEAST_ENGLISH_PERCENT`, the figures below are missing. All but `formulas` are of the English ones. */
  englishPercent?: number;
  /** In how many of the messages each formula stands. */
  formulas?: FormulaCounts;
  totalWords?: number;
  /** How many were read for the figures below. */
  sentences?: number;
  /** The median. */
  sentenceWords?: number;
  /** The mean, rounded. */
  paragraphSentences?: number;
  /** Of the gaps between two sentences on a line. */
  twoSpacesPercent?: number;
  /** Sentences with each trait. One that is missing is unknown. */
  traits?: CountsByKey;
  /** Messages by their kind of first sentence. */
  openings?: CountsByKey;
  /** Sentences by their way of asking. */
  asks?: CountsByKey;
}

export type ProseByBucket = Partial<Record<keyof VoiceProfile, Prose>>;

/** Percentages are of messages. An optional one is missing when too few messages could show it. */
export interface Markers extends EmDashes, Prose {
  /** The day they were measured, as YYYY-MM-DD. */
  learned: string;
  medianWords: number;
  p25Words?: number;
  p75Words?: number;
  p90Words: number;
  capitalizedPercent?: number;
  finalPunctuationPercent?: number;
  doubleHyphenPercent: number;
  exclamationPercent: number;
  emojiPercent: number;
  linkPercent?: number;
  /** Of the phrases that could be contracted. */
  contractionPercent?: number;
}

export interface EmailMarkers extends Markers {
  /** The three commonest, commonest first. */
  greetings: Cluster[];
  signOffs: Cluster[];
  /** Of the sign-offs that have both a closer and the user's name. */
  nameOnOwnLinePercent?: number;
  unbrokenPercent: number;
  hardWrappedPercent: number;
  /** The unbroken mails that prove the habit, by having a line too long to have escaped wrapping. */
  longLinePercent: number;
  /** Mails with Markdown emphasis or a heading. Like `listPercent`, it is missing if it was not counted. */
  markdownPercent?: number;
  listPercent?: number;
}

export interface SlackMarkers extends Markers {
  /** How many of the samples joined from medium audiences. */
  mediumSamples: number;
  boldPercent: number;
  italicPercent: number;
  codePercent: number;
  listPercent: number;
}

/** Aggregates only. A part that was never learned is missing. */
export interface VoiceProfile {
  email?: EmailMarkers;
  slackSmall?: SlackMarkers;
  slackLarge?: SlackMarkers;
  /**
   * All Slack samples, in a bucket or not, so that "never" is not claimed past a dash in the others.
   * Its formulas are those of the samples that no learned bucket holds.
   */
  slack?: EmDashes & Pick<Prose, 'formulas'>;
}
