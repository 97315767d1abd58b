import { openExports } from '../../connectors/exports/open-exports.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { BULLET_IDS, LABELS, type Bullets } from '../../core/voice/section/format.js';
import { bulletTexts, sectionText } from '../../core/voice/section/read-section.js';
import { namesSkill } from '../../core/voice/section/skill-pointer.js';
import { diffSection } from '../../core/voice/section/section-diff.js';
import { daysBefore, localDate } from '../../workflows/calendar.js';
import { measureMessages } from '../../workflows/fingerprint/measure-messages.js';
import { applyProposal } from '../../workflows/learn/apply.js';
import { measureVoice } from '../../workflows/learn/measure-voice.js';
import {
  keepingEdits,
  propose,
  proposedTarget,
  readVaultState,
  withFingerprints,
  type Proposal,
} from '../../workflows/learn/propose.js';
import {
  bucketRows,
  fingerprintRows,
  keptForGood,
  nothingLearned,
  remarksOn,
  sourceRow,
} from '../../workflows/learn/report.js';
import type { CountRow } from '../../workflows/sampling/source-sample.js';
import { newTargetProblem } from '../../workflows/places/typed-paths.js';
import { assertUsable, surveyExports } from '../../workflows/sampling/export-authors.js';
import { sampleExports } from '../../workflows/sampling/sample-exports.js';
import { SAMPLE_SIZE, tidyPath, wholeNumberProblem, type Settings } from '../../workflows/settings.js';
import { fingerprintFolder, fingerprintNames } from '../../workflows/stored/fingerprint-note.js';
import { profileOf } from '../../workflows/stored/voice-properties.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { exportFilesAt } from '../disk-exports.js';
import { DiskVault } from '../disk-vault.js';
import { Terminal } from '../terminal.js';
import { diskLogFiles } from '../vault-history.js';
import { chooseAuthors } from './choose-authors.js';

const OPTIONS = {
  ...COMMON_OPTIONS,
  me: { type: 'string', multiple: true },
  sample: { type: 'string' },
  days: { type: 'string' },
  target: { type: 'string' },
  'replace-edited': { type: 'boolean', default: false },
} as const;

const HELP = `Usage: idiolect learn SOURCE... --me WHO [options]

A SOURCE is an .mbox, .eml or .emlx file, a Maildir, a Slack export, or a folder or zip of them.

  --me WHO           your address, or your Slack name; repeat it for each
  --sample N         messages per source, ${SAMPLE_SIZE.least} to ${SAMPLE_SIZE.most} (default: the plugin's setting)
  --days N|all       how far back to look (default: the plugin's setting)
  --target FILE      the file that holds section 6 (default: the plugin's setting)
  --replace-edited   also replace bullets that you wrote (the voice profile note keeps them)`;

const ignoreProgress = (): void => {};

function wholeNumber(flag: string, value: string): number {
  if (!/^\d+$/.test(value) || Number(value) < 1) {
    throw new UsageError(
      `--${flag} takes a whole number above 0${flag === 'days' ? ', or "all"' : ''}, not "${value}".`,
    );
  }
  return Number(value);
}

async function withFlags(
  vault: DiskVault,
  flags: { sample?: string; days?: string; target?: string },
): Promise<Settings> {
  const { sample, days, target } = flags;
  const settings = await vault.settings();
  const sampleProblem =
    sample !== undefined && wholeNumberProblem(wholeNumber('sample', sample), SAMPLE_SIZE);
  if (sampleProblem) throw new UsageError(`--sample: ${sampleProblem}`);
  const problem = target !== undefined && (await newTargetProblem(target, settings.profileFolder, vault));
  if (problem) throw new UsageError(`--target: ${problem}`);
  return {
    ...settings,
    ...(sample !== undefined && { sampleSize: Number(sample) }),
    ...(days !== undefined && { windowDays: days === 'all' ? Infinity : wholeNumber('days', days) }),
    ...(target !== undefined && { targetFile: tidyPath(target) }),
  };
}

function formatRows(heading: string, rows: CountRow[]): string[] {
  const width = Math.max(...rows.map(({ name }) => name.length));
  const format = ({ name, samples, detail }: CountRow): string =>
    `  ${name.padEnd(width)}  ${String(samples).padStart(4)}  ${detail}`.trimEnd();
  return ['', heading, ...rows.map(format)];
}

/** Names each bullet of the user's that the run bears on, and what becomes of it. */
function wordingRemarks(proposal: Proposal, bullets: Bullets): string[] {
  const inFile = bulletTexts(proposal.section);
  const remarks = proposal.edited.flatMap((id) => [
    id in bullets
      ? `Your wording of "${LABELS[id]}" is replaced.`
      : `You edited "${LABELS[id]}", so it stays. --replace-edited replaces it.`,
    `  ${inFile[id] || '(deleted)'}`,
  ]);
  return remarks.length > 0 ? [...remarks, keptForGood(proposal)] : [];
}

