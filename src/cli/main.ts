import manifest from '../../manifest.json';
import { oneLine } from '../core/text/line-endings.js';
import { messageOf } from '../core/user-error.js';
import { COMMON_HELP, UsageError, type Command } from './command.js';
import { brief } from './commands/brief.js';
import { check } from './commands/check.js';
import { deck } from './commands/deck.js';
import { draft } from './commands/draft.js';
import { expand } from './commands/expand.js';
import { fingerprint } from './commands/fingerprint.js';
import { install } from './commands/install.js';
import { learn } from './commands/learn.js';
import { match } from './commands/match.js';
import { progress } from './commands/progress.js';
import { related } from './commands/related.js';
import { review } from './commands/review.js';
import { rewrite } from './commands/rewrite.js';
import { undo } from './commands/undo.js';
import { outliveClosedPipes, printable } from './terminal.js';

const COMMANDS = new Map<string, Command>(
  Object.entries({
    install,
    learn,
    undo,
    review,
    rewrite,
    progress,
    fingerprint,
    match,
    brief,
    check,
    related,
    expand,
    draft,
    deck,
  }),
);

function overview(): string {
  const rows = [...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(18)} ${summary}`);
  return ['Usage: idiolect COMMAND [options]', '', ...rows, ''].join('\n');
}

async function run([name = '', ...args]: string[]): Promise<void> {
  const command = COMMANDS.get(name);
  if (name === '--version') {
    process.stdout.write(`${manifest.version}\n`);
  } else if ([name, ...args].some((argument) => argument === '--help' || argument === '-h')) {
    process.stdout.write(`${command?.help ?? overview()}\n${COMMON_HELP}\n`);
  } else if (command) {
    await command.run(args);
  } else {
    throw new UsageError(name ? `There is no command "${name}".` : 'Name a command.');
  }
}

outliveClosedPipes();
run(process.argv.slice(2)).catch((error: unknown) => {
  const isUsage = error instanceof UsageError;
  const hint = isUsage ? ' See idiolect --help.' : '';
  process.stderr.write(`idiolect: ${printable(oneLine(messageOf(error)))}${hint}\n`);
  process.exitCode = isUsage ? 2 : 1;
});
