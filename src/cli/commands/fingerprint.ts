import { basename, resolve } from 'node:path';
import { compareFingerprints } from '../../core/fingerprint/compare.js';
import { FIGURES, shownFigure } from '../../core/fingerprint/figures.js';
import { specJson } from '../../core/fingerprint/spec-json.js';
import { partsOf } from '../../core/related/note-parts.js';
import { counted, listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { localDate } from '../../workflows/calendar.js';
import { gatherTexts, hasTag, type Candidate } from '../../workflows/fingerprint/gather.js';
import { groupLeftOut } from '../../workflows/fingerprint/left-out.js';
import { measureTexts } from '../../workflows/fingerprint/measure-texts.js';
import { knownSpelling } from '../../workflows/fingerprint/names.js';
import { planFingerprint } from '../../workflows/fingerprint/plan.js';
import { sizeOf } from '../../workflows/fingerprint/report.js';
import { LARGEST_NOTE } from '../../workflows/notes/scope.js';
import {
  fingerprintNameProblem,
  MY_FINGERPRINT,
  saveFingerprint,
} from '../../workflows/stored/fingerprint-note.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { candidatesAt, leftOutLines, storedFingerprint, storedNames, storedOrigin } from '../fingerprints.js';
import { vaultPath } from '../notes.js';
import { Terminal } from '../terminal.js';
import { tagName } from '../../core/note/tags.js';

const OPTIONS = {
  ...COMMON_OPTIONS,
  name: { type: 'string', default: MY_FINGERPRINT },
  tag: { type: 'string' },
  'not-mine': { type: 'boolean', default: false },
  again: { type: 'boolean', default: false },
  private: { type: 'boolean', default: false },
  compare: { type: 'boolean', default: false },
} as const;

const HELP = `Usage: idiolect fingerprint PATH... [options]
       idiolect fingerprint --compare NAME NAME

A PATH is a note, a text file or a folder of them.

  --name NAME        what to call the fingerprint (default: ${MY_FINGERPRINT})
  --tag TAG          take only notes with this tag, from the whole vault if no PATH is given
  --not-mine         someone else wrote these, so keep sources, clippings and excluded folders
  --again            measure a stored fingerprint again, from the folder, notes or tag that it names
  --private          take private notes too, whose frequent words and phrases are then stored
  --compare          show two stored fingerprints side by side`;

const MOST_PATHS_NAMED = 3;
const WIDTH = { label: Math.max(...FIGURES.map(({ label }) => label.length)), value: 14 };

async function withTag(candidates: Candidate[], tag: string): Promise<Candidate[]> {
  const tagged: Candidate[] = [];
  for (const candidate of candidates.filter(({ size }) => size <= LARGEST_NOTE)) {
    if (hasTag(partsOf(candidate.path, await candidate.read().catch(() => '')).tags, tag))
      tagged.push(candidate);
  }
  return tagged;
}

/** It goes into the note, so it holds no path of this computer. */
function sourceLabel(paths: string[], tag: string | undefined, vault: DiskVault): string {
  if (tag !== undefined) return `notes tagged ${tagName(tag)}`;
  if (paths.some((path) => vaultPath(path, vault) === '')) return 'the whole vault';
  if (paths.length > MOST_PATHS_NAMED) return `${paths.length} chosen files and folders`;
  return listed(paths.map((path) => basename(resolve(path))));
}

async function compare(names: string[], vault: DiskVault, terminal: Terminal): Promise<void> {
  const [first, second] =
    names.length === 2 ? await Promise.all(names.map((name) => storedFingerprint(vault, name))) : [];
  if (!first || !second) throw new UsageError('--compare takes the names of two fingerprints.');
  const rows = compareFingerprints(first.fingerprint, second.fingerprint);
  for (const { label, left, right, differs } of [
    { label: '', left: first.name, right: second.name, differs: false },
    ...rows,
  ]) {
    terminal.say(
      `${differs ? '≠' : ' '} ${label.padEnd(WIDTH.label)}  ${left.padEnd(WIDTH.value)} | ${right}`,
    );
  }
  terminal.result({ left: first.name, right: second.name, rows });
}

export const fingerprint: Command = {
  summary: 'measure the style of notes or text files, or compare two fingerprints',
  help: HELP,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    if (values.compare) return compare(positionals, vault, terminal);
    const hasSource = positionals.length > 0 || Boolean(values.tag);
    if (hasSource === values.again)
      throw new UsageError('Name some notes, text files or folders, or give --tag. Or give --again instead.');
    const problem = fingerprintNameProblem(values.name);
    if (problem) throw new UsageError(`--name: ${problem}`);

    const settings = await vault.settings();
    const name = knownSpelling(values.name, await storedNames(vault, settings.profileFolder));
    const given = { paths: positionals, tag: values.tag, isSomeoneElses: false };
    const { paths, tag, isSomeoneElses } = values.again ? await storedOrigin(vault, name) : given;
    const plan = await planFingerprint(vault, settings, {
      name,
      takesPrivate: values.private,
      isSomeoneElses: isSomeoneElses || values['not-mine'],
    });
    const found = await candidatesAt(paths.length > 0 ? paths : [vault.root], vault);
    const candidates = tag === undefined ? found : await withTag(found, tag);
    if (candidates.length === 0)
      throw new UserError(
        tag === undefined ? 'There is no note or text file there.' : `No note has the tag ${tag}.`,
      );
    const measured = measureTexts(await gatherTexts(candidates, plan.tests), new Date().toISOString());
    const { sampled, leftOut } = measured;
    if ('shortfall' in measured) {
      const causes = groupLeftOut(leftOut).map(({ label, paths }) => `${label} (${paths.length})`);
      throw new UserError(measured.shortfall + (causes.length > 0 ? ` Left out: ${causes.join('; ')}.` : ''));
    }

    const made = {
      name,
      fingerprint: measured.fingerprint,
      today: localDate(Date.now()),
      source: sourceLabel(paths, tag, vault),
    };
    terminal.say(
      `${name}: ${sizeOf(made.fingerprint)}, from ${counted(sampled.length, 'text')}`,
      ...FIGURES.map(
        (figure) => `  ${figure.label.padEnd(WIDTH.label)}  ${shownFigure(figure, made.fingerprint)}`,
      ),
      ...leftOutLines(leftOut),
      '',
      plan.effect,
    );
    const applied = await terminal.mayWrite(() => terminal.agrees('Save it?'));
    if (applied) {
      await saveFingerprint(vault, settings, made);
      terminal.say(`Saved ${plan.path}`);
    }
    const { path, jsonPath } = plan;
    terminal.result({
      applied,
      name,
      path,
      jsonPath,
      fingerprint: specJson(made.fingerprint),
      sampled,
      leftOut,
    });
  },
};
