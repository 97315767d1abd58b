import {
  FIGURES,
  LENGTH_LABELS,
  shownFigure,
  TONE_SCALES,
  type Group,
} from '../../core/fingerprint/figures.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { escapeMarkdown } from '../../core/text/escape.js';
import { counted, listed } from '../../core/text/words.js';
import { percent } from '../../core/statistics.js';

const SCALE_STEPS = 12;
const LONGEST_BAR = 20;
/** A tone is mentioned in the portrait when it is this far from the middle of its scale. */
const MARKED_TONE = 1;

const rowsOf = (rows: string[][]): string[] => rows.map((cells) => `| ${cells.join(' | ')} |`);

function portrait({ tone, sentenceStructure, formatting }: Fingerprint): string {
  const traits = TONE_SCALES.filter(({ key }) => Math.abs(tone[key] - 3) >= MARKED_TONE).map(
    ({ key, low, high }) => (tone[key] < 3 ? low : high).replace('very ', ''),
  );
  const { emDashFrequency, semicolonFrequency, exclamationFrequency } = formatting.punctuation;
  const marks = {
    'em dashes': emDashFrequency,
    semicolons: semicolonFrequency,
    'exclamation marks': exclamationFrequency,
  };
  const unused = Object.entries(marks).flatMap(([name, rate]) => (rate === 0 ? [name] : []));
  const without = unused.length > 0 ? `, with no ${listed(unused, 'or')}` : '';
  const length = counted(Math.round(sentenceStructure.avgLength), 'word');
  return `This writing is ${listed(traits) || 'even in tone'}. Its sentences average ${length}${without}.`;
}

function basis({ totalWords, sampleCount, texts }: Fingerprint, source: string): string {
  const from = source ? `, from ${escapeMarkdown(source)}` : '';
  const skipped =
    texts.notEnglish > 0 ? ` Skipped as not English: ${counted(texts.notEnglish, 'text')}.` : '';
  return `Measured on ${counted(totalWords, 'word')} in ${counted(sampleCount, 'sample')}${from}.${skipped}`;
}

function toneTable({ tone }: Fingerprint): string[] {
  const rows = TONE_SCALES.map(({ key, label, low, high }) => {
    const step = Math.round(((tone[key] - 1) / 4) * SCALE_STEPS);
    const line = `${'─'.repeat(step)}●${'─'.repeat(SCALE_STEPS - step)}`;
    return [`**${label}**`, low, `\`${line}\``, high, tone[key].toFixed(1)];
  });
  return rowsOf([['Scale', '1', '', '5', 'Score'], ['---', '--:', ':-:', '---', '--:'], ...rows]);
}

function lengthChart({ sentenceLengths, habits }: Fingerprint): string[] {
  const most = Math.max(1, ...sentenceLengths);
  const rows = sentenceLengths.map((count, index) => [
    LENGTH_LABELS[index] ?? '',
    '█'.repeat(Math.ceil((LONGEST_BAR * count) / most)),
    `${percent(count, habits.sentences)}%`,
  ]);
  return rowsOf([['Words', counted(habits.sentences, 'sentence'), 'Share'], ['--:', '---', '--:'], ...rows]);
}

function figureTable(fingerprint: Fingerprint, ...groups: Group[]): string[] {
  const figures = FIGURES.filter(({ group }) => groups.includes(group));
  const rows = figures.map((figure) => [figure.label, shownFigure(figure, fingerprint)]);
  return rowsOf([['Measure', 'Value'], ['---', '--:'], ...rows]);
}

function wordList(label: string, words: string[]): string[] {
  return words.length > 0 ? [`**${label}:** ${words.map(escapeMarkdown).join(' · ')}`] : [];
}

/** The paragraphs of a fingerprint note that people read, each as its lines. */
export function fingerprintNoteBody(
  fingerprint: Fingerprint,
  source: string,
  corrected: string[],
): string[][] {
  const set = corrected.length > 0 ? ` You have set ${listed(corrected.map((key) => `\`${key}\``))}.` : '';
  return [
    [portrait(fingerprint)],
    [basis(fingerprint, source)],
    ['## Tone'],
    toneTable(fingerprint),
    ['## Sentences'],
    lengthChart(fingerprint),
    figureTable(fingerprint, 'Sentences'),
    ['## Words'],
    wordList('Favorite words', fingerprint.vocabulary.topWords),
    wordList('Signature phrases', fingerprint.vocabulary.signaturePhrases),
    figureTable(fingerprint, 'Vocabulary'),
    ['## Punctuation and layout'],
    figureTable(fingerprint, 'Punctuation', 'Layout'),
    [`To correct a value, change its property. Yours is used until you delete that property.${set}`],
  ].filter((lines) => lines.length > 0);
}
