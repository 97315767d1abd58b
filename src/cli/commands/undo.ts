import { applyUndo, proposeUndo } from '../../workflows/learn/undo.js';
import { COMMON_OPTIONS, parseArguments, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { Terminal } from '../terminal.js';

export const undo: Command = {
  summary: 'take back the last change to section 6',
  help: 'Usage: idiolect undo [options]\n',
  async run(args) {
    const { values } = parseArguments({ args, options: COMMON_OPTIONS });
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const proposal = await proposeUndo(vault, await vault.settings());
    const { change, diff, remarks } = proposal;

    terminal.showDiff(diff);
    terminal.say('', ...remarks);
    const applied = await terminal.mayWrite(() => terminal.agrees(`Undo the change of ${change.date}?`));
    if (applied) {
      await applyUndo(vault, proposal);
      terminal.say(`Undid the learning run of ${change.date}.`);
    }
    terminal.result({ applied, target: change.targetFile, diff, remarks });
  },
};
