import { briefFor } from '../../workflows/agent/brief.js';
import { parseArguments, type Command } from '../command.js';
import { contextFrom } from '../context-option.js';
import { DiskVault } from '../disk-vault.js';
import { agentPorts, OCCASION_HELP, OCCASION_OPTIONS } from '../occasion.js';
import { Terminal } from '../terminal.js';

export const brief: Command = {
  summary: 'say how to write a message or a note in your voice',
  help: `Usage: idiolect brief [options]

${OCCASION_HELP}`,
  async run(args) {
    const { values } = parseArguments({ args, options: OCCASION_OPTIONS });
    const occasion = { context: contextFrom(values.context), to: values.to };
    const result = await briefFor(await agentPorts(await DiskVault.open(values.vault)), occasion);
    const terminal = new Terminal(values);
    terminal.say(result.text);
    terminal.result(result);
  },
};
