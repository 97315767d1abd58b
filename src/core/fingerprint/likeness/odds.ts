// From evidence to a score. Each model is a logistic regression on the terms that its function lists.
import { sum } from '../../statistics.js';
import type { Evidence } from './likeness.js';
import { USUAL_TOKENS } from './sample.js';
import type { Signature } from './signature.js';

export interface Trial extends Evidence {
  signature: Signature;
  /** How many different stock formulas the writer has not used and the text, or each part of a long one, has. */
  stockFormulas: number;
}

type Model = keyof typeof TERMS;

export interface Calibration {
  /** Of each model's terms. */
  weights: Record<Model, number[]>;
  /** Divides favourable log odds, so that few strangers pass: for each genre, and for a kind that the background lacks. */
  caution: { genres: number[]; unfamiliar: number };
  /** A typical stranger's closeness as a share of the writer's own. */
  strangerShare: { familiar: number; unfamiliar: number };
}

/** The odds against an assistant are given this much more, as people's texts are the commoner. */
const ASSISTANT_ALLOWANCE = 1;
const USUAL_KNOWN_TOKENS = 8000;
const CALIBRATED = { tokens: [30, 2000], knownTokens: [700, 50_000] } as const;

const logWithin = (value: number, [least, most]: readonly [number, number], usual: number): number =>
  Math.log(Math.min(most, Math.max(least, value)) / usual);
const logLengthOf = ({ tokens }: Trial): number => logWithin(tokens, CALIBRATED.tokens, USUAL_TOKENS);
const sizeOf = ({ knownTokens }: Trial): number =>
  logWithin(knownTokens, CALIBRATED.knownTokens, USUAL_KNOWN_TOKENS);

export const TERMS = {
  /** Whether the writing is of a kind that the background lacks: far from it, and near none of its genres. */
  unfamiliar({ signature: { distinctness, blend } }: Pick<Trial, 'signature'>): number[] {
    const [notes = 0, officeMail = 0, listMail = 0, news = 0] = blend;
    return [1, Math.log(distinctness), Math.max(notes, officeMail + listMail, news)];
  },
  /** The writer or a stranger, in a kind that the background has. */
  stranger(trial: Trial): number[] {
    const { closeness, signature } = trial;
    const [length, size] = [logLengthOf(trial), sizeOf(trial)];
    return [
      1,
      closeness,
      length,
      size,
      closeness * length,
      closeness * size,
      Math.log(signature.ownCloseness),
    ];
  },
  /** In a kind that it lacks, strangers come close too, so only the writer's own closeness is a yardstick. */
  unfamiliarStranger(trial: Trial): number[] {
    const share = trial.closeness / trial.signature.ownCloseness;
    const [length, size] = [logLengthOf(trial), sizeOf(trial)];
    return [1, share, trial.closeness, length, size, share * length, share * size];
  },
  /** The writer or an assistant. */
  assistant(trial: Trial): number[] {
    const { closeness, stockness, stockFormulas, signature } = trial;
    const surplus = stockness - signature.ownStockness;
    const share = closeness / Math.sqrt(signature.ownCloseness);
    const length = logLengthOf(trial);
    return [1, share, length, stockness, surplus, surplus * length, Math.sqrt(stockFormulas)];
  },
};

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

const weighted = (terms: number[], weights: number[]): number =>
  sum(terms.map((term, at) => term * (weights[at] ?? 0)));

/** From 0 to 1. */
export function unfamiliarity(signature: Signature, { weights }: Calibration): number {
  return logistic(weighted(TERMS.unfamiliar({ signature }), weights.unfamiliar));
}

/** The logarithms of the odds that the text is the writer's rather than a stranger's, and than an assistant's. */
export function logOddsOf(trial: Trial, calibration: Calibration): { stranger: number; assistant: number } {
  const { weights, caution } = calibration;
  const by = (model: Model): number => weighted(TERMS[model](trial), weights[model]);
  const cautious = (logOdds: number, divisor: number): number => (logOdds > 0 ? logOdds / divisor : logOdds);
  const ifFamiliar = cautious(by('stranger'), weighted(trial.signature.blend, caution.genres));
  const ifUnfamiliar = cautious(by('unfamiliarStranger'), caution.unfamiliar);
  return {
    stranger: ifFamiliar + unfamiliarity(trial.signature, calibration) * (ifUnfamiliar - ifFamiliar),
    assistant: by('assistant') + ASSISTANT_ALLOWANCE,
  };
}

/** From 0 to 100. To score high, a text has to be likelier the writer's than either other's. */
export function scoreOf(trial: Trial, calibration: Calibration): number {
  const { stranger, assistant } = logOddsOf(trial, calibration);
  return 100 * logistic(Math.min(stranger, assistant));
}

export type TypicalScores = Record<'own' | 'stranger', number>;

/** What a typical text of this length would score, by the writer and by a stranger. */
export function typicalScores(signature: Signature, tokens: number, calibration: Calibration): TypicalScores {
  const { ownCloseness, ownStockness: stockness, tokens: knownTokens } = signature;
  const { familiar, unfamiliar } = calibration.strangerShare;
  const strangerShare = familiar + unfamiliarity(signature, calibration) * (unfamiliar - familiar);
  const scoreAt = (closeness: number): number =>
    scoreOf({ signature, closeness, stockness, tokens, knownTokens, stockFormulas: 0 }, calibration);
  return { own: scoreAt(ownCloseness), stranger: scoreAt(strangerShare * ownCloseness) };
}
