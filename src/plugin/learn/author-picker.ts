import { counted } from '../../core/text/words.js';
import {
  describeCandidate,
  matchesSearch,
  windowShortfall,
  type Candidate,
  type SurveyedExport,
} from '../../workflows/sampling/export-authors.js';
import type { ExportSampling } from '../../workflows/sampling/sample-exports.js';

const AUTHORS_SHOWN = 5;

/** Lets the user confirm who they are in one export. */
export class AuthorPicker {
  private readonly chosen: Set<Candidate>;
  private readonly listEl: HTMLElement;
  private readonly shortfallEl: HTMLElement;
  private liftWindow?: HTMLInputElement;

  constructor(
    parent: HTMLElement,
    private readonly surveyed: SurveyedExport,
    private readonly window: { since: number; days: number; sampleSize: number },
  ) {
    const { label, candidates } = surveyed;
    this.chosen = new Set(candidates.filter((candidate) => candidate.isSuggested));
    const fieldset = parent.createEl('fieldset', 'idiolect-authors');
    fieldset.createEl('legend', { text: label });
    if (candidates.length > AUTHORS_SHOWN) {
      const placeholder = `Search all ${counted(candidates.length, 'author')}`;
      const search = fieldset.createEl('input', {
        type: 'search',
        placeholder,
        attr: { 'aria-label': placeholder },
      });
      search.addEventListener('input', () => this.showCandidates(search.value));
    }
    // Its own form keeps this export's radio buttons apart from the next one's.
    this.listEl = fieldset.createEl('form');
    this.listEl.addEventListener('submit', (event) => event.preventDefault());
    this.shortfallEl = fieldset.createDiv({ cls: 'idiolect-remark', attr: { role: 'status' } });
    this.showCandidates('');
    this.showShortfall();
  }

  choice(): ExportSampling['choices'][number] {
    const authorIds = [...this.chosen].map(({ id }) => id);
    return { authorIds, since: this.liftWindow?.checked ? 0 : this.window.since };
  }

  /** Those who are ticked always show, so that nobody is chosen out of sight. */
  private showCandidates(search: string): void {
    const { candidates, service } = this.surveyed;
    const matching = candidates
      .filter((candidate) => matchesSearch(candidate, search))
      .slice(0, AUTHORS_SHOWN);
    // One person may have several addresses, but has one account in a workspace.
    const type = service === 'email' ? 'checkbox' : 'radio';
    this.listEl.empty();
    for (const candidate of new Set([...this.chosen, ...matching])) {
      const row = this.listEl.createEl('label', 'idiolect-choice');
      const box = row.createEl('input', { type, attr: { name: 'author' } });
      box.checked = this.chosen.has(candidate);
      row.createSpan({ text: describeCandidate(candidate, service) });
      row.createSpan({ cls: 'idiolect-muted', text: counted(candidate.messages, 'message') });
      box.addEventListener('change', () => {
        if (type === 'radio') this.chosen.clear();
        if (box.checked) this.chosen.add(candidate);
        else this.chosen.delete(candidate);
        this.showShortfall();
      });
    }
  }

  private showShortfall(): void {
    const shortfall = windowShortfall([...this.chosen], this.window);
    this.shortfallEl.setText(shortfall?.message ?? '');
    this.liftWindow = undefined;
    if (!shortfall) return;
    const row = this.shortfallEl.createEl('label', 'idiolect-choice');
    this.liftWindow = row.createEl('input', { type: 'checkbox' });
    this.liftWindow.checked = shortfall.isTooFew;
    row.createSpan({
      text: shortfall.isTooFew ? 'Use my most recent messages instead' : 'Use my older messages too',
    });
  }
}
