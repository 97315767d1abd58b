import { ConfirmationModal, Platform, type Setting, type SettingDefinitionItem } from 'obsidian';
import { AccountError, type AccountProvider } from '../../connectors/account.js';
import { messageOf } from '../../core/user-error.js';
import { NOT_ON_THIS_DEVICE, openAccount } from '../../workflows/accounts/open-account.js';
import { forgetCredentials } from '../../workflows/accounts/connect-account.js';
import type { Account } from '../../workflows/settings.js';
import { ConnectDialog } from '../accounts/connect-dialog.js';
import { renderSetupSteps } from '../accounts/setup-steps.js';
import type { PluginContext } from '../context.js';

function renderAccount(
  setting: Setting,
  account: Account,
  provider: AccountProvider,
  context: PluginContext,
): void {
  const { secrets, network, unloaded } = context;
  const hasSecret = secrets.get(account.secretId) !== undefined;
  const show = (status: string, isProblem = false): void => {
    setting.setDesc(status);
    setting.descEl.toggleClass('idiolect-problem', isProblem);
  };
  setting.descEl.setAttr('role', 'status');
  show(hasSecret ? 'Connected on this device.' : NOT_ON_THIS_DEVICE, !hasSecret);

  setting.addButton((connect) => {
    connect.setButtonText(hasSecret ? 'Reconnect' : 'Connect');
    connect.onClick(() => new ConnectDialog(context, { provider, label: account.label }).open());
    if (!hasSecret) return;
    setting.addButton((test) =>
      test.setButtonText('Test').onClick(async () => {
        show('Testing…');
        try {
          const connection = await openAccount(account, secrets, network);
          await connection.label(unloaded);
          show(`${provider.name} accepts this account.`);
        } catch (error) {
          show(messageOf(error), true);
          if (error instanceof AccountError && error.needsReconnect) connect.setCta();
        }
      }),
    );
  });
}

function confirmRemoval(account: Account, provider: AccountProvider, context: PluginContext): void {
  const remove = async (): Promise<void> => {
    await context.saveSettings({
      accounts: context.settings().accounts.filter(({ secretId }) => secretId !== account.secretId),
    });
    forgetCredentials(account, context.secrets);
  };
  const modal = new ConfirmationModal(context.app);
  modal.setTitle(`Remove ${account.label}?`);
  modal.setContent(
    `Its token is erased from this device. To withdraw the access itself, do so in ${provider.name}.`,
  );
  modal.addButton((button) => button.setButtonText('Remove').setDestructive().onClick(remove));
  modal.addCancelButton();
  modal.open();
}

/** One service's accounts, and its set-up steps below them. */
export function accountDefinitions(
  provider: AccountProvider,
  context: PluginContext,
): SettingDefinitionItem[] {
  const called = `${provider.name} ${provider.noun}`;
  const accounts = context.settings().accounts.filter((account) => account.service === provider.id);
  return [
    {
      type: 'list',
      heading: `${called}s`,
      visible: Platform.isDesktopApp,
      emptyState: `No ${called} is connected.`,
      addItem: { name: `Add ${called}`, action: () => new ConnectDialog(context, { provider }).open() },
      onDelete: (index) => {
        if (accounts[index]) confirmRemoval(accounts[index], provider, context);
      },
      items: accounts.map((account) => ({
        name: account.label,
        searchable: false,
        render: (setting: Setting) => renderAccount(setting, account, provider, context),
      })),
    },
    {
      name: `Setting up ${provider.name}`,
      desc: provider.setup.summary,
      visible: Platform.isDesktopApp,
      render: (setting) => renderSetupSteps(setting.descEl, provider, false),
    },
  ];
}
