import { DEVICE_ENDINGS, DEVICE_OPENERS, DEVICES, PRODUCTS, UNSPACED_DEVICES } from './device-words.js';
import {
  isRule,
  LONGEST_GENERATED_LINE,
  type Passage,
  previousTextIndex,
  SHORTEST_FOOTER_RULE,
  startsParagraph,
  wordsOf,
} from './lines.js';
import { anyOf, startingWith, wholeWords } from './patterns.js';
import { mentionsSender, nameWords, type SenderNames } from './person-names.js';
import { POSTSCRIPT, signOffEnd } from './sign-off.js';

const MOST_WORDS = 12;
const LONGEST_UNKNOWN_WORDING = 60;

const OPENER = startingWith(DEVICE_OPENERS);
const ENDING = new RegExp(`${anyOf(DEVICE_ENDINGS)}[.。]?$`, 'iu');
const PRODUCT = wholeWords(PRODUCTS);
const DEVICE = wholeWords([...PRODUCTS, ...DEVICES]);
const UNSPACED_DEVICE = new RegExp(anyOf(UNSPACED_DEVICES));
const LINK = /[<(]https?:[^\s<>]{1,200}[>)]/g;
/** Signs that a person typed the line. */
const TYPED =
  /^\p{Ll}|\b(?:I|we|but|because|it|did|your|earlier|yesterday|today|tomorrow|morning|\w{3,6}day)\b|[?？，]$|[了吗吧呢]/u;
/** English footers are known by their openers, so other English is typed. */
const ENGLISH = /\b(?:the|an?|my|your|you|is|are|to|on|in|of|and|for|with|please)\b/i;

/** "Sent from my iPhone", in a wording that the tables hold. */
export function isDeviceLine(line: string): boolean {
  const text = line
    .replace(LINK, '')
    .trim()
    .replace(/^[-[(* ]+/, '');
  if (wordsOf(text).length > MOST_WORDS || TYPED.test(text.replace(/^i(?=P|OS)/, 'I'))) return false;
  if (!OPENER.test(text) && !ENDING.test(text)) return false;
  // "Sent by mail" is about a letter; the program is "Mail".
  return DEVICE.test(withSpacedLatin(text).replace(/\bmail\b/g, '')) || UNSPACED_DEVICE.test(text);
}

/** Removes a short last line in any wording that names a device or mail program, if the message has ended above it. */
export function withoutLastProductLine(lines: Passage, sender: SenderNames): Passage {
  const last = previousTextIndex(lines, lines.length);
  const text = (lines[last] ?? '').slice(0, LONGEST_GENERATED_LINE).replace(LINK, '').trim();
  if (text.length > LONGEST_UNKNOWN_WORDING || POSTSCRIPT.test(text) || !PRODUCT.test(withSpacedLatin(text)))
    return lines;

  const above = previousTextIndex(lines, last);
  const lineAbove = lines[above] ?? '';
  const isUnderRule = above === last - 1 && isRule(lineAbove) && lineAbove.length >= SHORTEST_FOOTER_RULE;
  if (above < 1) return lines;
  if (isUnderRule && startsParagraph(lines, above)) return lines.slice(0, above);
  const isTyped = ENGLISH.test(text) || /[?!？！,，]/.test(text);
  return !isTyped && startsParagraph(lines, last) && isSignedAt(lines, above, sender)
    ? lines.slice(0, last)
    : lines;
}

function isSignedAt(lines: Passage, index: number, sender: SenderNames): boolean {
  if (mentionsSender(nameWords(lines[index] ?? '', sender), sender)) return true;
  return signOffEnd(lines, previousTextIndex(lines, index), sender) === index + 1;
}

/** Chinese, Japanese, Korean and Thai join a product's Latin name to their own letters. */
function withSpacedLatin(text: string): string {
  return text.replace(/\p{Script=Latin}+/gu, ' $& ');
}
