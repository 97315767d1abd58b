import { isWord } from './lexicon/dictionary.js';

const SILENT_H = /^(?:hour|honest|hono|heir)/;
const SOUNDS_LIKE_Y_OR_W =
  /^(?:eu|ewe|one$|once|ouija|uni(?![mn]|d[ei]|ss|ro)|unanim|unary|unimodal|ubi|uk|u[rstv][aeiou]|ugand)/;
const SAID_BOTH_WAYS =
  /^(?:one[a-z]|herb|histor|homage|hotel|humble|habitual|heroic|horri|hypothe|url|sql|faq|x[^-]|yt|ub[eu])/;
const LETTER_NAMED_WITH_VOWEL = /^[aefhilmnorsx]/;

/** The article that goes before the word, or undefined where the spelling does not tell. */
export function articleFor(word: string): 'a' | 'an' | undefined {
  const [head = ''] = word.split(/[-'’]/);
  const lower = head.toLowerCase();
  if (/^\d/.test(head)) {
    if (/^1[18]\d\d/.test(head)) return undefined;
    return /^(?:8|1[18](?!\d))/.test(head) ? 'an' : 'a';
  }
  if (!/^[a-z]/.test(lower) || SAID_BOTH_WAYS.test(lower)) return undefined;
  const byLetter = LETTER_NAMED_WITH_VOWEL.test(lower) ? 'an' : 'a';
  const bySound =
    SILENT_H.test(lower) || (/^[aeiou]/.test(lower) && !SOUNDS_LIKE_Y_OR_W.test(lower)) ? 'an' : 'a';
  if (head.length === 1 || /^[B-DF-HJ-NP-TV-XZ]{2,3}$/.test(head)) return byLetter;
  // An acronym or an unknown word may be spelled out or said as a word.
  const isPlain = head.length > 2 && !/^.+[A-Z]/.test(head) && /[aeiouy]/.test(lower) && isWord(head);
  return isPlain || byLetter === bySound ? bySound : undefined;
}
