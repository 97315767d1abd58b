import { Notice, Platform } from 'obsidian';
import { readOpenBrainAccounts, type OpenBrainFolder } from '../../connectors/openbrain.js';
import { counted, listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { importAccounts, withAccount } from '../../workflows/accounts/connect-account.js';
import { unlessMissing } from '../../workflows/ports.js';
import { Dialog } from '../ui/dialog.js';
import { DESKTOP_ONLY } from './sign-in-host.js';

async function openBrainFolder(): Promise<OpenBrainFolder> {
  if (Platform.isDesktop && Platform.isDesktopApp) {
    const [{ readdir, readFile }, { homedir }] = await Promise.all([
      import('node:fs/promises'),
      import('node:os'),
    ]);
    const root = `${homedir()}/.config/openbrain`;
    return {
      read: (path) => unlessMissing(readFile(`${root}/${path}`, 'utf8')),
      list: async (path) => (await unlessMissing(readdir(`${root}/${path}`))) ?? [],
    };
  }
  throw new UserError(DESKTOP_ONLY);
}

export class OpenBrainDialog extends Dialog {
  protected async start(): Promise<void> {
    const body = this.screen('Import accounts from OpenBrain');
    const cancel = this.addCloseButton();
    const found = await readOpenBrainAccounts(await openBrainFolder());
    const labels = [...found.gmail, ...found.slack].map(({ label }) => label);
    if (found.unusable.length > 0) this.showError(`Damaged, and left out: ${listed(found.unusable)}.`);
    if (labels.length === 0) {
      body.createEl('p', { text: 'There is no Google account or Slack workspace to import.' });
      return;
    }

    const list = body.createEl('ul');
    for (const text of labels) list.createEl('li', { text });
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: 'Their tokens are copied into Obsidian’s secret storage, which other plugins can read. Idiolect uses them to read what you sent, but they allow much more. The originals stay as they are.',
    });
    const confirm = this.addButton(`Import ${counted(labels.length, 'account')}`, async () => {
      const imported = importAccounts(found, this.context.secrets);
      await this.context.saveSettings({
        accounts: imported.reduce(withAccount, this.context.settings().accounts),
      });
      new Notice(`Imported ${counted(imported.length, 'account')}.`);
      this.close();
    }).setCta();
    cancel.buttonEl.before(confirm.buttonEl);
  }
}
