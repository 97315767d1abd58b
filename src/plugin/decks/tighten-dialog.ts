import { Notice } from 'obsidian';
import { capitalized } from '../../core/text/letter-case.js';
import { diffLines } from '../../core/text/line-diff.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { DeckProposal, SlideProposal } from '../../workflows/decks/analyse.js';
import { DeckEditor } from '../../workflows/decks/keep.js';
import { readRulebook } from '../../workflows/stored/rulebook-note.js';
import { hasModel } from '../../workflows/model/server.js';
import type { PluginContext } from '../context.js';
import { FormDialog } from '../ui/form-dialog.js';
import { renderDiff } from '../ui/diff-view.js';
import { addText } from '../ui/fields.js';
import { noticeOnFailure } from '../ui/notice.js';
import { learnFromKept } from './kept-slides.js';
import { rewordSlides } from './reword.js';

interface Session extends DeckProposal {
  editor: DeckEditor;
  /** The slides that are still to be decided. */
  queue: SlideProposal[];
}

/** One proposal after another, each to keep, edit or reject. */
export class TightenDialog extends FormDialog {
  private keptCount = 0;

  /** With a `line`, only the slide there. */
  constructor(
    context: PluginContext,
    private readonly path: string,
    private readonly line?: number,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected async start(): Promise<void> {
    const { context, path, line } = this;
    this.screen(line === undefined ? 'Tighten this deck' : 'Tighten this slide');
    this.addCloseButton('Close');
    const note = (await context.files.read(path)) ?? '';
    const rulebook = await readRulebook(context.files, context.settings().profileFolder);
    const proposal = await context.worker.run({
      job: 'tighten',
      input: { path, note, rulebook, only: line === undefined ? undefined : { line } },
    });
    if (this.closed.aborted) return;
    const queue = proposal.slides.filter(
      ({ changes, left }) => changes.length + left.length > 0 || line !== undefined,
    );
    if (queue.length > 0)
      return this.showNext({ ...proposal, queue, editor: new DeckEditor(context.files, path, note) });
    this.screen('Tighten this deck').createEl('p', { text: 'There is nothing to tighten.' });
    this.addCloseButton('Close').buttonEl.focus();
  }

  override onClose(): void {
    super.onClose();
    if (this.keptCount > 0) new Notice(`Kept ${counted(this.keptCount, 'slide')}.`);
  }

  private showNext(session: Session): void {
    const [slide] = session.queue;
    if (!slide) return this.leave();
    const body = this.screen(`Slide ${slide.number}${slide.title && `: ${slide.title}`}`);
    const hasChanges = slide.changes.length > 0;
    const listEl = body.createEl('ol', 'idiolect-slide-changes');
    for (const { kind, reasons } of slide.changes)
      listEl.createEl('li').append(createEl('strong', { text: `${capitalized(kind)}. ` }), reasons.join(' '));
    if (hasChanges) renderDiff(body, diffLines(slide.before, slide.text));
    else if (slide.left.length === 0) body.createEl('p', { text: 'There is nothing to tighten.' });
    if (slide.left.length > 0)
      body.createDiv({ cls: 'idiolect-remark', text: `Left for you: ${slide.left.join(' ')}` });
    if (Object.keys(session.rules).length === 0)
      body.createEl('p', {
        cls: 'idiolect-muted',
        text: 'You have no rules yet. Have your decks studied, or keep a few slides.',
      });

    if (this.holdsTyping())
      body.createDiv({ cls: 'idiolect-remark', text: 'Your own wording of this slide is still under Edit.' });

    const skip = (): void => {
      this.forgetTyping();
      this.showNext({ ...session, queue: session.queue.slice(1) });
    };
    const keep = hasChanges
      ? this.addButton('Keep', () => this.keep(session, [[slide, slide.text]])).setCta()
      : undefined;
    this.addButton('Edit', () => this.edit(session, slide));
    if (hasModel(this.context.settings()))
      this.addButton('Reword with the model', () => this.reword(session, slide));
    const reject = this.addButton(hasChanges ? 'Reject' : session.queue.length > 1 ? 'Next' : 'Close', skip);
    const rest = session.queue.filter(({ changes }) => changes.length > 0);
    if (rest.length > 1)
      this.addButton(`Keep all ${rest.length}`, () =>
        this.keep(
          session,
          rest.map((one) => [one, one.text]),
        ),
      ).setClass('mod-secondary');
    (keep ?? reject).buttonEl.focus();
  }

  private reword(session: Session, slide: SlideProposal): void {
    rewordSlides(this.context, { ...session, path: this.path, text: slide.text }, (text, marks) => {
      for (const mark of marks) session.editor.modelMarks.add(mark);
      const changes = [...slide.changes, { kind: 'phrasing' as const, reasons: ['The model reworded it.'] }];
      this.showNext({
        ...session,
        queue: [{ ...slide, text, changes, left: [] }, ...session.queue.slice(1)],
      });
    });
  }

  private edit(session: Session, slide: SlideProposal): void {
    const area = addText(
      this.screen(`Edit slide ${slide.number}`),
      'The slide as you want it',
      14,
      slide.text,
    );
    this.kept('slide', area);
    this.addButton('Keep', async () => {
      if (!area.value.trim()) throw new UserError('The slide is empty.');
      await this.keep(session, [[slide, area.value.trim()]]);
    }).setCta();
    this.addButton('Back', () => this.showNext(session));
    area.focus();
  }

  private async keep(session: Session, slides: [SlideProposal, string][]): Promise<void> {
    const { editor, deck, syntax, queue } = session;
    await editor.keep(slides);
    this.forgetTyping();
    this.keptCount += slides.length;
    const learning = learnFromKept(
      this.context,
      deck,
      slides.map(([{ text }, kept]) => ({ syntax, proposed: text, kept, modelMarks: editor.modelMarks })),
    );
    // The slide is in the note by now, whatever becomes of the learning.
    noticeOnFailure(learning);
    await learning.catch(() => undefined);
    const done = new Set(slides.map(([slide]) => slide));
    this.showNext({ ...session, queue: queue.filter((slide) => !done.has(slide)) });
  }
}
