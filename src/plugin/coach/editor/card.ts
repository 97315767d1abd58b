import type { TooltipView } from '@codemirror/view';
import { editorInfoField } from 'obsidian';
import type { Finding } from '../../../core/coach/finding.js';
import { excerpt, choiceLabel } from '../../../core/coach/report/summary.js';
import { holdsKeyboard, isCharacter, isKeyboardLost, passOnUndo } from '../../ui/keyboard-home.js';
import { noticeOnFailure } from '../../ui/notice.js';
import { guardPresses } from '../../ui/press-guard.js';
import { ReasonDialog } from '../learning/reason-dialog.js';
import { renderLesson } from '../lesson-view.js';
import { renderMarkedWords } from '../marked-words.js';
import { accept, addToDictionary, dismiss, showSpan, step } from './actions.js';
import { cardField, setCard } from './card-field.js';
import { findingsIn } from './findings-field.js';
import type { LiveReview } from './live-review.js';
import { isRendered } from './rendered.js';
import { textOf } from './document-text.js';

const FIXES_SHOWN = 4;

function addButton(parent: HTMLElement, text: string, cls: string, action: () => void): HTMLElement {
  const button = parent.createEl('button', { text, cls });
  button.addEventListener('click', action);
  return button;
}

/** The card of one finding. When the keyboard leads (`takesFocus`), each answer moves on to the next. */
export class Card implements TooltipView {
  readonly dom = createDiv({ cls: 'idiolect-card', attr: { role: 'dialog' } });
  /** Clear of the underline. */
  readonly offset = { x: 0, y: 6 };
  private readonly wordsEl: HTMLElement;

  constructor(
    private readonly live: LiveReview,
    private readonly finding: Finding,
    private readonly takesFocus: boolean,
  ) {
    const lesson = live.lessonOf(finding);
    this.dom.createDiv({ cls: `idiolect-rule mod-${finding.pass}`, text: lesson?.title ?? finding.rule });
    this.wordsEl = this.dom.createDiv('idiolect-card-words');
    this.update();
    this.dom.createDiv({ text: finding.message, attr: { 'aria-live': 'polite' } });
    if (finding.caution) this.dom.createDiv({ cls: 'idiolect-caution', text: finding.caution });
    const fixesEl = this.dom.createDiv('idiolect-fixes');
    finding.fixes.slice(0, FIXES_SHOWN).forEach((fix, index) => {
      addButton(fixesEl, choiceLabel(finding, fix), index === 0 ? 'mod-cta' : '', () =>
        this.answer(() => accept(live, finding, fix)),
      );
    });
    if (takesFocus && finding.fixes.length === 0) addButton(fixesEl, 'Next', 'mod-cta', () => this.skip());
    this.addOtherActions();
    if (takesFocus)
      this.dom.createDiv({ cls: 'idiolect-keys', text: '↓ ↑ next, previous · Del dismiss · Esc close' });
    this.dom.addEventListener('keydown', (event) => this.onKey(event));
    this.dom.addEventListener('click', (event) => this.onClick(event), { capture: true });
    guardPresses(this.dom);
  }

  /** The focus moves at once, so that no key is lost between two cards. The card is not in its place yet. */
  mount(): void {
    if (this.takesFocus) this.dom.querySelector('button')?.focus({ preventScroll: true });
  }

  /** A rendered table or callout marks no words, so the card does. A callout may be rendered after the card opens. */
  update(): void {
    const { view } = this.live;
    const card = view.state.field(cardField);
    if (!card || this.wordsEl.hasChildNodes() || !isRendered(view, card.start)) return;
    const { start, end } = card;
    renderMarkedWords(this.wordsEl, textOf(view.state.doc), { ...this.finding, start, end });
  }

  /** A review or an edit from elsewhere can take the card away while the keyboard is in it. */
  destroy(): void {
    const { view } = this.live;
    if (!this.takesFocus) return;
    queueMicrotask(() => {
      if (isKeyboardLost(view.dom.ownerDocument)) view.focus();
    });
  }

  private addOtherActions(): void {
    const { live, finding } = this;
    const row = this.dom.createDiv('idiolect-actions');
    addButton(row, 'Dismiss', '', () => this.answer(() => dismiss(live, finding)));
    addButton(row, 'Give a reason…', '', () => new ReasonDialog(live, finding).open());
    if (finding.rule === 'spelling') {
      addButton(row, 'Add to dictionary', '', () => {
        const isByKeyboard = holdsKeyboard(this.dom);
        noticeOnFailure(addToDictionary(live, finding).then(() => this.moveOn(isByKeyboard)));
      });
    }
    const { firstUse } = finding;
    const note = live.result?.note;
    if (firstUse && note !== undefined && note.length === live.view.state.doc.length) {
      addButton(row, `Compare “${excerpt(note, firstUse).slice(0, 30)}”`, '', () =>
        showSpan(live.view, firstUse),
      );
    }
    const lesson = live.lessonOf(finding);
    if (!lesson) return;
    const lessonEl = this.dom.createDiv('idiolect-lesson');
    const why = addButton(row, 'Why?', '', () => {
      const isOpening = lessonEl.childElementCount === 0;
      lessonEl.empty();
      if (isOpening) renderLesson(lessonEl, lesson, finding.rule);
      why.setAttr('aria-expanded', isOpening);
    });
    why.setAttr('aria-expanded', false);
  }

  private answer(action: () => void): void {
    const isByKeyboard = holdsKeyboard(this.dom);
    action();
    this.moveOn(isByKeyboard);
  }

  private moveOn(isByKeyboard: boolean): void {
    if (!this.takesFocus || !step(this.live.view, 1, isByKeyboard)) this.live.view.focus();
  }

  /** Leaves the finding unanswered. */
  private skip(): void {
    if (findingsIn(this.live.view.state).length > 1) this.moveOn(holdsKeyboard(this.dom));
    else this.close();
  }

  private close(): void {
    this.live.view.dispatch({ effects: setCard.of(undefined) });
    this.live.view.focus();
  }

  /** A click made with a key has no `detail`. */
  private onClick({ detail }: MouseEvent): void {
    if (detail > 0) this.live.view.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const { live, finding } = this;
    // Whoever starts to type means the text, and the letter arrives there.
    const isTyping = isCharacter(event) && event.key !== ' ';
    if (isTyping || passOnUndo(event, live.view.state.field(editorInfoField, false)?.editor))
      return this.close();
    const action = {
      ArrowDown: () => step(live.view, 1),
      ArrowUp: () => step(live.view, -1),
      Delete: () => this.answer(() => dismiss(live, finding)),
      Backspace: () => this.answer(() => dismiss(live, finding)),
      Escape: () => this.close(),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
