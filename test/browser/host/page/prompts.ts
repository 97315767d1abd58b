// The command palette and the file switcher.
import type { App } from 'obsidian-test-mocks/obsidian';
import { Modal } from './modal.js';
import { isAvailable, run, type Plugin } from './plugin.js';

interface Choice {
  label: string;
  choose: () => unknown;
}

/** Lists the choices whose label has every typed word. It closes before the choice runs. */
class Prompt extends Modal {
  readonly #inputEl = this.contentEl.createEl('input', { cls: 'prompt-input', type: 'text' });
  readonly #listEl = this.contentEl.createDiv({ cls: 'prompt-results', attr: { role: 'listbox' } });
  #shown: Choice[] = [];
  #selected = 0;

  constructor(app: App, placeholder: string, choices: Choice[]) {
    super(app);
    this.modalEl.addClass('prompt');
    this.#inputEl.placeholder = placeholder;
    this.#inputEl.addEventListener('input', () => this.#filter(choices));
    this.scope.register([], 'ArrowDown', () => this.#select(this.#selected + 1));
    this.scope.register([], 'ArrowUp', () => this.#select(this.#selected - 1));
    this.scope.register([], 'Enter', () => this.#choose(this.#shown[this.#selected]));
    this.#filter(choices);
  }

  #filter(choices: Choice[]) {
    const words = this.#inputEl.value.toLowerCase().split(' ');
    this.#shown = choices.filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
    this.#listEl.setText(this.#shown.length === 0 ? 'Nothing matches.' : '');
    for (const choice of this.#shown) {
      this.#listEl
        .createDiv({ cls: 'suggestion-item', text: choice.label, attr: { role: 'option' } })
        .addEventListener('click', () => this.#choose(choice));
    }
    this.#select(0);
  }

  #select(index: number) {
    this.#selected = (index + this.#shown.length) % this.#shown.length;
    const items = this.#listEl.findAll('.suggestion-item');
    items.forEach((itemEl, at) => itemEl.setAttr('aria-selected', at === this.#selected));
    items[this.#selected]?.scrollIntoView({ block: 'nearest' });
    return false;
  }

  #choose(choice: Choice | undefined) {
    if (choice) this.close();
    choice?.choose();
    return false;
  }
}

export function openPalette(app: App, plugin: Plugin | null) {
  const choices = [...(plugin?.commands__.values() ?? [])]
    .filter((command) => isAvailable(command, app.workspace))
    .map((command) => ({
      label: `${plugin.manifest.name}: ${command.name}`,
      choose: () => run(command, app.workspace),
    }));
  new Prompt(app, 'Select a command…', choices).open();
}

export function openSwitcher(app: App) {
  const choices = app.vault.getMarkdownFiles().map((file) => ({
    label: file.path.replace(/\.md$/, ''),
    async choose() {
      const leaf = app.workspace.getLeaf();
      await leaf.openFile(file);
      leaf.view.editor.focus();
    },
  }));
  new Prompt(app, 'Find a note…', choices).open();
}
