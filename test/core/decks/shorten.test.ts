import { describe, expect, it } from 'vitest';
import { sureRowsOf } from '../../../src/core/coach/rules/style/wording/sure-phrases.js';
import { keepingMeaning } from '../../../src/core/coach/rules/style/wording/table.js';
import { Block } from '../../../src/core/english/nodes.js';
import { syntaxOf } from '../../../src/core/decks/read/syntax.js';
import { tightenSlide } from '../../../src/core/decks/tighten/tighten.js';
import { findPadding } from '../../../src/workflows/decks/padding.js';

const LEAN = { articles: 'dropped', openers: 'dropped' };
const tighten = (text, rules = {}, format = 'marp') =>
  tightenSlide(
    text,
    syntaxOf(format, () => []),
    rules,
    findPadding,
  ).text;
const bullet = (text, rules = {}) =>
  tighten(`- ${text}`, { mostBulletWords: 4, ...rules })
    .slice(2)
    .replace('\n  - ', ' ↳ ');

describe('a long bullet', () => {
  it.each([
    'Everyone in the whole company gets the full bonus at the end of the year⟦; ⟧contractors and interns are excluded',
    'The new ferry is safe for all the passengers on board⟦ — ⟧or so the previous owner keeps telling us',
    'Closing the north pier this winter⟦ - ⟧a bad idea that the board has already rejected',
    'Replace the signs⟦ ⟧because 40 visitors got lost',
    'Replace all the signs⟦ ⟧(after the council has agreed)',
    'Replace the signs⟦; ⟧but only after the vote',
    'The van gets it last:⟦ ⟧its line is too slow',
    'The pump is not working.⟦ ⟧Nobody knows the cause.',
    'Hire two more guides⟦ ⟧and train them in first aid',
    'We made improvements⟦ ⟧to reduce the noise',
  ])('goes on as a sub-bullet: %s', (marked) => {
    expect(bullet(marked.replace(/[⟦⟧]/g, ''))).toBe(marked.replace(/⟦.*⟧/, ' ↳ '));
  });

  it.each([
    [
      'It is important to note that the pipeline for Q4 is currently looking very strong',
      'The pipeline for Q4 is currently looking strong',
    ],
    ['We need to make a decision prior to the vote', 'We need to decide before the vote'],
    ['Staff are able to book rooms on a daily basis', 'Staff can book rooms daily'],
    ['We are planning to move all of the crates', 'We plan to move all the crates'],
    ['We are going to reduce the amount of waste', 'We will reduce the waste'],
    ['We invited a large number of guests', 'We invited many guests'],
    ['There are many guests who come by boat', 'Many guests come by boat'],
  ])('loses its padding: %s', (long, short) => expect(bullet(long)).toBe(short));

  it.each([
    'We did not close the pier because of the cost',
    'Open the tower in May if the stairs pass the test',
    'The pier, which was built in 1900, must close this year',
    'Two of our guides — Ann and Bo — leave in May',
    'The desk is open Monday - Friday in the high season',
    'We expect a yield of 10 – 15 tonnes per field',
    'Bring the long rope; bring the red tape; bring the paint',
    'Replace **the signs because visitors** keep getting lost',
    'She said "we stay open because people need us" last week',
    'Replace the signs because visitors get lost ^signs',
    'Replace the signs because visitors get lost <!-- element class="fragment" -->',
    'If sales fall, and we lose the grant, the shop closes',
    'The roof is not looking very strong',
    'Only very large groups get a discount',
    'The risk of flooding is very high',
    'The results so far are quite good',
    'In my humble opinion, the bid is too high',
    'An unconfirmed rumor puts the price at €2m',
    'We added bonus payments for the guides',
    'With regard to 20 stores we have no data',
    'Keep the files in order to avoid a fine',
    'We invited a large number of the guests',
    'The wire makes contact with the frame',
    'The storm caused a delay in March',
    'The bug shows up in some instances',
    'The two pills are similar in appearance',
    'We are going to work by boat',
    'We informed them all of the change',
    'We provide a solution for small museums',
    'There are customers who want a refund',
    'Conduct a review of prices and a survey of guests',
    'Read [in order to win](a.md) and `prior to start` today',
    'Wir senken die Kosten, weil das Geld nicht reicht',
  ])('is left to the writer: %s', (text) => expect(bullet(text)).toBe(text));

  it.each([
    ['We will replace the signs on the quay', 'Replace signs on quay'],
    ['There is no budget for a new roof', 'No budget for new roof'],
    ['We will not replace the signs this year', 'We will not replace signs this year'],
    ['We will lose the grant in the spring', 'We will lose grant in spring'],
    ['We will run out of cash in May', 'We will run out of cash in May'],
    ['We will cover the cost of your trip', 'We will cover cost of your trip'],
    ['A few guests pay €5 a night', 'A few guests pay €5 a night'],
    ['A third of us work in The Hague', 'A third of us work in The Hague'],
    ['Plan A leaves us in the red', 'Plan A leaves us in the red'],
    ['Test the pilot with [[the crew]] first', 'Test the pilot with [[the crew]] first'],
  ])('drops small words only where the user’s decks do: %s', (long, short) => {
    expect(bullet(long, LEAN)).toBe(short);
    expect(bullet(long)).toBe(long);
  });

  it('has a leading condition above what depends on it', () => {
    expect(bullet('If the fix is late, we will withhold the payment')).toBe(
      'If the fix is late: ↳ we will withhold the payment',
    );
  });

  it.each([
    'Complaints from our guests have gone down⟦ ⟧since we put up the new signs',
    'Guests can book a tour from their phones⟦ ⟧without calling the front desk first',
    'We will move the whole archive to the new wing⟦ ⟧before the end of March',
    'The main aim of the spring trial is to⟦: ⟧shorten the queue at the gate',
    'To keep the repair budget under control⟦: ⟧we will freeze all hiring for six months',
  ])('of one clause is parted if both parts then fit: %s', (marked) => {
    const long = marked.replace('control⟦: ⟧', 'control, ').replace(/⟦.*⟧/, ' ');
    expect(bullet(long, { mostBulletWords: 12 })).toBe(marked.replace(/⟦(:?) ⟧/, '$1 ↳ '));
  });

  it.each([
    'Nobody on the crew may enter the engine room without wearing a hard hat',
    'Entry to the tower and the garden is free before the end of May',
    'The owner claims the old ferry crossed the bay using half of the fuel',
    'The plan failed last spring and the council grant is the only hope we have',
  ])('is not parted where its first part would say too much: %s', (text) => {
    expect(bullet(text, { mostBulletWords: 12 })).toBe(text);
  });

  it('takes no phrase whose row does not say that it keeps the meaning', () => {
    const book = sureRowsOf({
      anywhere: [
        ...keepingMeaning({ words: 'up until', fixes: ['until'] }),
        { words: 'more or less', fixes: ['about'] },
      ],
    });
    const [sentence] = new Block({ kind: 'item', level: 0, source: 'Open more or less up until May' })
      .children;
    expect(book.find(sentence).map(({ row }) => row.fixes)).toEqual([['until']]);
  });

  it('nests under a number', () => {
    expect(tighten('10. Replace the signs because visitors get lost', { mostBulletWords: 4 })).toBe(
      '10. Replace the signs\n    - because visitors get lost',
    );
  });
});

