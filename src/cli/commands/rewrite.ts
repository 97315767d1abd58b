import type { NewEvent } from '../../core/coach/learning/events.js';
import { acceptEvents, declineEvents, reviewEvents } from '../../core/coach/learning/new-events.js';
import { TEXT_EXTENSIONS } from '../../core/text/file-name.js';
import { excerpt, choiceLabel } from '../../core/coach/report/summary.js';
import { gapLines } from '../../core/coach/report/verdict.js';
import { changesOf, rewritten, type Change } from '../../core/coach/rewrite.js';
import { locatorOf } from '../../core/text/positions.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { ReviewOutcome } from '../../workflows/coach/review.js';
import { DiskCoach } from '../coach.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { CONTEXT_HELP, CONTEXT_OPTION, contextFrom } from '../context-option.js';
import { DiskVault } from '../disk-vault.js';
import { notesAt, pathForHistory, readStandardInput, STANDARD_INPUT, vaultPath } from '../notes.js';
import { printable, Terminal } from '../terminal.js';

const OPTIONS = { ...COMMON_OPTIONS, ...CONTEXT_OPTION, style: { type: 'boolean', default: false } } as const;

const HELP = `Usage: idiolect rewrite NOTE [options]

With - as the NOTE, it reads standard input and prints only the mended text.

${CONTEXT_HELP}
  --style            also take the style fixes that keep the meaning, such as “if” for “in the event that”`;

const asJson = (changes: Change[]): object[] => changes.map(({ finding, fix }) => ({ ...finding, fix }));

/** The text alone goes to standard output, so that it can be piped on. What is left to do goes to standard error. */
function printMended(
  note: string,
  outcome: ReviewOutcome,
  terminal: Terminal,
  { json: isJson, style }: { json: boolean; style: boolean },
): void {
  if ('offBecause' in outcome) throw new UserError(`The coach is off for this text. ${outcome.offBecause}`);
  const { findings, warning } = outcome.review;
  const changes = changesOf(findings, { withStyle: style });
  const text = rewritten(note, changes);
  const mended = new Set(changes.filter(({ fix }) => fix !== undefined).map(({ finding }) => finding));
  const remaining = findings.filter((finding) => !mended.has(finding));
  if (isJson)
    return terminal.result({
      applied: false,
      path: STANDARD_INPUT,
      text,
      changes: asJson(changes),
      remaining,
      notChecked: gapLines(outcome.review),
      warning,
    });
  process.stdout.write(process.stdout.isTTY ? printable(text.replaceAll('\r\n', '\n')) : text);
  const unread = outcome.review.coverage.unchecked.otherLanguage > 0 ? gapLines(outcome.review) : [];
  const remarks = remaining.map(
    (finding) => `Not mended: “${excerpt(note, finding)}”: ${finding.message} [${finding.rule}]`,
  );
  for (const line of [warning, ...unread, ...remarks]) if (line) process.stderr.write(`${printable(line)}\n`);
}

function describer(path: string, note: string): (change: Change) => string {
  const locate = locatorOf(note);
  return ({ finding, fix }) => {
    const { line, column } = locate(finding.start);
    const fixes = (fix === undefined ? finding.fixes : [fix])
      .map((choice) => choiceLabel(finding, choice))
      .join(' | ');
    const caution = finding.caution ? ` ${finding.caution}` : '';
    return `${path}:${line}:${column}: ${excerpt(note, finding)} → ${fixes} [${finding.rule}]${caution}`;
  };
}

/** Sets each change's fix by the user's answer. */
async function askEach(
  changes: Change[],
  describe: (change: Change) => string,
  terminal: Terminal,
): Promise<void> {
  for (const change of changes) {
    const { fixes } = change.finding;
    const numbers = fixes.length > 1 ? `, or 1 to ${fixes.length}` : '';
    const answer = await terminal.ask(
      `${describe({ ...change, fix: undefined })} (${change.fix === undefined ? 'y/N' : 'Y/n'}${numbers}) `,
    );
    if (answer) change.fix = /^y/i.test(answer) ? fixes[0] : fixes[Number(answer) - 1];
    change.isDeclined = /^n/i.test(answer);
  }
}

export const rewrite: Command = {
  summary: 'apply the safe fixes to a note',
  help: HELP,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const context = contextFrom(values.context);
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    if (positionals.includes(STANDARD_INPUT)) {
      if (positionals.length > 1) throw new UsageError('Name one note to rewrite.');
      const draft = await readStandardInput();
      const coach = await DiskCoach.open(vault);
      const reviewed = await coach.review(STANDARD_INPUT, draft, { context, mode: 'full' });
      return printMended(draft, reviewed, terminal, values);
    }
    const [path, ...others] = (await Promise.all(positionals.map((given) => notesAt(given, vault)))).flat();
    if (!path || others.length > 0) throw new UsageError('Name one note to rewrite.');
    if (!TEXT_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`)))
      throw new UserError(`${path} is not a Markdown or text file, so it was not rewritten.`);
    const note = (await vault.read(vaultPath(path, vault))) ?? '';
    const coach = await DiskCoach.open(vault);
    const outcome = await coach.review(path, note, { context, mode: 'full' });
    if ('offBecause' in outcome) throw new UserError(`The coach is off for ${path}. ${outcome.offBecause}`);
    const { findings, aims, warning } = outcome.review;
    const notChecked = gapLines(outcome.review);
    for (const remark of [warning, ...notChecked]) if (remark) terminal.say(`${path}: ${remark}`, '');

    const changes = changesOf(findings, { withStyle: values.style });
    const describe = describer(path, note);
    const chosen = (): Change[] => changes.filter(({ fix }) => fix !== undefined);
    const open = changes.filter(({ fix }) => fix === undefined);
    terminal.say(
      rewritten(note, changes).trimEnd(),
      '',
      `${counted(chosen().length, values.style ? 'change' : 'safe change')}:`,
      ...chosen().map(describe),
    );
    if (open.length > 0)
      terminal.say('', 'Yours to choose, since they could shift the meaning:', ...open.map(describe));

    const confirm = async (): Promise<boolean> => {
      const answer = await terminal.ask(
        `Apply ${values.style ? 'those' : 'the safe'} changes (y), choose each (e) or cancel (N)? `,
      );
      if (/^e/i.test(answer)) await askEach(changes, describe, terminal);
      return /^[ye]/i.test(answer);
    };
    const applied = changes.length > 0 && (await terminal.mayWrite(confirm));
    if (applied) {
      await vault.update(vaultPath(path, vault), (current) => {
        if (current !== note)
          throw new UserError(`${path} has changed since it was read, so nothing was written.`);
        return rewritten(note, changes);
      });
      terminal.say(`Applied ${counted(chosen().length, 'change')} to ${path}.`);
      const decisions = (review?: string): NewEvent[] => {
        const occasion = { path: vaultPath(path, vault), context: aims.context, review };
        return [...acceptEvents(changes, occasion), ...declineEvents(note, changes, occasion)];
      };
      await coach.record(reviewEvents(outcome.review, 'rewrite', pathForHistory(path, vault)), decisions);
    }
    terminal.result({
      applied,
      path,
      text: rewritten(note, changes),
      changes: asJson(changes),
      notChecked,
      warning,
    });
  },
};
