import { CLOSERS } from './closers.js';
import { nextTextIndex, type Passage, wordsOf } from './lines.js';
import { nameWords, type SenderNames } from './person-names.js';
import { isSignatureDetail } from './signature-details.js';

export const POSTSCRIPT = /^\W{0,3}p\.? ?p?\.?s\b/i;

const KNOWN_CLOSERS = new Set(CLOSERS);
const LONGEST_CLOSING_LINE = 70;
/** "With friendly regards" and its kin, of which no table holds every one. */
const CLOSER_BY_LAST_WORD = /^(?:\p{L}+ ){1,3}(?:regards|wishes|grüßen?|grüssen?|groeten?|saluti|hilsen)$/u;
const TO_EVERYONE = / (?:to )?(?:all|everyone)$/;

/** A closing phrase alone ("Best,"), or several ("Thanks, best wishes"). */
export function isCloser(line: string): boolean {
  if (line.length > LONGEST_CLOSING_LINE) return false;
  const phrases = line
    .toLowerCase()
    .split(/[,.!]/)
    .map((phrase) => phrase.replace(/^[-*_ ]+|[-*_:;) ]+$/g, '').replace(TO_EVERYONE, ''))
    .filter((phrase) => phrase !== '');
  return (
    phrases.length > 0 &&
    phrases.every((phrase) => KNOWN_CLOSERS.has(phrase) || CLOSER_BY_LAST_WORD.test(phrase))
  );
}

/** A closing phrase and a name on one line: "Best, Ada". */
function isCloserWithName(line: string, sender: SenderNames): boolean {
  if (line.length > LONGEST_CLOSING_LINE) return false;
  const comma = line.lastIndexOf(',');
  return comma > 0 && isCloser(line.slice(0, comma)) && isSignedName(line.slice(comma + 1), sender);
}

/** A name as people sign it, which includes a single word in lower case. */
export function isSignedName(line: string, sender: SenderNames): boolean {
  if (isSignatureDetail(line)) return false;
  return nameWords(line, sender).length > 0 || /^[-–—~/]{0,2} ?\p{L}{1,12}\.?$/u.test(line.trim());
}

/** If a closer stands at `start`, the index after it and after the name that goes with it. */
export function signOffEnd(lines: Passage, start: number, sender: SenderNames): number | undefined {
  const line = lines[start] ?? '';
  if (isCloserWithName(line, sender)) return start + 1;
  if (!isCloser(line)) return undefined;
  const next = nextTextIndex(lines, start + 1);
  return isSignedName(lines[next] ?? '', sender) ? next + 1 : start + 1;
}

/** The name at the start of a line that goes on with details: "Ada Quill | Designer". */
export function leadingName(line: string, sender: SenderNames): string | undefined {
  const [first = ''] = line.trim().split(/\s\s|\s[|•·(<–—-]|, /, 1);
  return wordsOf(first).length > 0 && isSignedName(first, sender) ? first : undefined;
}
