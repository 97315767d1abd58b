// A contact profile keeps a greeting and a signature as they were written. Any short first or last line has their
// shape, so these tests keep a message's subject matter out.
import { startsWithCapital } from '../../text/letter-case.js';
import { NAME_PLACEHOLDER, openerOf, type Greeting } from '../../messages/greeting.js';

const JOINING_WORD = /^(?:and|und|et|y|e|en|von|van|de|der|den|di|da|du|la|le|zu)$/;
const TITLE =
  /^(?:mr|mrs|ms|miss|mx|dr|prof|professor|herr|herrn|frau|sr|sra|señor|señora|mme|madame|monsieur)$/;

const wordsOf = (text: string): string[] => text.match(/\p{L}[\p{L}\p{M}'’-]*/gu) ?? [];

/** The words that are no part of the known name, and no title. */
function unknownWords(text: string, nameWords: readonly string[]): string[] {
  return wordsOf(text).filter((word) => {
    const lower = word.toLowerCase();
    const isKnown = lower.split(/['’-]/).every((part) => nameWords.some((name) => name.startsWith(part)));
    return !isKnown && !TITLE.test(lower) && !JOINING_WORD.test(lower);
  });
}

/** One unknown word passes for a nickname. If the name is not known at all, so do two with capitals. */
export function isNameOnly(text: string, nameWords: readonly string[]): boolean {
  const unknown = unknownWords(text, nameWords);
  const isFullName = unknown.length === 2 && unknown.every((word) => startsWithCapital(word));
  return unknown.length <= 1 || (nameWords.length === 0 && isFullName);
}

/** `written` is the greeting as it stands in the mail. */
export function greetsByNameOnly(
  written: string,
  { pattern }: Greeting,
  nameWords: readonly string[],
): boolean {
  if (!pattern.includes(NAME_PLACEHOLDER)) return true;
  const opener = openerOf(written);
  if (opener) return isNameOnly(written.slice(opener.length), nameWords);
  // "Mum," is a greeting, and "Diagnosis:" a heading.
  return unknownWords(written, nameWords).length <= (written.endsWith(',') ? 1 : 0);
}
