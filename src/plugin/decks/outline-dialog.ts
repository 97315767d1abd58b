import type { TFile } from 'obsidian';
import type { Outline } from '../../core/decks/outline/outline.js';
import { syntaxOf } from '../../core/decks/read/syntax.js';
import { FORMAT_NAMES, NOTE_FORMATS, type NoteFormat } from '../../core/decks/slide.js';
import { counted } from '../../core/text/words.js';
import {
  markedLike,
  readOutlineSource,
  saveOutline,
  type OutlineSource,
} from '../../workflows/decks/outline.js';
import { inFormat } from '../../workflows/decks/reformat.js';
import { usualFormat } from '../../workflows/decks/remember.js';
import { hasModel } from '../../workflows/model/server.js';
import type { PluginContext } from '../context.js';
import { FormDialog } from '../ui/form-dialog.js';
import { addChoice, addText } from '../ui/fields.js';
import { noticeOnFailure } from '../ui/notice.js';
import { deckStore, learnFromKept } from './kept-slides.js';
import { rewordSlides } from './reword.js';

function showLeftOut(parent: HTMLElement, leftOut: string[]): void {
  parent.empty();
  if (leftOut.length === 0) return;
  parent.createEl('strong', { text: `Left out of the deck: ${counted(leftOut.length, 'passage')}` });
  const listEl = parent.createEl('ul', { cls: 'idiolect-left-out', attr: { tabindex: 0 } });
  for (const text of leftOut) listEl.createEl('li', { text });
}

/** Proposes a new deck beside the note, which itself stays as it is. */
export class OutlineDialog extends FormDialog {
  private format: NoteFormat = 'slides';
  private proposed = '';
  private area?: HTMLTextAreaElement;
  private readonly modelMarks = new Set<string>();

  constructor(
    context: PluginContext,
    private readonly file: TFile,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected async start(): Promise<void> {
    const { context, file } = this;
    const title = `Slides from “${file.basename}”`;
    this.screen(title);
    this.addCloseButton('Close');
    const source = await readOutlineSource(context.files, file.path, context.settings());
    this.format = await usualFormat(deckStore(context));
    const { deck, leftOut } = await this.outline(source, this.format);
    this.proposed = deck;
    if (!this.closed.aborted) this.draw(this.screen(title), source, leftOut);
  }

  protected override holdsTyping(): boolean {
    return this.area !== undefined && this.area.value !== this.proposed;
  }

  private draw(body: HTMLElement, source: OutlineSource, leftOut: string[]): void {
    const choice = addChoice(body, 'Format', Object.entries(FORMAT_NAMES), this.format);
    const area = addText(body, 'The deck, made of the note’s own words', 14, this.proposed);
    this.area = area;
    const leftOutEl = body.createDiv('idiolect-remark');
    showLeftOut(leftOutEl, leftOut);
    if (source.isPrivate)
      body.createEl('p', {
        cls: 'idiolect-muted',
        text: 'The note is private, so the deck is marked as private too.',
      });
    const changeFormat = async (format: NoteFormat): Promise<void> => {
      const outline = await this.outline(source, format);
      // An edited deck keeps its text, and so still lacks what it lacked.
      if (!this.holdsTyping()) showLeftOut(leftOutEl, outline.leftOut);
      area.value = this.holdsTyping() ? inFormat(area.value, this.format, format) : outline.deck;
      this.format = format;
      this.proposed = outline.deck;
    };
    choice.onChange(async (chosen) => {
      await this.attempt(() => changeFormat(NOTE_FORMATS.find((known) => known === chosen) ?? this.format));
      choice.setValue(this.format);
    });
    this.addButton('Keep', () => this.keep(source, area.value)).setCta();
    if (hasModel(this.context.settings()))
      this.addButton('Reword with the model', () => this.reword(source, area));
    this.addCloseButton('Reject');
  }

  private async outline(source: OutlineSource, format: NoteFormat): Promise<Outline> {
    const { note, name, rules } = source;
    return markedLike(
      source,
      await this.context.worker.run({ job: 'outline', input: { note, name, format, rules } }),
    );
  }

  private reword({ rules }: OutlineSource, area: HTMLTextAreaElement): void {
    const syntax = syntaxOf(this.format, () => []);
    rewordSlides(this.context, { path: this.file.path, text: area.value, syntax, rules }, (text, marks) => {
      area.value = text;
      for (const mark of marks) this.modelMarks.add(mark);
    });
  }

  private async keep(source: OutlineSource, kept: string): Promise<void> {
    const { context, format, proposed, modelMarks } = this;
    const path = await saveOutline(context.files, source, kept, modelMarks);
    this.leave();
    const deck = { name: path, format, intent: source.intent, sketch: [] };
    const syntax = syntaxOf(format, () => []);
    noticeOnFailure(learnFromKept(context, deck, [{ syntax, proposed, kept, modelMarks }]));
    await this.app.workspace.openLinkText(path, '', 'tab');
  }
}
