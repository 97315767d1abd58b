/** These leave the "e" before them silent, as in "lately" and "statement". */
const SUFFIX = /^(.*[aeiouy][^aeiouy]+e)(ly|ments?|ful|fully|less|lessly|ness)$/;
const SILENT_ENDING = /([aeiouy][^aeiouy]+)e[sd]?$/;
/** As in "table", "acre", "wanted" and "boxes". */
const SOUNDED_ENDING = /(?:[^aeiouylrw][lr]e[sd]?|[td]ed|(?:[cgsxz]|[cs]h)es)$/;
/** Two vowels that are spoken apart, as in "media", "radio", "actual" and "seeing". */
const HIATUS = /[^cst]i[aou]|[^gq]ua|[aeiouy]ings?$|isms?$/g;

/** A first count of the syllables in a word of the letters a to z. After a change, run scripts/fit-syllables.mjs. */
export function spokenVowelRuns(word: string): number {
  const [, stem, suffix] = SUFFIX.exec(word) ?? [];
  if (stem && suffix) return spokenVowelRuns(stem) + spokenVowelRuns(suffix);
  const spoken = SOUNDED_ENDING.test(word) ? word : word.replace(SILENT_ENDING, '$1');
  // A "y" between vowels is a consonant, as in "player".
  const runs = spoken.replace(/([aeiou])y(?=[aou]|er)/g, '$1j').match(/[aeiouy]+/g);
  return (runs?.length ?? 0) + (word.match(HIATUS)?.length ?? 0);
}
