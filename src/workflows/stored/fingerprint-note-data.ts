// What was measured, as JSON in a folded callout. As a property, its size would bury the others.
import * as v from 'valibot';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { isSignature, type StoredSignature } from '../../core/fingerprint/likeness/signature.js';
import { LENGTH_STEPS, TOTALS } from '../../core/fingerprint/style-counter.js';
import { jsonLine } from '../../core/text/escape.js';
import { UserError } from '../../core/user-error.js';

const TITLE = 'Data for voice match';
/** Written as one line, which a formatter spreads over many, up to the closing fence. */
const DATA = /^ {0,3}>[ \t]*\{[\s>]*"measured":.*(?:\r?\n {0,3}>(?![ \t]*(?:```|~~~)).*)*/m;

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const amounts = <const Key extends string>(keys: readonly Key[]): Record<Key, typeof amount> =>
  Object.fromEntries(keys.map((key) => [key, amount])) as Record<Key, typeof amount>;

const Measured: v.GenericSchema<unknown, Fingerprint> = v.object({
  version: v.string(),
  createdAt: v.string(),
  ...amounts(['sampleCount', 'totalWords']),
  vocabulary: v.object({
    topWords: v.array(v.string()),
    typeTokenRatio: amount,
    signaturePhrases: v.array(v.string()),
  }),
  sentenceStructure: v.object(
    amounts([
      'avgLength',
      'lengthVariance',
      'shortSentenceRatio',
      'longSentenceRatio',
      'questionFrequency',
      'avgCommasPerSentence',
    ]),
  ),
  tone: v.object(amounts(['formality', 'directness', 'emotion', 'humor', 'authority'])),
  formatting: v.object({
    ...amounts([
      'avgParagraphLength',
      'headingDepth',
      'listFrequencyPer1000',
      'codeBlockFrequencyPer1000',
      'emphasisFrequencyPer1000',
    ]),
    punctuation: v.object(
      amounts(['emDashFrequency', 'semicolonFrequency', 'ellipsisFrequency', 'exclamationFrequency']),
    ),
  }),
  texts: v.object(amounts(['used', 'notEnglish', 'noProse'])),
  habits: v.objectWithRest(amounts(TOTALS), amount),
  sentenceLengths: v.pipe(v.array(amount), v.length(LENGTH_STEPS.length)),
  signature: v.custom<StoredSignature>(isSignature),
  formulas: v.optional(v.record(v.string(), amount)),
  conventions: v.optional(
    v.object({
      choices: v.record(v.string(), amount),
      ...amounts(['sentences', 'words', 'syllables', 'formality']),
    }),
  ),
});
const Data = v.pipe(v.string(), v.parseJson(), v.object({ measured: Measured }));

export function dataLines(measured: Fingerprint): string[] {
  const json = jsonLine({ measured });
  return [`> [!info]- ${TITLE}`, '> ```json', `> ${json}`, '> ```'];
}

export function readMeasured(note: string): Fingerprint {
  const parsed = v.safeParse(Data, DATA.exec(note)?.[0].replace(/^ *>/gm, ''));
  if (parsed.success) return parsed.output.measured;
  throw new UserError(`its callout "${TITLE}" is missing or damaged. Restore it, or delete the note.`);
}

/** Valid data that was edited would otherwise be kept as the user's own text. */
export function withoutData(note: string): string {
  return note.replace(DATA, '');
}
