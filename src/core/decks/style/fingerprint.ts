import { countWords } from '../../text/words.js';
import type { SlideContent } from '../slide.js';
import { addInto, increment, sum, type CountsByKey } from '../../statistics.js';
import { CHANGED, type Evidence } from './evidence.js';
import { phrasingOf, titleStyleOf } from './phrasing.js';
import { endsBare, endsInPeriod, OPENER, TIC_NAMES, TICS, type Tic } from './rules.js';

/** Larger numbers count as this, which bounds the number of keys. */
const LARGEST = 40;
const EDIT_WEIGHT = 3;
const SHORTER = 0.85;
/** A shorter bullet has little room for an article. */
const LEAST_TELLING_WORDS = 4;

const has = (text: string, tic: Tic): boolean => text.search(TICS[tic].pattern) !== -1;
const wordsIn = (text: string): number => Math.min(LARGEST, countWords(text));

function countEnding(counts: CountsByKey, feature: string, text: string): void {
  if (endsInPeriod(text)) increment(counts, `${feature}:always`);
  else if (endsBare(text)) increment(counts, `${feature}:never`);
}

function countBullets(counts: CountsByKey, bullets: string[], notes: string | undefined): void {
  increment(counts, `bullets:${Math.min(LARGEST, bullets.length)}`);
  for (const bullet of bullets) {
    increment(counts, `bulletWords:${wordsIn(bullet)}`);
    countEnding(counts, 'bulletPeriod', bullet);
    if (phrasingOf(bullet) === 'unclear') continue;
    increment(counts, `phrasing:${phrasingOf(bullet)}`);
    if (wordsIn(bullet) < LEAST_TELLING_WORDS) continue;
    increment(counts, `articles:${/\b(?:[Tt]he|an?) |^An? /.test(bullet) ? 'yes' : 'no'}`);
    increment(counts, `openers:${OPENER.test(bullet) ? 'yes' : 'no'}`);
  }
  if (notes !== undefined) increment(counts, `speakerNotes:${notes.trim() ? 'always' : 'never'}`);
  const ratio = countWords(notes ?? '') / Math.max(1, sum(bullets.map(countWords)));
  if (ratio > 0) increment(counts, `notesRatio:${Math.min(10, Math.max(0.5, Math.round(2 * ratio) / 2))}`);
}

function evidenceOf(counts: CountsByKey): Evidence {
  const features = Object.keys(counts).map((key) => key.slice(0, key.indexOf(':')));
  const samples = Object.fromEntries([...features, 'slides'].map((feature) => [feature, 1]));
  return { samples, counts };
}

function countsOf({ title, bullets: all, notes, layout }: SlideContent): CountsByKey {
  const counts: CountsByKey = { [`layout:${layout.slice(0, LARGEST)}`]: 1 };
  const bullets = all.filter((bullet) => countWords(bullet) > 0);
  // Covers and section headers are titled differently, and do not count.
  if (bullets.length === 0) return counts;
  countBullets(counts, bullets, notes);
  if (countWords(title) > 0) {
    increment(counts, `titleWords:${wordsIn(title)}`);
    countEnding(counts, 'titlePeriod', title);
    if (titleStyleOf(title) !== 'unclear') increment(counts, `titleStyle:${titleStyleOf(title)}`);
  }
  for (const tic of TIC_NAMES)
    increment(counts, `${tic}:${has([title, ...bullets].join('\n'), tic) ? 'yes' : 'no'}`);
  return counts;
}

/** Figures only, and none of the slide's words. */
export const fingerprintOf = (slide: SlideContent): Evidence => evidenceOf(countsOf(slide));

/** Each kept bullet with the proposed one that it shares the most words with. */
function pairsOf(proposed: string[], kept: string[]): [before: string, after: string][] {
  const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\d]{3,4}/gu));
  return kept.flatMap((after) => {
    const words = wordsOf(after);
    const scored = proposed.map((before) => ({
      before,
      shared: [...wordsOf(before)].filter((word) => words.has(word)).length,
    }));
    const [best] = scored.sort((a, b) => b.shared - a.shared);
    return best && best.shared >= words.size / 2 && best.before !== after ? [[best.before, after]] : [];
  });
}

/** The keys name the rule that the edit speaks for, with its value. */
function editPatterns(proposed: SlideContent, kept: SlideContent): CountsByKey {
  const patterns: CountsByKey = {};
  const noteEnding = (rule: string, before: string, after: string): void => {
    if (endsInPeriod(before) && endsBare(after)) patterns[`edit.${rule}:never`] = 1;
    if (endsBare(before) && endsInPeriod(after)) patterns[`edit.${rule}:always`] = 1;
  };
  noteEnding('titlePeriod', proposed.title, kept.title);
  for (const [before, after] of pairsOf(proposed.bullets, kept.bullets)) {
    noteEnding('bulletPeriod', before, after);
    const phrasing = phrasingOf(after);
    if (phrasing !== 'unclear' && phrasing !== phrasingOf(before)) patterns[`edit.phrasing:${phrasing}`] = 1;
    if (countWords(after) <= SHORTER * countWords(before))
      patterns[`edit.mostBulletWords:${Math.max(...kept.bullets.map(wordsIn))}`] = 1;
  }
  const shown = ({ title, bullets }: SlideContent): string => [title, ...bullets].join('\n');
  for (const tic of TIC_NAMES) {
    if (has(shown(proposed), tic) !== has(shown(kept), tic))
      patterns[`edit.${tic}:${has(shown(kept), tic) ? 'often' : 'never'}`] = 1;
  }
  return patterns;
}

/** What an edit changed weighs most, and is told apart from what the user only let pass. */
export function keptFingerprint(proposed: SlideContent | undefined, kept: SlideContent): Evidence {
  const before = proposed ? countsOf(proposed) : {};
  const counts = addInto({}, proposed ? editPatterns(proposed, kept) : {}, EDIT_WEIGHT);
  for (const [key, amount] of Object.entries(countsOf(kept))) {
    const unchanged = Math.min(amount, before[key] ?? 0);
    if (unchanged > 0) counts[key] = unchanged;
    if (amount > unchanged) counts[CHANGED + key] = EDIT_WEIGHT * (amount - unchanged);
  }
  return evidenceOf(counts);
}
