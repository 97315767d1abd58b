// One press does one thing, and only to what the user saw under the pointer.

const CONTROL = 'button, summary, a, [role="link"], [role="button"], .clickable-icon';
const TOGGLE = 'label:has(input[type="checkbox"]), .checkbox-container';
/** The usual longest gap in a double click, in milliseconds. */
const DOUBLE_CLICK = 500;
const SHIELD = 'idiolect-shield';
const ACTING_KEYS = ['Enter', ' ', 'Delete', 'Backspace'];

type Point = Pick<MouseEvent, 'clientX' | 'clientY'>;

const controlOf = (target: EventTarget | null | undefined): Element | undefined =>
  (target as Element | null | undefined)?.closest(CONTROL) ?? undefined;

/** What a control and its row say, by which it is known again after a redraw. */
export function wordsOf(control: Element | null | undefined): string {
  return control ? `${control.closest('.idiolect-row')?.textContent ?? ''}\n${control.textContent}` : '';
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * For a moment, an unseen patch takes the presses on one spot. It lies over the whole window's content, since what
 * is there next may not be ours: the text under a card, or the backdrop of a dialog.
 */
function shield({ body }: Document, { clientX, clientY }: Point): void {
  const patch = body.appendChild(createDiv(SHIELD));
  patch.setCssProps({ '--idiolect-x': `${clientX}px`, '--idiolect-y': `${clientY}px` });
  for (const type of ['mousedown', 'click', 'dblclick']) patch.addEventListener(type, swallow);
  patch.addEventListener('wheel', () => patch.remove(), { passive: true });
  patch.animate(null, DOUBLE_CLICK).addEventListener('finish', () => patch.remove());
}

function guardClicks(surface: HTMLElement): void {
  const onClick = (event: MouseEvent): void => {
    const control = controlOf(event.target);
    if (!control || event.detail === 0) return;
    // The system counts a double click by the user's own setting, and also if it began outside the surface.
    if (event.detail === 2) swallow(event);
    // A patch would take the pointer off a card that is shown on hover, and so close what has just unfolded.
    else if (!control.hasAttribute('aria-expanded')) shield(surface.ownerDocument, event);
  };
  surface.addEventListener('click', onClick, { capture: true });
}

/** No patch is laid over a checkbox, so that a list can be ticked as fast as the hand goes. */
function guardToggles(surface: HTMLElement): void {
  let last: Element | null = null;
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    const toggle = target.closest(TOGGLE) ?? target.closest('input[type="checkbox"]');
    // A touch screen may count quick taps on two neighbours as a double one.
    const isSame = toggle === last || last?.isConnected === false;
    if (toggle && isSame && event.detail > 1) swallow(event);
    last = toggle;
  };
  surface.addEventListener('click', onClick, { capture: true });
}

function guardRedraws(surface: HTMLElement): void {
  let pointer: Point | undefined;
  let seen = '';
  const follow = (event: PointerEvent): void => {
    pointer = event;
    seen = wordsOf(controlOf(event.target));
  };
  surface.addEventListener('pointerover', follow);
  surface.addEventListener('pointermove', follow);
  surface.addEventListener('pointerleave', ({ relatedTarget }) => {
    if (!(relatedTarget as Element | null)?.classList.contains(SHIELD)) pointer = undefined;
  });
  new MutationObserver(() => {
    if (!pointer) return;
    const under = surface.ownerDocument.elementsFromPoint(pointer.clientX, pointer.clientY);
    const now = wordsOf(controlOf(under.find((element) => surface.contains(element))));
    if (now && now !== seen) shield(surface.ownerDocument, pointer);
    seen = now;
  }).observe(surface, { childList: true, subtree: true });
}

/** The repeats of a held key are dropped wherever the focus has gone by then. */
function guardHeldKeys(surface: HTMLElement): void {
  const onKey = ({ key, target }: KeyboardEvent): void => {
    const submits = key === 'Enter' && (target as Element).matches('input');
    if (!submits && !(ACTING_KEYS.includes(key) && controlOf(target))) return;
    const held = new AbortController();
    const options = { capture: true, signal: held.signal };
    const { ownerDocument } = surface;
    ownerDocument.addEventListener(
      'keydown',
      (next) => (next.repeat ? swallow(next) : held.abort()),
      options,
    );
    ownerDocument.addEventListener('keyup', () => held.abort(), options);
  };
  surface.addEventListener('keydown', onKey, { capture: true });
}

/** Guards every control in a surface against a double click, a held key, and a redraw just before a click. */
export function guardPresses(surface: HTMLElement): void {
  guardClicks(surface);
  guardToggles(surface);
  guardRedraws(surface);
  guardHeldKeys(surface);
}
