// This holds the tokenizer and the background, so the plugin runs it in the worker only.
import { Fingerprinter, type Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { sum } from '../../core/statistics.js';
import { UserError } from '../../core/user-error.js';
import { copyDetector, type Gathered } from './gather.js';
import type { LeftOut } from './left-out.js';
import { ownTextOfNote } from './own-writing.js';

/** A fingerprint, or a message that says how much text is missing for one. */
export type Outcome = { fingerprint: Fingerprint } | { shortfall: string };

export type MeasuredTexts = Outcome & { sampled: { path: string; words: number }[]; leftOut: LeftOut[] };

export function outcomeOf(fingerprinter: Fingerprinter, createdAt: string): Outcome {
  try {
    return { fingerprint: fingerprinter.finish(createdAt) };
  } catch (error) {
    if (error instanceof UserError) return { shortfall: error.message };
    throw error;
  }
}

export function measureTexts(
  gathered: Gathered,
  createdAt: string,
  onProgress?: (share: number) => void,
): MeasuredTexts {
  const fingerprinter = new Fingerprinter();
  const isCopy = copyDetector();
  const sampled: MeasuredTexts['sampled'] = [];
  const leftOut = [...gathered.leftOut];
  const total = sum(gathered.texts.map(({ text }) => text.length));
  let done = 0;
  for (const { path, text } of gathered.texts) {
    const ownText = ownTextOfNote(text);
    const { outcome, words } = isCopy(ownText)
      ? { outcome: 'copy' as const, words: 0 }
      : fingerprinter.add(ownText, (offset) => onProgress?.((done + offset) / total));
    if (outcome === 'used') sampled.push({ path, words });
    else leftOut.push({ path, reason: outcome });
    done += text.length;
  }
  return { ...outcomeOf(fingerprinter, createdAt), sampled, leftOut };
}
