import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ListenerBridge } from './listener-bridge.js';
import { ObsidianWindow } from './obsidian-window.js';
import { REPO_ROOT } from './page-server.js';
import type { HostSetup, Theme } from './protocol.js';
import { RequestBridge } from './request-bridge.js';

export interface ObsidianOptions {
  /** The vault, by path. Folders are made as needed; a path that ends in a slash is an empty folder. */
  files?: Record<string, string>;
  /** The plugin's data.json. Left out, `loadData` gives null, as after a fresh install. */
  data?: unknown;
  secrets?: Record<string, string>;
  /** The loopback origins that `requestUrl` may reach. */
  allowedOrigins?: string[];
  /** What `fs/promises` can read, by path relative to `os.homedir()`. */
  homeFiles?: Record<string, string>;
  /** A narrow touch screen and no Node. */
  phone?: boolean;
  theme?: Theme;
  /** Source text to run in place of the built main.js. */
  mainJs?: string;
}

const DESKTOP_SCREEN = { viewport: { width: 1200, height: 800 } };
const PHONE_SCREEN = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

function readRepoFile(name: string) {
  const path = join(REPO_ROOT, name);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

export function pluginScript(mainJs = readRepoFile('main.js')) {
  if (mainJs === undefined) throw new Error('There is no main.js. Run `npm run build` first.');
  return `window.runMainJs = function (require, module, exports) {${mainJs}\n};\n//# sourceURL=main.js`;
}

export function hostSetup(options: ObsidianOptions): HostSetup {
  return {
    manifest: JSON.parse(readFileSync(join(REPO_ROOT, 'manifest.json'), 'utf8')),
    stylesCss: readRepoFile('styles.css') ?? '',
    files: options.files ?? {},
    data: options.data,
    secrets: options.secrets ?? {},
    homeFiles: options.homeFiles ?? {},
    phone: options.phone ?? false,
    theme: options.theme ?? 'light',
  };
}

/** Resolves once the plugin has loaded and the layout is ready. */
export async function openWindow(
  { browser, pageOrigin, windows },
  options: ObsidianOptions = {},
): Promise<ObsidianWindow> {
  const setup = hostSetup(options);
  const requests = new RequestBridge(options.allowedOrigins ?? []);
  const listeners = new ListenerBridge();

  const page = await browser.newPage({ ...(setup.phone ? PHONE_SCREEN : DESKTOP_SCREEN), locale: 'en-US' });
  const obsidian = new ObsidianWindow(page, requests, listeners);
  windows.add(obsidian);
  page.once('close', () => windows.delete(obsidian));

  // Shorter than a test's timeout, so that a failure names the element that was waited for.
  page.setDefaultTimeout(15_000);
  // The content security policy covers everything but navigation.
  await page.route(
    (url) => url.origin !== pageOrigin,
    (route) => route.abort(),
  );
  await requests.attachTo(page);
  await listeners.attachTo(page);
  await page.goto(pageOrigin);
  await page.addScriptTag({ content: pluginScript(options.mainJs) });
  await page.evaluate((sent) => window.startHost(sent), setup);
  return obsidian;
}
