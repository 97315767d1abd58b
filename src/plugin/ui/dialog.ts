import { ButtonComponent, Modal } from 'obsidian';
import { counted } from '../../core/text/words.js';
import { messageOf } from '../../core/user-error.js';
import type { PluginContext } from '../context.js';
import { focusNote, isKeyboardLost, noteInFront } from './keyboard-home.js';
import { guardPresses } from './press-guard.js';

/** A modal with a body that scrolls above an error line and a row of buttons. It closes when the plugin unloads. */
export abstract class Dialog extends Modal {
  private readonly lifetime = new AbortController();
  private firstFocus?: HTMLElement;
  private errorEl?: HTMLElement;
  private buttonsEl?: HTMLElement;
  /** Aborts when the dialog closes, however that happens. */
  protected readonly closed = this.lifetime.signal;

  constructor(protected readonly context: PluginContext) {
    super(context.app);
    this.modalEl.addClass('idiolect-dialog');
    guardPresses(this.modalEl);
  }

  /** Draws the first screen. A failure is shown in the dialog. */
  protected abstract start(): void | Promise<void>;

  /** Obsidian moves the focus to the first control after `onOpen`, which may be one that must not be pressed in haste. */
  override open(): void {
    super.open();
    this.firstFocus?.focus({ preventScroll: true });
  }

  /** On a phone, `onClose` waits for an animation. Work stops now, and a second tap meets nothing. */
  override close(): void {
    super.close();
    this.lifetime.abort();
    this.contentEl.inert = true;
  }

  override onOpen(): void {
    this.context.unloaded.addEventListener('abort', () => this.close(), { signal: this.closed });
    void this.attempt(() => this.start());
    const { activeElement } = this.contentEl.doc;
    if (this.contentEl.contains(activeElement)) this.firstFocus = activeElement as HTMLElement;
  }

  override onClose(): void {
    this.lifetime.abort();
    this.contentEl.empty();
    const { ownerDocument } = this.modalEl;
    // What had the keyboard before may be gone, and undo would then reach nothing.
    queueMicrotask(() => {
      if (isKeyboardLost(ownerDocument) && !ownerDocument.querySelector('.modal-container'))
        focusNote(noteInFront(this.app.workspace), ownerDocument);
    });
  }

  /** Clears the dialog and gives its new body. */
  protected screen(title: string): HTMLElement {
    this.setTitle(title);
    this.contentEl.empty();
    const body = this.contentEl.createDiv({ cls: 'idiolect-body', attr: { tabindex: -1 } });
    this.errorEl = this.contentEl.createDiv({ cls: 'idiolect-error', attr: { role: 'alert' } });
    this.buttonsEl = this.contentEl.createDiv('modal-button-container');
    body.focus({ preventScroll: true });
    return body;
  }

  /** The button is disabled while its action runs. */
  protected addButton(
    text: string,
    action: () => void | Promise<void>,
    parent?: HTMLElement,
  ): ButtonComponent {
    const button = new ButtonComponent(parent ?? this.buttonsEl ?? this.contentEl).setButtonText(text);
    return button.onClick(async () => {
      const work = this.attempt(action);
      button.setDisabled(true);
      await work;
      button.setDisabled(false);
    });
  }

  /** Labels a button that acts on what is ticked, as in "Apply 2 changes". With nothing ticked it is off. */
  protected showTicked(button: ButtonComponent, verb: string, count: number, noun: string): void {
    button.setButtonText(count > 0 ? `${verb} ${counted(count, noun)}` : verb).setDisabled(count === 0);
  }

  protected addCloseButton(text = 'Cancel'): ButtonComponent {
    return this.addButton(text, () => this.close());
  }

  protected showError(message: string): void {
    this.errorEl?.setText(message);
  }

  protected async attempt(action: () => void | Promise<void>): Promise<void> {
    this.showError('');
    try {
      await action();
    } catch (error) {
      if (!this.closed.aborted) this.showError(messageOf(error));
    }
  }
}
