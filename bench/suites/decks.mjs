// Studying and tightening decks of 500 and 5,000 slides, and reading a .pptx with and without 100 MB of media.
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { step } from '../progress.mjs';
import { sourceExports } from '../source.mjs';
import { fastest, growthRow } from '../timing.mjs';

const { studyDeck, proposeTightening } = await sourceExports('workflows/decks/analyse.ts');
const fileOf = (path, bytes) => ({ path, size: bytes.length, read: async () => bytes });
const rulebook = { general: { mostBullets: 3, mostBulletWords: 6, phrasing: 'verb' }, intents: {} };

// No two bullets are the same, in any run, so that no cache flatters the figures.
let serial = 0;
const bullet = () => `- Improving the ${++serial} signs on the quay because visitors keep getting lost.`;
const slide = () => `## Step ${++serial}\n\n${Array.from({ length: 4 }, bullet).join('\n')}`;
const deckOf = (length) => `---\nmarp: true\n---\n\n${Array.from({ length }, slide).join('\n\n---\n\n')}`;

function pptxOf(length, media = {}) {
  const parts = unzipSync(readFileSync('test/sample/Harbour.pptx'));
  const numbers = Array.from({ length }, (_, index) => index + 100);
  for (const number of numbers) {
    parts[`ppt/slides/slide${number}.xml`] = parts['ppt/slides/slide3.xml'];
    parts[`ppt/slides/_rels/slide${number}.xml.rels`] = parts['ppt/slides/_rels/slide3.xml.rels'];
  }
  const insert = (path, before, entry) => {
    parts[path] = strToU8(strFromU8(parts[path]).replace(before, numbers.map(entry).join('') + before));
  };
  insert('ppt/presentation.xml', '</p:sldIdLst>', (number) => `<p:sldId r:id="s${number}"/>`);
  insert(
    'ppt/_rels/presentation.xml.rels',
    '</Relationships>',
    (number) => `<Relationship Id="s${number}" Target="slides/slide${number}.xml"/>`,
  );
  return fileOf('Deck.pptx', zipSync({ ...parts, ...media }, { level: 1 }));
}

function timed(what, work, makeInput) {
  step(what);
  return fastest(work, makeInput);
}

const study = (length) =>
  timed(`Studying ${length} slides`, studyDeck, () => fileOf('Deck.md', strToU8(deckOf(length))));
const tighten = (length) =>
  timed(`Tightening ${length} slides`, proposeTightening, () => ({
    path: 'Deck.md',
    note: deckOf(length),
    rulebook,
  }));
const read = (file) => timed(`Reading a .pptx of ${Math.round(file.size / 1000)} kB`, studyDeck, () => file);

const plain = await read(pptxOf(500));
console.table({
  'Studying a note, 500 and 5,000 slides': growthRow(await study(500), await study(5000), 10),
  'Tightening it': growthRow(await tighten(500), await tighten(5000), 10),
  'Studying a .pptx': growthRow(plain, await read(pptxOf(5000)), 10),
  'The same 500 slides with 100 MB of media': growthRow(
    plain,
    await read(pptxOf(500, { 'ppt/media/film.mp4': new Uint8Array(1e8) })),
    1,
  ),
});
