import { pause, type Waiting } from '../retry.js';

/** Costs and budget are those of Google Cloud projects created since May 2026, the stricter of two sets. */
export const UNITS = { profile: 1, list: 5, message: 60, draft: 10 };
const UNITS_PER_WINDOW = 6000;
const WINDOW = 60_000;

interface Expense {
  units: number;
  at: number;
}

/** Keeps one account's calls within Gmail's quota by counting the units of the last 60 seconds. */
export class Quota {
  private expenses: Expense[] = [];

  /** Makes the call as soon as the quota has room for it. */
  async spend<Result>(units: number, waiting: Waiting, call: () => Promise<Result>): Promise<Result> {
    const { clock } = waiting;
    for (;;) {
      const wait = this.timeUntilRoom(units, clock.now());
      if (wait === 0) break;
      await pause(wait, waiting);
    }
    const expense = { units, at: clock.now() };
    this.expenses.push(expense);
    try {
      return await call();
    } finally {
      // Gmail counted the call at some moment before its reply, so that is the safe time to count from.
      expense.at = clock.now();
    }
  }

  private timeUntilRoom(units: number, now: number): number {
    this.expenses = this.expenses.filter(({ at }) => at + WINDOW > now).sort((a, b) => b.at - a.at);
    let total = units;
    for (const expense of this.expenses) {
      total += expense.units;
      if (total > UNITS_PER_WINDOW) return expense.at + WINDOW - now;
    }
    return 0;
  }
}
