// Fingerprints and scores in words, for the plugin and the command line alike.
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { bandOf } from '../../core/fingerprint/likeness/bands.js';
import type { Scale, VoiceMatch } from '../../core/fingerprint/match.js';
import { counted } from '../../core/text/words.js';
import { isFromMessages, isMine } from './names.js';

/** A text of fewer words is scored, with a warning. */
const STEADY_WORDS = 150;

/** Against a fingerprint of fewer words, many of the writer's own texts stay undecided. */
const AMPLE_WORDS = 4000;

export function verdictOn({ score, isUnfamiliar }: { score: number } & Scale, name: string): string {
  const whom = isMine(name) ? 'you' : `“${name}”`;
  const verdicts = {
    like: `Sounds like ${whom}`,
    undecided: isUnfamiliar ? 'Cannot tell' : 'Could go either way',
    unlike: `Does not sound like ${whom}`,
  };
  return verdicts[bandOf(score)];
}

const roughly = (score: number): string => {
  const nearest = 5 * Math.round(score / 5);
  return nearest === 0 ? 'under 5' : nearest === 100 ? 'over 95' : `about ${nearest}`;
};

/** `length` says which texts the scale is for. */
export function scaleOf({ typical, isUnfamiliar }: Scale, name: string, length = 'of this length'): string {
  const writer = isMine(name) ? 'you' : 'this writer';
  const own = `A typical text ${length} scores ${roughly(typical.own)} if ${writer} wrote it`;
  const stranger = isUnfamiliar
    ? `. Idiolect knows few writers of the kind of text in “${name}”, so it often cannot tell them apart`
    : `, and ${roughly(typical.stranger)} if a stranger did`;
  return `${own}${stranger}. This measures likeness only. It does not detect AI.`;
}

export const scaleOfAudit = (scale: Scale, name: string): string => scaleOf(scale, name, 'of 200 words');

export function whyNoVerdict(name: string): string {
  const remedy = isFromMessages(name) ? 'A learning run measures it again.' : 'It has to be measured again.';
  return `“${name}” was measured by another version of Idiolect, so it cannot give a verdict. ${remedy}`;
}

export function unknownOrigin(name: string): string {
  return isFromMessages(name)
    ? `“${name}” comes from your messages, so only a learning run can measure it again.`
    : `The texts that “${name}” was made from cannot be found again. Choose them anew.`;
}

export function basisOfMatch(words: number, name: string, { totalWords }: Fingerprint): string {
  const sentences = [
    `${counted(words, 'word')}, held against the ${counted(totalWords, 'word')} of “${name}”.`,
    words < STEADY_WORDS && 'On so few words the score is rough.',
    totalWords < AMPLE_WORDS && 'A fingerprint of more text would decide more often.',
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The reasons are worded for the user's own fingerprint. */
export function whoIsMeant(name: string): string | undefined {
  return isMine(name) ? undefined : `“You” here is the writer of “${name}”.`;
}

/** The lists under a score, each with its heading. */
export function explanationsOf({
  score,
  reasons,
  differences,
}: VoiceMatch): { heading: string; lines: string[] }[] {
  const lists = [
    { heading: 'What lowered the score', lines: reasons },
    { heading: 'Habits that differ', lines: differences },
  ].filter(({ lines }) => lines.length > 0);
  if (lists.length > 0) return lists;
  const line =
    bandOf(score) === 'like'
      ? 'No habit stands out as different.'
      : 'No single habit stands out. The score rests on many small choices of word and punctuation.';
  return [{ heading: 'What differs', lines: [line] }];
}

/** For a row of the drift audit. */
export function mainCause({ reasons, differences }: Pick<VoiceMatch, 'reasons' | 'differences'>): string[] {
  return [...reasons, ...differences].slice(0, 1);
}

export function sizeOf({ totalWords, sampleCount }: Fingerprint): string {
  return `${counted(totalWords, 'word')} in ${counted(sampleCount, 'sample')}`;
}
