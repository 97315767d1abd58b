import { Notice, type Plugin } from 'obsidian';
import { providerOf } from '../../workflows/accounts/open-account.js';
import { parseSettings, settingProblems, settingsPath, type Settings } from '../../workflows/settings.js';

const UNTIL_DISMISSED = 0;

/** Tells the user of each stored value that cannot be used as it is. */
export async function loadSettings(plugin: Plugin): Promise<Settings> {
  const { adapter, configDir } = plugin.app.vault;
  const data: unknown = await plugin.loadData();
  // Obsidian gives nothing for a file that is not valid JSON, as for a missing one.
  const isUnreadable = !data && (await adapter.exists(settingsPath(configDir)));
  const problems = settingProblems(isUnreadable ? false : (data ?? {}));
  const settings = parseSettings(data);
  for (const { label, service } of settings.accounts.filter((account) => !providerOf(account)))
    problems.push(
      `The account ${label} is not used, since this version does not know the service ${service}.`,
    );
  if (problems.length > 0) new Notice(`Idiolect: ${problems.join('\n')}`, UNTIL_DISMISSED);
  return settings;
}
