import type { Span } from '../text/span.js';
import { differencesFrom } from './differences.js';
import type { Fingerprint } from './fingerprint.js';
import { bandOf } from './likeness/bands.js';
import { wordsIn, type Paragraph } from './own-prose.js';
import { StyleCounter } from './style-counter.js';

export interface UnlikeParagraph extends Span {
  /** Without markup, cut short. */
  excerpt: string;
  /** Good for ranking only, as a paragraph is too short to judge. */
  score: number;
  differences: string[];
}

const LEAST_WORDS = 25;
const MOST_SHOWN = 8;
const EXCERPT_WORDS = 20;

function excerptOf(passage: Paragraph[]): string {
  const text = passage.map((paragraph) => paragraph.text).join(' ');
  const words = text
    .replaceAll('\uFFFC', '…')
    .trim()
    .split(/\s+/, EXCERPT_WORDS + 1);
  return words.slice(0, EXCERPT_WORDS).join(' ') + (words.length > EXCERPT_WORDS ? '…' : '');
}

/** A paragraph, or a run of short ones such as a list's items. */
function passagesOf(paragraphs: Paragraph[]): Paragraph[][] {
  const passages: Paragraph[][] = [];
  for (const paragraph of paragraphs) {
    const open = passages.at(-1);
    if (open && wordsIn(open) < LEAST_WORDS && paragraph.words < LEAST_WORDS) open.push(paragraph);
    else passages.push([paragraph]);
  }
  return passages.filter((passage) => wordsIn(passage) >= LEAST_WORDS);
}

/** Least alike first. Never all of them, since pointing at every paragraph points at none. */
export function unlikeParagraphs(
  fingerprint: Fingerprint,
  paragraphs: Paragraph[],
  scoreOf: (passage: Paragraph[]) => number,
): UnlikeParagraph[] {
  const passages = passagesOf(paragraphs);
  if (passages.length < 2) return [];
  return passages
    .map((passage) => ({ passage, score: scoreOf(passage) }))
    .filter(({ score }) => bandOf(score) === 'unlike')
    .sort((a, b) => a.score - b.score)
    .slice(0, Math.min(MOST_SHOWN, passages.length - 1))
    .map(({ passage, score }) => ({
      start: passage[0]?.start ?? 0,
      end: passage.at(-1)?.end ?? 0,
      excerpt: excerptOf(passage),
      score,
      differences: differencesFrom(fingerprint, StyleCounter.of(passage).counts),
    }));
}
