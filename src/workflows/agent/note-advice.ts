import type { Habits } from '../../core/coach/habits.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { counted, listed } from '../../core/text/words.js';
import { emDashAdvice } from '../../core/voice/brief.js';

const MARK_NAMES = {
  exclamation: 'exclamation marks',
  semicolon: 'semicolons',
  ellipsis: 'ellipses',
  emoji: 'emoji',
};

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function layoutAdvice(name: string, per1000Words: number): string {
  return per1000Words === 0
    ? `Use no ${name}.`
    : `Use ${name} about ${Number(per1000Words.toPrecision(2))} times in 1,000 words.`;
}

/** What a fingerprint's figures ask of a note. None of it is the writer's text. */
export function noteAdvice(fingerprint: Fingerprint, { emDashes, unusedMarks }: Habits): string[] {
  const { sentenceStructure: sentences, formatting, tone, totalWords } = fingerprint;
  const marks = unusedMarks?.marks.map((mark) => MARK_NAMES[mark]) ?? [];
  return [
    `Write sentences of about ${counted(Math.round(sentences.avgLength), 'word')}: ${percent(sentences.shortSentenceRatio)} have under 8, and ${percent(sentences.longSentenceRatio)} over 25.`,
    `Write paragraphs of about ${counted(Math.round(formatting.avgParagraphLength), 'sentence')}.`,
    `Keep formality at ${tone.formality.toFixed(1)} (1 very formal, 5 very casual), and directness at ${tone.directness.toFixed(1)} (1 hedged, 5 blunt).`,
    layoutAdvice('lists', formatting.listFrequencyPer1000),
    layoutAdvice('bold or italics', formatting.emphasisFrequencyPer1000),
    ...emDashAdvice(emDashes),
    ...(marks.length > 0 ? [`Use no ${listed(marks, 'or')}.`] : []),
    `Based on ${counted(totalWords, 'word')} of their writing.`,
  ];
}
