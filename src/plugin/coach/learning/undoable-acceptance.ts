import { invertedEffects } from '@codemirror/commands';
import { StateEffect, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { CoachEvent, NewEvent } from '../../../core/coach/learning/events.js';
import type { CoachHistory } from '../../../workflows/history/coach-history.js';
import { noticeOnFailure } from '../../ui/notice.js';

/** The acceptances of one undo step. */
export class Acceptance {
  private latest: Promise<CoachEvent[]>;

  constructor(
    private readonly history: CoachHistory,
    events: NewEvent[],
  ) {
    this.latest = history.record(events);
    noticeOnFailure(this.latest);
  }

  /** Undo withdraws the acceptances, redo withdraws those withdrawals, and so on. */
  reverse(): void {
    this.latest = this.latest.then((events) =>
      this.history.record(events.map(({ id }) => ({ kind: 'withdraw', of: id }))),
    );
    noticeOnFailure(this.latest);
  }
}

export const accepted = StateEffect.define<Acceptance>();
const reversed = StateEffect.define<Acceptance>();

/** The editor's own history carries each acceptance, and hands it back with the undo or redo of its fix. */
export const undoableAcceptances: Extension = [
  invertedEffects.of(({ effects }) =>
    effects.flatMap((effect) =>
      effect.is(accepted) || effect.is(reversed) ? [reversed.of(effect.value)] : [],
    ),
  ),
  EditorView.updateListener.of(({ transactions }) => {
    for (const effect of transactions.flatMap(({ effects }) => effects))
      if (effect.is(reversed)) effect.value.reverse();
  }),
];
