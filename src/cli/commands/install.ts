import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listed } from '../../core/text/words.js';
import { pluginFolder } from '../../workflows/settings.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { replaceFile } from '../replace-file.js';
import { Terminal } from '../terminal.js';
import { installAgent } from './install-agent.js';

const PLUGIN_FILES = ['main.js', 'manifest.json', 'styles.css'];
const OPTIONS = {
  ...COMMON_OPTIONS,
  agent: { type: 'boolean', default: false },
  remove: { type: 'boolean', default: false },
} as const;

export const install: Command = {
  summary: 'copy the plugin into the vault, or connect your agent',
  help: `Usage: idiolect install [--agent [--remove]] [options]

  --agent            write or refresh your agent's skill, in place of the plugin
  --remove           with --agent: remove the skill`,
  async run(args) {
    const { values } = parseArguments({ args, options: OPTIONS });
    if (values.remove && !values.agent) throw new UsageError('--remove goes with --agent.');
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    if (values.agent) return installAgent(vault, terminal, values.remove ? 'remove' : 'connect');
    const folder = join(vault.root, pluginFolder(vault.configDir));
    // This code runs as dist/cli.js, one level below the plugin's files.
    const files = await Promise.all(
      PLUGIN_FILES.map(async (name) => ({
        name,
        bytes: await readFile(new URL(`../${name}`, import.meta.url)),
      })),
    );

    terminal.say(`${listed(PLUGIN_FILES)} go to ${folder}`);
    const applied = await terminal.mayWrite(() => terminal.agrees('Install?'));
    if (applied) {
      for (const { name, bytes } of files) await replaceFile(join(folder, name), bytes, vault.root);
      terminal.say(
        'Installed. In Obsidian, open Settings → Community plugins, reload the list and turn on Idiolect.',
      );
    }
    terminal.result({ applied, folder, files: PLUGIN_FILES });
  },
};
