import { ButtonComponent, Notice } from 'obsidian';
import type { AccountProvider } from '../../connectors/account.js';
import { noticeOnFailure } from '../ui/notice.js';

async function copy({ name, text }: { name: string; text: string }): Promise<void> {
  await navigator.clipboard.writeText(text);
  new Notice(`Copied ${name}.`);
}

export function renderSetupSteps(parent: HTMLElement, provider: AccountProvider, isOpen: boolean): void {
  const { steps, toCopy } = provider.setup;
  const details = parent.createEl('details', 'idiolect-steps');
  details.open = isOpen;
  details.createEl('summary', { text: 'Set-up steps' });
  const list = details.createEl('ol');
  for (const [text, link] of steps) {
    const item = list.createEl('li', { text: link ? `${text} ` : text });
    if (!link) continue;
    item.createEl('a', link);
    item.appendText('.');
  }
  if (toCopy) {
    new ButtonComponent(details)
      .setButtonText(`Copy ${toCopy.name}`)
      .onClick(() => noticeOnFailure(copy(toCopy)));
  }
}
