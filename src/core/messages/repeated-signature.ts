import { oneLine } from '../text/line-endings.js';
import { ownNameTest } from './own-name.js';
import type { MailWords } from './sample.js';
import { readEnding } from './sign-off.js';

const MOST_SIGNATURE_LINES = 15;

/** Each offset near the end at which the text could stop, because the user's name has just closed it. */
function signOffEnds(text: string, isOwnName: (name: string) => boolean): number[] {
  const lineEnds = [...text.matchAll(/\n+/g)].map((match) => match.index).slice(-MOST_SIGNATURE_LINES);
  return lineEnds.filter((end) => {
    const name = readEnding(text.slice(0, end))?.name;
    return name !== undefined && isOwnName(name);
  });
}

/**
 * Cuts what stands word for word under the user's name in more than one mail. A motto or a home-made footer
 * looks like prose in any one of them.
 */
export function withoutRepeatedSignatures<Mail extends MailWords>(samples: Mail[]): Mail[] {
  const isOwnName = ownNameTest(samples);
  const tails = samples.map(({ text }) =>
    signOffEnds(text, isOwnName).map((end) => ({ end, tail: oneLine(text.slice(end)) })),
  );
  const counts = new Map<string, number>();
  for (const { tail } of tails.flat()) counts.set(tail, (counts.get(tail) ?? 0) + 1);
  return samples.map((sample, index) => {
    const signature = tails[index]?.find(({ tail }) => (counts.get(tail) ?? 0) > 1);
    return signature ? { ...sample, text: sample.text.slice(0, signature.end).trimEnd() } : sample;
  });
}
