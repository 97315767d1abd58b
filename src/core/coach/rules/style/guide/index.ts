import type { Rule } from '../../../rule.js';
import { abbreviationStyle } from './abbreviations.js';
import { dateStyle } from './dates.js';
import { usualDialect } from './dialect.js';
import { numberStyle, percentStyle } from './figures.js';
import { headingStyle } from './headings.js';
import { serialComma } from './serial-comma.js';

export const GUIDE_RULES: Rule[] = [
  serialComma,
  dateStyle,
  percentStyle,
  numberStyle,
  abbreviationStyle,
  headingStyle,
  usualDialect,
];
