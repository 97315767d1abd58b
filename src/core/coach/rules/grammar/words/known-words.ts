import { pluralOf } from '../../../../english/inflect.js';
import { isWord } from '../../../../english/lexicon/dictionary.js';
import type { Standards } from '../../../profile.js';

/** Whether a word in lower case is in the user's dictionary or a title, or is the plural or possessive of one that is. */
export function isKnownWord(word: string, { knownWords }: Standards): boolean {
  const stem = word.replace(/'s$/, '');
  if (knownWords.has(stem) || knownWords.has(`${stem}'s`)) return true;
  if (!stem.endsWith('s')) return false;
  const singulars = [stem.slice(0, -1), stem.slice(0, -2), `${stem.slice(0, -3)}y`];
  // A name or a coinage may take a plain "s" whatever it ends in, but "citys" stays wrong.
  return singulars.some(
    (singular) =>
      knownWords.has(singular) &&
      (pluralOf(singular) === stem || (`${singular}s` === stem && !isWord(singular))),
  );
}
