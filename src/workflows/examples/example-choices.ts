import type { Sample } from '../../core/messages/sample.js';
import { BUCKETS, type Bucket } from '../../core/voice/voice-profile.js';
import { exampleFrom, MOST_EXAMPLES, tidyExample, type ExampleEdit, type Examples } from './example.js';

export interface ExampleChoice {
  bucket: Bucket;
  /** As the user has typed it. */
  text: string;
  /** Its text in the note, if it is there already. */
  stored?: string;
  /** The text of the sample that it was picked from in this run. */
  picked?: string;
  /** A stored example stays on the list until Apply, so that it can be kept after all. */
  isRemoved?: boolean;
}

function editOf({ bucket, text, stored, isRemoved }: ExampleChoice): ExampleEdit | undefined {
  const after = isRemoved ? undefined : tidyExample(text) || undefined;
  return after === stored ? undefined : { bucket, before: stored, after };
}

/** What the user has picked, typed and removed in a preview. It outlives each screen that shows it. */
export class ExampleChoices {
  private choices: ExampleChoice[] = [];

  /** Takes in the examples that the note has now. What the user has changed here stays. */
  load(stored: Examples | undefined): void {
    const changed = this.choices.filter(editOf);
    const inNote = BUCKETS.flatMap((bucket) =>
      (stored?.[bucket] ?? []).map(
        (text) =>
          changed.find((choice) => choice.bucket === bucket && choice.stored === text) ?? {
            bucket,
            text,
            stored: text,
          },
      ),
    );
    this.choices = [...new Set([...inNote, ...changed])];
  }

  of(bucket: Bucket): ExampleChoice[] {
    return this.choices.filter((choice) => choice.bucket === bucket);
  }

  count(bucket: Bucket): number {
    return this.of(bucket).filter(({ isRemoved }) => !isRemoved).length;
  }

  isFull(bucket: Bucket): boolean {
    return this.count(bucket) >= MOST_EXAMPLES;
  }

  /** The choice that was made from this sample, now or unedited in an earlier run. */
  madeFrom(bucket: Bucket, sample: Sample): ExampleChoice | undefined {
    const text = exampleFrom(sample.text);
    return this.of(bucket).find(({ picked, stored }) => picked === text || stored === text);
  }

  /** Does nothing once the channel is full. */
  pick(bucket: Bucket, sample: Sample): void {
    if (this.isFull(bucket) || this.madeFrom(bucket, sample)) return;
    const text = exampleFrom(sample.text);
    this.choices.push({ bucket, text, picked: text });
  }

  remove(choice: ExampleChoice): void {
    if (choice.stored === undefined) this.choices = this.choices.filter((other) => other !== choice);
    else choice.isRemoved = true;
  }

  /** Takes a removal back, unless the channel has been filled since. */
  keep(choice: ExampleChoice): void {
    choice.isRemoved &&= this.isFull(choice.bucket);
  }

  /** An example that was emptied counts as removed. */
  edits(): ExampleEdit[] {
    return this.choices.flatMap((choice) => editOf(choice) ?? []);
  }
}
