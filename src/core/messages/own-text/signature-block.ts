import { isRule, nextTextIndex, type Passage, previousTextIndex, startsParagraph } from './lines.js';
import { withoutMotto } from './motto.js';
import { mentionsSender, nameWords, type SenderNames } from './person-names.js';
import { isCloser, isSignedName, leadingName, POSTSCRIPT, signOffEnd } from './sign-off.js';
import { isProse, isSignatureDetail } from './signature-details.js';

const MOST_BLOCK_LINES = 24;

/** Removes a signature that no `-- ` line announces: name, title and contact details, or a motto. */
export function withoutSignatureBlock(passage: Passage, sender: SenderNames): Passage {
  const lines = withoutMotto(passage, sender);
  for (let index = Math.max(0, lines.length - MOST_BLOCK_LINES); index < lines.length; index++) {
    if (lines[index] === '') continue;
    const start = blockStart(lines, index, sender);
    if (start !== undefined)
      return withoutTrailingRule([...lines.slice(0, start), ...nameAt(lines, start, sender)]);
  }
  return lines;
}

/** The sender's name, if it completes a closer and shares its line with details: "Ada Quill | Designer". */
function nameAt(lines: Passage, index: number, sender: SenderNames): string[] {
  const name = isCloser(lines[index - 1] ?? '') ? leadingName(lines[index] ?? '', sender) : undefined;
  return name && mentionsSender(nameWords(name, sender), sender) ? [name] : [];
}

/** Where the signature starts, if the line at `index` is the sign-off above it or its own first line. */
function blockStart(lines: Passage, index: number, sender: SenderNames): number | undefined {
  const afterSignOff = signOffEnd(lines, index, sender);
  if (afterSignOff !== undefined) {
    return isBlock(lines.slice(afterSignOff), sender) ? afterSignOff : undefined;
  }

  const line = lines[index] ?? '';
  if (!startsParagraph(lines, index) && !isRule(lines[index - 1] ?? '')) return undefined;
  const name = leadingName(line, sender);
  if (name === undefined || introducesList(lines, index)) return undefined;
  const words = nameWords(name, sender);
  const isSender = mentionsSender(words, sender);
  const below = lines.slice(index + 1);

  if (words.length >= 2) {
    const isSomeoneElse = sender.size > 0 && !isSender;
    const isAttached = lines[index + 1] !== '' || isSender;
    return !isSomeoneElse && isAttached && isBlock(below, sender) ? index : undefined;
  }
  const isFirstText = previousTextIndex(lines, index) < 0;
  return !isFirstText && isSignedName(line, sender) && isBlock(below, sender) ? index + 1 : undefined;
}

/** "Please write to:" makes the address under it part of the message. */
function introducesList(lines: Passage, index: number): boolean {
  return lines[previousTextIndex(lines, index)]?.endsWith(':') ?? false;
}

/** Contact details with next to no running text. The more details, the more room for a slogan. */
function isBlock(lines: Passage, sender: SenderNames): boolean {
  if (lines.some((line, index) => POSTSCRIPT.test(line) || signOffEnd(lines, index, sender) !== undefined)) {
    return false;
  }
  const first = nextTextIndex(lines, 0);
  const isBoxed = isRule(lines[first] ?? '') && lines.slice(first + 1, first + 3).some(isSignatureDetail);
  if (isBoxed) return true;
  if (isProse(lines[first] ?? '')) return false;
  const details = lines.filter(isSignatureDetail).length;
  const textLines = lines.filter((line) => line !== '').length;
  return details > 2 * lines.filter(isProse).length && 4 * details >= textLines;
}

function withoutTrailingRule(lines: Passage): Passage {
  const last = previousTextIndex(lines, lines.length);
  return isRule(lines[last] ?? '') ? lines.slice(0, last) : lines;
}
