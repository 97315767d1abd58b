// Stars, underscores, dashes and line breaks that carry meaning.
import { looksLikeCode } from './code.js';
import { changesOnlyCase, wordsIn, type Doubt } from './site.js';
import { startsWithCapital } from '../../../text/letter-case.js';

const EMPHASIZED = /^(\*\*|__|\*|_)([^]+)\1$/;

/** `2*3*4`, `__init__`, `*log*.txt` and `*sighs*` only look like emphasis. */
const isNoEmphasis: Doubt = ({ written, before, after }) => {
  const [, mark, words = ''] = EMPHASIZED.exec(written) ?? [];
  if (!mark) return false;
  const standsFree = /(?:^|[\s("“'‘—–])$/.test(before) && /^(?:['’]s)?[.,:;!?)"”'’]*(?:[\s—–]|$)/.test(after);
  if (!standsFree) return true;
  if (mark === '**')
    return /^[\d\s.]+$|^\p{L}$/u.test(words) && /(?:\d|\b\p{L}) $/u.test(before) && /^ \d/.test(after);
  const isIdentifier = mark === '__' ? /^\w+$/.test(words) : !/\p{L}{2}/u.test(words);
  const isAction = /(?:^|[.!?]\s+|\n)$/.test(before) && /^\p{Ll}+s$/u.test(words);
  return isIdentifier || isAction || /[=+/\\^]/.test(words) || looksLikeCode(before.slice(-40));
};

const CONTRASTED =
  /^(?:i|you|he|she|we|they|me|him|her|us|them|my|your|his|our|their|this|that|the|an?|one|and|or)$/i;

/** "I did not say *she* took it" says that someone else did. */
const isContrast: Doubt = ({ written, fix, sentence }) => {
  const [, mark, words = ''] = EMPHASIZED.exec(written) ?? [];
  if (!mark || fix !== words) return false;
  const isDenied = /\b(?:not|never)\b|n['’]t\b/i.test(sentence.replace(written, ''));
  return CONTRASTED.test(words) || (mark.length === 1 && isDenied);
};

/** In "# of guests: 12" the mark is a word. */
const isNoHeading: Doubt = ({ written, note, end }) =>
  /^#+\s+$/.test(written) && !/^[*_]*(?:\p{Lu}|\d+\. )/u.test(note.slice(end, end + 8));

const dashSaysMore: Doubt = ({ written, fix, before, after, sentence }) => {
  if (!/^\s*—+\s*$/.test(written)) return false;
  const dashes = sentence.match(/—+/g)?.length ?? 0;
  const isRange = written === '—' && /\d$/.test(before) && /^\d/.test(after);
  const mayBeMinus = !isRange && /^[$€£]?\d|^[b-z]\b(?!\.)/.test(after);
  const hidesLetters =
    written.includes('——') || (written.startsWith('—') && /(?:^|\s)[^\sIa\d]$/.test(before));
  const mayMakeAList = fix.includes(',') && dashes > 1;
  return mayBeMinus || hidesLetters || mayMakeAList || dashes > 2;
};

/** Mostly names and numbers, or a label and its value. */
function isEntry(line: string): boolean {
  const words = wordsIn(line);
  const named = words.filter((word) => /^[\p{Lu}\d]/u.test(word));
  return 2 * named.length > words.length || /^[\p{L} ]{1,20}: /u.test(line);
}

/** Wrapped prose breaks in the middle of its sentences. An address, a verse or a list breaks where it means to. */
const isMeantBreak: Doubt = ({ written, fix, before, after, lines }) => {
  if (!written.includes('\n') || fix.includes('\n') || fix === '') return false;
  const [line = '', next = ''] = [(before + written).trimEnd().split('\n').at(-1), after.split('\n')[0]];
  if (line.endsWith(':') || [line, next].some((text) => isEntry(text) || looksLikeCode(text))) return true;
  if (!/[.?!:]["”')]?(?:\s|$)/.test(after)) return true;
  if (lines.length > 2 && lines.every((text) => /[,;.?!]$/.test(text))) return true;
  if (/^\p{Ll}/u.test(next)) return /[.?!]$/.test(line);
  return 2 * lines.slice(1).filter(startsWithCapital).length > lines.length - 1 || /^\d/.test(next);
};

const LONGEST_SHORT_LINE = 45;

/** The capitals, periods and spaces of an address, a verse or a column of figures are its layout. */
const isInShortLines: Doubt = (site) => {
  const { removed, added, lines } = site;
  if (!changesOnlyCase(site) && !/^[. ]$|^\.\n/.test(removed + added)) return false;
  const isLoose = (line: string): boolean => line.length <= LONGEST_SHORT_LINE && /[\p{L}\p{N}]$/u.test(line);
  return (
    lines.filter(isLoose).length > 1 ||
    (lines.length > 1 && added.startsWith('.') && isEntry(lines.at(-1) ?? ''))
  );
};

export const MARK_DOUBTS: Doubt[] = [
  isNoEmphasis,
  isContrast,
  isNoHeading,
  dashSaysMore,
  isMeantBreak,
  isInShortLines,
];
