import { Notice, Setting, type TextComponent } from 'obsidian';
import type { AccountProvider } from '../../connectors/account.js';
import { UserError } from '../../core/user-error.js';
import { connectAccount, knownValues, withAccount } from '../../workflows/accounts/connect-account.js';
import type { Account } from '../../workflows/settings.js';
import type { PluginContext } from '../context.js';
import { FormDialog } from '../ui/form-dialog.js';
import { renderSetupSteps } from './setup-steps.js';
import { signInHost } from './sign-in-host.js';

export interface ConnectRequest {
  provider: AccountProvider;
  /** The address or workspace that the user set out to connect, if they had one in mind. */
  label?: string;
  onConnected?: (account: Account) => void;
}

function addField(parent: HTMLElement, name: string, type: 'text' | 'password', value = ''): () => string {
  let field: TextComponent | undefined;
  new Setting(parent).setName(name).addText((text) => {
    field = text.setValue(value);
    text.inputEl.setAttrs({ type, 'aria-label': name, autocomplete: 'off' });
  });
  return () => {
    const typed = field?.getValue().trim();
    if (!typed) throw new UserError(`Fill in the field "${name}".`);
    return typed;
  };
}

/** Connects an account, or connects it again. */
export class ConnectDialog extends FormDialog {
  constructor(
    context: PluginContext,
    private readonly request: ConnectRequest,
  ) {
    super(context);
  }

  protected start(): void {
    const { provider, label } = this.request;
    const { secrets, network } = this.context;
    const { accounts } = this.context.settings();
    const requested = accounts.filter((account) => account.label === label);
    const known = knownValues(provider, [...requested, ...accounts], secrets);
    const body = this.screen(`Connect ${label ?? provider.name}`);
    renderSetupSteps(body, provider, !known);
    const fields = provider.form.fields.map(({ key, name, isSecret }) => ({
      key,
      value: addField(body, name, isSecret ? 'password' : 'text', known?.[key]),
    }));
    const statusEl = body.createEl('p', { cls: 'idiolect-muted', attr: { role: 'status' } });
    this.addButton(provider.form.button, async () => {
      const typed = Object.fromEntries(fields.map(({ key, value }) => [key, value()]));
      const ports = { secrets, network, signal: this.closed };
      const connecting = connectAccount(provider, typed, signInHost(statusEl), ports);
      await this.finish(await connecting.finally(() => statusEl.empty()));
    }).setCta();
    this.addCloseButton();
  }

  private async finish(account: Account): Promise<void> {
    await this.context.saveSettings({ accounts: withAccount(this.context.settings().accounts, account) });
    new Notice(`Connected ${account.label}.`);
    this.leave();
    this.request.onConnected?.(account);
  }
}
