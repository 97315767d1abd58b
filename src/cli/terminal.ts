import { createInterface } from 'node:readline/promises';
import type { DiffLine } from '../core/text/line-diff.js';

interface Flags {
  json: boolean;
  yes: boolean;
  'dry-run': boolean;
}

const DIFF_MARKS = { same: ' ', removed: '-', added: '+' } as const;

/** Names in an export come from strangers, and must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\r\n)[^\P{Cc}\n\t]/gu, '\uFFFD');
}

export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

const warned = new Set<string>();

export function warnOnce(line: string): void {
  if (!warned.has(line)) warn(line);
  warned.add(line);
}

let hasReader = true;

/** False once standard output is closed, as by `| head`. */
export const isOutputRead = (): boolean => hasReader;

/** The command goes on without a reader, so that no change is left half made. */
export function outliveClosedPipes(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    hasReader = false;
    if (error.code === 'EPIPE') return;
    warnOnce(`idiolect: The output could not be written: ${error.message}`);
    process.exitCode = 1;
  });
}

/** With `--json`, standard output carries the result alone. */
export class Terminal {
  readonly canAsk: boolean;

  constructor(private readonly flags: Flags) {
    this.canAsk = Boolean(process.stdin.isTTY && process.stderr.isTTY) && !flags.yes;
  }

  say(...lines: string[]): void {
    const text = printable(`${lines.join('\n')}\n`);
    if (!this.flags.json) process.stdout.write(text);
    else if (this.canAsk) process.stderr.write(text);
  }

  showDiff(diff: DiffLine[]): void {
    this.say(...diff.map(({ kind, text }) => `${DIFF_MARKS[kind]} ${text}`.trimEnd()));
  }

  result(value: object): void {
    if (this.flags.json) process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
  }

  /** Ctrl+C and Ctrl+D end the program's work with an error, before anything is written. */
  async ask(question: string, prefilled = ''): Promise<string> {
    const prompt = createInterface({ input: process.stdin, output: process.stderr });
    const cancelled = new Promise<undefined>((resolve) => prompt.once('close', () => resolve(undefined)));
    const typed = prompt.question(printable(question)).catch(() => undefined);
    prompt.write(prefilled);
    const answer = await Promise.race([typed, cancelled]);
    prompt.close();
    if (answer === undefined) throw new Error('Cancelled. Nothing was written.');
    return answer.trim();
  }

  async agrees(question: string): Promise<boolean> {
    return this.canAsk && /^y(?:es)?$/i.test(await this.ask(`${question} [y/N] `));
  }

  /** Whether to write: never on a dry run, at once with `--yes`, and otherwise only if `ask` says so. */
  async mayWrite(ask: () => Promise<boolean>): Promise<boolean> {
    const isDryRun = this.flags['dry-run'];
    if (!isDryRun && (this.flags.yes || (this.canAsk && (await ask())))) return true;
    const hint = isDryRun ? ' This was a dry run.' : this.canAsk ? '' : ' Add --yes to apply.';
    this.say(`Nothing was written.${hint}`);
    return false;
  }
}
