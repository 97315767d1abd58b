// `obsidian idiolect:brief`, `idiolect:check` and `idiolect:related`.
import type { CliData, CliFlags, Plugin } from 'obsidian';
import { oneLine } from '../../core/text/line-endings.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { checkReport } from '../../workflows/agent/check-report.js';
import { recipientIn } from '../../workflows/agent/reader.js';
import { relatedReport } from '../../workflows/notes/related-report.js';
import type { VaultFiles } from '../../workflows/ports.js';
import { readGivenFile, type AgentCalls, type GivenOccasion } from './calls.js';

const FORMAT_FLAG: CliFlags = { format: { value: 'text|json', description: 'Default: text' } };
const OCCASION_FLAGS: CliFlags = {
  context: { value: '<context>', description: 'email (the default), slack-small, slack-large or note' },
  to: { value: '<who>', description: 'The mail’s recipient: a name or an address' },
  'to-file': { value: '<path>', description: 'A file in the vault that holds the recipient' },
};
/** What Obsidian passes for a flag that was given no value. */
const SWITCH = 'true';

function assertValues(given: CliData, flags: CliFlags): void {
  for (const [name, { value }] of Object.entries(flags)) {
    if (value && (given[name] === SWITCH || given[name] === ''))
      throw new UserError(
        `${name} needs a value. Write ${name}=${value}, with no space around the equals sign.`,
      );
  }
}

async function occasionIn(given: CliData, files: VaultFiles): Promise<GivenOccasion> {
  const { context, to, 'to-file': path } = given;
  if (path === undefined) return { context, to };
  if (to !== undefined) throw new UserError('Give either to or to-file.');
  return { context, to: recipientIn(await readGivenFile(files, path), path) };
}

export function registerCliHandlers(plugin: Plugin, files: VaultFiles, calls: AgentCalls): void {
  /** This command line has no exit status, so a failure is an answer that starts with `Error:`. */
  function register<Result>(
    action: string,
    description: string,
    flags: CliFlags,
    run: (given: CliData) => Promise<Result>,
    report: (result: Result) => string,
  ): void {
    plugin.registerCliHandler(
      `idiolect:${action}`,
      description,
      { ...flags, ...FORMAT_FLAG },
      async (given) => {
        const wantsJson = given['format'] === 'json';
        try {
          assertValues(given, flags);
          if (!wantsJson && (given['format'] ?? 'text') !== 'text')
            throw new UserError('The format must be text or json.');
          const result = await run(given);
          return wantsJson ? JSON.stringify(result, null, 2) : report(result);
        } catch (error) {
          const cause = oneLine(messageOf(error));
          return wantsJson ? JSON.stringify({ error: cause }) : `Error: ${cause}`;
        }
      },
    );
  }

  register(
    'brief',
    'Say how to write a message or a note in your voice',
    OCCASION_FLAGS,
    async (given) => calls.brief(await occasionIn(given, files)),
    ({ text }) => text,
  );
  register(
    'check',
    'Check whether a draft could be yours, and repair it',
    {
      path: { value: '<path>', description: 'The file in the vault that holds the draft' },
      ...OCCASION_FLAGS,
    },
    async (given) => {
      const { path } = given;
      if (!path) throw new UserError('Write the draft to a file in the vault, and add path=<path>.');
      return calls.check(await readGivenFile(files, path), await occasionIn(given, files));
    },
    checkReport,
  );
  register(
    'related',
    'List the notes related to a note or a phrase',
    {
      path: { value: '<path>', description: 'A file in the vault' },
      text: { value: '<phrase>', description: 'A phrase, in place of a file' },
    },
    async ({ path, text }) => {
      if ((path === undefined) === (text === undefined))
        throw new UserError('Add either path=<path> or text=<phrase>.');
      return { path, related: await calls.related({ path, text }) };
    },
    ({ related }) => relatedReport(related),
  );
}
