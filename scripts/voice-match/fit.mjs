// Fits the background and the calibration of the voice match, and measures both on writers left out of the fit.
//   node scripts/voice-match/fit.mjs TEXTS.jsonl [--write]
// Each line has corpus, author, role and text. A writer's `train` texts make their signature, their `test` texts are
// scored, and `fit` texts are more for the background. The corpus `assistant` has assistants' answers, and a corpus
// that is not in GENRES stands for a kind of writing that the background lacks. Only aggregates are written.
// A new background needs a new EDITION in signature.ts, and users then measure their fingerprints again.
import { writeFileSync } from 'node:fs';
import { calibrate } from './calibrate.mjs';
import { chooseFeatures } from './choose-features.mjs';
import { counterOf, fitBackground } from './fit-background.mjs';
import { printReport } from './report.mjs';
import { source } from './source.mjs';
import { probesOf, trialsOf } from './trials.mjs';
import { ASSISTANTS, pooled, readWriters } from './writers.mjs';

const FOLDER = 'src/core/fingerprint/likeness';
/** In the order of a signature's blend, with the weight of each in the calibration. */
const GENRES = { notes: 3, enron: 1, rlist: 1, c50: 0.5 };
const FOLDS = 4;
const ROUNDS = 4;
/** Of one `fit` text, and of one person. */
const MOST_PIECES = { text: 3, writer: 160 };

function piecesOfWriter({ train, fit, corpus }) {
  const pieces = [
    ...pooled(train).flatMap((text) => source.piecesOf(text)),
    ...fit.flatMap(({ text }) => source.piecesOf(text).slice(0, MOST_PIECES.text)),
  ];
  return corpus === ASSISTANTS ? pieces : pieces.slice(0, MOST_PIECES.writer);
}

const writers = readWriters(process.argv[2]);
const fitted = writers.filter(({ corpus }) => corpus in GENRES || corpus === ASSISTANTS);
for (const writer of fitted) writer.pieces = piecesOfWriter(writer);
const features = chooseFeatures(fitted);
const counter = counterOf(features);
for (const writer of fitted) writer.samples = writer.pieces.map((piece) => counter.count(piece));
for (const writer of writers) writer.probes = probesOf(writer, counter);
const probesWhere = (holds) => writers.filter(holds).flatMap(({ probes }) => probes);

/** Deals each corpus's writers into folds, in an order that differs with the round. */
function dealt(round) {
  const order = (writer) => source.checksum(`${round} ${writer.name} ${round}`);
  const shuffled = writers.toSorted(
    (a, b) => a.corpus.localeCompare(b.corpus) || order(a).localeCompare(order(b)),
  );
  return Array.from({ length: FOLDS }, (_, fold) => shuffled.filter((_, index) => index % FOLDS === fold));
}

function trialsOfFold(fold, number, { length }) {
  console.error(`Fold ${number + 1} of ${length}`);
  const rest = fitted.filter((writer) => !fold.includes(writer));
  const background = new source.Background(fitBackground(rest, features, Object.keys(GENRES)));
  const people = fold.filter(({ corpus }) => corpus !== ASSISTANTS);
  // A stranger who is part of the background would be too easy to tell from the writer.
  const isLeftOut = (writer) => !rest.includes(writer);
  return people.flatMap((writer, index) => {
    const others = {
      stranger: probesWhere(
        (other) => other !== writer && other.corpus === writer.corpus && isLeftOut(other),
      ),
      assistant: probesWhere((other) => other.corpus === ASSISTANTS && isLeftOut(other)),
      'other kind': probesWhere(({ corpus }) => corpus !== writer.corpus && corpus !== ASSISTANTS),
    };
    return trialsOf(writer, others, background, index);
  });
}

const folds = Array.from({ length: ROUNDS }, (_, round) => dealt(round))
  .flat()
  .map(trialsOfFold);
const scored = folds.flatMap((trials) => {
  const names = new Set(trials.map(({ writer }) => writer));
  const calibration = calibrate(
    folds.flat().filter(({ writer }) => !names.has(writer)),
    GENRES,
  );
  return trials.map((trial) => ({
    ...trial,
    score: source.scoreOf(trial, calibration),
    typical: source.typicalScores(trial.signature, trial.tokens, calibration),
  }));
});
printReport(scored, GENRES);

if (process.argv.includes('--write')) {
  const write = (name, data) => writeFileSync(`${FOLDER}/${name}.json`, `${JSON.stringify(data, null, 2)}\n`);
  write('background', fitBackground(fitted, features, Object.keys(GENRES)));
  write('calibration', calibrate(folds.flat(), GENRES));
}
