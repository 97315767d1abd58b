// Parts of speech and edges, as values for patterns. Beside a mistake the tagger is often wrong, so prefer a list of words.
import type { PartOfSpeech } from '../token.js';
import type { Word, WordTest } from './pattern.js';

const tagged =
  (tag: PartOfSpeech): WordTest =>
  ({ pos }) =>
    pos === tag;

export const ADJECTIVE = tagged('ADJ');
export const ADPOSITION = tagged('ADP');
export const ADVERB = tagged('ADV');
export const AUXILIARY = tagged('AUX');
export const COORDINATOR = tagged('CCONJ');
export const DETERMINER = tagged('DET');
export const NOUN = tagged('NOUN');
export const NUMBER = tagged('NUM');
export const PRONOUN = tagged('PRON');
export const PROPER_NOUN = tagged('PROPN');
export const SUBORDINATOR = tagged('SCONJ');
export const SYMBOL = tagged('SYM');
export const VERB = tagged('VERB');

export const SENTENCE_START: Word = { kind: 'edge' };
export const SENTENCE_END: Word = { kind: 'edge', marks: /^[.!?]$/ };
export const CLAUSE_START: Word = { kind: 'edge', marks: /^(?:[,;:(—–“!?]|--|\.{2,}|…)$/ };
export const CLAUSE_END: Word = { kind: 'edge', marks: /^(?:[,;:.)—!?…]|\.{2,})$/ };
