// The service downloads Obsidian, and runs it on a copy of the vault, apart from any that is installed.
import { fileURLToPath } from 'node:url';

const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const config = {
  runner: 'local',
  framework: 'mocha',
  specs: ['./*.e2e.mjs'],
  maxInstances: 1,
  capabilities: [
    {
      browserName: 'obsidian',
      // "earliest" is the manifest's minAppVersion.
      browserVersion: process.env.OBSIDIAN_VERSION || 'latest',
      'wdio:obsidianOptions': {
        installerVersion: 'latest',
        plugins: [inRepo('')],
        vault: inRepo('test/sample/vault'),
      },
    },
  ],
  services: ['obsidian'],
  reporters: ['obsidian'],
  cacheDir: inRepo('.scratch/obsidian-cache'),
  mochaOpts: { ui: 'bdd', timeout: 120_000 },
  waitforTimeout: 30_000,
  logLevel: 'warn',
};
