import { Setting, TFile, Vault, type TAbstractFile, type TFolder } from 'obsidian';
import { LARGEST_PPTX_BYTES } from '../../core/decks/slide.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { WorkerClient } from '../../worker/client.js';
import { previewStudy, saveStudy } from '../../workflows/decks/remember.js';
import {
  mayBeDeck,
  rulebookLines,
  studyAll,
  type DeckFile,
  type Study,
} from '../../workflows/decks/study.js';
import { ownWritingTests } from '../../workflows/fingerprint/own-writing.js';
import { rulebookPath } from '../../workflows/stored/rulebook-note.js';
import type { PluginContext } from '../context.js';
import { addFolderChoice } from '../fingerprint/controls.js';
import { addNotePicker } from '../fingerprint/note-picker.js';
import { Dialog } from '../ui/dialog.js';
import { addFileInput } from '../ui/file-input.js';
import { ProgressRow } from '../ui/progress-row.js';
import { deckStore } from './kept-slides.js';

const TITLE = 'Study my decks';

interface Candidate extends DeckFile {
  read(): Promise<Blob>;
}

export class StudyDialog extends Dialog {
  private readonly worker = new WorkerClient(this.closed);

  constructor(
    context: PluginContext,
    private readonly preset?: TFolder,
  ) {
    super(context);
  }

  protected start(): void {
    const body = this.screen(TITLE);
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: 'Idiolect reads decks for Slides, Slides Extended and Marp, and .pptx files. It keeps figures, and none of their text.',
    });
    const folder = addFolderChoice(body, this.app, this.preset);
    const { controlEl } = new Setting(body).setName('Or single decks');
    const input = addFileInput(controlEl, 'multiple', (files) => {
      void this.attempt(() =>
        this.study(
          files.map(({ blob, ...file }) => ({ ...file, isOutsideVault: true, read: async () => blob })),
        ),
      );
    });
    input.accept = '.pptx,.md';
    this.addButton('In the vault', () => this.askForNotes(), controlEl);
    this.addButton('From disk', () => input.click(), controlEl);
    this.addButton('Study the folder', () => this.study(this.decksIn(folder()))).setCta();
    this.addCloseButton();
  }

  private askForNotes(): void {
    const chosen = new Set<TFile>();
    addNotePicker(
      this.screen(TITLE),
      this.app.vault.getFiles().filter(({ path }) => mayBeDeck(path)),
      chosen,
    );
    this.addButton('Study', async () => {
      if (chosen.size === 0) throw new UserError('Tick some decks.');
      await this.study([...chosen].map((file) => this.candidate(file, false)));
    }).setCta();
    this.addButton('Back', () => this.start());
  }

  private decksIn(folder: TFolder): Candidate[] {
    const found: Candidate[] = [];
    Vault.recurseChildren(folder, (file: TAbstractFile) => {
      if (file instanceof TFile && mayBeDeck(file.path)) found.push(this.candidate(file, true));
    });
    return found;
  }

  private candidate(file: TFile, isInFolder: boolean): Candidate {
    const read = async (): Promise<Blob> => {
      if (file.stat.size > LARGEST_PPTX_BYTES) throw new UserError('It is over 1 GB.');
      const bytes = await this.app.vault.readBinary(file).catch(() => undefined);
      if (!bytes) throw new UserError('It could not be read.');
      return new Blob([bytes]);
    };
    return { path: file.path, isInFolder, read };
  }

  private async study(candidates: Candidate[]): Promise<void> {
    const row = new ProgressRow(this.screen(TITLE), 'Reading');
    this.addCloseButton();
    try {
      const ownWriting = await ownWritingTests(this.context.files, this.context.settings(), false);
      const study = await studyAll(candidates, ownWriting, async (candidate, index) => {
        const { path, isInFolder } = candidate;
        row.show(index / candidates.length, `${index + 1} of ${candidates.length}`);
        return this.worker.run({
          job: 'studyDeck',
          input: { path, isInFolder, blob: await candidate.read() },
        });
      });
      await this.preview(study);
    } catch (error) {
      if (!this.closed.aborted) this.start();
      throw error;
    }
  }

  private async preview({ decks, leftOut }: Study): Promise<void> {
    const next = await previewStudy(deckStore(this.context), decks);
    const body = this.screen('Your slide style');
    body.createEl('p', { text: `From ${counted(next.slides, 'slide')} in ${counted(next.decks, 'deck')}.` });
    const listEl = body.createEl('dl', 'idiolect-rules');
    for (const [topic, text] of rulebookLines(next.rulebook))
      listEl.append(createEl('dt', { text: topic }), createEl('dd', { text }));
    const namesEl = body.createEl('details', 'idiolect-more');
    namesEl.createEl('summary', { text: `${counted(decks.length, 'deck')} read now` });
    for (const { name } of decks) namesEl.createDiv({ cls: 'idiolect-muted', text: name });
    for (const { path, cause } of leftOut)
      body.createDiv({ cls: 'idiolect-remark', text: `${path} is left out. ${cause}` });
    const save = this.addButton('Save the rulebook', async () => {
      await saveStudy(deckStore(this.context), decks);
      this.close();
      await this.app.workspace.openLinkText(rulebookPath(this.context.settings().profileFolder), '', 'tab');
    });
    this.addCloseButton();
    save.setCta().buttonEl.focus();
  }
}
