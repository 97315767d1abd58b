import { Notice, Setting, type TextComponent } from 'obsidian';
import type { GoogleClient } from '../../connectors/gmail/credentials.js';
import type { Service } from '../../core/messages/sample.js';
import { UserError } from '../../core/user-error.js';
import { connectGmail, connectSlack, type ConnectPorts } from '../../workflows/accounts/connect-account.js';
import { gmailCredentials, withAccount } from '../../workflows/accounts/stored-credentials.js';
import type { Account } from '../../workflows/settings.js';
import type { PluginContext } from '../context.js';
import { FormDialog } from '../ui/form-dialog.js';
import { SERVICE_NAMES } from './services.js';
import { renderSetupSteps } from './setup-steps.js';
import { signInHost } from './sign-in-host.js';

export interface ConnectRequest {
  service: Service;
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

/** Connects a Gmail account or a Slack workspace, or connects it again. */
export class ConnectDialog extends FormDialog {
  constructor(
    context: PluginContext,
    private readonly request: ConnectRequest,
  ) {
    super(context);
  }

  protected start(): void {
    const { service, label } = this.request;
    const body = this.screen(`Connect ${label ?? SERVICE_NAMES[service]}`);
    const client = service === 'email' ? this.knownClient() : undefined;
    renderSetupSteps(body, service, !client);
    if (service === 'email') this.askForClient(body, client);
    else this.askForToken(body);
    this.addCloseButton();
  }

  /** One client serves all of a person's accounts, so it need not be typed twice. */
  private knownClient(): GoogleClient | undefined {
    const { accounts } = this.context.settings();
    const requested = accounts.filter(({ label }) => label === this.request.label);
    return [...requested, ...accounts]
      .map((account) => gmailCredentials(account, this.context.secrets))
      .find(Boolean);
  }

  private askForClient(body: HTMLElement, known?: GoogleClient): void {
    const clientId = addField(body, 'Client ID', 'text', known?.clientId);
    const clientSecret = addField(body, 'Client secret', 'password', known?.clientSecret);
    const statusEl = body.createEl('p', { cls: 'idiolect-muted', attr: { role: 'status' } });
    this.addButton('Sign in with Google', async () => {
      const client = { clientId: clientId(), clientSecret: clientSecret() };
      const signIn = connectGmail(client, signInHost(statusEl), this.ports());
      await this.finish(await signIn.finally(() => statusEl.empty()));
    }).setCta();
  }

  private askForToken(body: HTMLElement): void {
    const token = addField(body, 'User OAuth token', 'password');
    this.addButton('Connect', async () => this.finish(await connectSlack(token(), this.ports()))).setCta();
  }

  private ports(): ConnectPorts {
    return { secrets: this.context.secrets, network: this.context.network, signal: this.closed };
  }

  private async finish(account: Account): Promise<void> {
    await this.context.saveSettings({ accounts: withAccount(this.context.settings().accounts, account) });
    new Notice(`Connected ${account.label}.`);
    this.leave();
    this.request.onConnected?.(account);
  }
}
