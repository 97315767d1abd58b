import type { Part, Task } from '../../core/model/task.js';
import { diffLines } from '../../core/text/line-diff.js';
import { counted } from '../../core/text/words.js';
import type { Accepted } from '../../workflows/model/actions.js';
import type { Assessment } from '../../workflows/model/assess.js';
import { renderDiff } from '../ui/diff-view.js';
import { addCheckbox } from '../ui/fields.js';

/** Each part as a diff, with what the checks found and a checkbox. */
export class Preview {
  private readonly boxes = new Map<Part, HTMLInputElement>();

  constructor(
    parent: HTMLElement,
    private readonly task: Task,
    private readonly results: Assessment[],
  ) {
    for (const [index, { parts, misses }] of results.entries()) {
      const { text = '', sources = [] } = task.pieces[index] ?? {};
      for (const part of parts)
        this.addPart(parent.createDiv('idiolect-part'), task.action === 'expand' ? '' : text, part);
      if (parts.length === 0)
        parent.createEl('p', { text: 'The note already says all that the model wrote.' });
      if (misses.length > 0)
        parent.createEl('p', { cls: 'idiolect-muted', text: `Still unlike you: ${misses.join(' ')}` });
      if (sources.length === 0) continue;
      const sourcesEl = parent.createEl('details', 'idiolect-more');
      sourcesEl.createEl('summary', { text: 'The sources by number' });
      const listEl = sourcesEl.createEl('ol', 'idiolect-muted');
      for (const source of sources) listEl.createEl('li', { text: source });
    }
  }

  get accepted(): Accepted {
    return this.results.map(({ parts }) =>
      parts.filter((part) => this.boxes.get(part)?.checked).map(({ text }) => text),
    );
  }

  get textBefore(): string {
    return this.task.action === 'expand' ? '' : this.task.pieces.map(({ text }) => text).join('\n\n');
  }

  /** With what is ticked now. */
  get textAfter(): string {
    const unchanged = (index: number): string[] =>
      this.task.action === 'expand' ? [] : [this.task.pieces[index]?.text ?? ''];
    return this.accepted
      .flatMap((texts, index) => (texts.length > 0 ? texts : unchanged(index)))
      .join('\n\n');
  }

  private addPart(partEl: HTMLElement, before: string, part: Part): void {
    const { text, problems, newWords = [], droppedWords = [], isUnusable = false } = part;
    if (text === before)
      return void partEl.createEl('p', {
        cls: 'idiolect-muted',
        text: `Unchanged: ${text.slice(0, 60)}${text.length > 60 ? '…' : ''}`,
      });
    const source = this.task.action === 'expand' ? 'its sources' : 'your text';
    const { box } = addCheckbox(
      partEl,
      problems.length === 0,
      `Compared clause by clause with ${source}: ${problems.length === 0 ? 'nothing flagged' : `${counted(problems.length, 'difference')} flagged`}`,
    );
    box.disabled = isUnusable;
    this.boxes.set(part, box);
    if (problems.length > 0) {
      const listEl = partEl.createEl('ul', 'idiolect-remark');
      for (const problem of problems) listEl.createEl('li', { text: problem });
    }
    const listed = (words: string[]): string => words.join(', ') || 'none';
    if (part.newWords)
      partEl.createEl('p', {
        cls: 'idiolect-muted',
        text: `New words: ${listed(newWords)}. Dropped words: ${listed(droppedWords)}.`,
      });
    renderDiff(partEl, diffLines(before, text));
  }
}
