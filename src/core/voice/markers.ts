import { partsOfMails } from '../messages/mail-parts.js';
import {
  TOKENS,
  withoutTokens,
  type MailSample,
  type Sample,
  type SlackFormat,
  type SlackSample,
} from '../messages/sample.js';
import { countWords } from '../text/words.js';
import { topClusters } from './clusters.js';
import * as habits from '../messages/markers.js';
import { median, percent, percentile, percentWhere, sum } from '../statistics.js';
import type { EmailMarkers, EmDashes, Markers, SlackMarkers } from './voice-profile.js';

const LEAST_VERDICTS = 3;
const LEAST_CONTRACTIBLE_PHRASES = 10;

function percentOfVerdicts(verdicts: (boolean | undefined)[]): number | undefined {
  const given = verdicts.filter((verdict) => verdict !== undefined);
  return given.length < LEAST_VERDICTS ? undefined : percentWhere(given, Boolean);
}

function contractionPercent(texts: string[]): number | undefined {
  const counts = texts.map(habits.countContractions);
  const contracted = sum(counts.map((count) => count.contracted));
  const phrases = contracted + sum(counts.map((count) => count.spelledOut));
  return phrases < LEAST_CONTRACTIBLE_PHRASES ? undefined : percent(contracted, phrases);
}

export function measureEmDashes(samples: Sample[]): EmDashes {
  const dashes = sum(samples.map(({ text }) => habits.countEmDashes(text)));
  return { samples: samples.length, emDashesPer100: Math.round((10_000 * dashes) / samples.length) / 100 };
}

/** `bodies` are the texts without greeting and sign-off, which end as they do by custom. */
function measure(samples: Sample[], bodies: string[], today: string): Markers {
  const texts = samples.map((sample) => sample.text);
  const lengths = texts.map((text) => countWords(withoutTokens(text)));
  return {
    learned: today,
    ...measureEmDashes(samples),
    medianWords: median(lengths),
    p25Words: percentile(lengths, 25),
    p75Words: percentile(lengths, 75),
    p90Words: percentile(lengths, 90),
    capitalizedPercent: percentOfVerdicts(texts.map(habits.startsWithCapital)),
    finalPunctuationPercent: percentOfVerdicts(bodies.map(habits.endsWithPunctuation)),
    doubleHyphenPercent: percentWhere(texts, habits.hasDoubleHyphen),
    exclamationPercent: percentWhere(texts, habits.hasExclamation),
    emojiPercent: percentWhere(texts, (text) => text.includes(TOKENS.emoji)),
    linkPercent: percentWhere(texts, (text) => text.includes(TOKENS.link)),
    contractionPercent: contractionPercent(texts),
  };
}

export function measureEmail(samples: MailSample[], today: string): EmailMarkers {
  const mails = partsOfMails(samples);
  const bodies = mails.map((mail) => mail.body);
  const formats = samples.map(({ text }) => habits.paragraphFormat(text));
  const hardWrappedPercent = percentWhere(formats, (format) => format === 'hard-wrapped');
  return {
    ...measure(samples, bodies, today),
    greetings: topClusters(mails.map((mail) => mail.greeting?.pattern)),
    signOffs: topClusters(mails.map((mail) => mail.signOff?.pattern)),
    nameOnOwnLinePercent: percentOfVerdicts(mails.map((mail) => mail.signOff?.isNameOnOwnLine)),
    unbrokenPercent: 100 - hardWrappedPercent,
    hardWrappedPercent,
    longLinePercent: percentWhere(formats, (format) => format === 'long-lines'),
    markdownPercent: percentWhere(bodies, habits.hasMarkdown),
    listPercent: percentWhere(bodies, habits.hasList),
  };
}

export function measureSlack(samples: SlackSample[], today: string): SlackMarkers {
  const using = (format: SlackFormat): number =>
    percentWhere(samples, ({ formats }) => formats.includes(format));
  const texts = samples.map((sample) => sample.text);
  return {
    ...measure(samples, texts, today),
    mediumSamples: samples.filter((sample) => sample.audience === 'medium').length,
    boldPercent: using('bold'),
    italicPercent: using('italic'),
    codePercent: using('code'),
    listPercent: using('list'),
  };
}
