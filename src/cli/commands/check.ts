import { checkReport } from '../../workflows/agent/check-report.js';
import { prepareCheck } from '../../workflows/agent/check.js';
import { parseArguments, UsageError, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { locate, readNote, readStandardInput, STANDARD_INPUT } from '../notes.js';
import { agentPorts, OCCASION_HELP, OCCASION_OPTIONS, occasionFrom } from '../occasion.js';
import { Terminal } from '../terminal.js';

const OPTIONS = { ...OCCASION_OPTIONS, strict: { type: 'boolean', default: false } } as const;

export const check: Command = {
  summary: 'check whether a draft could be yours, and repair it',
  help: `Usage: idiolect check FILE|- [options]

Prints the verdict and the repaired draft. It writes nothing. With -, it reads standard input.

${OCCASION_HELP}
  --strict           exit with 1 if the draft does not pass`,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const [given, ...others] = positionals;
    if (given === undefined || others.length > 0)
      throw new UsageError('Name one file, or - for standard input.');
    const vault = await DiskVault.open(values.vault);
    const occasion = await occasionFrom(values, vault);
    const draft =
      given === STANDARD_INPUT
        ? await readStandardInput()
        : await readNote((await locate(given, vault)).path);
    const job = await prepareCheck(await agentPorts(vault), draft, occasion);
    const result = (await import('../../workflows/agent/run-check.js')).runCheck(job);
    const terminal = new Terminal(values);
    terminal.say(checkReport(result));
    terminal.result(result);
    if (values.strict && !result.passes) process.exitCode = 1;
  },
};
