import { acceptanceRate } from '../../core/coach/progress/progress.js';
import { progressMarkdown } from '../../core/coach/progress/report.js';
import { recentReadability } from '../../core/coach/progress/series.js';
import { TABLE_FORMATS, TABLE_NAMES, tableText } from '../../core/coach/progress/tables.js';
import { oneLine } from '../../core/text/line-endings.js';
import { listed } from '../../core/text/words.js';
import { localDate } from '../../workflows/calendar.js';
import { planTableExport, readProgress } from '../../workflows/coach/progress.js';
import type { CoachPorts } from '../../workflows/coach/record.js';
import { describeDamage } from '../../workflows/history/history-file.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { printable, Terminal } from '../terminal.js';
import { coachPorts } from '../vault-history.js';

const OPTIONS = { ...COMMON_OPTIONS, export: { type: 'string' }, table: { type: 'string' } } as const;

function chosen<Choice extends string>(
  flag: string,
  given: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((known) => known === given);
  if (given !== undefined && !choice) throw new UsageError(`${flag} takes ${listed(choices, 'or')}.`);
  return choice;
}

async function printReport(ports: CoachPorts, terminal: Terminal): Promise<void> {
  const { figures, report } = await readProgress(ports);
  const { damaged } = await ports.history.read();
  const { sessions, words, accepted, dismissed, byPass } = figures;
  terminal.say(progressMarkdown(report).trimEnd());
  if (sessions.length === 0)
    terminal.say(
      '',
      'No review is recorded yet. Review a note in Obsidian, or run idiolect review NOTE --yes.',
    );
  terminal.result({
    reviews: sessions.length,
    words,
    gradeLevel: recentReadability(figures)?.grade ?? null,
    accepted,
    dismissed,
    acceptanceRate: acceptanceRate(figures) ?? null,
    byPass,
    report,
    damaged,
  });
}

export const progress: Command = {
  summary: 'report how your writing has changed, or export the history',
  help: `Usage: idiolect progress [options]

  --export FORMAT    write the three tables into the vault, as ${listed(TABLE_FORMATS, 'or')}
  --table NAME       print ${listed(TABLE_NAMES, 'or')} as CSV, or with --json as JSON`,
  async run(args) {
    const { values } = parseArguments({ args, options: OPTIONS });
    const format = chosen('--export', values.export, TABLE_FORMATS);
    const table = chosen('--table', values.table, TABLE_NAMES);
    if (format && table) throw new UsageError('Give --export or --table, not both.');
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const ports = await coachPorts(vault);
    const { events, damaged } = await ports.history.read();
    for (const damage of damaged) process.stderr.write(`${printable(oneLine(describeDamage(damage)))}\n`);

    if (table) {
      const lines = tableText(events, table, values.json ? 'json' : 'csv').split('\r\n');
      process.stdout.write(lines.map(printable).join('\r\n'));
    } else if (format) {
      const { profileFolder } = ports.settings();
      const plan = await planTableExport(vault, profileFolder, localDate(Date.now()), { events, format });
      terminal.say(...plan.paths);
      const written = await terminal.mayWrite(() => terminal.agrees('Write these files?'));
      if (written) await plan.write();
      terminal.result({ paths: plan.paths, written });
    } else {
      await printReport(ports, terminal);
    }
  },
};
