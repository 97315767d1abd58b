import type { Text } from '@codemirror/state';

/** The undo history holds changes and no documents, so an entry goes soon after the next edit. */
const texts = new WeakMap<Text, string>();

/** Joining the lines of a long note takes a frame or more, so it is done once. */
export function textOf(doc: Text): string {
  const text = texts.get(doc) ?? doc.toString();
  texts.set(doc, text);
  return text;
}
