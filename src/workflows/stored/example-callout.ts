// One example as a code block in a callout. Neither Obsidian nor a line-by-line reader takes its text for markup.
import { linesOf } from '../../core/text/line-endings.js';
import type { Span } from '../../core/text/span.js';
import { BUCKET_NAMES, BUCKETS, type Bucket } from '../../core/voice/voice-profile.js';
import { tidyExample } from '../examples/example.js';

export interface ExampleCallout extends Span {
  bucket: Bucket;
  text: string;
}

interface Line extends Span {
  /** Without its quote mark. */
  text: string;
  isQuoted: boolean;
}

const QUOTE_MARK = /^ {0,3}> ?/;
const TITLE = /^\s*\[!\w+\][+-]?\s*Example:(.*)/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})\s*(\w*)\s*$/;
/**
 * What plugins act on even in a code block: `<%` (Templater), `{{` (templates), `%%` (comments and our markers),
 * `::` and an opening `=` or `$=` (Dataview). Each gets one more backslash than it had, so reading can take one off.
 */
const ACTIVE = /[<%](?=\\*%)|\{(?=\\*\{)|:(?=\\*:)|^\s*(?=\\*\$?=)/g;
const DISARMED = /([<%](?=\\+%)|\{(?=\\+\{)|:(?=\\+:)|^\s*(?=\\+\$?=))\\/g;

export function calloutLines(bucket: Bucket, example: string): string[] {
  const longestRun = (example.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  const text = linesOf(example.replace(ACTIVE, '$&\\'));
  const lines = [`[!quote] Example: ${BUCKET_NAMES[bucket]}`, '', `${fence}text`, ...text, fence];
  return lines.map((line) => (line ? `> ${line}` : '>'));
}

function linesIn(note: string): Line[] {
  return [...note.matchAll(/([^\r\n]*)(?:\r\n|\r|\n|$)/g)].map(({ 1: line = '', index }) => ({
    text: line.replace(QUOTE_MARK, ''),
    isQuoted: QUOTE_MARK.test(line),
    start: index,
    end: index + line.length,
  }));
}

function bucketTitled({ text, isQuoted }: Line): Bucket | undefined {
  const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');
  const name = isQuoted ? TITLE.exec(text)?.[1] : undefined;
  return name ? BUCKETS.find((bucket) => letters(BUCKET_NAMES[bucket]) === letters(name)) : undefined;
}

/** Lines that were pasted in have no quote mark, so the fence is also looked for past them. -1 if there is none. */
function closingFence(lines: Line[], fence: string): number {
  let hasLeftQuote = false;
  for (const [index, line] of lines.entries()) {
    const [, marks = '', language] = FENCE.exec(line.text) ?? [];
    if (line.isQuoted && marks.startsWith(fence) && !language) return index;
    hasLeftQuote ||= !line.isQuoted;
    if (hasLeftQuote && line.isQuoted && /^\s*\[!/.test(line.text)) break;
  }
  return -1;
}

/** `lines` follow a title. A callout that was typed by hand may lack either fence. */
function bodyOf(lines: Line[]): { text: Line[]; length: number } {
  // The last line of `linesIn` is always empty, so there is one without a quote mark.
  const quoteEnd = lines.findIndex(({ isQuoted }) => !isQuoted);
  const quoted = lines.slice(0, quoteEnd);
  const first = quoted.findIndex(({ text }) => text.trim());
  const fence = FENCE.exec(quoted[first]?.text ?? '')?.[1];
  if (!fence) return { text: quoted, length: quoted.length };
  const inside = lines.slice(first + 1);
  const closing = closingFence(inside, fence);
  if (closing === -1) return { text: quoted.slice(first + 1), length: quoted.length };
  return { text: inside.slice(0, closing), length: first + closing + 2 };
}

/** Emptied ones are left out. */
export function findCallouts(note: string): ExampleCallout[] {
  const lines = linesIn(note);
  const callouts: ExampleCallout[] = [];
  let readTo = 0;
  for (const [index, title] of lines.entries()) {
    const bucket = title.start >= readTo ? bucketTitled(title) : undefined;
    if (!bucket) continue;
    const body = bodyOf(lines.slice(index + 1));
    const written = tidyExample(body.text.map(({ text }) => text).join('\n'));
    readTo = (lines[index + body.length] ?? title).end;
    if (written)
      callouts.push({ bucket, text: written.replace(DISARMED, '$1'), start: title.start, end: readTo });
  }
  return callouts;
}
