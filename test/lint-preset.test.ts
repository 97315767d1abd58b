import { ESLint } from 'eslint';
import obsidianmd from 'eslint-plugin-obsidianmd';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';

it('lints all that goes into main.js by Obsidian’s preset, unmodified', async () => {
  const ours = new ESLint();
  const bare = new ESLint({ overrideConfigFile: true, overrideConfig: obsidianmd.configs.recommended });
  const paths = readdirSync('src', { recursive: true })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts') && !path.startsWith('src/cli/'));
  const preset = await bare.calculateConfigForFile('src/main.ts');
  const configs = new Set(await Promise.all(paths.map((path) => ours.calculateConfigForFile(path))));
  expect(paths).toContain('src/main.ts');
  for (const config of configs) {
    expect(config.rules).toMatchObject(preset.rules);
    expect(config.languageOptions.globals).toEqual(preset.languageOptions.globals);
  }
});
