// The build runs this module and packs what it exports, so that must be plain data.
import { COURTESIES } from './courtesies.js';
import type { FormulaGroup } from './formula.js';
import { PADDING } from './padding.js';
import { PLEASANTRIES } from './pleasantries.js';
import rates from './rates.json';
import { rowsOf } from './rows.js';
import { STANCES } from './stances.js';
import { TRANSITIONS } from './transitions.js';

export const GROUPS: FormulaGroup[] = [
  ...COURTESIES,
  ...STANCES,
  ...TRANSITIONS,
  ...PADDING,
  ...PLEASANTRIES,
];

const RATES_BY_ID: Record<string, number[]> = rates;
/** From scripts/fit-formulas.mjs. In the order of the formulas, which spares the bundle their ids. */
export const RATES: number[][] = GROUPS.flatMap(rowsOf).map(([{ id }]) => RATES_BY_ID[id] ?? []);

/** Ids of formulas so close that whoever uses one of a family cannot be told that they never say another. */
export const FAMILIES: string[][] = [
  ['i-hope-this-helps', 'hope-that-helps'],
  ['great-question', 'good-question'],
  ['great-point', 'good-point'],
  ['id-be-happy-to', 'happy-to', 'glad-to'],
  ['i-wanted-to-let-you-know', 'just-to-let-you-know'],
  ['i-wanted-to-follow-up', 'following-up'],
  ['i-wanted-to-reach-out', 'reach-out'],
  ['im-writing-to', 'im-writing-to-inform-you'],
  ['dont-hesitate-to', 'dont-hesitate-to-reach-out'],
  ['feel-free-to', 'feel-free-to-reach-out'],
  ['let-me-know', 'let-me-know-if-youd-like', 'let-me-know-if-you-need-further'],
  ['if-you-have-any-questions', 'let-me-know-if-you-have-questions'],
  ['look-forward-to', 'looking-forward-to-hearing'],
  ['i-apologize-for', 'i-apologize-for-any-confusion', 'apologies-for'],
  ['i-think', 'i-dont-think'],
  ['it-seems', 'seems-to'],
  ['in-conclusion', 'in-summary'],
  ['heres-a', 'heres-how', 'here-are-some', 'here-are-the'],
  ['one-of-the-most', 'some-of-the-most'],
  ['a-wide-range-of', 'a-variety-of'],
  ['its-important-to', 'its-important-to-note'],
  ['can-help', 'this-will-help', 'to-help-you'],
  ['ensure', 'ensuring'],
  ['essential', 'is-essential-for', 'its-essential-to'],
  ['significant', 'significantly', 'significant-impact'],
  ['engaging', 'engage-in'],
  ['its-not-its', 'not-just-its'],
];
