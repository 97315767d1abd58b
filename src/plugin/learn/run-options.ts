import type { ExampleChoices } from '../../workflows/examples/example-choices.js';

export interface RunOptions {
  /** A dry run ends at the preview. */
  isDryRun: boolean;
  /** From a preview that closed for an account to be connected. */
  examples?: ExampleChoices;
}
