// One device's working memory: what each deck showed, and the kept slides that await consolidation.
import type { CountsByKey } from '../../statistics.js';
import { checksum } from '../../text/checksum.js';
import type { DeckFormat, SlideContent } from '../slide.js';
import type { DeckEvidence } from './derive.js';
import { CHANGED, combined, noEvidence, type Evidence } from './evidence.js';

const SKETCH_SIZE = 8;
const MOST_RAW = 10;
const MOST_RAW_BYTES = 5000;
const KEPT_IDS = 100;

export interface DeckIdentity {
  /** A note's path, or a file's name. */
  name: string;
  format: DeckFormat;
  intent?: string;
  /** The lowest checksums of its slides, by which a moved, copied or edited deck is known. */
  sketch: string[];
}

export interface StudiedDeck extends DeckIdentity {
  studied: Evidence;
}

export interface KeptSlide extends Evidence {
  id: string;
}

export interface DeckRecord extends StudiedDeck {
  /** Epoch milliseconds. 0 if it was never studied. */
  studiedAt: number;
  kept: Evidence;
  keptIds: string[];
  raw: KeptSlide[];
}

export const slideId = ({ title, bullets }: SlideContent): string => checksum([title, ...bullets].join('\n'));

export function sketchOf(slides: SlideContent[]): string[] {
  const telling = slides.filter(({ bullets }) => bullets.length > 0);
  return [...new Set(telling.map(slideId))].sort().slice(0, SKETCH_SIZE);
}

function isSameDeck(a: DeckIdentity, b: DeckIdentity): boolean {
  const shared = a.sketch.filter((id) => b.sketch.includes(id)).length;
  // Files from different folders may have the same name.
  if (a.name === b.name) return a.format !== 'pptx' || shared > 0 || a.sketch.length + b.sketch.length === 0;
  return 2 * shared > Math.max(a.sketch.length, b.sketch.length);
}

function withRecord(
  memory: DeckRecord[],
  deck: DeckIdentity,
  change: (record: DeckRecord) => Partial<DeckRecord>,
): DeckRecord[] {
  const { name, format, intent, sketch } = deck;
  const known = memory.find((record) => isSameDeck(record, deck));
  const record = {
    studied: noEvidence(),
    studiedAt: 0,
    kept: noEvidence(),
    keptIds: [],
    raw: [],
    ...known,
    name,
    format,
    intent,
    sketch,
  };
  return [...memory.filter((other) => other !== known), { ...record, ...change(record) }];
}

/** A deck that was studied before is replaced, not added. */
export function withStudied(memory: DeckRecord[], deck: StudiedDeck, now: number): DeckRecord[] {
  return withRecord(memory, deck, () => ({ studied: deck.studied, studiedAt: now }));
}

export function withKept(memory: DeckRecord[], deck: DeckIdentity, slides: KeptSlide[]): DeckRecord[] {
  return withRecord(memory, deck, ({ raw, keptIds }) => {
    const fresh = slides.filter(({ id }) => !keptIds.includes(id));
    return { raw: [...raw, ...fresh], keptIds: [...keptIds, ...fresh.map(({ id }) => id)].slice(-KEPT_IDS) };
  });
}

export function isDue(memory: DeckRecord[]): boolean {
  const raw = memory.flatMap((record) => record.raw);
  return raw.length >= MOST_RAW || JSON.stringify(raw).length > MOST_RAW_BYTES;
}

export function pruned(memory: DeckRecord[]): DeckRecord[] {
  return memory.map((record) => ({ ...record, kept: combined([record.kept, ...record.raw]), raw: [] }));
}

/** What the user only let pass is no sign of a new habit, so it counts only until a deck has been studied. */
function telling(kept: Evidence, hasStudied: boolean): Evidence {
  const counting = (all: CountsByKey, merge: (a: number, b: number) => number): CountsByKey => {
    const result: CountsByKey = {};
    for (const [key, amount] of Object.entries(all)) {
      const name = key.startsWith(CHANGED) ? key.slice(CHANGED.length) : key;
      if (!hasStudied || name !== key || key === 'slides' || key.startsWith('edit.'))
        result[name] = merge(result[name] ?? 0, amount);
    }
    return result;
  };
  return { samples: counting(kept.samples, Math.max), counts: counting(kept.counts, (a, b) => a + b) };
}

/** Takes the records of all devices. The newest study of a deck counts, and the slides that were kept from it. */
export function evidenceByDeck(records: DeckRecord[]): DeckEvidence[] {
  const decks: DeckRecord[] = [];
  for (const record of pruned(records).sort((a, b) => b.studiedAt - a.studiedAt)) {
    const known = decks.find((deck) => isSameDeck(deck, record));
    if (!known) decks.push(record);
    // A sync conflict's copy holds the same slides again.
    else if (!record.keptIds.every((id) => known.keptIds.includes(id)))
      known.kept = combined([known.kept, record.kept]);
  }
  const hasStudied = decks.some(({ studied }) => studied.samples['bullets'] !== undefined);
  return decks.map(({ intent, studied, kept: allKept }) => {
    const kept = telling(allKept, hasStudied);
    const { samples, counts } = combined([studied, kept]);
    // A kept slide may have been studied too, and is one sample.
    for (const feature of Object.keys(samples))
      samples[feature] = Math.max(studied.samples[feature] ?? 0, kept.samples[feature] ?? 0);
    return { intent, samples, counts };
  });
}
