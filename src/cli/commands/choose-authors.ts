import { counted, listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { LEAST_SAMPLES } from '../../core/voice/voice-profile.js';
import {
  candidatesNamed,
  describeCandidate,
  windowShortfall,
  type Candidate,
  type SurveyedExport,
} from '../../workflows/sampling/export-authors.js';
import type { ExportSampling } from '../../workflows/sampling/sample-exports.js';
import { UsageError } from '../command.js';
import type { Terminal } from '../terminal.js';

const AUTHORS_SHOWN = 3;

function suggestions(exports: SurveyedExport[]): string {
  const described = exports.flatMap(({ candidates, service }) =>
    candidates
      .slice(0, AUTHORS_SHOWN)
      .map(
        (candidate) =>
          `${describeCandidate(candidate, service)} with ${counted(candidate.messages, 'message')}`,
      ),
  );
  return `The likeliest: ${described.join('; ')}.`;
}

function namedIn({ label, service, candidates }: SurveyedExport, who: string): Candidate[] {
  const named = candidatesNamed(candidates, who);
  // One person has several addresses, but only one account in a workspace.
  if (service === 'slack' && named.length > 1) {
    const ids = named.map((candidate) => candidate.id);
    throw new UserError(`"${who}" fits more than one person in ${label}. Give --me ${listed(ids, 'or')}.`);
  }
  return named;
}

async function identify(exports: SurveyedExport[], me: string[], terminal: Terminal): Promise<Candidate[][]> {
  const unknown = me.find((who) => exports.every((surveyed) => namedIn(surveyed, who).length === 0));
  const chosen = exports.map((surveyed) => [...new Set(me.flatMap((who) => namedIn(surveyed, who)))]);
  if (chosen.flat().length > 0) {
    if (unknown !== undefined) terminal.say(`No message here is from "${unknown}".`);
    return chosen;
  }
  if (unknown !== undefined)
    throw new UserError(`No message here is from "${unknown}". ${suggestions(exports)}`);

  const suggested = exports.map(({ candidates }) => candidates.filter((candidate) => candidate.isSuggested));
  const names = exports.flatMap(({ service }, index) =>
    (suggested[index] ?? []).map((candidate) => describeCandidate(candidate, service)),
  );
  if (await terminal.agrees(`Are you ${listed(names)}?`)) return suggested;
  throw new UsageError(`Say who you are with --me. ${suggestions(exports)}`);
}

/** Who the user is in each export, and whether its window is lifted because it holds too little. `remarks` say what a window leaves out. */
export async function chooseAuthors(
  exports: SurveyedExport[],
  { me, since, ...window }: { me: string[]; since: number; days: number; sampleSize: number },
  terminal: Terminal,
): Promise<{ choices: ExportSampling['choices']; remarks: string[] }> {
  const choices: ExportSampling['choices'] = [];
  const remarks: string[] = [];
  let hasEnough = false;
  for (const [index, authors] of (await identify(exports, me, terminal)).entries()) {
    const shortfall = windowShortfall(authors, window);
    const message = `${exports[index]?.label}: ${shortfall?.message}`;
    const isLifted = shortfall && (await terminal.agrees(`${message} Use the most recent messages instead?`));
    const isTooFew = shortfall?.isTooFew && !isLifted;
    const offer = isTooFew ? `It takes ${LEAST_SAMPLES}; add` : 'Add';
    if (shortfall && !isLifted)
      remarks.push(`${message} ${offer} --days all to use the most recent messages.`);
    hasEnough ||= !isTooFew && authors.length > 0;
    choices.push({ authorIds: authors.map(({ id }) => id), since: isLifted ? 0 : since });
  }
  if (!hasEnough && remarks.length > 0) throw new UserError(remarks.join(' '));
  return { choices, remarks };
}
