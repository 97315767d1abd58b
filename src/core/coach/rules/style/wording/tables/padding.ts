import { anyOf } from '../../../../../english/patterns/pattern.js';
import { keepingMeaning, type Table } from '../table.js';

/** The first fix of each can stand wherever the phrase does. */
export const PADDING: Table = {
  anywhere: [
    ...keepingMeaning(
      { words: [anyOf('due, owing'), 'to the fact that'], fixes: ['because'] },
      { words: 'on account of the fact that', fixes: ['because'] },
      { words: 'because of the fact that', fixes: ['because'] },
      { words: ['by', anyOf('virtue, reason'), 'of the fact that'], fixes: ['because'] },
      { words: ['in', anyOf('view, light'), 'of the fact that'], fixes: ['because', 'since'] },
      { words: 'in the light of the fact that', fixes: ['because', 'since'] },
      { words: ['as a', anyOf('result, consequence'), 'of the fact that'], fixes: ['because'] },
      { words: [anyOf('despite, notwithstanding'), 'the fact that'], fixes: ['although', 'even though'] },
      { words: 'in spite of the fact that', fixes: ['although', 'even though'] },
      { words: 'for the simple reason that', fixes: ['because'] },
      { words: 'until such time as', fixes: ['until'] },
      { words: 'at such time as', fixes: ['when'] },
      { words: 'during such time as', fixes: ['while'] },
      { words: 'in the eventuality that', fixes: ['if'] },
      { words: 'if it should transpire that', fixes: ['if'] },
      { words: 'in the not too distant future', fixes: ['soon'] },
      { words: 'in the not-too-distant future', fixes: ['soon'] },
      { words: ['at this', anyOf('point, moment'), 'in time'], fixes: ['now', 'at this point'] },
      { words: ['at this', anyOf('present, particular'), anyOf('moment, point'), 'in time'], fixes: ['now'] },
      { words: ['at the present', anyOf('point, moment'), 'in time'], fixes: ['now'] },
      { words: ['at that', anyOf('point, moment'), 'in time'], fixes: ['then', 'at that point'] },
    ),
    { words: [anyOf('regardless, irrespective'), 'of the fact that'], fixes: ['although', 'even though'] },
  ],
};
