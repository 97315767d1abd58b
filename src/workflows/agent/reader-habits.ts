// What a contact's profile asks of a mail to them.
import type { Habits } from '../../core/coach/habits.js';
import { pronounOf } from '../../core/mail/pronoun.js';
import { languageOf } from '../../core/messages/language.js';
import { NO_PATTERN } from '../../core/messages/markers.js';
import type { Sign } from '../../core/voice/draft-signs.js';
import { LANGUAGE_NAMES, type Reader } from './reader.js';

/** The way to greet this contact outranks the usual one. A standard greeting is no habit, so none is checked. */
export function habitsToward(
  { greeting, closing, sources, language, hasProfile }: Reader,
  usual: Habits,
): Habits {
  const evidence = 'in your mail to this contact';
  const habits =
    language === 'en' || !hasProfile ? usual : { emDashes: usual.emDashes, formatting: usual.formatting };
  const isUsual = (source: string): boolean => source === 'voice' && language === 'en';
  const signOff = closing.split('\n', 2).join('\n');
  return {
    ...habits,
    ...(!isUsual(sources.greeting) && {
      greeting: sources.greeting === 'contact' ? { patterns: [greeting || NO_PATTERN], evidence } : undefined,
    }),
    ...(!isUsual(sources.closing) && {
      signOff:
        sources.closing === 'contact'
          ? { patterns: [signOff || NO_PATTERN], isNameOnOwnLine: true, evidence }
          : undefined,
    }),
  };
}

/** The wrong language, or Du for Sie, fails a draft whatever else it gets right. */
export function readerSigns(body: string, { language, pronoun, hasProfile }: Reader): Sign[] {
  if (!hasProfile) return [];
  const sign = (rule: string, message: string): Sign[] => [{ rule, message, weight: Infinity }];
  if ((languageOf(body) ?? language) !== language)
    return sign('voice-language', `You write to this contact in ${LANGUAGE_NAMES[language]}.`);
  if (!pronoun || (pronounOf(body) ?? pronoun) === pronoun) return [];
  return sign('voice-pronoun', `You say ${pronoun === 'du' ? 'Du' : 'Sie'} to this contact.`);
}
