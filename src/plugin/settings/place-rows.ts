// The settings that say where Idiolect writes.
import type { SettingDefinition } from 'obsidian';
import { pathProblem } from '../../workflows/places/path-shape.js';
import { newFingerprintJsonProblem, newTargetProblem } from '../../workflows/places/typed-paths.js';
import type { PluginContext } from '../context.js';
import { obsidianPlaces } from '../ports/places.js';
import { folderName, ProfileFolderDialog } from './profile-folder-dialog.js';

/** A field would save each keystroke as a folder of its own, so the change is made in a dialog. */
export function profileFolderRow(context: PluginContext): SettingDefinition {
  const { profileFolder } = context.settings();
  return {
    name: 'Profile folder',
    desc: `The profile notes and exported reviews are kept in ${folderName(profileFolder)}.`,
    render(setting) {
      setting.addButton((button) =>
        button.setButtonText('Change').onClick(() => new ProfileFolderDialog(context).open()),
      );
      setting.setErrorMessage(pathProblem(profileFolder) ?? null);
    },
  };
}

export function targetFileRow(context: PluginContext): SettingDefinition {
  return {
    name: 'Target file',
    desc: 'The instructions that your agent reads, such as GEMINI.md, CLAUDE.md or AGENTS.md. Your style is written there.',
    // A file control would offer only files that exist, and Idiolect can create this one.
    control: {
      type: 'text',
      key: 'targetFile',
      placeholder: 'GEMINI.md',
      validate: (path) =>
        newTargetProblem(path, context.settings().profileFolder, obsidianPlaces(context.app)),
    },
  };
}

export function fingerprintJsonRow({ app }: PluginContext): SettingDefinition {
  return {
    name: 'Fingerprint as JSON',
    desc: 'Where your own fingerprint is also saved, for agents to read. Leave it empty to turn this off.',
    control: {
      type: 'text',
      key: 'fingerprintJson',
      validate: (path) => newFingerprintJsonProblem(path, obsidianPlaces(app)),
    },
  };
}
