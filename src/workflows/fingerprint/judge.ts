// This holds the tokenizer and the background, so the plugin runs it in the worker only.
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { LEAST_WORDS_TO_JUDGE } from '../../core/fingerprint/likeness/signature.js';
import { scaleFor, voiceMatch, type Scale, type VoiceMatch } from '../../core/fingerprint/match.js';
import { counted } from '../../core/text/words.js';
import type { Gathered } from './gather.js';
import type { LeftOut } from './left-out.js';

export type Judgement = { match: VoiceMatch } | { declined: string; words: number };

export interface DriftAudit extends Scale {
  /** Least like the fingerprint first. */
  notes: ({ path: string } & Pick<VoiceMatch, 'score' | 'words' | 'reasons' | 'differences'>)[];
  leftOut: LeftOut[];
}

/** A text that cannot be judged gets no score at all, so that none can be shown by mistake. */
export function judge(fingerprint: Fingerprint, text: string): Judgement {
  const match = voiceMatch(fingerprint, text);
  if (!match.isTooShort) return { match };
  const declined = match.isForeign
    ? 'Cannot tell: most of this text is not in English, and the voice match reads English only.'
    : `Too short to tell: it takes ${LEAST_WORDS_TO_JUDGE} words of English prose, and this has ` +
      `${counted(match.words, 'word')}. Quotations, headings and code do not count.`;
  return { declined, words: match.words };
}

export function auditDrift(
  fingerprint: Fingerprint,
  { texts, leftOut }: Gathered,
  onProgress?: (share: number) => void,
): DriftAudit {
  const audit: DriftAudit = { ...scaleFor(fingerprint), notes: [], leftOut: [...leftOut] };
  for (const [index, { path, text }] of texts.entries()) {
    const { isTooShort, isForeign, score, words, reasons, differences } = voiceMatch(fingerprint, text);
    if (isTooShort) audit.leftOut.push({ path, reason: isForeign ? 'notEnglish' : 'tooShort' });
    else audit.notes.push({ path, score, words, reasons, differences });
    onProgress?.((index + 1) / texts.length);
  }
  audit.notes.sort((a, b) => a.score - b.score);
  return audit;
}
