const DU = /(?:^|\P{L})(?:du|dir|dich|dein(?:e[mnrs]?)?)(?!\p{L})/iu;
/** At the start of a sentence, "Sie" may as well be "she" or "they". */
const SIE = /[\p{Ll},] (?:Sie|Ihre?[mnrs]?)(?!\p{L})|Ihnen/u;

export type Pronoun = 'du' | 'sie';

/** How a German text addresses its reader, if it does. */
export function pronounOf(text: string): Pronoun | undefined {
  if (DU.test(text)) return 'du';
  return SIE.test(text) ? 'sie' : undefined;
}
