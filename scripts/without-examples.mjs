import { readFileSync } from 'node:fs';

const EXAMPLE = /\b(?:hit|miss):\s*(['"])(?:\\.|(?!\1).)*\1,?/g;

/** An esbuild plugin. The `hit` and `miss` beside each slip are for the tests, so no bundle carries them. */
export const withoutExamples = {
  name: 'without-examples',
  setup(bundler) {
    bundler.onLoad({ filter: /(?:words[\\/]slips|syntax[\\/]forms)[\\/].*\.ts$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!/: (?:Slip|Misfit)\[\] =/.test(source)) return undefined;
      const contents = source.replace(EXAMPLE, '');
      if (contents === source || /\b(?:hit|miss):/.test(contents))
        throw new Error(`Each hit and miss in ${path} must be a plain string, so that it can be left out.`);
      return { contents, loader: 'ts' };
    });
  },
};
