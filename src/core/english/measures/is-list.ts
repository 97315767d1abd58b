/** With a smaller share of its words in sentences, a text is a list, and is measured as one. */
const LEAST_SHARE_IN_SENTENCES = 0.2;

export function isList({ words, sentenceWords }: { words: number; sentenceWords: number }): boolean {
  return sentenceWords < LEAST_SHARE_IN_SENTENCES * words;
}
