import type { Rule } from '../../../rule.js';
import { aOrAn } from './a-or-an.js';
import { nameCapital, pronounCapital, sentenceCapital } from './capitals.js';
import { doubledWord } from './doubled-word.js';
import { ordinalEnding } from './ordinal-ending.js';
import { missingPossessive, strayApostrophe } from './possessives.js';
import { compoundWord, confusedWord, missingApostrophe, setPhrase } from './slips/rules.js';
import { spelling } from './spelling/spelling.js';
import { strayCapital } from './stray-capital.js';

/** The rules that know a slip by name stand before spelling, which has to guess. */
export const WORD_RULES: Rule[] = [
  setPhrase,
  missingApostrophe,
  compoundWord,
  confusedWord,
  doubledWord,
  missingPossessive,
  strayApostrophe,
  spelling,
  aOrAn,
  nameCapital,
  pronounCapital,
  sentenceCapital,
  strayCapital,
  ordinalEnding,
];