it.each([
  '- Closing the north pier - a bad idea',
  '- Closing the north pier\n  - A bad idea',
  '- Cutting the whole training budget for guides would hurt sales',
  '## Mistakes to avoid\n\n- Cutting the budget',
  'We rule out:\n\n- Cutting the budget',
  '- Hire two guides — Ann and Bo',
])('makes no command and no list of %j', (slide) => {
  expect(tighten(slide, { phrasing: 'verb', emDashes: 'never' })).toBe(slide);
});

describe('a split', () => {
  const LIST = '## Jobs\n\n- Mend the pier\n- Paint the door\n- Clear the pond\n- Oil the hinges';
  const NOTES = 'Start slowly. The pond has newts. They are protected. The pier is urgent.';

  it.each([
    ['marp', (text) => `<!--\n${text}\n-->`],
    ['slides-extended', (text) => `note:\n${text}`],
  ])('takes speaker notes along with their bullets, in %s', (format, notes) => {
    expect(tighten(`${LIST}\n\n${notes(NOTES)}`, { mostBullets: 2 }, format)).toBe(
      `## Jobs\n\n- Mend the pier\n- Paint the door\n\n${notes('Start slowly. The pier is urgent.')}\n\n---\n\n## Jobs (cont.)\n\n- Clear the pond\n- Oil the hinges\n\n${notes('The pond has newts.\nThey are protected.')}`,
    );
  });

  it('keeps a comment between two bullets, and repeats the lead-in', () => {
    expect(tighten('We will not:\n\n- Sell\n<!-- Pause -->\n- Merge', { mostBullets: 1 })).toBe(
      'We will not:\n\n- Sell\n<!-- Pause -->\n\n---\n\nWe will not:\n\n- Merge',
    );
  });
});
