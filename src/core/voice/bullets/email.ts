import { counted } from '../../text/words.js';
import type { Cluster, EmailMarkers } from '../voice-profile.js';
import { NO_PATTERN } from '../../messages/markers.js';
import { advice, type Advice } from './advice.js';
import { ownPhrases } from './phrases.js';
import * as wording from './wording.js';

const PHRASES = 10;
const LEAST_ALTERNATE_USES = 2;
const PERCENT = { most: 70, emphasis: 5 };

/** Whatever the sent mails look like: where they are wrapped, the mail program did it. */
const ONE_LINE = 'keep each paragraph on one unbroken line, with a blank line between paragraphs';

/** "sign off with `Best, Mara` (60%; otherwise `Mara` 20%, none 10%)". */
function ranking(clusters: Cluster[], samples: number, verb: string, noun: string): string | undefined {
  const [top, ...others] = clusters;
  if (!top) return undefined;
  const share = ({ percent }: Cluster): string =>
    percent === undefined ? 'chosen by the user' : `${percent}%`;
  const isUsed = ({ percent = 100 }: Cluster): boolean =>
    percent >= wording.NOTABLE && Math.round((percent * samples) / 100) >= LEAST_ALTERNATE_USES;
  const alternates = others
    .filter(isUsed)
    .map((other) => `${other.pattern === NO_PATTERN ? 'none' : `\`${other.pattern}\``} ${share(other)}`);
  const lead = top.pattern === NO_PATTERN ? `skip the ${noun}` : `${verb} \`${top.pattern}\``;
  return `${lead} (${share(top)}${alternates.length > 0 ? `; otherwise ${alternates.join(', ')}` : ''})`;
}

function frame({ greetings, signOffs, samples, nameOnOwnLinePercent }: EmailMarkers): string {
  const greeting = ranking(greetings, samples, 'open with', 'greeting');
  const signOff = ranking(signOffs, samples, 'sign off with', 'sign-off');
  const both = [greeting, signOff].filter(Boolean).join(' and ');
  const namesCloser = /`[^`]+[,.!] [^`]+`/.test(signOff ?? '');
  if (!namesCloser || nameOnOwnLinePercent === undefined) return both;
  return `${both}, with the name ${nameOnOwnLinePercent >= 50 ? 'on its own line under' : 'on the same line as'} the closer`;
}

function shape({ oneParagraphPercent, paragraphSentences, sentenceWords }: EmailMarkers): string | undefined {
  if (oneParagraphPercent === undefined) return undefined;
  const paragraphs =
    oneParagraphPercent >= 50
      ? wording.habit('keep to a single paragraph', oneParagraphPercent)
      : wording.habit('write several paragraphs', 100 - oneParagraphPercent);
  if (!paragraphSentences || !sentenceWords) return paragraphs;
  const words = counted(Math.round(sentenceWords), 'word');
  return `${paragraphs}; a typical paragraph has ${counted(paragraphSentences, 'sentence')} of about ${words}`;
}

function inserts({ pastedCodePercent = 0, linkPercent = 0, listPercent = 0 }: EmailMarkers): string {
  const shares = {
    'paste code or output': pastedCodePercent,
    'give a link': linkPercent,
    'use a list': listPercent,
  };
  return Object.entries(shares)
    .filter(([, share]) => share >= wording.NOTABLE)
    .map(([action, share]) => wording.habit(action, share))
    .join('; ');
}

function markdown({ markdownPercent }: EmailMarkers): string | false {
  if (markdownPercent === undefined) return false;
  if (markdownPercent >= PERCENT.emphasis)
    return wording.habit('stress words with `*Markdown*`', markdownPercent);
  return markdownPercent === 0 && 'use no Markdown emphasis or headings';
}

/** For a writer with no em-dashes, their bullet says this. */
function doubleHyphens({ doubleHyphenPercent, emDashesPer100 }: EmailMarkers): string | false {
  const isHabit = emDashesPer100 > 0 && doubleHyphenPercent >= wording.NOTABLE;
  return isHabit && wording.habit('use `--` as a dash', doubleHyphenPercent);
}

export function emailAdvice(email: EmailMarkers): Advice[] {
  const { twoSpacesPercent = 0 } = email;
  const isEnough = email.samples >= wording.LEAST_FOR_OCCASIONAL;
  const patterns = [...email.greetings, ...email.signOffs].map(({ pattern }) => pattern);
  return [
    ...advice(0, wording.length(email)),
    ...advice(2, isEnough && shape(email)),
    ...advice(0, frame(email)),
    ...advice(1, wording.opening(email.openings)),
    ...advice(1, wording.asking(email.asks)),
    ...advice(1, ownPhrases(email, PHRASES, patterns)),
    ...advice(3, isEnough && inserts(email)),
    ...advice(2, isEnough && markdown(email)),
    ...advice(3, wording.capitalsAndStops(email)),
    ...advice(
      3,
      twoSpacesPercent >= PERCENT.most && `put two spaces after a sentence (${twoSpacesPercent}%)`,
    ),
    ...advice(4, doubleHyphens(email)),
    ...advice(4, wording.expressiveness(email)),
    ...advice(0, ONE_LINE),
    ...advice(0, `based on ${counted(email.samples, 'email')}`),
    ...advice(1, wording.language(email)),
  ];
}
