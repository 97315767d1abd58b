import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';

/** Tests and benchmarks run from there. */
export const REPO_ROOT = process.cwd();

const HTML = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Idiolect</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/obsidian.css" />
  </head>
  <body><script src="/host.js"></script><script src="/start.js"></script></body>
</html>`;

/** Leaves the page and its workers no network. The plugin arrives as an inline script. */
const CONTENT_SECURITY_POLICY = [
  'default-src blob: data:',
  "script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:",
  "style-src 'self' 'unsafe-inline'",
  "form-action 'none'",
].join('; ');

async function bundleHost() {
  const { outputFiles } = await build({
    entryPoints: ['test/browser/host/page/main.ts'],
    absWorkingDir: REPO_ROOT,
    bundle: true,
    format: 'iife',
    target: 'es2022',
    // The mocks bring an older CodeMirror. An alias resolves from the root, which leaves one copy.
    alias: { '@codemirror/state': '@codemirror/state', '@codemirror/view': '@codemirror/view' },
    write: false,
  });
  return outputFiles[0].text;
}

/** Serves the empty Obsidian window from loopback, which makes it a secure context. `startScript` runs in it. */
export async function startPageServer(startScript = '') {
  const stylesheet = await readFile('test/browser/host/obsidian.css', 'utf8');
  const resources = new Map([
    ['/', { type: 'text/html', body: HTML }],
    ['/host.js', { type: 'text/javascript', body: await bundleHost() }],
    ['/start.js', { type: 'text/javascript', body: startScript }],
    ['/obsidian.css', { type: 'text/css', body: stylesheet }],
  ]);

  const server = createServer((request, response) => {
    const resource = resources.get(request.url ?? '');
    response.writeHead(resource ? 200 : 404, {
      'content-type': `${resource?.type ?? 'text/plain'}; charset=utf-8`,
      'content-security-policy': CONTENT_SECURITY_POLICY,
    });
    response.end(resource?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
