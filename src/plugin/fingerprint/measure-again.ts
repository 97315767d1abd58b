import { ButtonComponent } from 'obsidian';
import { isFromMessages } from '../../workflows/fingerprint/names.js';
import { whyNoVerdict } from '../../workflows/fingerprint/report.js';
import type { PluginContext } from '../context.js';
import { StartDialog } from '../learn/start-dialog.js';
import { MakeDialog } from './make-dialog.js';

/** For a fingerprint that cannot score. `onSaved` is called once one from notes has been saved anew. */
export function offerToMeasureAgain(
  parent: HTMLElement,
  context: PluginContext,
  name: string,
  onSaved: () => void,
): void {
  parent.createEl('p', { text: whyNoVerdict(name) });
  const button = new ButtonComponent(parent).setCta();
  if (isFromMessages(name))
    button
      .setButtonText('Learn my style')
      .onClick(() => new StartDialog(context, { isDryRun: false }).open());
  else
    button
      .setButtonText('Measure it again')
      .onClick(() => new MakeDialog(context, { again: name, onSaved }).open());
}
