import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { listStubs, stubSummary } from '../../workflows/notes/expand-list.js';
import type { ListedStub } from '../../workflows/notes/stub-scans.js';
import { Dialog } from '../ui/dialog.js';
import { ExpandDialog } from './expand-dialog.js';
import { withWholeVault } from './whole-vault.js';

const MOST_SHOWN = 100;

const folded = (text: string): string => text.normalize('NFC').toLowerCase().trim();

/** All stubs, the most linked first, each to open or to expand. */
export class StubListDialog extends Dialog {
  protected async start(): Promise<void> {
    const progressEl = this.screen('Stubs');
    this.addCloseButton();
    const stubs = await withWholeVault(this.context, progressEl, this.closed, listStubs);
    if (this.closed.aborted) return;
    const body = this.screen('Stubs');
    this.addCloseButton('Close');
    if (stubs.length === 0) {
      body.createEl('p', {
        text: 'There are no stubs: no note is empty, has a single line or is tagged #stub.',
      });
      return;
    }

    const filter = body.createEl('input', {
      type: 'search',
      cls: 'idiolect-stub-filter',
      attr: { placeholder: 'Filter by name or folder', 'aria-label': 'Filter stubs' },
    });
    const countEl = body.createEl('p', { cls: 'idiolect-muted', attr: { role: 'status' } });
    const listEl = body.createEl('ul', 'idiolect-stubs');
    const draw = (): void => {
      const matching = stubs.filter(({ path, title }) =>
        folded(`${path} ${title}`).includes(folded(filter.value)),
      );
      const cut = matching.length > MOST_SHOWN ? ` The first ${MOST_SHOWN} are shown.` : '';
      countEl.setText(`${counted(matching.length, 'stub')}, most linked first.${cut}`);
      listEl.empty();
      for (const stub of matching.slice(0, MOST_SHOWN)) this.addRow(listEl.createEl('li'), stub);
    };
    filter.addEventListener('input', draw);
    draw();
    filter.focus();
  }

  private addRow(rowEl: HTMLElement, stub: ListedStub): void {
    const textEl = rowEl.createDiv();
    const folder = stub.path.split('/').slice(0, -1).join('/');
    textEl.createDiv({ text: stub.title });
    textEl.createDiv({
      cls: 'idiolect-muted',
      text: [stubSummary(stub), folder].filter(Boolean).join(' · '),
    });
    for (const action of ['Open', 'Expand']) {
      const button = this.addButton(action, () => this.openStub(stub.path, action === 'Expand'), rowEl);
      button.buttonEl.setAttr('aria-label', `${action} ${stub.title}`);
    }
  }

  private async openStub(path: string, expands: boolean): Promise<void> {
    const file = this.app.vault.getFileByPath(path);
    if (!file) throw new UserError(`${path} has been moved or deleted.`);
    this.close();
    await this.app.workspace.getLeaf().openFile(file);
    if (expands) new ExpandDialog(this.context, file).open();
  }
}
