// The test host in Chromium, for the benchmarks that run the built plugin.
import { sourceExports } from './source.mjs';

const HOST = ['open-window', 'chromium', 'page-server'].map((name) => `../test/browser/host/${name}.ts`);
const { openWindow, findChromium, launchChromium, startPageServer } = await sourceExports(...HOST);

export const NO_PLUGIN = `module.exports = class extends require('obsidian').Plugin {};`;

export async function startHost() {
  const server = await startPageServer();
  const browser = await launchChromium(findChromium());
  const suite = { browser, pageOrigin: server.origin, windows: new Set() };
  return {
    open: (options) => openWindow(suite, options),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}
