import { expect, it } from 'vitest';
import { stubKindOf, withoutInlineStubTags } from '../../../src/core/stubs/stub.js';

const TWO_LINES = 'The lens came by sea.\n\nIt was never lit.\n';
const TEMPLATE = `---\ncreated: {{date}}\n---\n# {{title}}\n\n## Context\n<!-- who they are,\nand more -->\n\n## Tasks\n-\n- [ ]\n1.\n**Met at:**\n\n%% private %%\n---\n`;

it.each([
  ['', 'empty'],
  [TEMPLATE, 'empty'],
  [`${TEMPLATE}\nRuns the ferry.`, 'one-liner'],
  [`\uFEFF${TEMPLATE}\nRuns the ferry.\n#harbour`.replaceAll('\n', '\r\n'), 'one-liner'],
  ['灯台のレンズ。', 'one-liner'],
  [TWO_LINES, undefined],
  ['A long line. '.repeat(20), undefined],
  ['```js\nlight();\nturn();\n```', undefined],
  [`${TWO_LINES}#stub`, 'tagged'],
  [`---\ntags:\n  - "#Stub"\nbroken: [\n---\n${TWO_LINES}`, 'tagged'],
  [`${TWO_LINES}#stubborn \`#stub\` [[Note #stub]] a.org/#stub <!-- #stub -->\n\n> #stub`, undefined],
])('takes %j for %s', (note, kind) => {
  expect(stubKindOf(note)).toBe(kind);
});

it.each([
  ['A lens. #stub\n', 'A lens.\n'],
  ['A #stub lens #stubborn `#stub`', 'A lens #stubborn `#stub`'],
  ['#stub\r\nA lens.\r\n', 'A lens.\r\n'],
  ['#stub #optics\n', '#optics\n'],
])('removes only the tag from %j', (note, expected) => {
  expect(withoutInlineStubTags(note)).toBe(expected);
});
