import { Platform, Setting } from 'obsidian';
import { PROVIDERS } from '../../connectors/providers.js';
import { listed } from '../../core/text/words.js';
import { readVaultState } from '../../workflows/learn/propose.js';
import { standingOf } from '../../workflows/learn/standing.js';
import { ConnectDialog } from '../accounts/connect-dialog.js';
import { DESKTOP_ONLY } from '../accounts/sign-in-host.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { ExportDialog } from './export-dialog.js';
import { learnFromAccounts, usableAccounts } from './learn-from-accounts.js';
import type { RunOptions } from './run-options.js';

/** What has been learned so far, and the ways to learn more. */
export class StartDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly options: RunOptions,
  ) {
    super(context);
  }

  protected async start(): Promise<void> {
    const settings = this.context.settings();
    const body = this.screen(
      this.options.isDryRun ? 'Learn my writing style (dry run)' : 'Learn my writing style',
    );
    body.createEl('p', {
      text: `Idiolect counts your habits in the messages you sent, and proposes section 6 of ${settings.targetFile} so that your agent drafts the way you write. The messages are read on this device and none is stored unless you pick it as an example.`,
    });
    const statusEl = body.createEl('p', 'idiolect-muted');
    this.offerSources(body);

    const standing = standingOf(await readVaultState(this.context.files, settings));
    statusEl.setText(
      standing
        ? (standing.gap ?? `Last run on ${standing.date}. Learned so far: ${standing.channels}.`)
        : 'Nothing has been learned yet.',
    );
  }

  private offerSources(body: HTMLElement): void {
    const labels = usableAccounts(this.context).map(({ label }) => label);
    if (labels.length > 0) {
      const accounts = new Setting(body).setName('From your accounts').setDesc(listed(labels));
      const learn = async (): Promise<void> => {
        await learnFromAccounts(this.context, this.options);
        this.close();
      };
      this.addButton('Learn', learn, accounts.controlEl).setCta();
    }

    const exports = new Setting(body)
      .setName('From an export')
      .setDesc('A mailbox, mail files or a Slack export. No sign-in is needed.');
    const chooseExport = (): void => {
      this.close();
      new ExportDialog(this.context, this.options).open();
    };
    const choose = this.addButton('Choose an export', chooseExport, exports.controlEl);
    if (labels.length === 0) choose.setCta();

    const connect = new Setting(body).setName('Connect an account');
    connect.setDesc(Platform.isDesktopApp ? 'Set it up once, then refresh with one click.' : DESKTOP_ONLY);
    if (!Platform.isDesktopApp) return;
    const onConnected = (): void => void this.attempt(() => this.start());
    for (const provider of PROVIDERS) {
      const open = (): void => new ConnectDialog(this.context, { provider, onConnected }).open();
      this.addButton(provider.name, open, connect.controlEl);
    }
  }
}
