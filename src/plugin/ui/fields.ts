import { DropdownComponent, Setting } from 'obsidian';

/** A row with a labelled drop-down. `options` are pairs of value and label. */
export function addChoice(
  parent: HTMLElement,
  name: string,
  options: readonly (readonly [string, string])[],
  value?: string,
  description = '',
): DropdownComponent {
  const dropdown = new DropdownComponent(new Setting(parent).setName(name).setDesc(description).controlEl);
  for (const [key, label] of options) dropdown.addOption(key, label);
  if (options.some(([key]) => key === value)) dropdown.setValue(value ?? '');
  dropdown.selectEl.setAttr('aria-label', name);
  return dropdown;
}

export function addCheckbox(
  parent: HTMLElement,
  isChecked: boolean,
  text = '',
): { box: HTMLInputElement; textEl: HTMLElement } {
  const label = parent.createEl('label', 'idiolect-choice');
  const box = label.createEl('input', { type: 'checkbox' });
  box.checked = isChecked;
  return { box, textEl: label.createSpan({ text }) };
}

function addLabel(parent: HTMLElement, text: string): HTMLElement {
  const label = parent.createEl('label', 'idiolect-field');
  label.createSpan({ text });
  return label;
}

/** A full-width field under its label. */
export function addLine(parent: HTMLElement, label: string, value = ''): HTMLInputElement {
  const input = addLabel(parent, label).createEl('input', { type: 'text', attr: { dir: 'auto' } });
  input.value = value;
  return input;
}

export function addText(parent: HTMLElement, label: string, rows: number, value = ''): HTMLTextAreaElement {
  const area = addLabel(parent, label).createEl('textarea', { attr: { rows, dir: 'auto' } });
  area.value = value;
  return area;
}

/** Not while an input method is still composing a word. */
export function onEnter(input: HTMLInputElement, action: () => void): void {
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    action();
  });
}
