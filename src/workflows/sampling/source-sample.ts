import type { Mail } from '../../core/messages/mail.js';
import { sampleMail } from '../../core/messages/mail-sample.js';
import type { Sample, Service, SkipReason } from '../../core/messages/sample.js';
import type { SlackMessage } from '../../core/messages/slack-message.js';
import { sampleSlack } from '../../core/messages/slack-sample.js';

/** What one account or export gave. */
export interface SourceSample {
  label: string;
  /** Missing for a file that could not be recognized. */
  service?: Service;
  samples: Sample[];
  skipped: Partial<Record<SkipReason, number>>;
  /** Why it gave nothing, or stopped early. */
  failure?: string;
  /** Set if the user can mend the failure by connecting the account. */
  remedy?: 'connect' | 'reconnect';
  /** Whom to connect to for that. */
  providerId?: string;
}

export function emptySample(label: string, service?: Service): SourceSample {
  return { label, service, samples: [], skipped: {} };
}

export function messagesSeen({ samples, skipped }: SourceSample): number {
  return Object.values(skipped).reduce((total, count) => total + count, samples.length);
}

function toSample(message: Mail | SlackMessage | SkipReason): Sample | SkipReason {
  if (typeof message === 'string') return message;
  return 'conversation' in message ? sampleSlack(message) : sampleMail(message);
}

/** Adds the user's words from a message to the source's samples, or counts why not. */
export function takeMessage(
  source: SourceSample,
  message: Mail | SlackMessage | SkipReason,
  isDuplicate: (sample: Sample) => boolean,
): void {
  const sample = toSample(message);
  if (typeof sample !== 'string' && !isDuplicate(sample)) {
    source.samples.push(sample);
    return;
  }
  const reason = typeof sample === 'string' ? sample : 'duplicate';
  source.skipped[reason] = (source.skipped[reason] ?? 0) + 1;
}

/** A line in a report of what was sampled. */
export interface CountRow {
  name: string;
  samples: number;
  isSkipped: boolean;
  /** Whole sentences, or ''. */
  detail: string;
}
