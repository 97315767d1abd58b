// The facts of a run in words, for the plugin and the command line alike.
import { SKIP_REASONS, type Sample, type SkipReason } from '../../core/messages/sample.js';
import { counted, listed } from '../../core/text/words.js';
import { LEAST_TO_SET_APART } from '../../core/voice/bullets/distinctions.js';
import type { Buckets } from '../../core/voice/learn-voice.js';
import { hasSixthHeading } from '../../core/voice/section/read-section.js';
import { BUCKET_NAMES, BUCKETS, LEAST_SAMPLES, type Bucket } from '../../core/voice/voice-profile.js';
import { sentDate } from '../calendar.js';
import { cleanUpRemark } from '../fingerprint/clean-up.js';
import type { CountRow, SourceSample } from '../sampling/source-sample.js';
import { isUsable, type Proposal } from './propose.js';

function dateRange(samples: Sample[]): string {
  const dates = samples
    .map(({ sentAt }) => sentAt)
    .sort((a, b) => a - b)
    .map(sentDate);
  return dates[0] === dates.at(-1) ? `Sent on ${dates[0]}.` : `Sent from ${dates[0]} to ${dates.at(-1)}.`;
}

function leftOut({ skipped }: SourceSample): string {
  const reasons = Object.keys(SKIP_REASONS) as SkipReason[];
  const counts = reasons.flatMap((reason) => {
    const [singular, plural] = SKIP_REASONS[reason];
    return skipped[reason] ? counted(skipped[reason], singular, plural) : [];
  });
  return counts.length > 0 ? `Left out: ${counts.join(', ')}.` : '';
}

export function sourceRow(source: SourceSample): CountRow {
  const { label, samples, failure } = source;
  const tooFew = `${counted(samples.length, 'usable message')}, and it takes ${LEAST_SAMPLES}.`;
  const outcome = isUsable(source)
    ? [dateRange(samples), failure]
    : [`Skipped. ${failure ?? `It has ${tooFew}`}`];
  return {
    name: label,
    samples: samples.length,
    isSkipped: !isUsable(source),
    detail: [...outcome, leftOut(source)].filter(Boolean).join(' '),
  };
}

function bucketRow(bucket: Bucket, samples: Sample[]): CountRow {
  const isSkipped = samples.length < LEAST_SAMPLES;
  const medium = samples.filter(
    (sample) => sample.service === 'slack' && sample.audience === 'medium',
  ).length;
  const joined = medium > 0 ? `Includes ${medium} from mid-sized channels.` : '';
  const isFew = bucket === 'email' && samples.length < LEAST_TO_SET_APART;
  const tooFew = isFew ? `It takes ${LEAST_TO_SET_APART} to tell what sets your mail apart.` : '';
  const detail = isSkipped ? `Not learned this time: under ${LEAST_SAMPLES} samples.` : joined || tooFew;
  return { name: BUCKET_NAMES[bucket], samples: samples.length, isSkipped, detail };
}

export function bucketRows(buckets: Buckets): CountRow[] {
  const rows = BUCKETS.map((bucket) => bucketRow(bucket, buckets[bucket]));
  const samples = buckets.slackMedium.length;
  const medium = {
    name: BUCKET_NAMES.slackMedium,
    samples,
    isSkipped: false,
    detail: 'Counted only for em-dashes and what you never say.',
  };
  return samples > 0 ? [...rows, medium] : rows;
}

export function fingerprintRows({ fingerprints }: Proposal): CountRow[] {
  return fingerprints.map(({ row }) => row);
}

/** What the user should know before they confirm, apart from the bullets they edited. */
export function remarksOn({ targetFile, target, section, note, cleanUp }: Proposal): string[] {
  const remarks = cleanUp.length > 0 ? [cleanUpRemark(cleanUp)] : [];
  if (target === undefined) remarks.push(`${targetFile} does not exist. Applying creates it.`);
  else if (!section) {
    const unnumbered = hasSixthHeading(target) ? ', without a number, since it has another section 6' : '';
    remarks.push(`${targetFile} has no section for writing guidance. Applying adds one${unnumbered}.`);
  }
  const corrected = Object.keys(note?.corrections ?? {});
  if (corrected.length > 0)
    remarks.push(`Your values in the voice profile note are used for ${listed(corrected)}.`);
  return remarks;
}

export function keptForGood({ profileNote }: Proposal): string {
  return `Wording of yours that is replaced stays in ${profileNote}, under “Your earlier wording”.`;
}

/** Why a run has nothing to propose. Sources that could not be read say nothing about how much the user has written. */
export function nothingLearned(sources: SourceSample[]): { title: string; cause: string } {
  if (sources.some(({ remedy }) => remedy === 'reconnect')) {
    return {
      title: 'An account needs connecting',
      cause: 'Nothing was learned: Idiolect has no access to an account.',
    };
  }
  if (sources.every(({ failure, samples }) => failure && samples.length === 0)) {
    return { title: 'Nothing could be read', cause: 'Nothing was learned: no message could be read.' };
  }
  return {
    title: 'Too little to learn from',
    cause: `Nothing was learned: email and each Slack audience need ${LEAST_SAMPLES} usable messages.`,
  };
}
