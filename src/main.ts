import { Plugin } from 'obsidian';
import { agentCalls, type AgentCalls } from './plugin/agent/calls.js';
import { registerAgent } from './plugin/agent/register.js';
import { pluginApi, type PluginApi } from './plugin/api.js';
import { Coach } from './plugin/coach/coach.js';
import { registerCoach } from './plugin/coach/register.js';
import { registerCommands } from './plugin/commands.js';
import type { PluginContext } from './plugin/context.js';
import { registerDashboard } from './plugin/dashboard/register.js';
import { registerDecks } from './plugin/decks/register.js';
import { registerFingerprints } from './plugin/fingerprint/register.js';
import { vaultHistory, watchHistory } from './plugin/history.js';
import { HomeDialog } from './plugin/home/home-dialog.js';
import { Listeners } from './workflows/listeners.js';
import { registerMail } from './plugin/mail/register.js';
import { registerModel } from './plugin/model/register.js';
import { obsidianNetwork } from './plugin/ports/network.js';
import { obsidianSecrets } from './plugin/ports/secrets.js';
import { ObsidianVault } from './plugin/ports/vault.js';
import { registerRelatedNotes } from './plugin/related/register.js';
import { VaultIndex } from './plugin/related/vault-index.js';
import { loadSettings } from './plugin/settings/load-settings.js';
import { SettingsTab } from './plugin/settings/settings-tab.js';
import { registerStubs } from './plugin/stubs/register.js';
import { guardPresses } from './plugin/ui/press-guard.js';
import { WorkerClient } from './worker/client.js';
import { readScope } from './workflows/notes/scope.js';
import { guardedBySettings } from './workflows/places/stored-paths.js';
import { parseSettings, type Settings } from './workflows/settings.js';

export default class IdiolectPlugin extends Plugin {
  private readonly lifetime = new AbortController();
  private readonly worker = new WorkerClient(this.lifetime.signal);
  private offerCalls?: (calls: AgentCalls) => void;
  /** For Templater and other plugins. */
  readonly api: PluginApi = pluginApi(
    this.worker,
    new WorkerClient(this.lifetime.signal),
    new Promise((resolve) => (this.offerCalls = resolve)),
  );
  /** Its endpoints are no setting, so a synced `data.json` cannot send tokens elsewhere. */
  readonly network = obsidianNetwork();
  declare settings: Settings;
  private readonly settingsChanged = new Listeners();
  private settingsTab?: SettingsTab;

  override async onload(): Promise<void> {
    this.settings = await loadSettings(this);
    this.register(() => this.lifetime.abort());

    const files = guardedBySettings(new ObsidianVault(this.app), () => this.settings);
    const index = new VaultIndex(
      this.app,
      () => readScope(files, parseSettings(this.settings)),
      this.lifetime.signal,
    );
    const context: PluginContext = {
      app: this.app,
      files,
      secrets: obsidianSecrets(this.app),
      network: this.network,
      worker: this.worker,
      noteSearch: index,
      history: vaultHistory(
        this.app,
        () => context.settings().profileFolder,
        () => this.network.clock.now(),
      ),
      unloaded: this.lifetime.signal,
      settingsChanged: this.settingsChanged,
      settings: () => parseSettings(this.settings),
      saveSettings: async (changes) => {
        this.settings = { ...this.settings, ...changes };
        await this.saveData(this.settings);
        this.announceSettings();
      },
    };
    this.settingsTab = new SettingsTab(this, context);
    this.addSettingTab(this.settingsTab);
    this.app.workspace.onLayoutReady(() => {
      if (!context.unloaded.aborted) watchHistory(this, context);
    });
    const coach = new Coach(context);
    const activeNote = registerCoach(this, coach);
    registerDashboard(this, context);
    registerFingerprints(this, context);
    registerRelatedNotes(this, context, index);
    registerStubs(this, context);
    const draftMail = registerMail(this, context, coach.reviewer);
    registerDecks(this, context);
    registerModel(this, context, activeNote);
    const calls = agentCalls(context, index);
    this.offerCalls?.(calls);
    const openNoteCheck = registerAgent(this, context, calls, activeNote);
    const openHome = (): void => new HomeDialog(context, { draftMail, openNoteCheck }).open();
    registerCommands(this, context, openHome);
    const ribbonEl = this.addRibbonIcon('feather', 'Idiolect', openHome);
    guardPresses(ribbonEl);
    guardPresses(this.settingsTab.containerEl);
  }

  override async onExternalSettingsChange(): Promise<void> {
    this.settings = await loadSettings(this);
    this.announceSettings();
  }

  private announceSettings(): void {
    this.settingsTab?.update();
    this.settingsChanged.notify();
  }
}
