import { briefFor } from '../../workflows/agent/brief.js';
import { parseArguments, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { agentPorts, OCCASION_HELP, OCCASION_OPTIONS, occasionFrom } from '../occasion.js';
import { Terminal } from '../terminal.js';

export const brief: Command = {
  summary: 'say how to write a message or a note in your voice',
  help: `Usage: idiolect brief [options]

${OCCASION_HELP}`,
  async run(args) {
    const { values } = parseArguments({ args, options: OCCASION_OPTIONS });
    const vault = await DiskVault.open(values.vault);
    const occasion = await occasionFrom(values, vault);
    const result = await briefFor(await agentPorts(vault), occasion);
    const terminal = new Terminal(values);
    terminal.say(result.text);
    terminal.result(result);
  },
};
