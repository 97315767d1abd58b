import { sentenceSpans } from '../../english/sentence-spans.js';
import { textAt } from '../../text/span.js';
import { wordSet } from '../../text/word-set.js';
import { plainAt } from '../slide.js';
import { VERB_OF_ING } from '../style/verbs.js';
import { withoutFixed } from './fixed.js';
import type { Departure, Subject } from './departure.js';
import { withoutNotes, withoutSentence } from './write.js';

const SAY_NOTHING = wordSet('a an the we our and to also');

function wordsOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return words
    .filter((word) => !SAY_NOTHING.has(word))
    .map((word) => VERB_OF_ING.get(word) ?? word)
    .join(' ');
}

/** Only a sentence that says no more than a bullet is taken out, so nothing is lost with it. */
function repeats({ note, slide }: Subject): Departure[] {
  const bullets = new Set(slide.bullets.map(({ text }) => wordsOf(plainAt(note, text))));
  const message = 'The speaker notes repeat a bullet.';
  return slide.notes.flatMap((notes): Departure[] => {
    const sentences = sentenceSpans(note, notes.text);
    const repeated = sentences.filter((span) => {
      const one = textAt(note, span);
      return (
        withoutFixed(one) === one && !one.endsWith('?') && wordsOf(one) !== '' && bullets.has(wordsOf(one))
      );
    });
    if (repeated.length > 0 && repeated.length === sentences.length)
      return [{ ...notes.text, message, edits: [withoutNotes(note, slide, notes)] }];
    return repeated.map((span) => ({ ...span, message, edits: [withoutSentence(note, notes, span)] }));
  });
}

export function speakerNotes(subject: Subject): Departure[] {
  const { slide, syntax, rules } = subject;
  const isMissing = rules.speakerNotes === 'always' && syntax.format !== 'slides' && slide.notes.length === 0;
  const place = slide.title ?? slide.bullets[0]?.text;
  return isMissing && place
    ? [{ ...place, message: 'Your slides have speaker notes, and this one has none.' }]
    : repeats(subject);
}
