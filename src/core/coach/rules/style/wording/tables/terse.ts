import { anyOf, formOf } from '../../../../../english/patterns/pattern.js';
import { cut, keepingMeaning, type Table } from '../table.js';

const DEFINITE = anyOf('the, these, those, our, its, their');

/** Good prose, which the coach leaves alone, but longer than an overlong bullet can afford. */
export const TERSE: Table = {
  anywhere: keepingMeaning(
    ['all', cut('of'), DEFINITE],
    ['we', cut('successfully')],
    ['we have', cut('successfully')],
    [anyOf('is, are'), cut('located'), anyOf('in, at, on, near')],
    [
      formOf('reduce, cut, halve, limit, increase, double'),
      'the',
      cut('amount of'),
      anyOf('time, money, work, effort, waste, energy, paperwork'),
    ],
    ['over', cut('the course of'), 'the', anyOf('next, last, past, coming')],
    { words: [formOf('make'), 'sure that'], fixes: ['ensure that'] },
    { words: 'as a result of', fixes: ['because of'] },
    { words: 'with the help of', fixes: ['with help from'] },
    { words: ['in comparison', anyOf('with, to')], fixes: ['compared with'] },
  ),
  beforeVerb: keepingMeaning(
    { words: 'we are going to', fixes: ['we will'] },
    { words: 'are planning to', fixes: ['plan to'] },
    { words: 'is planning to', fixes: ['plans to'] },
    { words: 'are aiming to', fixes: ['aim to'] },
    { words: 'is aiming to', fixes: ['aims to'] },
    { words: 'are hoping to', fixes: ['hope to'] },
    { words: 'is hoping to', fixes: ['hopes to'] },
    { words: 'are expecting to', fixes: ['expect to'] },
    { words: 'is expecting to', fixes: ['expects to'] },
  ),
  complete: keepingMeaning(['than we would like', cut(anyOf('it, them'), 'to be')], {
    words: 'at the moment',
    fixes: ['now'],
  }),
  except: [
    [anyOf('us, you, them'), 'all of', DEFINITE],
    [formOf('inform, notify, warn, remind, assure'), 'all of', DEFINITE],
    [
      'we are going to',
      anyOf('work, press, print, market, tender, court, trial, school, bed, sleep, war, vote'),
    ],
    [formOf('count, list, show, treat, record'), 'as a result of'],
  ],
};
