import { mean, source } from './source.mjs';
import { ASSISTANTS } from './writers.mjs';

const { addTo, dot, LARGEST, packAmounts, scaled, unit, USUAL_TOKENS } = source;

/** Each genre's rates are drawn this far towards those of all genres, so that none is zero. */
const SMOOTHING = 0.1;
const MOST_WEIGHT_OF_WRITER = 40;
const MOODS = { count: 8, rounds: 8, piecesOfEach: 60, usualVariance: 8 };
const STOCK = { rounds: 150, step: 4, momentum: 0.9, penalty: 1e-4 };
/** Steps on each side of 0. */
const PRECISION = { mood: 7, stock: 15 };

/** The rate at which a count has this average root in a sample of so many tokens. */
function rateOf(meanRoot, tokens) {
  let [low, high] = [0, 1];
  for (let step = 0; step < 26; step++) {
    const middle = (low + high) / 2;
    if (source.expectedRoot(middle * tokens) < meanRoot * Math.sqrt(tokens)) low = middle;
    else high = middle;
  }
  return high;
}

/** The rate of each feature, and the variance of its root within one writer. */
function fitGenre(writers, size) {
  const [meanRoots, variances] = [new Float64Array(size), new Float64Array(size)];
  const weights = source.asShares(
    writers.map(({ samples }) => Math.min(MOST_WEIGHT_OF_WRITER, samples.length)),
  );
  let tokens = 0;
  for (const [index, { samples }] of writers.entries()) {
    const [sum, squares] = [new source.SampleSum(size), new Float64Array(size)];
    for (const sample of samples) {
      sum.add(sample);
      addTo(squares, sample.counts, 1 / sample.tokens);
    }
    const spread = squares.map((square, at) => square - sum.roots[at] ** 2 / samples.length);
    addTo(meanRoots, sum.roots, weights[index] / samples.length);
    addTo(variances, spread, weights[index] / (samples.length - 1));
    tokens += (weights[index] * sum.tokens) / samples.length;
  }
  return { rates: meanRoots.map((root) => rateOf(root, tokens)), variances };
}

/** How much more than others a class of features tells writers apart. The first that fits counts. */
const EMPHASIS = [
  { kind: 'letters', key: /^[a-z]{3}$|[0\uFFFC]/, factor: 1 },
  { kind: 'letters', key: /^[a-z ]{3}$/, factor: 0.55 },
  { kind: 'letters', key: /[^]/, factor: 1.4 },
  { kind: 'pair', key: /<\w+>/, factor: 0.67 },
  { kind: 'opener', key: /[^]/, factor: 1.5 },
  { kind: 'common', key: /^\P{L}/u, factor: 1.7 },
];

const emphasisOf = ({ kind, key }) =>
  EMPHASIS.find((row) => row.kind === kind && row.key.test(key))?.factor ?? 1;

function fitRates(genres, { size, features }) {
  const fitted = genres.map((writers) => fitGenre(writers, size));
  const overall = fitted.reduce(
    (sum, { rates }) => addTo(sum, rates, 1 / fitted.length),
    new Float64Array(size),
  );
  const burstiness = overall.map(
    (_, at) =>
      mean(fitted.map(({ variances }) => variances[at])) /
      mean(fitted.map(({ rates }) => source.chanceVariance(rates[at]))),
  );
  return {
    genres: fitted.map(({ rates }) =>
      packAmounts(addTo(scaled(rates, 1 - SMOOTHING), overall, SMOOTHING), LARGEST.rate),
    ),
    burstiness: packAmounts(
      burstiness.map((value, at) => Math.max(0.5, value || 1) / emphasisOf(features[at])),
      LARGEST.burstiness,
    ),
  };
}

