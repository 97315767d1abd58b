// Indexes and queries the same notes with Idiolect and with MiniSearch.
import MiniSearch from 'minisearch';
import { indexNotes } from '../../dist/api.js';
import { step } from '../progress.mjs';
import { median, milliseconds, ratioRow } from '../timing.mjs';
import { vaultOf } from '../vault.mjs';

const SIZE = 10_000;
const QUERIES = 21;
const EDITS = 2000;

const ENGINES = {
  ours(notes) {
    const index = indexNotes(notes);
    return { related: ({ path }) => index.related(path, 10), search: (phrase) => index.search(phrase, 10) };
  },
  peer(notes) {
    const index = new MiniSearch({ idField: 'path', fields: ['path', 'text'] });
    index.addAll(notes);
    // MiniSearch searches again for a repeated word, so it is given each word once.
    const search = (text) =>
      index.search([...new Set(text.toLowerCase().split(/\W+/))].join(' ')).slice(0, 10);
    return { related: ({ text }) => search(text), search };
  },
};

function megabytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

async function measure(build, notes) {
  const before = megabytes();
  let engine;
  const indexing = await milliseconds(() => (engine = build(notes)));
  const memory = megabytes() - before;
  const [note, phrase] = [[], []];
  for (const query of notes.slice(0, QUERIES)) {
    note.push(await milliseconds(() => engine.related(query)));
    phrase.push(
      await milliseconds(() => engine.search(query.path.slice('Notes/'.length).replace(/ \d+\.md$/, ''))),
    );
  }
  return { indexing, memory, note: median(note), phrase: median(phrase) };
}

async function growthRow(notes) {
  step(`Indexing and editing ${notes.length} notes`);
  const before = megabytes();
  let index;
  const indexing = await milliseconds(() => (index = indexNotes(notes)));
  const memory = megabytes() - before;
  const edit = await milliseconds(() => {
    for (const { path, text } of Array.from({ length: EDITS }, (_, at) => notes[at % 1000]))
      index.set(path, `${text} quietly`);
  });
  return {
    'ms to index 1,000': Math.round((indexing / notes.length) * 1000),
    'kB for each note': Number(((memory * 1024) / notes.length).toFixed(1)),
    'ms for an edit': Number((edit / EDITS).toFixed(3)),
  };
}

// Through JSON, so that the texts are flat strings, as they are when read from files.
const vault = (size) => JSON.parse(JSON.stringify(vaultOf(size)));
const notes = vault(SIZE);
step('Idiolect');
const ours = await measure(ENGINES.ours, notes);
step('MiniSearch');
const peer = await measure(ENGINES.peer, notes);
const row = (key, unit, target) =>
  ratioRow({ ours: ours[key], peer: peer[key], peerName: 'MiniSearch', unit, target });
console.table({
  'Indexing 10,000 notes': row('indexing', 'ms', 3),
  'Notes related to a note': row('note', 'ms', 20),
  'Notes for a phrase': row('phrase', 'ms', 20),
  Memory: row('memory', 'MB', 2),
});
console.table({
  '1,000 notes': await growthRow(vault(SIZE / 10)),
  '10,000 notes': await growthRow(notes),
  '100,000 notes': await growthRow(vault(SIZE * 10)),
});
