// `npm run dev [-- VAULT]` builds the plugin with source maps after each change, and installs it in that vault.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, watch, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const COPIED = ['manifest.json', 'styles.css'];
const SETTLE_MILLISECONDS = 150;

// npm runs scripts in the project's folder, and keeps the user's own in INIT_CWD.
const configDir = process.argv[2] && resolve(process.env.INIT_CWD ?? '.', process.argv[2], '.obsidian');
if (configDir && !existsSync(configDir)) {
  console.error(`${configDir} does not exist. Open that folder as a vault in Obsidian first.`);
  process.exit(2);
}

function rebuild() {
  const { status } = spawnSync(process.execPath, ['esbuild.config.mjs', '--dev'], { stdio: 'inherit' });
  if (status !== 0) return console.error('The build failed. Waiting for a change.');
  if (configDir) {
    const folder = join(configDir, 'plugins', 'idiolect');
    for (const name of ['main.js', ...COPIED]) cpSync(name, join(folder, name));
    // The Hot Reload plugin reloads a plugin whose folder has this file.
    writeFileSync(join(folder, '.hotreload'), '');
  }
  console.log(`Built${configDir ? ' and installed' : ''}. Waiting for a change.`);
}

let timer;
function schedule() {
  clearTimeout(timer);
  timer = setTimeout(rebuild, SETTLE_MILLISECONDS);
}

watch('src', { recursive: true }, schedule);
// An editor that saves by renaming would end a watch on the file itself.
watch('.', (_event, name) => COPIED.includes(name) && schedule());
rebuild();
