// Nobody accepts a funeral or declines a wedding: it is the invitation that is answered.
import type { Language } from '../../messages/language.js';

const ANSWERS_AN_INVITATION = /\b(?:accept|decline) \{|\} (?:an|ablehnen)\./;
const ENGLISH_OCCASION =
  /^(?:(?:the|y?our|his|her|their|\p{L}+['’]s) )?(?:(?!for|of|to|at|invit)\p{L}+ )?(?:funeral|wake|memorial(?: service)?|wedding|christening|party|reception|ceremony|barbecue|dinner|lunch)(?=$|,| (?:on|at|in|for|next|this|tomorrow|tonight|with)\b)/iu;
const GERMAN_OCCASION =
  /^(?:(?:d(?:ie|as|e[nr])|(dein|Ihr|eur)(?:en?)?) )?(?=\p{Lu})(?:(\p{L}*(?:feier|hochzeit|beerdigung|beisetzung|taufe|party))|(\p{L}*(?:fest|geburtstag|empfang|abendessen|mittagessen)))(?= |$)/iu;

/** The phrase as the object of `alternative`, a line of a use case. */
export function asInvitation(phrase: string, alternative: string, language: Language): string {
  if (!ANSWERS_AN_INVITATION.test(alternative)) return phrase;
  if (language === 'en') {
    const needsArticle = /^(?!dinner|lunch|the |y?our |his |her |their |\S+['’]s )/i.test(phrase);
    return ENGLISH_OCCASION.test(phrase)
      ? `the invitation to ${needsArticle ? 'the ' : ''}${phrase}`
      : phrase;
  }
  return phrase.replace(GERMAN_OCCASION, (_, owner?: string, feminine?: string, other?: string) => {
    const ending = feminine ? 'r' : 'm';
    return `die Einladung ${owner ? `zu ${owner}e` : 'zu'}${ending} ${feminine ?? other}`;
  });
}
