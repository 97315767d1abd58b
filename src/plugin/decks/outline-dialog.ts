import type { TFile } from 'obsidian';
import { intentOf, syntaxOf } from '../../core/decks/read/syntax.js';
import { FORMAT_NAMES, NOTE_FORMATS, type NoteFormat } from '../../core/decks/slide.js';
import { rulesFor, type DeckRules } from '../../core/decks/style/rules.js';
import { UserError } from '../../core/user-error.js';
import { inFormat } from '../../workflows/decks/reformat.js';
import { usualFormat } from '../../workflows/decks/remember.js';
import { isPrivate, withPrivateMark } from '../../workflows/privacy.js';
import { createNote } from '../../workflows/stored/new-note.js';
import { readRulebook } from '../../workflows/stored/rulebook-note.js';
import { inFile } from '../../workflows/stored/stored-note.js';
import { withModelMarks } from '../../workflows/model/marks.js';
import { hasModel } from '../../workflows/model/server.js';
import type { PluginContext } from '../context.js';
import { FormDialog } from '../ui/form-dialog.js';
import { addChoice, addText } from '../ui/fields.js';
import { noticeOnFailure } from '../ui/notice.js';
import { propertiesOf } from '../../core/note/properties.js';
import { deckStore, learnFromKept } from './kept-slides.js';
import { rewordSlides } from './reword.js';

/** The note, as far as the deck depends on it. */
interface Source {
  note: string;
  intent?: string;
  rules: DeckRules;
  isPrivate: boolean;
}

const marked = (deck: string, source: Source): string =>
  source.isPrivate ? inFile('The deck', () => withPrivateMark(deck)) : deck;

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
    const settings = context.settings();
    const note = (await context.files.read(file.path)) ?? '';
    const intent = intentOf(file.path, propertiesOf(note));
    const rules = rulesFor(await readRulebook(context.files, settings.profileFolder), intent);
    const source = { note, intent, rules, isPrivate: isPrivate(file.path, note, settings) };
    this.format = await usualFormat(deckStore(context));
    this.proposed = await this.outline(source, this.format);
    if (!this.closed.aborted) this.draw(this.screen(title), source);
  }

  protected override holdsTyping(): boolean {
    return this.area !== undefined && this.area.value !== this.proposed;
  }

  private draw(body: HTMLElement, source: Source): void {
    const choice = addChoice(body, 'Format', Object.entries(FORMAT_NAMES), this.format);
    const area = addText(body, 'The deck, made of the note’s own words', 18, this.proposed);
    this.area = area;
    if (source.isPrivate)
      body.createEl('p', {
        cls: 'idiolect-muted',
        text: 'The note is private, so the deck is marked as private too.',
      });
    const changeFormat = async (format: NoteFormat): Promise<void> => {
      const proposed = await this.outline(source, format);
      area.value = this.holdsTyping() ? inFormat(area.value, this.format, format) : proposed;
      this.format = format;
      this.proposed = proposed;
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

  private async outline(source: Source, format: NoteFormat): Promise<string> {
    const input = { note: source.note, name: this.file.basename, format, rules: source.rules };
    return marked(await this.context.worker.run({ job: 'outline', input }), source);
  }

  private reword({ rules }: Source, area: HTMLTextAreaElement): void {
    const syntax = syntaxOf(this.format, () => []);
    rewordSlides(this.context, { path: this.file.path, text: area.value, syntax, rules }, (text, marks) => {
      area.value = text;
      for (const mark of marks) this.modelMarks.add(mark);
    });
  }

  private async keep(source: Source, kept: string): Promise<void> {
    const { context, format, proposed, modelMarks } = this;
    if (!kept.trim()) throw new UserError('The deck is empty.');
    const path = await createNote(
      context.files,
      `${this.file.path.slice(0, -'.md'.length)} slides`,
      withModelMarks(marked(kept, source), modelMarks, 'The deck'),
    );
    this.leave();
    const deck = { name: path, format, intent: source.intent, sketch: [] };
    const syntax = syntaxOf(format, () => []);
    noticeOnFailure(learnFromKept(context, deck, [{ syntax, proposed, kept, modelMarks }]));
    await this.app.workspace.openLinkText(path, '', 'tab');
  }
}
