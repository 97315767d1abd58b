import type { Rule } from '../../rule.js';
import { acronymBeforeDefinition, acronymDefinedTwice } from './acronyms.js';
import { mixedCurrency, mixedSeparators } from './amounts.js';
import { mixedCapitals } from './capitals.js';
import { mixedCompounds } from './compounds.js';
import { mixedDates } from './dates.js';
import { mixedDialects } from './dialect.js';
import { mixedNumbers, mixedPercentages } from './figures.js';
import { mixedHeadings } from './headings.js';
import { mixedNames } from './names.js';
import { mixedSerialCommas } from './series.js';
import { tenseShift } from './tense.js';
import { mixedTerms } from './terms.js';
import { voiceShift } from './voice.js';
import { willAndWould } from './will-would.js';

export const CONSISTENCY_RULES: Rule[] = [
  mixedNames,
  mixedDialects,
  mixedCompounds,
  mixedCapitals,
  mixedTerms,
  acronymBeforeDefinition,
  acronymDefinedTwice,
  mixedDates,
  mixedCurrency,
  mixedSeparators,
  mixedPercentages,
  mixedNumbers,
  mixedSerialCommas,
  tenseShift,
  willAndWould,
  mixedHeadings,
  voiceShift,
];
