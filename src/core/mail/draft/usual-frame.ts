// The greeting and the closing that the voice profile gives for someone with no contact profile.
import { NAME_PLACEHOLDER, openerOf } from '../../messages/greeting.js';
import type { Language } from '../../messages/language.js';
import { NO_PATTERN } from '../../messages/markers.js';
import { readEnding, type Ending } from '../../messages/sign-off.js';
import type { MailVoice } from '../style.js';
import type { PersonName } from './person-name.js';

/** Those that suit any one reader, at any time of day. */
const OPENERS: Record<Language, RegExp> = {
  en: /^(?:hi|hiya|hello|hey|heya|howdy|dear|greetings)$/i,
  de: /^(?:hallo|guten tag|moin|servus|grüezi)$/i,
};
const CLOSERS: Record<Language, RegExp> = {
  en: /best|regards|rgds|wishes|warmly|sincerely|yours|respectfully|cordially|cheers|^(?:br|ta|thx|(?:many )?thanks|thank you|take care)$/i,
  de: /gr[uü]e?(?:ß|ss)|^(?:mfg|vg|lg|danke)$/i,
};
const INTIMATE = /love|hugs|xoxo|^liebe grü|^lg$/i;

const endingOf = (pattern: string): Ending | undefined =>
  pattern === NO_PATTERN ? undefined : readEnding(`Text.\n\n${pattern}`);

/** The name under the user's mail. */
export function usualName(voice: MailVoice | undefined): string | undefined {
  return voice?.signOffs.map((pattern) => endingOf(pattern)?.name).find(Boolean);
}

function greetingFrom(
  pattern: string,
  language: Language,
  isFamiliar: boolean,
  person?: PersonName,
): string | undefined {
  const opener = openerOf(pattern);
  const isLetter = /^dear$/i.test(opener);
  if (opener ? !OPENERS[language].test(opener) : language !== 'en') return undefined;
  if (!pattern.includes(NAME_PLACEHOLDER))
    return opener && /^(?: there)?\P{L}*$/u.test(pattern.slice(opener.length)) ? pattern : undefined;
  if (!person) return opener && !isLetter ? pattern.replace(/,? <name>/, '') : undefined;
  const takesFullName = !isFamiliar && (isLetter || language === 'de');
  return pattern.replace(NAME_PLACEHOLDER, () => (takesFullName ? person.full : person.short));
}

/** The commonest that suits. Empty if the user mostly writes none. */
export function usualGreeting(
  { greetings }: MailVoice,
  language: Language,
  isFamiliar: boolean,
  person?: PersonName,
): string | undefined {
  if (greetings[0] === NO_PATTERN && language === 'en') return '';
  return greetings.map((pattern) => greetingFrom(pattern, language, isFamiliar, person)).find(Boolean);
}

/** The commonest that suits, as it is typed. `ownName` goes under a closer that ends in a comma. */
export function usualClosing(
  { signOffs, isNameOnOwnLine }: MailVoice,
  language: Language,
  isFamiliar: boolean,
  ownName: string,
): string | undefined {
  if (signOffs[0] === NO_PATTERN && language === 'en') return '';
  for (const pattern of signOffs.filter((one) => !one.includes('<'))) {
    const ending = endingOf(pattern);
    if (!ending) continue;
    const { closer, name } = ending;
    if (closer === undefined) {
      if (language === 'en') return pattern;
      continue;
    }
    const isInLanguage = CLOSERS.de.test(closer) === (language === 'de');
    if (INTIMATE.test(closer) ? !isFamiliar || !isInLanguage : !CLOSERS[language].test(closer)) continue;
    if (!name) return pattern.endsWith(',') ? `${pattern}\n${ownName}`.trim() : pattern;
    return isNameOnOwnLine ? `${pattern.slice(0, -name.length).trimEnd()}\n${name}` : pattern;
  }
  return undefined;
}
