// A message that the user picked to show their voice. It is the only message text that is ever stored.
import { TOKENS } from '../../core/messages/sample.js';
import { linesOf } from '../../core/text/line-endings.js';
import type { Bucket } from '../../core/voice/voice-profile.js';

/** For each channel. */
export const MOST_EXAMPLES = 3;

/** In the order of the note. */
export type Examples = Record<Bucket, string[]>;

/** Adds an example if it has no `before`, and removes one if it has no `after`. */
export interface ExampleEdit {
  bucket: Bucket;
  before?: string;
  after?: string;
  /** How many examples of the channel stand before an added one. Without it, all do. */
  place?: number;
}

export const PLACEHOLDERS: Record<keyof typeof TOKENS, string> = {
  link: '[link]',
  mention: '@name',
  code: '[code]',
  emoji: '[emoji]',
};

/** With LF between its lines, and no blank line at either end. */
export function tidyExample(text: string): string {
  return linesOf(text.replace(/^\s*[\r\n]/, '').trimEnd()).join('\n');
}

/** A sampled text with placeholders that can be read and typed. */
export function exampleFrom(sampled: string): string {
  const kinds = Object.keys(TOKENS) as (keyof typeof TOKENS)[];
  return tidyExample(
    kinds.reduce((text, kind) => text.replaceAll(TOKENS[kind], PLACEHOLDERS[kind]), sampled),
  );
}
