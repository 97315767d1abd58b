import { MarkdownView, type App, type TFile } from 'obsidian';
import { smallestEdit } from '../../core/text/edits.js';
import { BOM, withLineEnding } from '../../core/text/line-endings.js';
import { UserError } from '../../core/user-error.js';
import { isHidden } from '../../workflows/places/path-shape.js';
import { decodeVaultFile, type VaultFiles } from '../../workflows/ports.js';
import { pathIn } from './vault-path.js';

export class ObsidianVault implements VaultFiles {
  constructor(private readonly app: App) {}

  get configDir(): string {
    return this.app.vault.configDir;
  }

  /** What the user has typed and Obsidian has not yet saved is saved first. */
  async read(path: string, purpose?: 'look'): Promise<string | undefined> {
    const stored = await this.readStored(path, purpose);
    const view = this.editorOf(path);
    if (stored === undefined || !view) return stored;
    const asEditorHolds = (text: string): string => withLineEnding(text.replace(BOM, ''), '\n');
    if (asEditorHolds(view.editor.getValue()) === asEditorHolds(stored)) return stored;
    await view.save();
    return this.readStored(path, purpose);
  }

  async update(path: string, change: (current: string | undefined) => string): Promise<void> {
    const current = await this.read(path);
    if (current === undefined) return this.create(path, change(undefined));
    const changed = change(current);
    if (changed === current) return;

    // The editor keeps cursor, folds and undo, but would lose CRLF and a BOM. With those it differs from the file.
    const view = this.editorOf(path);
    if (view?.editor.getValue() === current) {
      const { start, end, text } = smallestEdit(current, changed);
      const [from, to] = [view.editor.offsetToPos(start), view.editor.offsetToPos(end)];
      view.editor.transaction({ changes: [{ from, to, text }] });
      return view.save();
    }

    const bom = current.startsWith(BOM) ? BOM : '';
    const changeLatest = (latest: string): string => change(latest.startsWith(BOM) ? latest : bom + latest);
    const file = this.fileAt(path);
    if (file) await this.app.vault.process(file, changeLatest);
    else await this.app.vault.adapter.process(pathIn(this.app.vault, path), changeLatest);
  }

  async trash(path: string): Promise<void> {
    const file = this.fileAt(path);
    if (file) return this.app.fileManager.trashFile(file);
    const { adapter } = this.app.vault;
    const place = pathIn(this.app.vault, path);
    await adapter.trashLocal(place);
    const folder = place.split('/').slice(0, -1).join('/');
    if (!isHidden(folder)) return;
    const { files, folders } = await adapter.list(folder);
    if (files.length + folders.length === 0) await adapter.rmdir(folder, true);
  }

  private fileAt(path: string): TFile | null {
    return this.app.vault.getFileByPath(pathIn(this.app.vault, path));
  }

  private editorOf(path: string): MarkdownView | undefined {
    const views = this.app.workspace.getLeavesOfType('markdown').map((leaf) => leaf.view);
    return views
      .filter((view) => view instanceof MarkdownView)
      .find((view) => view.file?.path === pathIn(this.app.vault, path) && view.getMode() === 'source');
  }

  /** Reads bytes, since `Vault.read` drops a BOM and hides a wrong encoding. */
  private async readStored(path: string, purpose?: 'look'): Promise<string | undefined> {
    const { vault } = this.app;
    const normalized = pathIn(this.app.vault, path);
    if (vault.getFolderByPath(normalized)) throw new UserError(`${path} is a folder, not a file.`);
    if (!(await vault.adapter.exists(normalized))) return undefined;
    const file = this.fileAt(path);
    const bytes = await (file ? vault.readBinary(file) : vault.adapter.readBinary(normalized));
    return decodeVaultFile(path, new Uint8Array(bytes), purpose);
  }

  private async create(path: string, text: string): Promise<void> {
    const { vault } = this.app;
    const normalized = pathIn(this.app.vault, path);
    const folder = normalized.split('/').slice(0, -1).join('/');
    if (folder && !(await vault.adapter.exists(folder))) {
      await (isHidden(folder) ? vault.adapter.mkdir(folder) : vault.createFolder(folder));
    }
    await (isHidden(normalized) ? vault.adapter.write(normalized, text) : vault.create(normalized, text));
  }
}
