import { defineConfig, globalIgnores } from 'eslint/config';
import obsidianmd from 'eslint-plugin-obsidianmd';
import tseslint from 'typescript-eslint';

const BRANDS = [
  'Idiolect',
  'Obsidian',
  'Gmail',
  'Google',
  'Google Cloud',
  'Takeout',
  'Slack',
  'OpenBrain',
  'Markdown',
  'Maildir',
  'Apple Mail',
];

/** These rules are about code that runs inside Obsidian. */
const pluginOnlyRulesOff = {
  ...Object.fromEntries(Object.keys(obsidianmd.rules).map((rule) => [`obsidianmd/${rule}`, 'off'])),
  'no-restricted-globals': 'off',
};

export default defineConfig([
  globalIgnores(['main.js', 'dist', '.scratch']),
  obsidianmd.configs.recommended,
  {
    files: ['src/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // The compiler reports unknown names.
      'no-undef': 'off',
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'obsidianmd/ui/sentence-case': [
        'error',
        { brands: BRANDS, acronyms: ['ID', 'US', 'UK', 'AP', 'APA', 'API', 'OAuth'] },
      ],
    },
  },
  { files: ['src/cli/**/*.ts'], rules: pluginOnlyRulesOff },
  {
    files: ['test/**/*.ts', '**/*.mjs'],
    extends: [tseslint.configs.disableTypeChecked],
    languageOptions: { globals: { process: 'readonly', Buffer: 'readonly' } },
    rules: pluginOnlyRulesOff,
  },
  {
    files: ['package.json'],
    rules: { 'depend/ban-dependencies': ['error', { allowed: ['js-yaml'] }] },
  },
]);
