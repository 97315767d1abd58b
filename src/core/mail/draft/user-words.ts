// What the user typed, made to fit its place. No fact is added or dropped.
import { sentencesIn } from '../../english/sentence-spans.js';
import { capitalized } from '../../text/letter-case.js';
import { wordSet } from '../../text/word-set.js';
import { asks, mayAsk } from './phrase-shape.js';

const OPENS_A_PHRASE =
  /^(?:the|an?|our|my|your|for|about|on|to|next|this|being|not|only|just|de[mnr]|die|das|(?:unser|mein|dein|eur|ein)(?:e[mnr]?)?|für|zu[mr]?|am|wegen) /i;
/** Such as "The Old Mill" or "MY ORDER". */
const KEEPS_ITS_CAPITAL = /^\p{Lu}{2}|^(?:The|An?|My|Our) \p{Lu}/u;
/** Words that are never nouns or the polite Sie, and so lose their capital after a German greeting. */
const LOWER_AFTER_GREETING =
  wordSet(`ich wir du es er ja nein leider bitte vielen herzlichen danke anbei hier wie wann wo was wer kannst
  können könnten könntest hast haben hätten würde würden würdest ist sind gibt am im der die das den ein eine mein meine unser
  unsere bin schicken senden sagen geben melden teilen lass heute gestern nur kurz dem dass zur zum lieber gern gerne wenn da für zu auf in mit nach bei`);

/** The first sentence gets a capital, so a later one must. A short word before the period may be an abbreviation. */
const LATER_OPENING =
  /(\b(?!incl|excl|approx)\p{L}{4,}[.?!] )(i|we|you|it|what|when|where|how|can|could|please|ich|wir)(?=[ '’]\p{L})/gu;

/** "iPhone" and an address keep their case. */
export function withCapital(text: string): string {
  return /^\p{Ll}+(?:['’]\p{Ll}+)?(?:[\s,!?]|\.?$)/u.test(text) ? capitalized(text) : text;
}

/** A mark is added only where there is none, and never to a list or an address, or where it is not clear which. */
export function asSentence(typed: string, isQuestionExpected = false): string {
  const text = typed.replace(LATER_OPENING, (_, end: string, word: string) => end + capitalized(word));
  const isOpen = /[\p{L}\p{N}]$/u.test(text) && !/(?:\/\/|@|www\.)\S+$|\n\s*[-*\d][^\n]*$/.test(text);
  if (!isOpen) return withCapital(text);
  const last = sentencesIn(text).at(-1) ?? text;
  if (asks(last) || (isQuestionExpected && mayAsk(last))) return `${withCapital(text)}?`;
  return withCapital(text) + (mayAsk(last) ? '' : '.');
}

/** "if he can come" is what the user wants to know. */
export function withIndirectQuestionLed(text: string): string {
  if (/[,?\n]|^if possible/i.test(text)) return text;
  return text
    .replace(/^(?:if|whether) /i, (word) => `I would like to know ${word.toLowerCase()}`)
    .replace(/^ob /i, 'Ich möchte wissen, ob ');
}

/** A lone subordinate clause as it goes on from the sentence before it, or undefined for any other text. */
export function asContinuation(text: string): string | undefined {
  const [, word, rest] =
    /^(because|due to|weil|wegen|dass|ob|da(?= ich| wir)) ([^,?!\n]+)$/i.exec(text) ?? [];
  if (!word || sentencesIn(text).length > 1) return undefined;
  const conjunction = word.toLowerCase();
  return `${/^(?:because|due to|wegen)$/.test(conjunction) ? '' : ','} ${conjunction} ${rest}${text.endsWith('.') ? '' : '.'}`;
}

/** Without a final mark, and without a capital that only its place at the start gave it. */
export function asPhrase(text: string): string {
  const phrase = /\d\.\d\d?\.$/.test(text) ? text : text.replace(/(\p{L}{3}|\d)[.!]+$/u, '$1');
  return OPENS_A_PHRASE.test(phrase) && !KEEPS_ITS_CAPITAL.test(phrase)
    ? phrase.charAt(0).toLowerCase() + phrase.slice(1)
    : phrase;
}

/** Without the words that the template has around it: "to cancel my order", "Termin absagen". */
export function withoutEcho(phrase: string, before: string, after: string): string {
  const lead = ` ${before.trim().toLowerCase()}`;
  const words = phrase.split(' ');
  const hasOtherPreposition =
    / (?:for|on)$/.test(lead) && /^(?:about|regarding|for(?= \w+ing\b)) /i.test(phrase);
  const isEcho = (count: number): boolean =>
    count < words.length && lead.endsWith(` ${words.slice(0, count).join(' ').toLowerCase()}`);
  const echoed = [3, 2, 1].find(isEcho) ?? Number(hasOtherPreposition);
  const rest = words.slice(echoed);
  const isVerbEchoed =
    rest.length > 1 && /^\p{Ll}+en$/u.test(rest.at(-1) ?? '') && after.startsWith(` ${rest.at(-1)}`);
  return (isVerbEchoed ? rest.slice(0, -1) : rest).join(' ');
}

/** The question "To when?" invites a "to". */
export function asTime(phrase: string): string {
  return phrase
    .replace(
      /^(?:to|on) (?!.* on )(?=\w+day\b|tomorrow|next |the \d|\d)|^auf (?!jeden|keinen|unbestimmte)/i,
      '',
    )
    .replace(/^de[mnr] (?=\d)/, '');
}

/** A German article would stand in the wrong case there. */
export function asSubject(phrase: string): string {
  return phrase.replace(
    /^(?:[Dd](?:e[mnr]|ie|as)|(?:unser|mein|dein|[Ii]hr|eur)(?:e[mnr]?)?) (?=\p{Lu})/u,
    '',
  );
}

/** German goes on in lower case after the greeting's comma. */
export function afterGermanComma(text: string): string {
  return LOWER_AFTER_GREETING.has(/^\p{L}+/u.exec(text)?.[0].toLowerCase() ?? '')
    ? text.charAt(0).toLowerCase() + text.slice(1)
    : text;
}
