import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listed } from '../../core/text/words.js';
import { pluginFolder } from '../../workflows/settings.js';
import { COMMON_OPTIONS, parseArguments, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { replaceFile } from '../replace-file.js';
import { Terminal } from '../terminal.js';

const PLUGIN_FILES = ['main.js', 'manifest.json', 'styles.css'];

export const install: Command = {
  summary: 'copy the plugin into the vault',
  help: 'Usage: idiolect install [options]\n',
  async run(args) {
    const { values } = parseArguments({ args, options: COMMON_OPTIONS });
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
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
