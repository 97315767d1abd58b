// What a mail asks of its reader.
import { sentencesIn } from '../../english/sentence-spans.js';
import { unwrapped } from '../../english/sentences.js';
import { readGreeting } from '../../messages/greeting.js';
import { CLOSERS } from '../../messages/own-text/closers.js';
import { oneLine } from '../../text/line-endings.js';
import { asks } from '../draft/phrase-shape.js';

const LIST_MARK = /^\s*(?:[-*•–]|\d\d?[.)])\s+/;
const REQUESTS = [
  /\b(?:please|pls|kindly|let (?:me|us) know|(?:could|can|would) you|need (?:you to|your)|be (?:great|good|helpful|grateful) if|appreciate (?:it if|an?|your (?:reply|answer|feedback))|wonder(?:ing|ed)? (?:if|whether)|like to know|(?:don['’]t forget|remember|make sure) to)\b/i,
  /^(?:send|tell|call|give|bring|confirm|sign|reply|remind) (?:me|us|the|your|it|by)\b/i,
  /\b(?:bitten?\b|(?:gib|sag|geben|sagen)\b.*Bescheid|Bescheid (?:geben|sagen)|wüsste gerne?|(?:dankbar|nett|schön|super|toll), wenn (?:du|Sie|ihr)|(?:brauche|benötige)n? (?:ich |wir )?(?:noch|von|bis|Ihre?|dein))/i,
  /^(?:schick|sag|gib|ruf|meld|denk|bring)e? (?:mir|uns|mich|dich|d[ae]|die)|^\p{L}+en Sie (?:mir|uns|sich)\b/iu,
];
/** These have the form of a request, and want no answer. */
const COURTESY =
  /\bplease (?:find|see|note|be advised)\b|hesitate|feel free|(?:if|should) you have any (?:\w+ )?questions|bitte (?:beachten|entschuldig)|bitten? um (?:Ihr )?(?:Verständnis|Entschuldigung)|^(?:bei|für) (?:rück)?fragen/i;

function isPoint(sentence: string): boolean {
  const words = sentence.replace(/\S*(?::\/\/|www\.)\S*[^\s?]/g, '');
  if (/\?(?![”"“])/.test(words)) return true;
  return !COURTESY.test(words) && (asks(words) || REQUESTS.some((request) => request.test(words)));
}

/** Under a closing and a name, only a postscript is still the sender's letter. */
function withoutSignature(text: string): string {
  const lines = text.split(/\s*\n/);
  const end = lines.findIndex(
    (line, at) =>
      at > 0 &&
      CLOSERS.includes(line.toLowerCase().replace(/[,!.]$/, '')) &&
      /^(?:\p{Lu}\p{L}* ?){1,3}$/u.test(lines[at + 1] ?? ''),
  );
  return lines.filter((line, at) => end === -1 || at < end || /^P\.? ?S\b/i.test(line)).join('\n');
}

/** The questions and requests of a sender's own text, in their words. A request keeps the list that it announces. */
export function pointsIn(ownText: string): string[] {
  const text = unwrapped(readGreeting(ownText, [])?.rest ?? ownText).replace(
    /([\p{L},]) *\n(?=\p{Ll})/gu,
    '$1 ',
  );
  const points: string[] = [];
  let isInAskedList = false;
  for (const line of withoutSignature(text).split('\n')) {
    const item = line.replace(LIST_MARK, '');
    if (isInAskedList && item !== line) points.push(item);
    else {
      const sentences = sentencesIn(item);
      points.push(...sentences.filter(isPoint));
      isInAskedList = /:\s*$/.test(item) && isPoint(sentences.at(-1) ?? '');
    }
  }
  return [...new Set(points.map(oneLine))];
}
