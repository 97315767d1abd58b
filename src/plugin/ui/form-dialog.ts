import { ButtonComponent } from 'obsidian';
import { Dialog } from './dialog.js';

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** A search field only filters a list, so what stands in it is no loss. */
const TEXT_FIELDS = 'textarea, input:is([type="text"], [type="password"], [type="number"])';

/**
 * A dialog that holds typing. Once there is some, Escape, the close icon and a click outside leave it open
 * and offer to discard it. Whatever saves or cancels on purpose calls `leave`.
 */
export abstract class FormDialog extends Dialog {
  /** As the user left each field, since a change of option may show something else in it. */
  private readonly typedIn = new Map<TextField, string>();
  private readonly keptFields = new Map<string, TextField>();
  private readonly unsavedEl = createDiv({
    cls: 'idiolect-remark idiolect-unsaved',
    attr: { role: 'alert' },
  });

  override onOpen(): void {
    const onInput = ({ target }: Event): void => {
      const field = target as TextField;
      if (field.matches(TEXT_FIELDS)) this.typedIn.set(field, field.value);
      this.unsavedEl.detach();
    };
    this.contentEl.addEventListener('input', onInput, { capture: true, signal: this.closed });
    super.onOpen();
  }

  override close(): void {
    const isEnding = this.closed.aborted || this.context.unloaded.aborted;
    if (isEnding || !this.holdsTyping()) this.leave();
    else this.offerToDiscard();
  }

  /** Closes, whatever has been typed. */
  protected leave(): void {
    super.close();
  }

  /** On this screen or an earlier one. */
  protected holdsTyping(): boolean {
    return [...this.typedIn.values()].some((typed) => typed.trim() !== '');
  }

  /** For a field that is drawn more than once: it gets what was typed in the last field with this key. */
  protected kept<Field extends TextField>(key: string, field: Field): Field {
    const earlier = this.keptFields.get(key);
    if (earlier && this.typedIn.delete(earlier)) {
      field.value = earlier.value;
      this.typedIn.set(field, field.value);
    }
    this.keptFields.set(key, field);
    return field;
  }

  /** What was typed has been saved or rejected, and the dialog goes on. */
  protected forgetTyping(): void {
    this.typedIn.clear();
  }

  protected override addCloseButton(text = 'Cancel'): ButtonComponent {
    return this.addButton(text, () => this.leave());
  }

  /** The button does not take the keyboard, since the next space that is typed would press it. */
  private offerToDiscard(): void {
    this.unsavedEl.empty();
    this.contentEl.querySelector(':scope > .modal-button-container')?.before(this.unsavedEl);
    this.unsavedEl.createSpan({ text: 'Closing would lose what you typed.' });
    new ButtonComponent(this.unsavedEl).setButtonText('Discard it').onClick(() => this.leave());
  }
}
