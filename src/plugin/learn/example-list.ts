import { ButtonComponent } from 'obsidian';
import { BUCKET_NAMES, BUCKETS } from '../../core/voice/voice-profile.js';
import type { ExampleChoice, ExampleChoices } from '../../workflows/examples/example-choices.js';
import { MOST_EXAMPLES, tidyExample } from '../../workflows/examples/example.js';

export const syncWarning = (profileNote: string): string =>
  `Examples are stored word for word in ${profileNote}, and go wherever your vault is synced or pushed.`;

function stateOf({ text, stored, isRemoved }: ExampleChoice): string {
  const typed = tidyExample(text);
  if (isRemoved || !typed) return stored === undefined ? 'empty, so not stored' : 'to be removed';
  if (stored === undefined) return 'new';
  return typed === stored ? 'stored' : 'edited';
}

/** A box with a caption, and the place for its buttons. */
export function exampleCard(
  parent: HTMLElement,
  caption: string,
): { cardEl: HTMLElement; headEl: HTMLElement } {
  const cardEl = parent.createDiv({
    cls: 'idiolect-example',
    attr: { role: 'group', 'aria-label': caption },
  });
  const headEl = cardEl.createDiv('idiolect-example-head');
  headEl.createSpan({ cls: 'idiolect-muted', text: caption });
  return { cardEl, headEl };
}

/** Remove, or Keep for one that is to be removed. */
export function addRemoveButton(
  parent: HTMLElement,
  choices: ExampleChoices,
  choice: ExampleChoice,
  onChange: () => void,
): void {
  const button = new ButtonComponent(parent).setButtonText(choice.isRemoved ? 'Keep' : 'Remove');
  button.setDisabled(Boolean(choice.isRemoved) && choices.isFull(choice.bucket));
  button.onClick(() => {
    if (choice.isRemoved) choices.keep(choice);
    else choices.remove(choice);
    onChange();
  });
}

/** The examples as Apply would leave them. Without `openPicker` they can only be read. */
export function renderExamples(
  parent: HTMLElement,
  choices: ExampleChoices,
  profileNote: string,
  openPicker?: (editing?: ExampleChoice) => void,
): void {
  parent.empty();
  const all = BUCKETS.flatMap((bucket) => choices.of(bucket));
  if (all.length === 0 && !openPicker) return;
  const offerEl = parent.createDiv('idiolect-example-head');
  const text = `Examples of your voice: up to ${MOST_EXAMPLES} messages for each channel. No other message is stored.`;
  offerEl.createSpan({ cls: 'idiolect-muted', text });
  if (openPicker) new ButtonComponent(offerEl).setButtonText('Pick examples').onClick(() => openPicker());
  if (all.length === 0) return;

  const isReplacing = choices.edits().some(({ before }) => before !== undefined);
  const undoNote = isReplacing ? ' Text that you take out is kept for undo until the next run.' : '';
  parent.createDiv({ cls: 'idiolect-remark', text: syncWarning(profileNote) + undoNote });
  const redraw = (): void => {
    renderExamples(parent, choices, profileNote, openPicker);
    parent.focus({ preventScroll: true });
  };
  for (const choice of all) {
    const { cardEl, headEl } = exampleCard(parent, `${BUCKET_NAMES[choice.bucket]}: ${stateOf(choice)}`);
    cardEl.createEl(choice.isRemoved ? 'del' : 'div', { cls: 'idiolect-example-text', text: choice.text });
    if (!openPicker) continue;
    if (!choice.isRemoved)
      new ButtonComponent(headEl).setButtonText('Edit').onClick(() => openPicker(choice));
    addRemoveButton(headEl, choices, choice, redraw);
  }
}
