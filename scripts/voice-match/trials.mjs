// Holds texts of known origin against signatures, at several lengths and sizes.
import { source } from './source.mjs';
import { pooled, proseOf } from './writers.mjs';

/** The words behind a signature, beside all the writer's texts with the role `train`. */
const SMALL_SIGNATURE = 1200;
const CUTS = { short: 55, long: 700, longest: 1200 };
const TEXTS_FOR_EACH = { stranger: 120, assistant: 40, 'other kind': 30 };

const firstWords = (text, words) => proseOf(new RegExp(`(?:\\S+\\s*){1,${words}}`).exec(text)[0]);
const spread = (list, count, offset) =>
  list.filter((_, index) => (index + offset) % Math.ceil(list.length / count) === 0);

/** The test texts as they are, some cut short, and those of the other texts that are long. */
export function probesOf({ test, fit, corpus }, background) {
  const long = fit.filter(({ words }) => words >= CUTS.long).slice(0, 8);
  const short = test.filter(({ words }, index) => words > CUTS.short && index % 2 === 0);
  const probes = [
    ...test.map((prose) => ({ ...prose, cut: 'whole' })),
    ...short.map(({ text }) => ({ ...firstWords(text, CUTS.short), cut: 'short' })),
    ...long.map(({ text }) => ({ ...firstWords(text, CUTS.longest), cut: 'long' })),
  ];
  return probes.map((probe) => ({ ...probe, corpus, sample: background.count(probe.text) }));
}

function signatureOf(texts, background) {
  const samples = pooled(texts);
  if (samples.length < 3) return undefined;
  const builder = new source.SignatureBuilder(background);
  for (const sample of samples) builder.add(sample);
  return builder.build();
}

function smallSelection(texts) {
  let words = 0;
  const cut = texts.map(({ text }) => firstWords(text, SMALL_SIGNATURE / 3));
  return cut.filter((prose) => (words += prose.words) <= SMALL_SIGNATURE + 30);
}

/** `others` has the probes of each origin but `own`. */
export function trialsOf(writer, others, background, offset) {
  const origins = Object.entries(others).map(([origin, probes]) => [
    origin,
    spread(probes, TEXTS_FOR_EACH[origin], offset),
  ]);
  const selections = { full: writer.train, small: smallSelection(writer.train) };
  return Object.entries(selections).flatMap(([size, texts]) => {
    const signature = signatureOf(texts, background);
    if (!signature) return [];
    const likeness = source.Likeness.of(signature, background);
    const used = Object.assign({}, ...texts.map(({ formulas }) => formulas));
    return [['own', writer.probes], ...origins].flatMap(([origin, probes]) =>
      probes.map(({ sample, formulas, words, cut }) => ({
        ...likeness.evidenceOf(sample),
        stockFormulas: source.unusedStockFormulas(formulas, used).length,
        signature,
        writer: writer.name,
        corpus: writer.corpus,
        size,
        origin,
        cut,
        words,
      })),
    );
  });
}
