// All that goes into main.js is held to Obsidian's preset as it stands: nothing of it is turned off or configured.
import { defineConfig, globalIgnores } from 'eslint/config';
import obsidianmd from 'eslint-plugin-obsidianmd';
import tseslint from 'typescript-eslint';

const NODE_GLOBALS = { process: 'readonly', Buffer: 'readonly', NodeJS: 'readonly' };

export default defineConfig([
  globalIgnores(['main.js', 'dist', '.scratch']),
  obsidianmd.configs.recommended,
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    // The command line runs in Node, where there is no app to ask for the configuration folder.
    files: ['src/cli/**/*.ts'],
    languageOptions: { globals: NODE_GLOBALS },
    rules: { 'obsidianmd/no-nodejs-modules': 'off', 'obsidianmd/hardcoded-config-path': 'off' },
  },
  {
    // Tests and scripts never run in Obsidian, and its review leaves them out.
    files: ['test/**/*.ts', '**/*.mjs'],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { globals: NODE_GLOBALS },
    rules: {
      ...Object.fromEntries(Object.keys(obsidianmd.rules).map((rule) => [`obsidianmd/${rule}`, 'off'])),
      'no-restricted-globals': 'off',
    },
  },
  {
    files: ['package.json'],
    rules: { 'depend/ban-dependencies': ['error', { allowed: ['js-yaml'] }] },
  },
]);
