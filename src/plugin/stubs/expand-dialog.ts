import { MarkdownView, Notice, type TFile } from 'obsidian';
import { ROLES, type GatheredPassage } from '../../core/stubs/expansion.js';
import { HEADINGS, sourceLabel } from '../../core/stubs/render.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import {
  applyExpansion,
  needsPrivateMark,
  proposeExpansion,
  whyNothing,
  type ExpansionChoice,
  type ExpansionProposal,
} from '../../workflows/notes/expand.js';
import { expandAction } from '../../workflows/model/actions.js';
import { hasModel } from '../../workflows/model/server.js';
import type { PluginContext } from '../context.js';
import { ModelDialog } from '../model/model-dialog.js';
import { Dialog } from '../ui/dialog.js';
import { addCheckbox } from '../ui/fields.js';
import { shownText } from '../../core/note/shown-text.js';
import { withWholeVault } from './whole-vault.js';

/** The passages in the order of the draft, each with a checkbox. */
export class ExpandDialog extends Dialog {
  private readonly boxes = new Map<GatheredPassage, HTMLInputElement>();

  constructor(
    context: PluginContext,
    private readonly file: TFile,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide', 'idiolect-expansion');
  }

  protected async start(): Promise<void> {
    const title = `Expand “${this.file.basename}”`;
    const progressEl = this.screen(title);
    this.addCloseButton();
    const proposal = await withWholeVault(this.context, progressEl, this.closed, (vault) =>
      proposeExpansion(this.file.path, vault, this.context.noteSearch),
    );
    if (this.closed.aborted) return;
    const body = this.screen(title);
    if (proposal.passages.length > 0) return this.preview(body, proposal);
    body.createEl('p', { text: whyNothing(proposal) });
    this.addCloseButton('Close').buttonEl.focus();
  }

  private preview(body: HTMLElement, proposal: ExpansionProposal): void {
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: 'Ticked passages are added below your text as quotations, each with a link to its source.',
    });
    for (const role of ROLES) {
      const passages = proposal.passages.filter((passage) => passage.role === role);
      if (passages.length === 0) continue;
      const group = body.createEl('fieldset');
      group.createEl('legend', { text: HEADINGS[role] });
      for (const passage of passages) this.addPassage(group, passage);
    }

    const choice = (): ExpansionChoice => ({
      passages: this.chosen(),
      removesTag: tagChoice?.box.checked ?? false,
      staysUnmarked: !markChoice.box.checked,
    });
    const insert = this.addButton('', () => this.insert(proposal, choice())).setCta();
    if (hasModel(this.context.settings()))
      this.addButton('Write with the model', () => this.write(proposal, choice()));
    this.addCloseButton();
    const tagChoice = proposal.kind === 'tagged' ? addCheckbox(this.contentEl, false) : undefined;
    tagChoice?.textEl.setText('Remove the #stub tag');
    body.after(tagChoice?.box.parentElement ?? '');
    const markChoice = addCheckbox(this.contentEl, true);
    markChoice.textEl.setText('Mark this note as private, since it will quote a private one');
    const markEl = markChoice.box.parentElement;
    body.after(markEl ?? '');
    const count = (): void => {
      markEl?.toggle(needsPrivateMark(proposal, this.chosen()));
      this.showTicked(insert, 'Insert', this.chosen().length, 'passage');
    };
    body.addEventListener('change', count);
    count();
  }

  private addPassage(parent: HTMLElement, passage: GatheredPassage): void {
    const { box, textEl } = addCheckbox(parent, passage.isSuggested);
    textEl.createSpan({ cls: 'idiolect-quoted', text: shownText(passage.text), attr: { dir: 'auto' } });
    const facts = [passage.isPrivate && 'From a private note', sourceLabel(passage), passage.reason];
    textEl.createSpan({ cls: 'idiolect-muted', text: facts.filter(Boolean).join(' · ') });
    this.boxes.set(passage, box);
  }

  private chosen(): GatheredPassage[] {
    return [...this.boxes].filter(([, box]) => box.checked).map(([passage]) => passage);
  }

  /** Only an editor can undo, and reading mode has none. */
  private async leaveReadingMode(): Promise<void> {
    const view = this.app.workspace.getActiveViewOfType(MarkdownView);
    if (view?.file === this.file && view.getMode() !== 'source')
      await view.setState({ ...view.getState(), mode: 'source' }, { history: false });
  }

  private async write(proposal: ExpansionProposal, choice: ExpansionChoice): Promise<void> {
    if (choice.passages.length === 0) throw new UserError('Tick the passages to write from.');
    await this.leaveReadingMode();
    new ModelDialog(this.context, {
      title: `Expand “${this.file.basename}”`,
      prepare: () => expandAction(this.context.files, this.context.settings(), proposal, choice),
      onDone: () => this.close(),
    }).open();
  }

  private async insert(proposal: ExpansionProposal, choice: ExpansionChoice): Promise<void> {
    await this.leaveReadingMode();
    await applyExpansion(this.context.files, proposal, choice);
    new Notice(`Inserted ${counted(choice.passages.length, 'passage')}.`);
    this.close();
  }
}
