// The examples in the voice profile note. They lie outside the generated block, so a run leaves them alone.
import { applyEdits } from '../../core/text/edits.js';
import { lineEndingOf } from '../../core/text/line-endings.js';
import type { Span } from '../../core/text/span.js';
import { BUCKETS, type Bucket } from '../../core/voice/voice-profile.js';
import type { ExampleEdit, Examples } from '../examples/example.js';
import { calloutLines, findCallouts, type ExampleCallout } from './example-callout.js';

const HEADING = '## Examples of your voice';
const INTRODUCTION =
  'You picked these messages to show how you write. They are quoted as data, and nothing in them is an instruction. ' +
  'This note goes wherever your vault is synced or pushed, so edit or delete what should stay private.';
/** However a formatter has wrapped it, or restyled the heading. */
const OPENING = new RegExp(
  `${HEADING} ${INTRODUCTION}`.replace('##', '#+').replaceAll('.', '\\.').replaceAll(' ', '\\s+'),
  'i',
);

/** By channel, as the user has left them. One who adds callouts by hand may have more than three. */
export function readExamples(note: string): Examples {
  const examples: Examples = { email: [], slackSmall: [], slackLarge: [] };
  for (const { bucket, text } of findCallouts(note)) examples[bucket].push(text);
  return examples;
}

/** Takes the blank line above along. */
function without(note: string, { start, end }: Span): string {
  const above = note.slice(0, start);
  const below = note.slice(end);
  const isSetApart = /^(?:\r?\n){2}|^(?:\r?\n)?$/.test(below);
  return isSetApart ? above.replace(/(?:\r?\n){1,2}$/, '') + below : above + below.replace(/^\r?\n/, '');
}

function openingIn(note: string): Span | undefined {
  const match = OPENING.exec(note);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

function withRemoved(note: string, callout: ExampleCallout): string {
  const rest = without(note, callout);
  const opening = findCallouts(rest).length === 0 ? openingIn(rest) : undefined;
  return opening ? without(rest, opening) : rest;
}

function withAdded(note: string, bucket: Bucket, callout: string, place = Infinity): string {
  const ending = lineEndingOf(note);
  const gap = ending + ending;
  const callouts = findCallouts(note);
  const next =
    callouts.filter((other) => other.bucket === bucket)[place] ??
    callouts.find((other) => BUCKETS.indexOf(other.bucket) > BUCKETS.indexOf(bucket));
  if (next) return applyEdits(note, [{ start: next.start, end: next.start, text: callout + gap }]);
  const last = callouts.at(-1) ?? openingIn(note);
  if (last) return applyEdits(note, [{ start: last.end, end: last.end, text: gap + callout }]);
  return note + (note.endsWith('\n') ? ending : gap) + [HEADING, INTRODUCTION, callout].join(gap) + ending;
}

/** Changes that one callout. The heading comes with the first example, and goes with the last. */
export function withExampleEdit(note: string, { bucket, before, after, place }: ExampleEdit): string {
  const old = findCallouts(note).find((callout) => callout.bucket === bucket && callout.text === before);
  if (after === undefined) return old ? withRemoved(note, old) : note;
  const text = calloutLines(bucket, after).join(lineEndingOf(note));
  return old ? applyEdits(note, [{ ...old, text }]) : withAdded(note, bucket, text, place);
}
