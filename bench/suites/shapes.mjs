// Ten times the text, in ordinary and in extreme shapes. Each figure should grow at most tenfold.
import { inOwnProcess } from '../process.mjs';
import { step } from '../progress.mjs';
import { proseWriter } from '../vault.mjs';

const WORDS = Number(process.env.SHAPE_WORDS ?? 50_000);
const { write } = proseWriter();
const pieces = (words, each, make = (text) => text) =>
  Array.from({ length: words / each }, () => make(write(each)));

const SHAPES = {
  paragraphs: (words) => pieces(words, 50).join('\n\n'),
  'one paragraph': (words) => pieces(words, 10).join('\n'),
  'one list': (words) => pieces(words, 10, (text) => `- ${text}`).join('\n'),
  'one table': (words) =>
    `| A | B |\n|---|---|\n${pieces(words, 10, (text) => `| ${text.replace(' ', ' | ')} |`).join('\n')}`,
  'one line': (words) => pieces(words, 50).join(' '),
  'one sentence': (words) => pieces(words, 50).join(' ').replaceAll('.', ''),
  'unclosed marks': (words) =>
    pieces(words, 10, (text) => `[a](${text.replace(' ', ' <!-- _').replace('.', ' [b* - [')}`).join(' '),
};

const warmUp = SHAPES.paragraphs(5000);
const rows = Object.entries(SHAPES).map(([name, shape]) => {
  step(name);
  const [small, large] = [WORDS, 10 * WORDS].map((words) =>
    inOwnProcess('time-shape.mjs', [], [warmUp, shape(words)]),
  );
  const cell = (key) => [
    key,
    `${Math.round(small[key])} ${key === 'memory' ? 'MB' : 'ms'}, ×${(large[key] / small[key]).toFixed(1)}`,
  ];
  return [name, Object.fromEntries(Object.keys(small).map(cell))];
});
console.log(`${WORDS.toLocaleString('en-US')} words, and how each figure grows with ten times as many`);
console.table(Object.fromEntries(rows));
