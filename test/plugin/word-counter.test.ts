import { beforeEach, expect, it, vi } from 'vitest';
import { WordCounter } from '../../src/plugin/coach/word-counter.js';

const TYPO = { start: 0, end: 5, unlessUsed: { word: 'plase', inNotes: 2 } };

beforeEach(() => void vi.stubGlobal('window', globalThis));

async function countedVault(notes) {
  const listeners = {};
  const reads = [];
  const vault = {
    on: (event, listener) => (listeners[event] = listener),
    getMarkdownFiles: () => Object.keys(notes).map((path) => ({ path })),
    getFileByPath: (path) => ({ path, stat: { size: notes[path].length } }),
    async cachedRead({ path }) {
      reads.push(path);
      return notes[path];
    },
  };
  let counter;
  await new Promise((resolve) => {
    counter = new WordCounter(vault, resolve);
    counter.watch({ registerEvent() {}, register() {} });
    counter.current('Typed.md');
  });
  const save = (path, text) => {
    notes[path] = text;
    listeners.modify({ path });
  };
  return { counter, reads, save };
}

it('reads the note that is typed in only when another one is reviewed', async () => {
  const { counter, reads, save } = await countedVault({ 'Typed.md': 'Nothing yet.', 'Other.md': 'A plase.' });
  expect(reads.splice(0)).toEqual(['Typed.md', 'Other.md']);

  save('Typed.md', 'The plase.');
  const words = counter.current('Typed.md');
  await new Promise((resolve) => setTimeout(resolve));
  expect(reads).toEqual([]);
  expect(words.withoutOwnWords('Other.md', [TYPO])).toHaveLength(1);

  counter.current('Other.md');
  await expect.poll(() => words.withoutOwnWords('Other.md', [TYPO])).toEqual([]);
});

it('counts a long note to its end', async () => {
  const { counter } = await countedVault({ 'Long.md': `${'tide '.repeat(200_000)}plase` });
  expect(counter.current('Typed.md').withoutOwnWords('Typed.md', [TYPO])).toEqual([]);
});
