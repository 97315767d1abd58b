import type { Rule } from '../../rule.js';
import { firstLetter } from './capitals.js';
import { deckRulebook } from './deck.js';
import { finalPunctuation } from './ending.js';
import { formatting } from './formatting.js';
import { unusedFormula } from './formulas/unused-formula.js';
import { greeting } from './greeting.js';
import { hardWrap, messageLength } from './layout.js';
import { emDash, unusedMark } from './marks.js';
import { signOff } from './sign-off.js';

/** Those that replace a whole greeting or sign-off stand before those that would mend a part of it. */
export const VOICE_RULES: Rule[] = [
  deckRulebook,
  greeting,
  signOff,
  emDash,
  formatting,
  firstLetter,
  finalPunctuation,
  hardWrap,
  unusedFormula,
  unusedMark,
  messageLength,
];