function showProposal(proposal: Proposal, bullets: Bullets, terminal: Terminal): void {
  terminal.showDiff(diffSection(proposal.target ?? '', proposedTarget(proposal, bullets)));
  const examples = Object.values(proposal.note?.examples ?? {}).flat().length;
  terminal.say(
    ...formatRows('Samples by source', proposal.sources.map(sourceRow)),
    ...formatRows('Samples by bucket', bucketRows(proposal.buckets)),
    ...formatRows('Fingerprints', fingerprintRows(proposal)),
    '',
    ...remarksOn(proposal),
    ...(examples > 0 ? [`The voice profile note keeps your ${counted(examples, 'example')}.`] : []),
    ...wordingRemarks(proposal, bullets),
  );
}

/** Asks until the user applies or cancels, and gives the bullets to apply. */
async function confirm(
  proposal: Proposal,
  proposed: Bullets,
  terminal: Terminal,
): Promise<Bullets | undefined> {
  let bullets = proposed;
  for (;;) {
    const answer = await terminal.ask('Apply (y), let me adjust (e) or cancel (N)? ');
    if (!/^e/i.test(answer)) return /^y(?:es)?$/i.test(answer) ? bullets : undefined;
    terminal.say('Empty a bullet to leave it as it is in the file.');
    const adjusted: [string, string][] = [];
    for (const id of BULLET_IDS) {
      const text = bullets[id];
      if (text !== undefined) adjusted.push([id, await terminal.ask(`${LABELS[id]}: `, text)]);
    }
    bullets = Object.fromEntries(adjusted.filter(([, text]) => text));
    showProposal(proposal, bullets, terminal);
  }
}

export const learn: Command = {
  summary: 'learn your style from exported mail and Slack messages',
  help: HELP,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    if (positionals.length === 0) throw new UsageError('Name at least one export to learn from.');
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const settings = await withFlags(vault, values);
    const state = await readVaultState(vault, settings);

    const { windowDays: days, sampleSize } = settings;
    const since = daysBefore(Date.now(), days);
    const opened = await openExports(await exportFilesAt(positionals), ignoreProgress);
    const survey = surveyExports(opened, since);
    assertUsable(survey);
    const { choices, remarks } = await chooseAuthors(
      survey.exports,
      { me: values.me ?? [], since, days, sampleSize },
      terminal,
    );
    const sources = await sampleExports(opened, { choices, sampleSize }, ignoreProgress);

    const today = localDate(Date.now());
    const learned = propose(state, sources, today, measureVoice(sources, today));
    if (!learned) {
      const causes = sources.map(sourceRow).map(({ name, detail }) => `${name}: ${detail}`);
      throw new UserError([nothingLearned(sources).cause, ...causes, ...remarks].join(' '));
    }
    const channels = measureMessages(learned.buckets, learned.run.date);
    const notes = await diskLogFiles(vault.root).notesIn(fingerprintFolder(settings.profileFolder));
    const names = fingerprintNames(notes, settings.profileFolder);
    const proposal = await withFingerprints(vault, settings, learned, channels, names);
    let bullets = values['replace-edited'] ? { ...proposal.bullets } : keepingEdits(proposal);
    showProposal(proposal, bullets, terminal);
    if (remarks.length > 0) terminal.say(...remarks);

    const applied = await terminal.mayWrite(async () => {
      const confirmed = await confirm(proposal, bullets, terminal);
      bullets = confirmed ?? bullets;
      return confirmed !== undefined;
    });
    const { changedSection = false } = applied ? await applyProposal(vault, proposal, bullets) : {};
    if (applied) {
      const outcome = changedSection ? 'Updated section 6 of' : 'Section 6 was already up to date in';
      terminal.say(
        `${outcome} ${proposal.targetFile}`,
        `Voice profile: ${proposal.profileNote}`,
        proposal.footer,
      );
      if (!namesSkill(proposal.target ?? ''))
        terminal.say('To have your agent check its drafts, run: idiolect install --agent');
    }
    terminal.result({
      applied,
      changed: changedSection,
      target: proposal.targetFile,
      profileNote: proposal.profileNote,
      section: sectionText(proposedTarget(proposal, bullets)),
      footer: proposal.footer,
      edited: proposal.edited,
      remarks: [...remarksOn(proposal), ...wordingRemarks(proposal, bullets), ...remarks],
      notLearned: proposal.run.notLearned,
      sources: sources.map((source) => ({ ...sourceRow(source), leftOut: source.skipped })),
      buckets: bucketRows(proposal.buckets),
      fingerprints: fingerprintRows(proposal),
      cleanUp: proposal.cleanUp,
      profile: profileOf(proposal.run.measured),
    });
  },
};
