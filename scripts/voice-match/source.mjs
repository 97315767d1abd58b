// The parts of the product that the fit runs on, so that it counts exactly as the product does.
import { sourceExports } from '../../bench/source.mjs';

const LIKENESS = [
  'background',
  'bands',
  'baseline',
  'features',
  'likeness',
  'odds',
  'packed-vector',
  'poisson',
  'sample',
  'signature-builder',
];

export const source = await sourceExports(
  ...LIKENESS.map((name) => `core/fingerprint/likeness/${name}.ts`),
  'core/fingerprint/own-prose.ts',
  'core/fingerprint/stock-formulas.ts',
  'core/text/checksum.ts',
  'core/english/formulas/formulas.ts',
  'core/english/lexicon/commonness.ts',
  'core/english/tagger.ts',
  'core/statistics.ts',
);

export const mean = (values) => source.sum(values) / values.length;
