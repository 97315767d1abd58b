import type { Span } from '../../../text/span.js';
import type { Sentence } from '../../../english/nodes.js';
import { inDigits, NUMBER_WORD, NUMERAL } from '../../../english/forms/counts.js';
import { ownMatches } from '../../../english/forms/prose.js';

/** "50%", "50 percent", "50 per cent" and "fifty percent". */
export type PercentForm = 'symbol' | 'word' | 'two-words' | 'spelled';

export interface Percentage extends Span {
  form: PercentForm;
  digits: string;
}

const PERCENTAGE = new RegExp(
  String.raw`\b(?<amount>${NUMERAL}|${NUMBER_WORD})(?<unit> ?%(?!\w)| per ?cent\b)`,
  'gi',
);
/** The end of a longer number or of a range, which cannot be restyled alone. */
const LEADS_IN = new RegExp(
  String.raw`\b(?:\d+|${NUMBER_WORD}|hundred|point)(?: and | to | or |[ –-])$`,
  'i',
);

function formOf(amount: string, unit: string): PercentForm {
  if (!/^\d/.test(amount)) return 'spelled';
  if (unit.endsWith('%')) return 'symbol';
  return unit === ' per cent' ? 'two-words' : 'word';
}

/** One that opens a sentence is left out, since guides spell it there. */
export function percentagesIn(sentence: Sentence): Percentage[] {
  if (!/%|cent/.test(sentence.text)) return [];
  return ownMatches(sentence, PERCENTAGE).flatMap(({ start, end, parts: { amount = '', unit = '' } }) => {
    const lead = sentence.block.text.slice(Math.max(0, start - 20), start);
    if (start === sentence.start || LEADS_IN.test(lead)) return [];
    return { start, end, form: formOf(amount, unit), digits: inDigits(amount) };
  });
}

export function writePercentage(digits: string, form: PercentForm): string {
  if (form === 'symbol') return `${digits}%`;
  return form === 'two-words' ? `${digits} per cent` : `${digits} percent`;
}
