import { expect, it } from 'vitest';
import { LinkResolver } from '../../../src/core/note/link-resolver.js';
import { linksIn } from '../../../src/core/note/links.js';
import { passagesOf } from '../../../src/core/note/passages.js';
import { rankPassages } from '../../../src/core/related/rank-passages.js';

it('finds links of both kinds, and none in code, comments or to the web', () => {
  const note =
    '[[A#b|c]] ![[D]] [e](f%20g.md#h) [i](<j k.md>) [l](https://m.example) `[[N]]` %%[[O]]%%\n```\n[[P]]\n```\n| [[Q\\|r]] |';
  expect(linksIn(note).map(({ target }) => target)).toEqual(['A', 'D', 'f g.md', 'j k.md', 'Q']);
});

it('tells namesakes apart by path, then by the linking note’s folder', () => {
  const resolver = new LinkResolver();
  for (const path of ['coast/Tide.md', 'music/old/Tide.md', 'Café.md']) resolver.add(path);
  expect(resolver.resolve('tide', 'music/old/Song.md')).toBe('music/old/Tide.md');
  expect(resolver.resolve('Tide', 'Home.md')).toBe('coast/Tide.md');
  expect(resolver.resolve('../old/Tide.md', 'music/new/Song.md')).toBe('music/old/Tide.md');
  expect(resolver.resolve('sea/Tide', 'Home.md')).toBeUndefined();
  expect(resolver.resolve('Café'.normalize('NFD'), 'Home.md')).toBe('Café.md');
});

it('cuts a note into passages under their headings, and ranks them', () => {
  const note =
    '# Lens\r\n\r\nIt is heavy.\r\n\r\n## Care\r\n- Dust the prisms weekly\r\n\r\n```\r\nprisms\r\n```\r\n';
  const shown = ({ start, end, heading }) => [heading, note.slice(start, end)];
  expect(passagesOf(note).map(shown)).toEqual([
    ['Lens', 'It is heavy.'],
    ['Care', 'Dust the prisms weekly'],
  ]);
  expect(shown(rankPassages(note, ['prism'])[0])).toEqual(['Care', 'Dust the prisms weekly']);
});
