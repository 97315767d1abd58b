import { FIGURES, type Figure } from '../../core/fingerprint/figures.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { UserError } from '../../core/user-error.js';
import { correctedProperty, correctionsAmong } from './corrections.js';
import { fingerprintNoteBody } from './fingerprint-note-body.js';
import { dataLines, readMeasured, withoutData } from './fingerprint-note-data.js';
import { withProperties, type Properties } from '../../core/note/properties.js';
import { withGeneratedBlock } from './generated-block.js';
import { withoutMessagePhrases } from './message-phrases.js';
import { StoredNote } from './stored-note.js';

const RANGES: Partial<Record<Figure['unit'], [least: number, most: number]>> = {
  scale: [1, 5],
  share: [0, 1],
  level: [0, 6],
};

/** By the names of their properties. */
type Figures = Record<string, number>;

const figuresOf = (fingerprint: Fingerprint): Figures =>
  Object.fromEntries(FIGURES.map((figure) => [figure.key, figure.get(fingerprint)]));

function figuresIn(properties: Properties): Figures {
  const figures: Figures = {};
  for (const { key, unit } of FIGURES) {
    const value = properties[key];
    if (value === undefined || value === null || value === '') continue;
    const [least, most] = RANGES[unit] ?? [0, Number.MAX_VALUE];
    if (typeof value !== 'number' || !(value >= least && value <= most)) {
      const range = RANGES[unit] ? ` from ${least} to ${most}` : ', 0 or more';
      throw new UserError(`its property ${key} should be a number${range}. Mend or delete it.`);
    }
    figures[key] = value;
  }
  return figures;
}

function withCorrections(measured: Fingerprint, corrections: Figures): Fingerprint {
  const corrected = JSON.parse(JSON.stringify(measured)) as Fingerprint;
  for (const figure of FIGURES) {
    const value = corrections[figure.key];
    if (value !== undefined) figure.set(corrected, value);
  }
  return corrected;
}

export const FINGERPRINT_NOTE = new StoredNote({
  kind: 'fingerprint',
  folder: 'Fingerprints',
  read(_fields, properties, note) {
    const measured = readMeasured(note);
    const corrections = correctionsAmong(figuresIn(properties), figuresOf(measured), properties);
    return { fingerprint: withCorrections(measured, corrections), corrections };
  },
});

export interface NewFingerprint {
  name: string;
  fingerprint: Fingerprint;
  /** YYYY-MM-DD. */
  today: string;
  /** What was sampled, to follow "from": "the folder Journal". */
  source?: string;
}

/** The user's corrections, properties and text carry over from `existing`. */
export function writeFingerprintNote(
  existing: string | undefined,
  { name, fingerprint: measured, today, source = '' }: NewFingerprint,
): string {
  const corrections = existing === undefined ? {} : FINGERPRINT_NOTE.parse(existing).corrections;
  const fingerprint = withCorrections(measured, corrections);
  const note = withProperties(
    existing === undefined
      ? FINGERPRINT_NOTE.create(today, name)
      : withoutData(withoutMessagePhrases(existing)),
    {
      measured: today,
      samples: fingerprint.sampleCount,
      words: fingerprint.totalWords,
      ...figuresOf(fingerprint),
      ...correctedProperty(corrections),
    },
  );
  const paragraphs = [
    ...fingerprintNoteBody(fingerprint, source, Object.keys(corrections)),
    dataLines(measured),
  ];
  return withGeneratedBlock(note, paragraphs.flatMap((lines) => ['', ...lines]).slice(1));
}
