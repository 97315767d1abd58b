import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { locatorOf } from '../../core/text/positions.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { gatherTexts } from '../../workflows/fingerprint/gather.js';
import { auditDrift, judge } from '../../workflows/fingerprint/judge.js';
import { isFromMessages, isMine } from '../../workflows/fingerprint/names.js';
import { ownWritingTests } from '../../workflows/fingerprint/own-writing.js';
import {
  basisOfMatch,
  explanationsOf,
  mainCause,
  scaleOf,
  scaleOfAudit,
  verdictOn,
  whoIsMeant,
  whyNoVerdict,
} from '../../workflows/fingerprint/report.js';
import type { NamedFingerprint } from '../../workflows/stored/fingerprint-note.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { candidatesAt, leftOutLines, storedFingerprint } from '../fingerprints.js';
import { locate, readNote, readStandardInput, STANDARD_INPUT } from '../notes.js';
import { Terminal } from '../terminal.js';

const OPTIONS = { ...COMMON_OPTIONS, name: { type: 'string' } } as const;

function commandToMeasure(name: string): string {
  if (isFromMessages(name)) return 'idiolect learn';
  const quoted = `'${name.replaceAll("'", String.raw`'\''`)}'`;
  return `idiolect fingerprint --again${isMine(name) ? '' : ` --name ${quoted}`}`;
}

async function matchNote(
  path: string,
  { name, fingerprint }: NamedFingerprint,
  terminal: Terminal,
): Promise<void> {
  const note = await (path === STANDARD_INPUT ? readStandardInput() : readNote(path));
  const judgement = judge(fingerprint, note);
  if ('declined' in judgement) throw new UserError(judgement.declined);
  const { match } = judgement;
  const { score, words, reasons, differences } = match;
  const positionOf = locatorOf(note);
  const paragraphs = match.paragraphs.map((found) => ({
    ...found,
    line: positionOf(found.start).line,
  }));
  const verdict = verdictOn(match, name);
  terminal.say(`${Math.round(score)} of 100: ${verdict}`, basisOfMatch(words, name, fingerprint));
  const meant = whoIsMeant(name);
  if (meant) terminal.say(meant);
  for (const { heading, lines } of explanationsOf(match))
    terminal.say('', heading, ...lines.map((line) => `- ${line}`));
  if (paragraphs.length > 0) terminal.say('', 'Paragraphs least alike');
  for (const { line, excerpt } of paragraphs) terminal.say(`${path}:${line}: ${excerpt}`);
  terminal.say('', scaleOf(match, name));
  terminal.result({ path, name, score, verdict, words, reasons, differences, paragraphs });
}

async function matchFolder(
  path: string,
  { name, fingerprint }: NamedFingerprint,
  vault: DiskVault,
  terminal: Terminal,
): Promise<void> {
  const tests = await ownWritingTests(vault, await vault.settings(), !isMine(name));
  const audit = auditDrift(fingerprint, await gatherTexts(await candidatesAt([path], vault), tests));
  terminal.say(`${counted(audit.notes.length, 'note')}, least like “${name}” first`);
  for (const note of audit.notes) {
    terminal.say([String(Math.round(note.score)).padStart(3), note.path, ...mainCause(note)].join('  '));
  }
  terminal.say(...leftOutLines(audit.leftOut), '', scaleOfAudit(audit, name));
  terminal.result({ name, ...audit });
}

export const match: Command = {
  summary: 'score how much a note sounds like you, or rank a folder by drift',
  help: `Usage: idiolect match NOTE|- [options]
       idiolect match FOLDER [options]

  --name NAME        the fingerprint to hold it against (default: your own, or else the first)`,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const [given, ...others] = positionals;
    if (given === undefined || others.length > 0) throw new UsageError('Name one note or one folder.');
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const { path, isFolder } =
      given === STANDARD_INPUT ? { path: given, isFolder: false } : await locate(given, vault);
    const stored = await storedFingerprint(vault, values.name);
    if (!canScore(stored.fingerprint.signature))
      throw new UserError(`${whyNoVerdict(stored.name)} Run: ${commandToMeasure(stored.name)}`);
    await (isFolder ? matchFolder(path, stored, vault, terminal) : matchNote(path, stored, terminal));
  },
};
