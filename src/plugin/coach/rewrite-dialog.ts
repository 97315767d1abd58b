import { DropdownComponent, Notice } from 'obsidian';
import { declineEvents } from '../../core/coach/learning/new-events.js';
import { excerpt, choiceLabel, surroundings } from '../../core/coach/report/summary.js';
import { gapLines } from '../../core/coach/report/verdict.js';
import type { Review } from '../../core/coach/review.js';
import { changesOf, type Change } from '../../core/coach/rewrite.js';
import { findFrontmatter } from '../../core/note/frontmatter.js';
import { textAt, type Span } from '../../core/text/span.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { Dialog } from '../ui/dialog.js';
import { noticeOnFailure } from '../ui/notice.js';
import { applyChanges } from './editor/actions.js';
import type { LiveReview } from './editor/live-review.js';
import { recordDismissals } from './learning/suppression-notice.js';
import { textOf } from './editor/document-text.js';

interface Subject {
  live: LiveReview;
  note: string;
  review: Review;
  reviewId?: string;
  selection?: Span;
}

/** Of a long stretch without changes, only this much is shown at each end. */
const CONTEXT = 300;

function abridged(text: string): string {
  if (text.length <= 3 * CONTEXT) return text;
  const head = text.slice(0, CONTEXT).replace(/\s+\S*$/, '');
  const tail = text.slice(-CONTEXT).replace(/^\S*\s+/, '');
  return `${head}\n⋯\n${tail}`;
}

/** The rewritten text first, and under it each change to accept or reject. */
export class RewriteDialog extends Dialog {
  private readonly changes: Change[];

  constructor(private readonly subject: Subject) {
    super(subject.live.coach.context);
    this.changes = changesOf(subject.review.findings);
    this.modalEl.addClass('mod-wide');
  }

  protected start(): void {
    const { note, selection = { start: 0, end: note.length }, review } = this.subject;
    const body = this.screen('Rewrite');
    const unfixable = review.findings.length - this.changes.length;
    const rest =
      unfixable > 0
        ? ` ${counted(unfixable, 'other finding needs', 'other findings need')} your own words; a full review shows where.`
        : '';
    if (this.changes.length === 0) {
      body.createEl('p', { text: [`There is nothing to rewrite.${rest}`, ...gapLines(review)].join(' ') });
      this.addCloseButton('Close');
      return;
    }

    const textEl = body.createDiv({ cls: 'idiolect-rewritten', attr: { tabindex: 0 } });
    const unticked = this.chosen().length > 0 ? 'Safe changes are ticked. The others' : 'These changes';
    body.createEl('p', {
      cls: 'idiolect-muted',
      text: `${unticked} could shift your meaning, so they are yours to choose.${rest}`,
    });
    const apply = this.addButton('', () => this.apply()).setCta();
    this.addCloseButton();
    const count = (): void => this.showTicked(apply, 'Apply', this.chosen().length, 'change');

    const scrollTo = (placeEl: HTMLElement | null): void => {
      textEl.scrollTop = (placeEl?.offsetTop ?? 0) - textEl.clientHeight / 3;
    };

    let shownTo = Math.max(selection.start, findFrontmatter(note)?.end ?? 0);
    for (const change of this.changes) {
      const between = abridged(note.slice(shownTo, change.finding.start));
      textEl.appendText(textEl.hasChildNodes() ? between : between.trimStart());
      shownTo = change.finding.end;
      const placeEl = textEl.createSpan();
      this.drawChange(placeEl, change);
      const rowEl = this.addRow(body, change, () => {
        this.drawChange(placeEl, change);
        scrollTo(placeEl);
        count();
      });
      rowEl.addEventListener('focusin', () => scrollTo(placeEl));
    }
    textEl.appendText(abridged(note.slice(shownTo, selection.end)));
    count();
    scrollTo(textEl.querySelector('span'));
  }

  private drawChange(placeEl: HTMLElement, { finding, fix }: Change): void {
    const text = textAt(this.subject.note, finding);
    placeEl.empty();
    if (fix === undefined) placeEl.createSpan({ cls: `idiolect-finding mod-${finding.pass}`, text });
    else placeEl.append(createEl('del', { text }), createEl('ins', { text: fix }));
  }

  private addRow(parent: HTMLElement, change: Change, onChange: () => void): HTMLElement {
    const { note } = this.subject;
    const { fixes, message, caution } = change.finding;
    const rowEl = parent.createDiv('idiolect-change');
    const label = rowEl.createEl('label', 'idiolect-choice');
    const box = label.createEl('input', { type: 'checkbox' });
    box.checked = change.fix !== undefined;
    const { before, after } = surroundings(note, change.finding);
    const wordsEl = label.createSpan({
      cls: 'idiolect-change-words',
      text: before && `${before.trimEnd()} `,
    });
    wordsEl.createEl('del', { text: excerpt(note, change.finding) || '␣' });
    wordsEl.appendText(' → ');
    let alternative = fixes[0];
    const choose = (): void => {
      change.fix = box.checked ? alternative : undefined;
      change.isDeclined = change.finding.isSafe && !box.checked;
      onChange();
    };
    box.addEventListener('change', choose);
    if (fixes.length === 1) {
      wordsEl.createEl('strong', { text: choiceLabel(change.finding, alternative ?? '') });
    } else {
      const picker = new DropdownComponent(wordsEl);
      picker.selectEl.setAttr('aria-label', 'Alternatives');
      for (const [index, fix] of fixes.entries())
        picker.addOption(String(index), choiceLabel(change.finding, fix));
      picker.onChange((index) => {
        alternative = fixes[Number(index)];
        box.checked = true;
        choose();
      });
    }
    wordsEl.appendText(/^[\p{L}\p{N}]/u.test(after) ? ` ${after}` : after);
    rowEl.createSpan({ cls: 'idiolect-muted', text: message });
    if (caution) rowEl.createSpan({ cls: 'idiolect-caution', text: caution });
    return rowEl;
  }

  private chosen(): Change[] {
    return this.changes.filter(({ fix }) => fix !== undefined);
  }

  private apply(): void {
    const { live, note, review, reviewId } = this.subject;
    if (textOf(live.view.state.doc) !== note)
      throw new UserError('The note has changed since, so nothing was applied. Rewrite it again.');
    const occasion = { path: live.path, context: review.aims.context, review: reviewId };
    applyChanges(live, this.changes, occasion);
    const declined = declineEvents(note, this.changes, occasion);
    if (declined.length > 0) {
      noticeOnFailure(recordDismissals(this.context, declined));
      live.coach.standardsChanged.notify();
    }
    new Notice(`Applied ${counted(this.chosen().length, 'change')}.`);
    this.close();
    live.view.focus();
  }
}
