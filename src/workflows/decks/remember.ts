import { NOTE_FORMATS, type NoteFormat } from '../../core/decks/slide.js';
import { deriveRulebook } from '../../core/decks/style/derive.js';
import {
  evidenceByDeck,
  isDue,
  pruned,
  withKept,
  withStudied,
  type DeckIdentity,
  type DeckRecord,
  type KeptSlide,
  type StudiedDeck,
} from '../../core/decks/style/memory.js';
import type { Rulebook } from '../../core/decks/style/rules.js';
import { sum } from '../../core/statistics.js';
import { ownWritingTests } from '../fingerprint/own-writing.js';
import type { ProfileStore } from '../ports.js';
import type { Settings } from '../settings.js';
import { RULEBOOK_NOTE, rulebookPath, withRulebook, type Basis } from '../stored/rulebook-note.js';
import { MEMORY_NOTE, withMemory } from '../stored/slide-memory-note.js';

export interface DeckStore extends ProfileStore {
  /** Each device writes only its own memory, and reads everyone's. */
  device: string;
  now: number;
}

export interface Consolidation extends Basis {
  rulebook: Rulebook;
}

const ownPath = (store: DeckStore): string =>
  MEMORY_NOTE.path(store.profileFolder, `Slide memory ${store.device}`);
const memoryIn = (path: string, note: string | undefined): DeckRecord[] =>
  MEMORY_NOTE.parseFile(path, note) ?? [];

async function readMemories(store: DeckStore): Promise<{ own: DeckRecord[]; others: DeckRecord[] }> {
  const memories = { own: [] as DeckRecord[], others: [] as DeckRecord[] };
  for (const path of await store.notesIn(MEMORY_NOTE.folder(store.profileFolder))) {
    const note = await store.files.read(path);
    if (path === ownPath(store)) memories.own = memoryIn(path, note);
    else if (note?.includes(MEMORY_NOTE.kind)) memories.others.push(...memoryIn(path, note));
  }
  return memories;
}

async function changeMemory(
  store: DeckStore,
  change: (memory: DeckRecord[]) => DeckRecord[],
): Promise<DeckRecord[]> {
  let changed: DeckRecord[] = [];
  await MEMORY_NOTE.update(store.files, ownPath(store), (note) => {
    changed = change(note ? MEMORY_NOTE.parse(note) : []);
    return withMemory(note, changed, store.today);
  });
  return changed;
}

function nextRulebook(
  store: DeckStore,
  note: string | undefined,
  records: DeckRecord[],
): Consolidation & { note: string } {
  const decks = evidenceByDeck(records);
  const basis = { decks: decks.length, slides: sum(decks.map(({ samples }) => samples['slides'] ?? 0)) };
  const path = rulebookPath(store.profileFolder);
  const next = RULEBOOK_NOTE.revised(path, note, (current) =>
    withRulebook(current, deriveRulebook(decks), basis, store.today),
  );
  return { ...basis, note: next, rulebook: RULEBOOK_NOTE.parse(next) };
}

/** Pruning comes last, so that a failure before it is made up for next time. */
async function consolidate(store: DeckStore): Promise<Consolidation> {
  const { own, others } = await readMemories(store);
  const records = [...own, ...others];
  const path = rulebookPath(store.profileFolder);
  await store.files.update(path, (note) => nextRulebook(store, note, records).note);
  await changeMemory(store, pruned);
  return nextRulebook(store, await store.files.read(path), records);
}

const withAll = (memory: DeckRecord[], decks: StudiedDeck[], now: number): DeckRecord[] =>
  decks.reduce((sofar, deck) => withStudied(sofar, deck, now), memory);

/** What the rulebook would be. Nothing is written. */
export async function previewStudy(store: DeckStore, decks: StudiedDeck[]): Promise<Consolidation> {
  const { own, others } = await readMemories(store);
  return nextRulebook(store, await store.files.read(rulebookPath(store.profileFolder)), [
    ...withAll(own, decks, store.now),
    ...others,
  ]);
}

export async function saveStudy(store: DeckStore, decks: StudiedDeck[]): Promise<Consolidation> {
  await changeMemory(store, (memory) => withAll(memory, decks, store.now));
  return consolidate(store);
}

/** Nothing is learned from a deck that is not the user's own. Gives the consolidation, if one was due. */
export async function rememberKept(
  store: DeckStore,
  settings: Settings,
  deck: DeckIdentity,
  slides: KeptSlide[],
): Promise<Consolidation | undefined> {
  if (slides.length === 0) return undefined;
  const tests = await ownWritingTests(store.files, settings, false);
  const note = (await store.files.read(deck.name, 'look')) ?? '';
  if (tests.byPath(deck.name) ?? tests.byText(note)) return undefined;
  const memory = await changeMemory(store, (known) => withKept(known, deck, slides));
  return isDue(memory) ? consolidate(store) : undefined;
}

/** The format that most of the user's Markdown decks have. */
export async function usualFormat(store: DeckStore): Promise<NoteFormat> {
  const { own, others } = await readMemories(store);
  const decksIn = (format: NoteFormat): number =>
    [...own, ...others].filter((deck) => deck.format === format).length;
  return NOTE_FORMATS.reduce((best, format) => (decksIn(format) > decksIn(best) ? format : best));
}
