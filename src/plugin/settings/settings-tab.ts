import {
  Notice,
  Platform,
  PluginSettingTab,
  type Plugin,
  type SettingControl,
  type SettingDefinition,
  type SettingDefinitionItem,
} from 'obsidian';
import { PROVIDERS } from '../../connectors/providers.js';
import { createMailNotes, mailPreferencesPath } from '../../workflows/mail/mail-kit.js';
import { hasModel } from '../../workflows/model/server.js';
import { folderListProblem } from '../../workflows/places/path-shape.js';
import { SAMPLE_SIZE, wholeNumberProblem } from '../../workflows/settings.js';
import { OpenBrainDialog } from '../accounts/openbrain-dialog.js';
import { DESKTOP_ONLY } from '../accounts/sign-in-host.js';
import { ProfileDialog } from '../coach/profile-dialog.js';
import type { PluginContext } from '../context.js';
import { ModelSetupDialog } from '../model/setup-dialog.js';
import { vaultStore } from '../ports/profile-store.js';
import { noticeOnFailure } from '../ui/notice.js';
import { accountDefinitions } from './account-list.js';
import { buttonRow } from './button-row.js';
import { fingerprintJsonRow, profileFolderRow, targetFileRow } from './place-rows.js';

function wholeNumber(key: string, range: { least: number; most: number }): SettingControl {
  const validate = (value: number): string | undefined => wholeNumberProblem(value, range);
  return { type: 'number', key, min: range.least, max: range.most, step: 1, validate };
}

function folderList(key: string, placeholder: string): SettingControl {
  return { type: 'textarea', key, rows: 2, placeholder, validate: folderListProblem };
}

const SAMPLING: SettingDefinition[] = [
  {
    name: 'Sample size',
    desc: `How many of your newest messages to take from each account or export, from ${SAMPLE_SIZE.least} to ${SAMPLE_SIZE.most}.`,
    control: wholeNumber('sampleSize', SAMPLE_SIZE),
  },
  {
    name: 'Window',
    desc: 'How many days to look back for messages.',
    control: wholeNumber('windowDays', { least: 1, most: 36_500 }),
  },
];

const WHILE_TYPING: SettingDefinition[] = [
  {
    name: 'Underline as I type',
    desc: 'In quiet mode, nothing is underlined until you ask for a review.',
    control: {
      type: 'dropdown',
      key: 'underline',
      options: { full: 'All findings', quick: 'Errors only', quiet: 'Quiet mode' },
    },
  },
  {
    name: 'Spelling',
    desc: 'With “US or UK”, a full review follows the habit in your fingerprint.',
    control: { type: 'dropdown', key: 'spelling', options: { either: 'US or UK', us: 'US', uk: 'UK' } },
  },
];

const FOLDERS: SettingDefinition[] = [
  {
    name: 'Excluded folders',
    desc: 'One on each line. The coach and your fingerprint leave them out. To stop the coach in one note, set its property idiolect_coach to false.',
    control: folderList('excludedFolders', '+ Sources'),
  },
  {
    name: 'Private folders',
    desc: 'One on each line. Their notes are private, as is one with the tag #private or the property private. Its text goes to no model, and into no other note unless you tick it.',
    control: folderList('privateFolders', 'Journal'),
  },
  {
    name: 'Folders to search',
    desc: 'For related notes. One on each line, or / for the whole vault. If empty: + Atlas and + Spaces where they exist, and otherwise the whole vault. Templates and Obsidian’s excluded files are always left out.',
    control: folderList('relatedFolders', '+ Atlas\n+ Spaces'),
  },
];

const MODEL: SettingDefinition[] = [
  {
    name: 'Always show what will be sent',
    desc: 'Otherwise it is shown before the first request to each server.',
    control: { type: 'toggle', key: 'showsModelRequests' },
  },
  {
    name: 'Time limit',
    desc: 'How many seconds a reply may take.',
    control: wholeNumber('modelSeconds', { least: 1, most: 3600 }),
  },
];

export class SettingsTab extends PluginSettingTab {
  override icon = 'feather';

  constructor(
    plugin: Plugin,
    private readonly context: PluginContext,
  ) {
    super(context.app, plugin);
  }

  override async setControlValue(key: string, value: unknown): Promise<void> {
    await super.setControlValue(key, value);
    this.context.settingsChanged.notify();
  }

  private profileRow(): SettingDefinition {
    const edit = (): void => new ProfileDialog(this.context, 'all').open();
    return buttonRow(
      'Coach profile',
      'Style guide, tone, targets, your own rules and your dictionary.',
      'Edit',
      edit,
    );
  }

  private mailRow(): SettingDefinition {
    const edit = async (): Promise<void> => {
      const store = vaultStore(this.context);
      await createMailNotes(store);
      await this.app.workspace.openLinkText(mailPreferencesPath(store.profileFolder), '', 'tab');
      new Notice('The mail notes are in the profile folder, and the preferences are open.');
    };
    return buttonRow(
      'Mail notes',
      'Preferences, blacklist, signatures, text blocks and use cases are notes that you can edit.',
      'Open',
      () => noticeOnFailure(edit()),
    );
  }

  private modelRow(): SettingDefinition {
    const settings = this.context.settings();
    const status = hasModel(settings)
      ? `${settings.modelName} at ${settings.modelUrl}`
      : 'Off. Everything works without one.';
    return buttonRow('Model', status, 'Set up', () => new ModelSetupDialog(this.context).open());
  }

  private openBrainRow(): SettingDefinition {
    const row = buttonRow(
      'Import accounts from OpenBrain',
      'Use the Google and Slack accounts that are already set up in ~/.config/openbrain.',
      'Look for accounts',
      () => new OpenBrainDialog(this.context).open(),
    );
    return { ...row, visible: Platform.isDesktopApp };
  }

  /** What most people need comes first, and under no heading. */
  override getSettingDefinitions(): SettingDefinitionItem[] {
    const { context } = this;
    const modelOptions = MODEL.map((row) => ({ ...row, visible: hasModel(context.settings()) }));
    return [
      ...WHILE_TYPING,
      this.profileRow(),
      targetFileRow(context),
      { type: 'group', heading: 'Folders', items: FOLDERS },
      { name: 'Accounts', desc: DESKTOP_ONLY, visible: !Platform.isDesktopApp },
      ...PROVIDERS.flatMap((provider) => accountDefinitions(provider, context)),
      { type: 'group', heading: 'Language model', items: [this.modelRow(), ...modelOptions] },
      {
        type: 'group',
        heading: 'Advanced',
        items: [
          ...SAMPLING,
          this.mailRow(),
          profileFolderRow(context),
          fingerprintJsonRow(context),
          this.openBrainRow(),
        ],
      },
    ];
  }
}
