import * as mocks from 'obsidian-test-mocks/obsidian';
import { setIcon } from './icons.js';
import { Scope } from './scope.js';

const FOCUSABLE = ':is(a[href], button, input, select, textarea, [tabindex="0"]):not(:disabled)';
const PHONE_ANIMATION_MS = 200;

/** Bottom first. Keys go to the top one only. */
const openModals: Modal[] = [];

window.addEventListener('keydown', (event) => openModals.at(-1)?.scope.handleKey(event), { capture: true });

export class Modal extends mocks.Modal {
  override scope = new Scope();
  #focusBeforeOpening: Element | null = null;

  constructor(app: mocks.App) {
    super(app);
    this.containerEl.addClass('modal-container', 'mod-dim');
    this.modalEl.addClass('modal');
    this.titleEl.addClass('modal-title');
    this.contentEl.addClass('modal-content');

    const backgroundEl = this.containerEl.createDiv({ cls: 'modal-bg', prepend: true });
    this.modalEl.createDiv({ cls: 'modal-header', prepend: true }).append(this.titleEl);
    const closeEl = this.modalEl.createDiv({ cls: 'modal-close-button clickable-icon', prepend: true });
    setIcon(closeEl, 'x');

    backgroundEl.addEventListener('click', () => this.close());
    closeEl.addEventListener('click', () => this.close());
    this.scope.register([], 'Escape', () => {
      this.close();
      return false;
    });
  }

  override open() {
    if (openModals.includes(this)) return;
    openModals.push(this);
    this.#focusBeforeOpening = document.activeElement;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();

    document.body.append(this.containerEl);
    this.onOpen();
    // With a physical keyboard, Obsidian does this wherever `onOpen` has put the focus.
    if (!mocks.Platform.isPhone) {
      const focusable = this.modalEl.findAll(FOCUSABLE).find((el) => el.isShown());
      focusable?.focus({ preventScroll: true });
    }
  }

  /**
   * Calls `onClose` every time, even when already closed, since the typings do not promise a single call.
   * On a phone it comes after an animation, during which the modal can still be tapped.
   */
  override close() {
    if (openModals.includes(this)) {
      openModals.splice(openModals.indexOf(this), 1);
      const hadFocus = this.containerEl.contains(document.activeElement);
      if (hadFocus && this.#focusBeforeOpening instanceof HTMLElement) this.#focusBeforeOpening.focus();
    }
    const finish = () => {
      this.containerEl.remove();
      super.close();
    };
    if (mocks.Platform.isPhone) window.setTimeout(finish, PHONE_ANIMATION_MS);
    else finish();
  }
}
