import { LABELS, type BulletId, type Bullets } from '../../core/voice/section/format.js';
import { bulletTexts } from '../../core/voice/section/read-section.js';
import { keepingEdits, type Proposal } from '../../workflows/learn/propose.js';
import { keptForGood } from '../../workflows/learn/report.js';

/** What the user has typed and ticked in the preview. It outlasts every screen, and a new proposal. */
export class WordingChoices {
  /** An empty text leaves the bullet as it is in the file. */
  readonly typed: Bullets = {};
  private readonly keeps = new Map<BulletId, boolean>();

  hasTyping(): boolean {
    return Object.values(this.typed).some(Boolean);
  }

  type(id: BulletId, text: string): void {
    this.typed[id] = text;
    this.keeps.delete(id);
  }

  /** A tick was given for the wording that the preview showed, and holds for no other. */
  forgetTicks(): void {
    this.keeps.clear();
  }

  /** What Apply writes. A bullet that is missing stays as it is in the file. */
  bullets(proposal: Proposal): Bullets {
    const bullets = { ...keepingEdits(proposal), ...this.typed };
    for (const [id, isKept] of this.keeps) bullets[id] = isKept ? '' : this.typed[id] || proposal.bullets[id];
    return Object.fromEntries(Object.entries(bullets).filter(([, text]) => text));
  }

  /** Names each bullet that Idiolect did not write and would replace, with a box to keep it. */
  render(parent: HTMLElement, proposal: Proposal, onChange: () => void): void {
    if (proposal.edited.length === 0) return;
    const inFile = bulletTexts(proposal.section);
    parent.createDiv({ text: `Idiolect has no record of writing these. ${keptForGood(proposal)}` });
    for (const id of proposal.edited) {
      const row = parent.createEl('label', 'idiolect-choice');
      const keep = row.createEl('input', { type: 'checkbox' });
      keep.checked = !(id in this.bullets(proposal));
      const textEl = row.createDiv({ text: `${LABELS[id]}: keep it my way` });
      textEl.createDiv({ cls: 'idiolect-muted', text: inFile[id] ? `“${inFile[id]}”` : 'You deleted it.' });
      keep.addEventListener('change', () => {
        this.keeps.set(id, keep.checked);
        onChange();
      });
    }
  }
}
