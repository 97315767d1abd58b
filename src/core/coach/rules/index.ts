import type { Rule } from '../rule.js';
import { CONSISTENCY_RULES } from './consistency/index.js';
import { SYNTAX_RULES, WORD_FORM_RULES } from './grammar/syntax/index.js';
import { WORD_RULES } from './grammar/words/index.js';
import { hardSentence } from './readability/hard-sentence.js';
import { longSentence } from './readability/long-sentence.js';
import { GUIDE_RULES } from './style/guide/index.js';
import { passiveVoice } from './style/passive/passive-voice.js';
import { WORDING_RULES } from './style/wording/index.js';
import { TONE_RULES } from './tone/index.js';
import { VOICE_RULES } from './voice/index.js';

/** Where two findings overlap, the rule that stands first wins. */
export const RULES: readonly Rule[] = [
  ...WORD_FORM_RULES,
  ...WORD_RULES,
  ...SYNTAX_RULES,
  ...VOICE_RULES,
  ...WORDING_RULES,
  ...GUIDE_RULES,
  passiveVoice,
  ...TONE_RULES,
  ...CONSISTENCY_RULES,
  longSentence,
  hardSentence,
];
