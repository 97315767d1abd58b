import { expect, it } from 'vitest';
import { ownNameTest } from '../../../src/core/messages/own-name.js';

const mails = (count, ending) =>
  Array(count).fill({ text: `It is below.\n\n${ending}`, senderWords: ['robert'], recipientWords: [] });

it.each([
  [3, 'Swordfish', false],
  [3, 'Love,\nDad', true],
  [10, 'Bob', true],
])('%i of about 40 mails that end in %j make it a name: %s', (count, ending, isName) => {
  const isOwnName = ownNameTest([...mails(35, 'Best,\nRobert'), ...mails(count, ending)]);
  expect(isOwnName(ending.split('\n').at(-1))).toBe(isName);
});
