import { FIGURES, type Figure } from '../../core/fingerprint/figures.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { UserError } from '../../core/user-error.js';
import { fingerprintNoteBody } from './fingerprint-note-body.js';
import { dataLines, readMeasured, withoutData } from './fingerprint-note-data.js';
import { withProperties, type Properties } from '../../core/note/properties.js';
import { withGeneratedBlock } from './generated-block.js';
import { withoutMessagePhrases } from './message-phrases.js';
import { newStoredNote, readStoredNote } from './stored-note.js';

export const KIND = 'fingerprint';

const RANGES: Partial<Record<Figure['unit'], [least: number, most: number]>> = {
  scale: [1, 5],
  share: [0, 1],
  level: [0, 6],
};

type Corrections = Map<Figure, number>;

/** The figures that the user has set, now or before the last refresh. */
function correctionsIn(properties: Properties, measured: Fingerprint): Corrections {
  const known = [properties['corrected']].flat();
  const corrections: Corrections = new Map();
  for (const figure of FIGURES) {
    const value = properties[figure.key];
    if (value === undefined || value === null || value === '') continue;
    const [least, most] = RANGES[figure.unit] ?? [0, Number.MAX_VALUE];
    if (typeof value !== 'number' || !(value >= least && value <= most)) {
      const range = RANGES[figure.unit] ? ` from ${least} to ${most}` : ', 0 or more';
      throw new UserError(`its property ${figure.key} should be a number${range}. Mend or delete it.`);
    }
    if (known.includes(figure.key) || value !== figure.get(measured)) corrections.set(figure, value);
  }
  return corrections;
}

function withCorrections(measured: Fingerprint, corrections: Corrections): Fingerprint {
  const corrected = JSON.parse(JSON.stringify(measured)) as Fingerprint;
  for (const [figure, value] of corrections) figure.set(corrected, value);
  return corrected;
}

/**
 * The fingerprint with the user's corrections.
 * @throws UserError if the note is damaged, newer, or not ours.
 */
export function readFingerprintNote(note: string): Fingerprint {
  const properties = readStoredNote(note, KIND);
  const measured = readMeasured(note);
  return withCorrections(measured, correctionsIn(properties, measured));
}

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
  const corrections: Corrections =
    existing === undefined
      ? new Map<Figure, number>()
      : correctionsIn(readStoredNote(existing, KIND), readMeasured(existing));
  const corrected = [...corrections.keys()].map(({ key }) => key);
  const fingerprint = withCorrections(measured, corrections);
  const note = withProperties(
    existing === undefined ? newStoredNote(name, KIND, today) : withoutData(withoutMessagePhrases(existing)),
    {
      measured: today,
      samples: fingerprint.sampleCount,
      words: fingerprint.totalWords,
      ...Object.fromEntries(FIGURES.map((figure) => [figure.key, figure.get(fingerprint)])),
      corrected: corrected.length > 0 ? corrected : undefined,
    },
  );
  const paragraphs = [...fingerprintNoteBody(fingerprint, source, corrected), dataLines(measured)];
  return withGeneratedBlock(note, paragraphs.flatMap((lines) => ['', ...lines]).slice(1));
}
