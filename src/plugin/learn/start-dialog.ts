import { Platform, Setting } from 'obsidian';
import { PROVIDERS } from '../../connectors/providers.js';
import { listed } from '../../core/text/words.js';
import { readVaultState } from '../../workflows/learn/propose.js';
import { standingOf } from '../../workflows/learn/standing.js';
import { newTargetProblem } from '../../workflows/places/typed-paths.js';
import { ConnectDialog } from '../accounts/connect-dialog.js';
import { DESKTOP_ONLY } from '../accounts/sign-in-host.js';
import type { PluginContext } from '../context.js';
import { obsidianPlaces } from '../ports/places.js';
import { Dialog } from '../ui/dialog.js';
import { addChoice } from '../ui/fields.js';
import { ExportDialog } from './export-dialog.js';
import { learnFromAccounts, usableAccounts } from './learn-from-accounts.js';
import type { RunOptions } from './run-options.js';

const AGENT_FILES = ['GEMINI.md', 'CLAUDE.md', 'AGENTS.md'];
const AGENT_FILES_HINT =
  'The instructions that your agent reads. Your style becomes section 6 of them. With no agent, any will do.';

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
      text: 'Idiolect counts your habits in the messages you sent, and shows you the result before it writes anything. The messages stay on this device, and none is stored unless you pick it as an example.',
    });
    const statusEl = body.createEl('p', 'idiolect-muted');
    this.offerSources(body);

    const standing = standingOf(await readVaultState(this.context.files, settings));
    statusEl.setText(
      standing
        ? (standing.gap ?? `Last run on ${standing.date}. Learned so far: ${standing.channels}.`)
        : 'Nothing has been learned from messages yet.',
    );
    if (!standing && body.isConnected) this.offerTargets(body, settings.targetFile);
  }

  /** Each agent reads a file of another name, and what is learned has no effect in the wrong one. */
  private offerTargets(body: HTMLElement, targetFile: string): void {
    const { context } = this;
    const options = [...new Set([targetFile, ...AGENT_FILES])].map((path) => [path, path] as const);
    const choice = addChoice(body, 'Write the result to', options, targetFile, AGENT_FILES_HINT);
    const choose = async (path: string): Promise<void> => {
      const settings = context.settings();
      const problem = await newTargetProblem(path, settings.profileFolder, obsidianPlaces(this.app));
      if (!problem) return context.saveSettings({ targetFile: path });
      choice.setValue(settings.targetFile);
      this.showError(problem);
    };
    choice.onChange((path) => this.attempt(() => choose(path)));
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
