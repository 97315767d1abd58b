// The numbers of a fingerprint, each with the name under which it is shown and stored.
import type { StyleProfile } from './fingerprint.js';
import type { Tone } from './metrics.js';
import { LENGTH_STEPS } from './style-counter.js';

export type Group = 'Tone' | 'Sentences' | 'Punctuation' | 'Layout' | 'Vocabulary';
type Unit = 'scale' | 'number' | 'share' | 'per100' | 'level';

export interface Figure {
  /** Its property in a stored note. */
  key: string;
  group: Group;
  label: string;
  unit: Unit;
  get(profile: StyleProfile): number;
  set(profile: StyleProfile, value: number): void;
}

export const TONE_SCALES: { key: keyof Tone; label: string; low: string; high: string }[] = [
  { key: 'formality', label: 'Formality', low: 'very formal', high: 'very casual' },
  { key: 'directness', label: 'Directness', low: 'hedged', high: 'blunt' },
  { key: 'emotion', label: 'Emotion', low: 'neutral', high: 'expressive' },
  { key: 'humor', label: 'Humor', low: 'serious', high: 'playful' },
  { key: 'authority', label: 'Authority', low: 'tentative', high: 'authoritative' },
];

/** "1–3" to "36+", for `Fingerprint.sentenceLengths`. */
export const LENGTH_LABELS = LENGTH_STEPS.map((least, index) => {
  const next = LENGTH_STEPS[index + 1];
  return next ? `${least}–${next - 1}` : `${least}+`;
});

function figures<Field extends string>(
  group: Group,
  partOf: (profile: StyleProfile) => NoInfer<Record<Field, number>>,
  rows: [field: Field, key: string, label: string, unit: Unit][],
): Figure[] {
  return rows.map(([field, key, label, unit]) => ({
    key,
    group,
    label,
    unit,
    get: (profile) => partOf(profile)[field],
    set(profile, value) {
      Object.assign(partOf(profile), { [field]: value });
    },
  }));
}

export const FIGURES: Figure[] = [
  ...figures(
    'Tone',
    ({ tone }) => tone,
    TONE_SCALES.map(({ key, label, low, high }) => [key, key, `${label} (1 ${low}, 5 ${high})`, 'scale']),
  ),
  ...figures('Sentences', ({ sentenceStructure }) => sentenceStructure, [
    ['avgLength', 'sentence_length', 'Words in a sentence', 'number'],
    ['lengthVariance', 'sentence_length_deviation', 'Standard deviation, in words', 'number'],
    ['shortSentenceRatio', 'short_sentence_ratio', 'Under 8 words', 'share'],
    ['longSentenceRatio', 'long_sentence_ratio', 'Over 25 words', 'share'],
    ['questionFrequency', 'question_ratio', 'Questions', 'share'],
    ['avgCommasPerSentence', 'commas_per_sentence', 'Commas in a sentence', 'number'],
  ]),
  ...figures('Punctuation', ({ formatting }) => formatting.punctuation, [
    ['emDashFrequency', 'em_dashes_per_sentence', 'Em dashes in 100 sentences', 'per100'],
    ['semicolonFrequency', 'semicolons_per_sentence', 'Semicolons in 100 sentences', 'per100'],
    ['ellipsisFrequency', 'ellipses_per_sentence', 'Ellipses in 100 sentences', 'per100'],
    ['exclamationFrequency', 'exclamations_per_sentence', 'Exclamation marks in 100 sentences', 'per100'],
  ]),
  ...figures('Layout', ({ formatting }) => formatting, [
    ['avgParagraphLength', 'paragraph_length', 'Sentences in a paragraph', 'number'],
    ['headingDepth', 'heading_depth', 'Deepest heading', 'level'],
    ['listFrequencyPer1000', 'lists_per_1000', 'Lists in 1,000 words', 'number'],
    ['codeBlockFrequencyPer1000', 'code_blocks_per_1000', 'Code blocks in 1,000 words', 'number'],
    ['emphasisFrequencyPer1000', 'emphasis_per_1000', 'Bold or italics in 1,000 words', 'number'],
  ]),
  ...figures('Vocabulary', ({ vocabulary }) => vocabulary, [
    ['typeTokenRatio', 'type_token_ratio', 'Different words (falls as the sample grows)', 'share'],
  ]),
];

/** Only a true zero is shown as none. */
export function shownFigure(figure: Figure, profile: StyleProfile): string {
  const value = figure.get(profile);
  if (value === 0) return 'none';
  if (figure.unit === 'level') return `H${value}`;
  if (figure.unit === 'share') return value < 0.005 ? 'under 1%' : `${Math.round(100 * value)}%`;
  const shown = figure.unit === 'per100' ? 100 * value : value;
  return shown < 0.05 ? 'under 0.1' : shown.toFixed(1);
}
