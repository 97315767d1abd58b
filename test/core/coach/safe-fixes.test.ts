import { expect, it } from 'vitest';
import { review } from '../../../src/api.js';
import { changesOf, rewritten } from '../../../src/core/coach/rewrite.js';

const FILLER =
  '\n\nThe boat leaves the north pier at noon, and the crew wants every crate on deck well before the tide turns.';

function afterSafeFixes(text) {
  const note = text + FILLER;
  return rewritten(note, changesOf(review(note, { mode: 'full' }).findings)).replace(FILLER, '');
}

it.each([
  ['We recieve mail from the the port.', 'We receive mail from the port.'],
  ['The crate is  here, and i think it is damp.', 'The crate is here, and I think it is damp.'],
  ['We saw the the lens, and i will go.', 'We saw the lens, and I will go.'],
  ['Tomorrow i will call Tom.', 'Tomorrow I will call Tom.'],
  ['Theres a seperate room for Tom.', "There's a separate room for Tom."],
  ['We have no rope at this point in time.', 'We have no rope now.'],
  ['We talk to alot of guests.', 'We talk to a lot of guests.'],
  ['We could of walked.', 'We could have walked.'],
  ['We stayed due to the fact that it rained.', 'We stayed because it rained.'],
  ["In the '90s we didnt have the boys' room.", "In the '90s we didn't have the boys' room."],
])('mends %j', (text, mended) => {
  expect(afterSafeFixes(text)).toBe(mended);
});

it.each([
  'On the server, launchd starts the agent and dockerd runs it.',
  'Other packages (such as printr) came later, and we still use pprint for logs.',
  'We met Nora Ive there.',
  'You should of all people know this.',
  'The court could of its own motion reopen the case.',
  'It is what I was thinking of of late.',
  'They are the and and or operators.',
  'It was ~~the~~ the plan.',
  '## Alot of seperate things',
  'He wrote recieve [sic] in the letter.',
  'The French write *exemple* instead.',
  'She wrote, ‘I dont get alot of post.’',
  "She wrote, 'I dont get alot of post.'",
  'The delay was due to the fact that the train broke down.',
  'For each i we compute the sum, so i can be at most n.',
  'Then i will be incremented by the loop.',
  'Here i can take any value.',
  'Next i will go from 0 to 9.',
  'Use git checkout -b feature/recieve-mail to start.',
  'Push it to recieve-mail tonight.',
  'Run grep recieve on the logs.',
  'The complier group responds to treatment.',
  'The word recieve is a common misspelling of receive.',
  'Change recieve to receive on page two.',
  'The column is called adress in the old table.',
  'The recieve step runs first, and `recieve` then returns.',
  'At this point in time travel stories usually fall apart.',
  'At this point in time she was still a child.',
  'Despite the fact that you mentioned, we will sail.',
  'InFact Media signed the lease on Friday.',
  'Infact Media signed the lease on Friday.',
  'Dont Look Back opens on Friday.',
  'She keeps subscribing the the newsletter.',
  'Its length is equal to the the two ropes have.',
  'It is the inbetween point.',
  'We alot the rooms on Monday.',
  'They plan to alot two rooms.',
  'He weighs 11st now.',
  'Read [how to recieve mail](https://example.org) first.',
  '| Code | Text |\n|---|---|\n| 4 | We recieve it |',
  'rope  two coils\ntape  one roll',
])('does not change %j unasked', (text) => {
  expect(afterSafeFixes(text)).toBe(text);
});

it.each(['\n', '\r\n', '\r'])('tells frontmatter and code from prose when lines end in %j', (ending) => {
  const note = (word) =>
    ['---', 'a: seperate', '---', '```', 'acheive', '```', `We ${word} it.`].join(ending);
  expect(afterSafeFixes(note('recieve'))).toBe(note('receive'));
});

const findingsIn = (note) => review(note + FILLER, { mode: 'full' }).findings;

it.each(['[dont panic][]', '[how to recieve mail]', '[Dont  panic][]'])(
  'offers no fix that would break %s',
  (link) => {
    const findings = findingsIn(`Read ${link} first.\n\n[dont panic]: a.md\n[how to recieve mail]: b.md`);
    expect(findings[0]).toMatchObject({
      fixes: [],
      isSafe: false,
      caution: expect.stringContaining('label'),
    });
  },
);

it('offers a fix in a label that does not name the address', () => {
  const findings = findingsIn('Read [dont panic][guide] first.\n\n[guide]: https://example.org/guide');
  expect(findings[0]).toMatchObject({ fixes: ["don't"], isSafe: false });
});

it('says that links will not follow a fix in a heading, and only there', () => {
  const [inHeading, inText] = findingsIn('## How to recieve mail\n\nIt is a seperate room.');
  expect(inHeading).toMatchObject({
    isSafe: false,
    caution: expect.stringContaining('Links to this heading'),
  });
  expect(inText.caution).toBeUndefined();
});
