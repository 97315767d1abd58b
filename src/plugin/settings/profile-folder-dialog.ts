import { Notice } from 'obsidian';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { moveProfile, planProfileMove, type ProfileMove } from '../../workflows/places/move-profile.js';
import { tidyPath } from '../../workflows/places/path-shape.js';
import { newProfileFolderProblem } from '../../workflows/places/typed-paths.js';
import { obsidianPlaces } from '../ports/places.js';
import { Dialog } from '../ui/dialog.js';
import { addLine, onEnter } from '../ui/fields.js';

export const folderName = (folder: string): string => folder || 'the top of the vault';

function addPaths(parent: HTMLElement, paths: string[]): void {
  const list = parent.createEl('ul');
  for (const text of paths) list.createEl('li', { text });
}

/** Asks for another profile folder, and offers to take along what is stored. */
export class ProfileFolderDialog extends Dialog {
  private readonly vault = obsidianPlaces(this.app);

  protected start(): void {
    this.askForFolder(this.context.settings().profileFolder);
  }

  private askForFolder(typed: string): void {
    const body = this.screen('Change the profile folder');
    const input = addLine(body, 'Folder in this vault', typed);
    const known = body.createEl('datalist', { attr: { id: 'idiolect-folders' } });
    for (const { path } of this.app.vault.getAllFolders()) known.createEl('option', { value: path });
    input.setAttr('list', known.id);
    const next = (): Promise<void> => this.check(input.value);
    onEnter(input, () => void this.attempt(next));
    this.addButton('Continue', next).setCta();
    this.addCloseButton();
    input.focus();
  }

  private async check(typed: string): Promise<void> {
    const { profileFolder, targetFile } = this.context.settings();
    if (typed === profileFolder) return this.close();
    const problem = await newProfileFolderProblem(typed, targetFile, this.vault);
    if (problem) throw new UserError(problem);
    const folder = tidyPath(typed);
    const plan = await planProfileMove(this.vault, profileFolder, folder);
    if (plan.moves.length + plan.blocked.length > 0) return this.offerMove(folder, plan);
    await this.changeTo(folder, []);
  }

  private offerMove(folder: string, { moves, blocked }: ProfileMove): void {
    const body = this.screen(moves.length > 0 ? 'Move what was learned?' : 'That folder has a profile');
    if (moves.length > 0) {
      body.createEl('p', {
        text: `Idiolect can move its ${counted(moves.length, 'file')} to ${folderName(folder)}. What is left behind is no longer used. Your own notes stay where they are.`,
      });
      const details = body.createEl('details');
      details.createEl('summary', { text: 'Show the files' });
      addPaths(
        details,
        moves.map(({ from }) => from),
      );
      this.addButton('Move', () => this.changeTo(folder, moves)).setCta();
    }
    if (blocked.length > 0) {
      body.createEl('p', {
        text: `These stay and are no longer used, because ${folderName(folder)} has files of the same names:`,
      });
      addPaths(
        body,
        blocked.map(({ from }) => from),
      );
    }
    this.addButton('Change without moving', () => this.changeTo(folder, []));
    this.addButton('Back', () => this.askForFolder(folder));
  }

  private async changeTo(profileFolder: string, moves: ProfileMove['moves']): Promise<void> {
    this.contentEl.inert = true;
    try {
      await moveProfile(this.vault, moves, () => this.context.saveSettings({ profileFolder }));
    } finally {
      this.contentEl.inert = false;
    }
    if (moves.length > 0)
      new Notice(`Moved ${counted(moves.length, 'file')} to ${folderName(profileFolder)}.`);
    this.close();
  }
}
