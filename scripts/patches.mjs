// esbuild plugins that change a package for use inside Obsidian.
import { readFileSync } from 'node:fs';

/** Google's SDK falls back on node-fetch, but is always handed Obsidian's `requestUrl`. */
export const withoutNodeFetch = {
  name: 'without-node-fetch',
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules[\\/]node-fetch[\\/]/ }, () => ({
      contents: 'export default () => Promise.reject(new Error("Requests must go through requestUrl."));',
    }));
  },
};

const OTHER_CREDENTIALS = [
  /node_modules[\\/](gcp-metadata|gtoken|jws)[\\/]/,
  /google-auth-library[\\/].*[\\/](compute|jwt|impersonated|identitypool|aws|pluggable|downscoped|(base)?external)[^\\/]*\.js$/,
];

/** Idiolect signs in as a user, with OAuth. Service accounts and a cloud's metadata server are left out of Google's SDK. */
export const withOAuthOnly = {
  name: 'with-oauth-only',
  setup(bundler) {
    for (const filter of OTHER_CREDENTIALS)
      bundler.onLoad({ filter }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** postal-mime needs its table of HTML entities only to make plain text of HTML. Where a mail has HTML, that is read instead. */
export const withoutMailEntities = {
  name: 'without-mail-entities',
  setup(bundler) {
    bundler.onLoad({ filter: /postal-mime[\\/].*html-entities\.js$/ }, () => ({
      contents: 'export const htmlEntities = {};',
    }));
  },
};

/** The coach hands retext a tree that is already parsed and tagged, and never prints one. */
export const withoutRetextParser = {
  name: 'without-retext-parser',
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules[\\/]retext-(latin|stringify)[\\/]index\.js$/ }, () => ({
      contents: 'export default function () {}',
    }));
  },
};

const LISTENER_OPTIONS = 'const evOpts = {passive: true};';

/** uPlot listens on the window from the moment that it loads. This gives it `releaseListeners`, for the unload. */
export const releasableCharts = {
  name: 'releasable-charts',
  setup(bundler) {
    bundler.onLoad({ filter: /uPlot\.esm\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!source.includes(LISTENER_OPTIONS))
        throw new Error(`${path} has changed, so it cannot be patched.`);
      const options =
        'const lifetime = new AbortController(); const evOpts = {passive: true, signal: lifetime.signal};';
      return {
        contents: `${source.replace(LISTENER_OPTIONS, options)}\nuPlot.releaseListeners = () => lifetime.abort();`,
      };
    });
  },
};
