import { source } from './source.mjs';

const ROUNDS = 10;
const RIDGE = 1e-7;
/** The kinds that the background lacks differ much from each other, so they get a margin. */
const MOST_STRANGERS = { familiar: 0.055, unfamiliar: 0.03 };

const rounded = (value) => Number(value.toPrecision(4));

/** Solves a small symmetric system by Gauss-Jordan elimination. */
function solve(matrix, values) {
  const rows = matrix.map((row, at) => [...row, values[at]]);
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[at] / pivot[at];
      pivot.forEach((value, column) => (row[column] -= factor * value));
    }
  }
  return rows.map((row, at) => row.at(-1) / row[at]);
}

/** Logistic regression by Newton's method. Within each group, both answers weigh the same in all. */
function regress(trials, termsOf, isYes, groupOf, weightOf = () => 1) {
  const keyOf = (trial) => `${groupOf(trial)} ${isYes(trial)}`;
  const sizes = new Map();
  for (const key of trials.map(keyOf)) sizes.set(key, (sizes.get(key) ?? 0) + 1);
  const rows = trials.map((trial) => ({
    terms: termsOf(trial),
    label: Number(isYes(trial)),
    weight: weightOf(trial) / sizes.get(keyOf(trial)) / sizes.size,
  }));
  let weights = rows[0].terms.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map(() => 0);
    const curvature = weights.map((_, row) => weights.map((_, column) => (row === column ? RIDGE : 0)));
    for (const { terms, label, weight } of rows) {
      const chance = source.logistic(source.dot(terms, weights));
      terms.forEach((term, row) => {
        gradient[row] += weight * (label - chance) * term;
        terms.forEach(
          (other, column) => (curvature[row][column] += weight * chance * (1 - chance) * term * other),
        );
      });
    }
    const step = solve(
      curvature,
      gradient.map((slope, at) => slope - RIDGE * weights[at]),
    );
    weights = weights.map((weight, at) => weight + step[at]);
  }
  return weights.map(rounded);
}

/** By what the log odds must be divided for no more than this share of the strangers to be called the writer. */
function cautionFor(strangers, calibration, most = MOST_STRANGERS.familiar) {
  const scores = strangers.map((trial) => source.scoreOf(trial, calibration)).sort((a, b) => b - a);
  const logOdds = (score) => Math.log(score / (100 - score));
  return rounded(Math.max(1, logOdds(scores[Math.floor(most * scores.length)]) / logOdds(source.BANDS.like)));
}

/** `genres` gives the weight of each corpus that the background has. */
export function calibrate(trials, genres) {
  const { TERMS } = source;
  const isFamiliar = ({ corpus }) => corpus in genres;
  const against = (origin) => trials.filter((trial) => [origin, 'own'].includes(trial.origin));
  const isOwn = ({ origin }) => origin === 'own';
  const cell = ({ corpus, size, cut }) => `${corpus} ${size} ${cut}`;
  const weightOf = ({ corpus, size, cut }) =>
    (genres[corpus] ?? 1) * (size === 'full' ? 2 : 1) * (cut === 'whole' ? 2 : 1);
  const signatures = [...new Map(trials.map((trial) => [trial.signature, trial])).values()];
  const strangers = against('stranger');
  const weights = {
    unfamiliar: regress(
      signatures,
      TERMS.unfamiliar,
      (trial) => !isFamiliar(trial),
      () => '',
    ),
    stranger: regress(strangers.filter(isFamiliar), TERMS.stranger, isOwn, cell, weightOf),
    unfamiliarStranger: regress(
      strangers.filter((trial) => !isFamiliar(trial)),
      TERMS.unfamiliarStranger,
      isOwn,
      cell,
      weightOf,
    ),
    assistant: regress(
      against('assistant').filter(({ cut }) => cut !== 'long'),
      TERMS.assistant,
      isOwn,
      cell,
      weightOf,
    ),
  };
  const others = strangers.filter((trial) => !isOwn(trial));
  const [familiar, unfamiliar] = [others.filter(isFamiliar), others.filter((trial) => !isFamiliar(trial))];
  const shareOf = (some) =>
    rounded(source.median(some.map(({ closeness, signature }) => closeness / signature.ownCloseness)));
  const bold = { weights, caution: { genres: Object.keys(genres).map(() => 1), unfamiliar: 1 } };
  return {
    weights,
    caution: {
      genres: Object.keys(genres).map((genre) =>
        cautionFor(
          familiar.filter(({ corpus }) => corpus === genre),
          bold,
        ),
      ),
      unfamiliar: cautionFor(unfamiliar, bold, MOST_STRANGERS.unfamiliar),
    },
    strangerShare: { familiar: shareOf(familiar), unfamiliar: shareOf(unfamiliar) },
  };
}