/** The principal components of the variation within writers, by subspace iteration. */
function fitMoods(genres, background) {
  const residuals = genres.flatMap((writers, genre) => {
    const baseline = background.baselineOf(genres.map((_, other) => Number(other === genre)));
    return writers.flatMap((writer) => {
      const samples = writer.samples.slice(0, MOODS.piecesOfEach);
      const deviations = samples.map((sample) => baseline.deviationOf(sample));
      const sum = deviations.reduce((total, one) => addTo(total, one), new Float64Array(background.size));
      return deviations.map((deviation, at) =>
        scaled(addTo(deviation, sum, -1 / samples.length), Math.sqrt(samples[at].tokens / USUAL_TOKENS)),
      );
    });
  });
  const stride = Math.floor(residuals.length / MOODS.count);
  let directions = Array.from({ length: MOODS.count }, (_, at) => unit(residuals[at * stride]));
  for (let round = 0; round < MOODS.rounds; round++) {
    const next = directions.map(() => new Float64Array(background.size));
    for (const residual of residuals)
      directions.forEach((direction, at) => addTo(next[at], residual, dot(residual, direction)));
    directions = [];
    for (const vector of next)
      directions.push(
        unit(directions.reduce((rest, other) => addTo(rest, other, -dot(rest, other)), vector)),
      );
  }
  return directions.map((direction) => {
    const variance = mean(residuals.map((residual) => dot(residual, direction) ** 2));
    const damping = 1 - Math.sqrt(MOODS.usualVariance / (MOODS.usualVariance + variance));
    return {
      direction: source.packDirection(direction, PRECISION.mood),
      damping: Number(damping.toFixed(2)),
    };
  });
}

/** Logistic regression on the terms of `Background.stockness`. Assistants weigh as much as all people. */
function fitStockDirection(genres, assistants, { features, size }) {
  // Code and links are absent from the assistants' answers by the choice of questions, not by their manner.
  const isOfManner = ({ key }) => !key.includes('\uFFFC');
  const rowsOf = (writers, label, weight) => {
    const samples = writers.flatMap((writer) => writer.samples);
    return samples.map(({ counts }) => {
      const present = [...counts.keys()].filter((at) => counts[at] > 0 && features[at].kind !== 'letters');
      const total = source.sum(present.map((at) => counts[at]));
      const places = present.filter((at) => isOfManner(features[at]));
      return {
        places,
        values: places.map((at) => Math.sqrt(counts[at] / total)),
        label,
        weight: weight / samples.length,
      };
    });
  };
  const rows = [
    ...rowsOf(assistants, 1, 1),
    ...genres.flatMap((writers) => rowsOf(writers, 0, 1 / genres.length)),
  ];
  const weights = new Float64Array(size);
  let velocity = new Float64Array(size);
  for (let round = 0; round < STOCK.rounds; round++) {
    velocity = addTo(scaled(velocity, STOCK.momentum), weights, -STOCK.penalty);
    for (const { places, values, label, weight } of rows) {
      const logOdds = places.reduce((sum, at, index) => sum + weights[at] * values[index], 0);
      const error = weight * (label - source.logistic(logOdds));
      places.forEach((at, index) => (velocity[at] += error * values[index]));
    }
    addTo(weights, velocity, STOCK.step);
  }
  return source.packDirection(weights, PRECISION.stock);
}

/** A background that can only count. */
export const counterOf = (features) =>
  new source.Background({ features, genres: [], burstiness: '', moods: [], stockDirection: '' });

/** Each writer has `samples`, counted with these features. */
export function fitBackground(writers, features, genreNames) {
  const ofCorpus = (name) => writers.filter(({ corpus }) => corpus === name);
  const genres = genreNames.map(ofCorpus);
  const rates = fitRates(genres, counterOf(features));
  const plain = { features, ...rates, moods: [], stockDirection: '' };
  const background = new source.Background(plain);
  return {
    ...plain,
    moods: fitMoods(genres, background),
    stockDirection: fitStockDirection(genres, ofCorpus(ASSISTANTS), background),
  };
}
