// Writes the spelling patterns that correct a count of vowel runs, and prints their accuracy on unseen words.
//   npm install --no-save cmu-pronouncing-dictionary@3.0.0 && node scripts/fit-syllables.mjs
import { writeFileSync } from 'node:fs';
import { dictionary } from 'cmu-pronouncing-dictionary';
import english from 'dictionary-en';
import { buildSync } from 'esbuild';

buildSync({ entryPoints: ['src/core/english/measures/vowel-runs.ts'], outfile: '.scratch/vowel-runs.mjs' });
const { spokenVowelRuns } = await import('../.scratch/vowel-runs.mjs');

const OUTPUT = 'src/core/english/measures/syllable-patterns.ts';
const LONGEST_PATTERN = 7;
const FOLDS = 5;
const ENDING = /(?:s|es|d|ed|ing|ly|er|ers|est|ness|ment|ments)$/;

/** CMUdict is half surnames. This keeps the words that a spelling dictionary knows, and their inflections. */
function pronouncedWords() {
  const stems = new Set(english.dic.toString().match(/^[a-z]+(?=\/|$)|^[A-Z][a-z]+(?=\/\w*S)/gm));
  for (const stem of [...stems]) stems.add(stem.toLowerCase());
  const isKnown = (word) => {
    const stem = word.replace(ENDING, '');
    return [word, stem, `${stem}e`, stem.slice(0, -1), stem.replace(/i$/, 'y')].some((form) =>
      stems.has(form),
    );
  };
  const counts = new Map();
  for (const [entry, sounds] of Object.entries(dictionary)) {
    const word = entry.replace(/\(\d\)$/, '');
    if (!/^[a-z]+$/.test(word) || !/[aeiouy]/.test(word) || !isKnown(word)) continue;
    counts.set(word, [...(counts.get(word) ?? []), sounds.match(/\d/g)?.length ?? 1]);
  }
  return [...counts].map(([word, right]) => ({ word, right }));
}

function patternsIn(word) {
  const marked = `^${word}$`;
  const patterns = new Set();
  for (let start = 0; start < marked.length; start++) {
    for (let size = 2; size <= LONGEST_PATTERN; size++) patterns.add(marked.slice(start, start + size));
  }
  return [...patterns];
}

const isRight = ({ right }, count) => right.includes(Math.max(1, count));

/**
 * Takes the pattern that mends most words beyond those it breaks, again and again. A short one wins a tie, since it
 * is more general, unless it mends only one word: an exception should touch as few others as it can.
 */
function fit(words) {
  const entries = words.map(({ word, right }) => ({ word, right, count: spokenVowelRuns(word) }));
  const movesOf = (pattern) => [1, -1].map((step) => ({ pattern, step, gain: 0 }));
  const patterns = entries.flatMap((entry) => (isRight(entry, entry.count) ? [] : patternsIn(entry.word)));
  const movesByPattern = new Map(patterns.map((pattern) => [pattern, movesOf(pattern)]));
  const moves = [...movesByPattern.values()].flat().sort((a, b) => a.pattern.length - b.pattern.length);
  const vote = (entry, sign) => {
    for (const move of patternsIn(entry.word).flatMap((pattern) => movesByPattern.get(pattern) ?? [])) {
      move.gain += sign * (isRight(entry, entry.count + move.step) - isRight(entry, entry.count));
    }
  };
  for (const entry of entries) vote(entry, 1);

  const steps = new Map();
  for (;;) {
    let best;
    for (const move of moves) {
      const beatsBest = move.gain > (best?.gain ?? 0) || (move.gain === 1 && best?.gain === 1);
      if (beatsBest && !steps.has(move.pattern)) best = move;
    }
    if (!best) return steps;
    steps.set(best.pattern, best.step);
    const matcher = new RegExp(best.pattern);
    for (const entry of entries.filter(({ word }) => matcher.test(word))) {
      vote(entry, -1);
      entry.count += best.step;
      vote(entry, 1);
    }
  }
}

function countRight(words, steps) {
  const count = (word) =>
    patternsIn(word).reduce((sum, part) => sum + (steps.get(part) ?? 0), spokenVowelRuns(word));
  return words.filter((entry) => isRight(entry, count(entry.word))).length;
}

const words = pronouncedWords();
const steps = fit(words);
const table = (step) =>
  [...steps.keys()]
    .filter((pattern) => steps.get(pattern) === step)
    .sort()
    .join(' ')
    .replace(/(.{1,110})(?: |$)/g, '$1\n');
writeFileSync(
  OUTPUT,
  `// Written by scripts/fit-syllables.mjs from the CMU Pronouncing Dictionary (Carnegie Mellon University, BSD licence).
// ^ is the start of a word and $ its end.

export const ONE_MORE = \`\n${table(1)}\`;

export const ONE_FEWER = \`\n${table(-1)}\`;
`,
);

// Folds go by the first four letters, so that no word is tested on what its own inflections taught.
const foldOf = ({ word }) =>
  [...word.slice(0, 4)].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % FOLDS;
let unseenRight = 0;
for (let fold = 0; fold < FOLDS; fold++) {
  const fitted = fit(words.filter((entry) => foldOf(entry) !== fold));
  unseenRight += countRight(
    words.filter((entry) => foldOf(entry) === fold),
    fitted,
  );
}
const percent = (right) => `${((100 * right) / words.length).toFixed(1)}%`;
process.stdout.write(
  `${steps.size} patterns, ${words.length} words: ${percent(countRight(words, steps))} right, ${percent(unseenRight)} cross-validated\n`,
);
