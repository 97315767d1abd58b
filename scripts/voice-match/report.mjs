import { mean, source } from './source.mjs';

const { BANDS } = source;
const LENGTHS = [
  ['50 to 99 words', 50, 100],
  ['100 to 199', 100, 200],
  ['200 to 499', 200, 500],
  ['500 or more', 500, Infinity],
];

const percent = (scores, holds) =>
  Number((100 * mean(scores.map((score) => Number(holds(score))))).toFixed(1));

function areaUnderCurve(own, others) {
  const ranked = [...own.map((score) => [score, 1]), ...others.map((score) => [score, 0])];
  ranked.sort(([a], [b]) => a - b);
  const meanRank = mean(ranked.flatMap(([, isOwn], rank) => (isOwn ? [rank] : [])));
  return Number(((meanRank - (own.length - 1) / 2) / others.length).toFixed(3));
}

function figuresOf(trials) {
  const from = (origin) => trials.filter((trial) => trial.origin === origin).map(({ score }) => score);
  const [own, strangers, assistants, otherKinds] = ['own', 'stranger', 'assistant', 'other kind'].map(from);
  const called = (scores) => percent(scores, (score) => score >= BANDS.like);
  const denied = (scores) => percent(scores, (score) => score < BANDS.unlike);
  return {
    AUC: areaUnderCurve(own, strangers),
    'AUC, assistants': areaUnderCurve(own, assistants),
    medians: [own, strangers].map((scores) => Math.round(source.median(scores))).join(' / '),
    foretold: ['own', 'stranger']
      .map((whose) =>
        Math.round(
          source.median(trials.filter(({ origin }) => origin === whose).map(({ typical }) => typical[whose])),
        ),
      )
      .join(' / '),
    'called yours: own': called(own),
    strangers: called(strangers),
    assistants: called(assistants),
    'other kinds': called(otherKinds),
    'denied: own': denied(own),
    'denied: strangers': denied(strangers),
  };
}

/** Each trial has its `score`. */
export function printReport(trials, genres) {
  const corpora = [...new Set(trials.map(({ corpus }) => corpus))];
  const table = (title, groups) => {
    console.log(title);
    console.table(Object.fromEntries(groups.map(([name, some]) => [name, figuresOf(some)])));
  };
  const byCorpus = (some) => corpora.map((name) => [name, some.filter(({ corpus }) => corpus === name)]);
  const ofSize = (wanted) => trials.filter(({ size }) => size === wanted);
  const isWhole = ({ cut }) => cut === 'whole';
  table('Whole test texts', byCorpus(ofSize('full').filter(isWhole)));
  table('Against a small fingerprint', byCorpus(ofSize('small').filter(isWhole)));
  for (const isFamiliar of [true, false]) {
    const some = ofSize('full').filter(({ corpus }) => corpus in genres === isFamiliar);
    table(
      `By length, in kinds that the background ${isFamiliar ? 'has' : 'lacks'}`,
      LENGTHS.map(([name, least, most]) => [
        name,
        some.filter(({ words }) => words >= least && words < most),
      ]),
    );
  }
}
