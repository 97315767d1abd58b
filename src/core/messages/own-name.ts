import { startsWithCapital } from '../text/letter-case.js';
import { NOT_NAMES } from './greeting-words.js';
import type { MailWords } from './sample.js';
import { hasKnownCloser, readEnding, type Ending } from './sign-off.js';

/** A word of the From header is trusted once this share of the mail has it, so one forged mail adds none. */
const TRUSTED_SHARE = 0.15;
const LEAST_USES_OF_NICKNAME = 3;
const ACADEMIC_TITLES = /^(?:(?:Dr|Prof)\.? )+/;

function frequent(words: string[], least: number): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= least).map(([word]) => word);
}

function isPartOfName(word: string, senderWords: string[]): boolean {
  const startsAWord = (prefix: string): boolean => senderWords.some((known) => known.startsWith(prefix));
  const isInitials = word.length <= 3 && startsAWord(word.charAt(0)) && startsAWord(word.slice(-1));
  return isInitials || (word.length >= 3 && startsAWord(word));
}

/** Whether the last line stands as a signature does, and not as an answer or the last item of a list. */
function isSigned(ending: Ending): boolean {
  const { name = '', isNameOnOwnLine, rest } = ending;
  if (!isNameOnOwnLine || name.includes(' ')) return false;
  const followsSentence = /[.!]$/.test(rest) && !/(?:^|\n)\s*[-*•].*$/.test(rest.slice(-200));
  return (
    hasKnownCloser(ending) ||
    (followsSentence && startsWithCapital(name) && !NOT_NAMES.has(name.toLowerCase()))
  );
}

/** One word, such as "Bob" or "Mum", that keeps closing mails and is not the recipient's name. */
function nicknames(samples: MailWords[]): string[] {
  const signed = samples.flatMap(({ text, recipientWords }) => {
    const ending = readEnding(text);
    const name = ending?.name?.toLowerCase();
    return ending && name && isSigned(ending) && !recipientWords.includes(name)
      ? [{ name, hasCloser: hasKnownCloser(ending) }]
      : [];
  });
  const names = signed.map(({ name }) => name);
  // With no closer above it, a last word that only a few mails have may as well be a password.
  const credible = [
    ...signed.filter(({ hasCloser }) => hasCloser).map(({ name }) => name),
    ...frequent(names, samples.length * TRUSTED_SHARE),
  ];
  return frequent(names, LEAST_USES_OF_NICKNAME).filter((name) => credible.includes(name));
}

/** Gives a test for whether a name under a message is the user's own, and so may be stored. */
export function ownNameTest(samples: MailWords[]): (name: string) => boolean {
  const allSenderWords = samples.flatMap((sample) => sample.senderWords);
  const senderWords = frequent(allSenderWords, samples.length * TRUSTED_SHARE);
  const knownNicknames = nicknames(samples);
  return (name) => {
    const words =
      name
        .replace(ACADEMIC_TITLES, '')
        .toLowerCase()
        .match(/\p{L}+/gu) ?? [];
    const isMiddleInitial = (word: string, index: number): boolean => index > 0 && word.length === 1;
    return (
      knownNicknames.includes(name.toLowerCase()) ||
      words.every(
        (word, index) =>
          knownNicknames.includes(word) || isPartOfName(word, senderWords) || isMiddleInitial(word, index),
      )
    );
  };
}
