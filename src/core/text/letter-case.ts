export const startsWithCapital = (text: string): boolean => /^\p{Lu}/u.test(text);

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The replacement with the capitals of the text that it replaces. */
export function inCaseOf(original: string, replacement: string): string {
  if (/\p{Lu}{2}/u.test(original) && original === original.toUpperCase()) return replacement.toUpperCase();
  return startsWithCapital(original) ? capitalized(replacement) : replacement;
}
