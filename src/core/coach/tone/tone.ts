import type { Measures } from '../../english/measures/measures.js';
import type { Block } from '../../english/nodes.js';
import { Phrasebook } from '../rules/style/wording/phrasebook.js';
import { BARBED, CONFIDENT, CURT, FRIENDLY, HEDGES, HOSTILE, SLANG, STIFF } from './phrases.js';
import { registerOf, type Register } from './registers.js';

const TONES = [
  'confident',
  'tentative',
  'aggressive',
  'friendly',
  'neutral',
  'formal',
  'casual',
  'passive-aggressive',
] as const;
export type Tone = (typeof TONES)[number];

/** How strongly a block signals each tone. They add up across blocks. */
export type ToneCues = Partial<Record<Tone, number>>;

export interface ToneReading {
  /** Strongest first, and never empty. */
  tones: Tone[];
  register: Register;
}

/** One barb colors a whole message, while hedges and thanks must add up. */
const CUES: [book: Phrasebook, tone: Tone, weight: number][] = [
  [new Phrasebook(HEDGES), 'tentative', 0.6],
  [new Phrasebook(CONFIDENT), 'confident', 1],
  [new Phrasebook(FRIENDLY), 'friendly', 1.5],
  [new Phrasebook(STIFF), 'formal', 0.6],
  [new Phrasebook(SLANG), 'casual', 1.5],
  [new Phrasebook(CURT), 'aggressive', 2],
  [new Phrasebook(HOSTILE), 'aggressive', 4],
  [new Phrasebook(BARBED), 'passive-aggressive', 4],
];

/** A tone is heard when its cues weigh 1 for so many words, and `LEAST_WEIGHT` in all. */
const WORDS_PER_CUE = 120;
const LEAST_WEIGHT = 1.5;
const MOST_TONES = 3;

export function toneCuesOf(block: Block): ToneCues {
  const cues: ToneCues = {};
  for (const [book, tone, weight] of CUES) {
    for (const sentence of block.children) {
      for (const { tokens } of book.find(sentence))
        if (!tokens.some((token) => token.isQuoted || token.isShielded))
          cues[tone] = (cues[tone] ?? 0) + weight;
    }
  }
  return cues;
}

export function readTone(cues: ToneCues[], measures: Measures): ToneReading {
  const register = registerOf(measures.formality);
  const threshold = Math.max(LEAST_WEIGHT, measures.words / WORDS_PER_CUE);
  const weightOf = (tone: Tone): number =>
    cues.reduce((sum, cue) => sum + (cue[tone] ?? 0), tone === register ? threshold : 0);
  const tones = TONES.map((tone) => ({ tone, weight: weightOf(tone) }))
    .filter(({ weight }) => weight >= threshold)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TONES)
    .map(({ tone }) => tone);
  return { tones: tones.length > 0 ? tones : ['neutral'], register };
}
