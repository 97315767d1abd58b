import { TextAreaComponent } from 'obsidian';
import { oneLine } from '../../core/text/line-endings.js';
import { BULLET_IDS, LABELS } from '../../core/voice/section/format.js';
import { bulletTexts } from '../../core/voice/section/read-section.js';
import type { Proposal } from '../../workflows/learn/propose.js';
import type { WordingChoices } from './wording-choices.js';

const CHARACTERS_PER_ROW = 90;

/** A text area for each bullet, which writes to `wording` as the user types. */
export function renderBulletEditors(parent: HTMLElement, proposal: Proposal, wording: WordingChoices): void {
  const bullets = wording.bullets(proposal);
  const inFile = bulletTexts(proposal.section);
  parent.createEl('p', {
    cls: 'idiolect-muted',
    text: 'Each bullet is written as one line. Empty one to leave it as it is in the file.',
  });
  for (const id of BULLET_IDS) {
    const label = parent.createEl('label', 'idiolect-bullet');
    label.createSpan({ text: LABELS[id] });
    const text = wording.typed[id] || (bullets[id] ?? inFile[id] ?? '');
    const editor = new TextAreaComponent(label)
      .setValue(text)
      .onChange((typed) => wording.type(id, oneLine(typed)));
    editor.inputEl.rows = Math.ceil(text.length / CHARACTERS_PER_ROW) + 1;
  }
}
