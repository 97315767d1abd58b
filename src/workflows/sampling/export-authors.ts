import type { Author } from '../../connectors/exports/export.js';
import type { OpenedExports, RejectedFile } from '../../connectors/exports/open-exports.js';
import type { Service } from '../../core/messages/sample.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { sum } from '../../core/statistics.js';
import { LEAST_SAMPLES } from '../../core/voice/voice-profile.js';
import { sentDate } from '../calendar.js';

/** Someone who could be the user. */
export interface Candidate extends Omit<Author, 'sentTimes' | 'isLikelyOwner'> {
  messages: number;
  inWindow: number;
  newest: number;
  isSuggested: boolean;
}

export interface SurveyedExport {
  label: string;
  service: Service;
  /** The suggested first, and then the most active. */
  candidates: Candidate[];
}

/** Plain data, so that it can leave the worker. */
export interface ExportSurvey {
  exports: SurveyedExport[];
  rejected: RejectedFile[];
}

const fold = (name: string): string =>
  name.normalize('NFC').replace(/\s+/g, ' ').trim().replace(/^@/, '').toLowerCase();

function namesOf({ id, name, aliases }: Candidate | Author): string[] {
  return [id, name, ...aliases].filter(Boolean).map(fold);
}

export function surveyExports({ exports, rejected }: OpenedExports, since: number): ExportSurvey {
  const owners = exports.flatMap(({ authors }) => authors.filter((author) => author.isLikelyOwner));
  const ownerNames = new Set(owners.flatMap(namesOf));
  const surveyed = exports.map(({ label, service, authors }) => {
    // A Slack export has no owner: look for the owner of a mailbox that came with it, or else take the most active.
    const isOwner = (author: Author): boolean =>
      service === 'email' ? author.isLikelyOwner : namesOf(author).some((name) => ownerNames.has(name));
    const candidates = authors.map((author) => ({
      id: author.id,
      name: author.name,
      aliases: author.aliases,
      messages: author.sentTimes.length,
      inWindow: author.sentTimes.filter((time) => time >= since).length,
      newest: author.sentTimes.reduce((latest, time) => Math.max(latest, time), 0),
      isSuggested: isOwner(author),
    }));
    candidates.sort((a, b) => Number(b.isSuggested) - Number(a.isSuggested) || b.messages - a.messages);
    if (candidates[0]) candidates[0].isSuggested = true;
    return { label, service, candidates };
  });
  return { exports: surveyed, rejected };
}

/** @throws UserError naming each file's fault, if there is nothing to learn from. */
export function assertUsable({ exports, rejected }: ExportSurvey): void {
  if (exports.length > 0) return;
  const causes = rejected.map(({ label, cause }) => `${label}: ${cause}`);
  throw new UserError(causes.join(' ') || 'There is no mail and no Slack export in what you chose.');
}

/** The candidates that an address, a Slack id, a handle or a full name stands for. */
export function candidatesNamed(candidates: Candidate[], who: string): Candidate[] {
  return candidates.filter((candidate) => namesOf(candidate).includes(fold(who)));
}

export function matchesSearch(candidate: Candidate, search: string): boolean {
  return namesOf(candidate).some((name) => name.includes(fold(search)));
}

/** "Mara Lindqvist (mara@example.org)", or the Slack handle in place of the address. */
export function describeCandidate({ id, name, aliases }: Candidate, service: Service): string {
  const handle = service === 'email' ? id : aliases[0];
  return name && handle && name !== handle ? `${name} (${handle})` : name || id;
}

export interface WindowShortfall {
  message: string;
  /** Whether the window holds too few messages to learn from at all. */
  isTooFew: boolean;
}

/** Says so if the window holds too few of these authors' messages, or leaves out most of them while the sample has room. */
export function windowShortfall(
  authors: Candidate[],
  { days, sampleSize }: { days: number; sampleSize: number },
): WindowShortfall | undefined {
  const inWindow = sum(authors.map((author) => author.inWindow));
  const all = sum(authors.map((author) => author.messages));
  if (inWindow === all) return undefined;
  const window = `the last ${counted(days, 'day')}`;
  if (inWindow >= LEAST_SAMPLES) {
    const message = `Only ${inWindow} of your ${counted(all, 'message')} are from ${window}; the rest are left out.`;
    return inWindow < Math.min(all / 2, sampleSize) ? { message, isTooFew: false } : undefined;
  }
  const newest = sentDate(Math.max(...authors.map((author) => author.newest)));
  const found = inWindow === 0 ? 'nothing' : `only ${counted(inWindow, 'message')}`;
  return { message: `You sent ${found} in ${window}; the newest message is from ${newest}.`, isTooFew: true };
}
