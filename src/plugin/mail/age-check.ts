import { ButtonComponent, Notice } from 'obsidian';
import { counted } from '../../core/text/words.js';
import type { Correspondence } from '../../workflows/mail/correspondence.js';
import { noticeOnFailure } from '../ui/notice.js';

/** Asks what is to become of the contact profiles that were not used for a year, if there are any. */
export function renderAgeCheck(parent: HTMLElement, mail: Correspondence): void {
  if (mail.unused.length === 0) return;
  const questionEl = parent.createDiv({
    cls: 'idiolect-remark',
    text: 'Contact profiles not used for over a year:',
  });
  const listEl = questionEl.createEl('ul');
  for (const path of mail.unused)
    listEl.createEl('li', { text: path.slice(path.lastIndexOf('/') + 1, -'.md'.length) });
  const settle = async (answer: 'trash' | 'keep'): Promise<void> => {
    questionEl.remove();
    const { length } = await mail.settleUnused(answer);
    if (length > 0) new Notice(`Moved ${counted(length, 'contact profile')} to the trash.`);
  };
  const rowEl = questionEl.createDiv('idiolect-fixes');
  new ButtonComponent(rowEl)
    .setButtonText('Move to the trash')
    .onClick(() => noticeOnFailure(settle('trash')));
  new ButtonComponent(rowEl).setButtonText('Keep for now').onClick(() => noticeOnFailure(settle('keep')));
}
