// A note lists a checksum of each sentence that a model wrote, so that none is learned as the user's own.
import { checksum } from '../text/checksum.js';
import { propertiesOf } from '../note/properties.js';

export const MODEL_PROPERTY = 'idiolect_model';
/** The marks in users' notes were made from exactly these pieces, so the shared splitter cannot take its place. */
const SENTENCE = /[^\s.!?](?:[^.!?\r\n]|[.!?](?=[\p{L}\d]))*[.!?]* */gu;

/** Blind to capitals, punctuation, markup and a list's numbers. Empty for a sentence with no word. */
function markOf(sentence: string): string {
  const letters = sentence.normalize('NFC').toLowerCase().replace(/\P{L}/gu, '');
  return letters && checksum(letters).slice(-5);
}

export const marksOf = (text: string): string[] => (text.match(SENTENCE) ?? []).map(markOf).filter(Boolean);

export function modelMarksIn(note: string): Set<string> {
  const listed = propertiesOf(note)(MODEL_PROPERTY);
  return new Set(listed.flatMap((value) => value.split(' ')));
}

/** The marks of the sentences that `text` has and `original` has not. */
export function newMarks(original: string, text: string): string[] {
  const own = new Set(marksOf(original));
  return marksOf(text).filter((mark) => !own.has(mark));
}

export const hasModelText = (text: string, marks: ReadonlySet<string>): boolean =>
  marks.size > 0 && marksOf(text).some((mark) => marks.has(mark));

/** A sentence that the user has since reworded is theirs, and stays. */
export function withoutModelText(note: string): string {
  const marks = modelMarksIn(note);
  return marks.size === 0
    ? note
    : note.replace(SENTENCE, (sentence) => (marks.has(markOf(sentence)) ? '' : sentence));
}
