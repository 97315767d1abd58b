import type { Lesson } from '../../core/coach/lesson.js';

export function renderLesson(
  parent: HTMLElement,
  { explanation, before, after }: Lesson,
  ruleId: string,
): void {
  parent.createEl('p', { text: explanation });
  if (before) {
    parent.createEl('del', { text: before });
    parent.createEl('ins', { text: after });
  }
  parent.createDiv({ cls: 'idiolect-muted', text: `Rule id: ${ruleId}` });
}
