import type { ExampleChoices } from '../../workflows/examples/example-choices.js';
import type { WordingChoices } from './wording-choices.js';

export interface RunOptions {
  /** A dry run ends at the preview. */
  isDryRun: boolean;
  /** Leads to the first steps, after a run that was applied. */
  onNext?: () => void;
  /** Both from a preview that closed for an account to be connected. */
  examples?: ExampleChoices;
  wording?: WordingChoices;
}
