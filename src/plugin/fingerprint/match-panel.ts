import { ButtonComponent, ItemView, type App, type WorkspaceLeaf } from 'obsidian';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { messageOf } from '../../core/user-error.js';
import type { PluginContext } from '../context.js';
import type { LastNote } from '../last-note.js';
import { noticeOnFailure } from '../ui/notice.js';
import { serveNote } from '../ui/keyboard-home.js';
import { MakeDialog } from './make-dialog.js';
import { renderMatch } from './match-view.js';
import { goToParagraph, textToMatch, type MatchedText } from './matched-text.js';
import { offerToMeasureAgain } from './measure-again.js';
import { storedFingerprint, storedNames } from './stored.js';

export const MATCH_PANEL = 'idiolect-voice-match';

/** The score of one note or selection. It stays while the user works through the paragraphs, and is redone on request. */
export class MatchPanel extends ItemView {
  override navigation = false;
  private readonly nameEl = createEl('select', { cls: 'dropdown', attr: { 'aria-label': 'Fingerprint' } });
  private readonly subjectEl = createEl('p', 'idiolect-match-subject');
  private readonly staleEl = createDiv('idiolect-muted');
  private readonly resultEl = createDiv({ attr: { 'aria-live': 'polite' } });
  private matched?: MatchedText;
  /** Counts requests, so that the reply to an earlier one is dropped. */
  private latest = 0;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly context: PluginContext,
    private readonly note: LastNote,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return MATCH_PANEL;
  }

  getDisplayText(): string {
    return 'Voice match';
  }

  override getIcon(): string {
    return 'fingerprint';
  }

  override async onOpen(): Promise<void> {
    const { contentEl, nameEl } = this;
    contentEl.addClass('idiolect-panel', 'idiolect-match');
    serveNote(this);
    const barEl = contentEl.createDiv('idiolect-match-bar');
    barEl.append(nameEl);
    new ButtonComponent(barEl).setButtonText('Score').onClick(() => this.scoreActiveNote());
    contentEl.append(this.subjectEl, this.staleEl, this.resultEl);
    this.listNames();
    this.resultEl.createEl('p', { text: 'Score the open note, or what is selected in it.' });
    this.registerDomEvent(
      nameEl,
      'change',
      () => void this.score(this.matched ?? textToMatch(this.note.view)),
    );
    this.registerEvent(
      this.app.workspace.on('editor-change', (_editor, { file }) => {
        if (file && file === this.matched?.file)
          this.staleEl.setText('The note has changed since this score.');
      }),
    );
  }

  scoreActiveNote(name?: string): Promise<void> {
    return this.score(textToMatch(this.note.view), name);
  }

  private listNames(wanted = this.nameEl.value): void {
    const names = storedNames(this.context);
    this.nameEl.empty();
    for (const name of names) this.nameEl.createEl('option', { text: name, value: name });
    if (names.includes(wanted)) this.nameEl.value = wanted;
    this.nameEl.toggle(names.length > 0);
  }

  private say(text: string, cls = ''): void {
    this.resultEl.empty();
    this.resultEl.createEl('p', { text, cls });
  }

  private async score(matched: MatchedText | undefined, wanted?: string): Promise<void> {
    const request = ++this.latest;
    if (matched !== this.matched) this.staleEl.empty();
    this.matched = matched;
    this.listNames(wanted);
    this.subjectEl.setText(
      matched ? `${matched.isSelection ? 'Selection in ' : ''}${matched.file.basename}` : '',
    );
    const name = this.nameEl.value;
    if (name === '') return this.offerToMake();
    if (!matched) return this.say('Open a note to score it.');
    this.say('Scoring…');
    try {
      const fingerprint = await storedFingerprint(this.context, name);
      if (request !== this.latest) return;
      if (!canScore(fingerprint.signature)) {
        this.resultEl.empty();
        return offerToMeasureAgain(this.resultEl, this.context, name, () => void this.score(matched, name));
      }
      const judgement = await this.context.worker.run({
        job: 'judge',
        input: { fingerprint, text: matched.text },
      });
      if (request !== this.latest) return;
      if ('declined' in judgement) return this.say(judgement.declined);
      this.resultEl.empty();
      renderMatch(this.resultEl, judgement.match, { name, fingerprint }, (paragraph) =>
        noticeOnFailure(goToParagraph(this.app, matched, paragraph)),
      );
    } catch (error) {
      if (request === this.latest) this.say(messageOf(error), 'idiolect-problem');
    }
  }

  private offerToMake(): void {
    this.say('There is no fingerprint to hold this against yet. Make one from notes that you wrote.');
    const onSaved = (): void => void this.scoreActiveNote();
    new ButtonComponent(this.resultEl)
      .setButtonText('Make a fingerprint')
      .setCta()
      .onClick(() => new MakeDialog(this.context, { onSaved }).open());
  }
}

/** Opens the panel on the active note. Without a name, it keeps the fingerprint that it last used. */
export async function showMatch({ workspace }: App, name?: string): Promise<void> {
  const leaf = await workspace.ensureSideLeaf(MATCH_PANEL, 'right', { active: false, reveal: true });
  await leaf.loadIfDeferred();
  if (leaf.view instanceof MatchPanel) await leaf.view.scoreActiveNote(name);
}
