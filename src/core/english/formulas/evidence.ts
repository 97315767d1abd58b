// How much one use of a formula tells against a writer.
// Their rate is their own count, drawn toward other people's rate by a gamma prior.
import type { Formula, Job } from './formula.js';
import { synonymsOf } from './formulas.js';
import { ratesOf } from './rates.js';
import { roomOf, type Usage } from './usage.js';

/** The shape of the gamma distribution of a formula's rate among writers. Lower means that they differ more. */
const LIKENESS_OF_WRITERS = 1;
/** Per million words. They stand in for rates too low to measure. */
const LEAST_RATE = { people: 2, everyday: 60, stock: 40 };
/** The least multiple of people's rate at which assistants are taken to use a stock formula, or a plain one. */
const LEAST_MULTIPLE = { stock: 2.5, plainInNotes: 0.1 };
/** Little of the assistants' prose that was measured is mail, so it understates these in a message. */
const MESSAGE_JOBS: Job[] = ['opener', 'request', 'offer', 'thanks', 'apology', 'closer'];
const MESSAGE_MULTIPLE = 10;
/** People use a plain formula in bursts, so it is missed only where others would have used it this often. */
const LEAST_EXPECTED_USES = 6;
const LEAST_TIMES_PASSED_OVER = 15;
/** Per million words of people's notes. */
const MOST_RATE_OF_BLATANT = { phrase: 3, preface: 15 };

function peoplesRate(formula: Formula, { kind }: Usage): number {
  const { notes, messages } = ratesOf(formula);
  // Far less mail than notes was measured, so a low rate in mail may be chance.
  const measured = kind === 'notes' ? notes : Math.max(messages, notes / 2);
  return Math.max(measured + LEAST_RATE.people, formula.isEveryday ? LEAST_RATE.everyday : 0);
}

/** How often other people would have used it in as much writing. */
function expectedUses(formula: Formula, usage: Usage): number {
  return (peoplesRate(formula, usage) * roomOf(usage)) / 1e6;
}

/** How often the writer had this to say and chose other words. "And", "But" and "So" do too much else to count. */
function timesPassedOver(formula: Formula, { counts }: Usage): number {
  if (counts[formula.id] || formula.place === 'first' || formula.job === 'padding') return 0;
  const chosen = synonymsOf(formula).filter(({ place }) => place !== 'first');
  const times = chosen.reduce((total, { id }) => total + (counts[id] ?? 0), 0);
  return times >= LEAST_TIMES_PASSED_OVER ? times : 0;
}

/** Whether it means something if the writer has not used it. */
export function wouldBeMissed(formula: Formula, usage: Usage): boolean {
  if (formula.isStock) return true;
  return expectedUses(formula, usage) >= LEAST_EXPECTED_USES || timesPassedOver(formula, usage) > 0;
}

function strangersRate(formula: Formula, usage: Usage): number {
  const people = peoplesRate(formula, usage);
  const { assistants } = ratesOf(formula);
  const isMessage = usage.kind === 'messages';
  if (!formula.isStock) {
    // Assistants write mail much as people do, and what the writer avoids may be another person's.
    const isAsPeople = isMessage || (!usage.counts[formula.id] && wouldBeMissed(formula, usage));
    return Math.max(assistants, people * (isAsPeople ? 1 : LEAST_MULTIPLE.plainInNotes));
  }
  const rate = Math.max(assistants, LEAST_RATE.stock);
  const multiple = isMessage && MESSAGE_JOBS.includes(formula.job) ? MESSAGE_MULTIPLE : 1;
  return Math.max(rate * multiple, people * LEAST_MULTIPLE.stock);
}

/** The log of how much likelier someone else is to use it than this writer. Negative if it is typical of them. */
export function weightOf(formula: Formula, usage: Usage): number {
  const uses = usage.counts[formula.id] ?? 0;
  const ownRate =
    (peoplesRate(formula, usage) * (LIKENESS_OF_WRITERS + uses)) /
    (LIKENESS_OF_WRITERS + expectedUses(formula, usage));
  return Math.log(Math.max(strangersRate(formula, usage) / ownRate, timesPassedOver(formula, usage)));
}

/** Whether one use is worth a finding, from a writer who never says it. */
export function isBlatant(formula: Formula): boolean {
  const { isStock, isHallmark, isEveryday, removal, says } = formula;
  if (!isStock || isEveryday) return false;
  if (isHallmark || removal === 'courtesy') return true;
  const { notes } = ratesOf(formula);
  if (removal === 'preface') return notes <= MOST_RATE_OF_BLATANT.preface;
  return says.includes(' ') && notes <= MOST_RATE_OF_BLATANT.phrase;
}
