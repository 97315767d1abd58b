// Puts text on slides in a deck's own syntax. Lines end in LF.
import { applyEdits, type Edit } from '../../text/edits.js';
import { oneLine } from '../../text/line-endings.js';
import { textAt, trimmed, type Span } from '../../text/span.js';
import type { Slide, SpeakerNotes, Syntax } from '../slide.js';

/** The one text that a pattern stands for, if it is that simple. */
function literalOf(pattern: string): string | undefined {
  return /[*+?{[(|]/.test(pattern.replace(/\\./g, '')) ? undefined : pattern.replace(/\\(.)/g, '$1');
}

export function canAddSlides({ separators: [separator = ''] }: Syntax): boolean {
  return literalOf(separator) !== undefined;
}

export function canAddNotes({ format, notesSeparator }: Syntax): boolean {
  return format === 'marp' || (format === 'slides-extended' && literalOf(notesSeparator) !== undefined);
}

export function joinSlides(slides: string[], { separators: [separator = ''], dividers }: Syntax): string {
  const isDivided = (slide: string): boolean => dividers.includes(/^#*/.exec(slide)?.[0].length ?? 0);
  return slides
    .map((slide, index) => (index === 0 || isDivided(slide) ? slide : `${literalOf(separator)}\n\n${slide}`))
    .join('\n\n');
}

function asSentence(text: string): string {
  return /[\p{L}\d)]$/u.test(text) && !/\/\S*$/.test(text) ? `${oneLine(text)}.` : oneLine(text);
}

function notesText(sentences: string[], { format }: Syntax): string {
  const text = sentences.map(asSentence).join('\n');
  // Marp would take a line such as "title: …" for a directive.
  return format === 'marp' ? text.replaceAll('-->', '--&gt;').replace(/^(_?[a-z]\w*):/gm, '$1 –') : text;
}

export function newNotes(sentences: string[], syntax: Syntax): string {
  const text = notesText(sentences, syntax);
  return syntax.format === 'marp' ? `<!--\n${text}\n-->` : `${literalOf(syntax.notesSeparator)}\n${text}`;
}

/** `text` is the slide alone. */
export function withNotes(text: string, slide: Slide, sentences: string[], syntax: Syntax): string {
  const end = slide.notes.at(-1)?.text.end;
  if (end === undefined) return `${text}\n\n${newNotes(sentences, syntax)}`;
  return applyEdits(text, [{ start: end, end, text: `\n${notesText(sentences, syntax)}` }]);
}

export function withoutNotes(text: string, slide: Slide, { whole }: SpeakerNotes): Edit {
  return { start: trimmed(text, { start: slide.start, end: whole.start }).end, end: whole.end, text: '' };
}

export function withoutSentence(text: string, notes: SpeakerNotes, { start, end }: Span): Edit {
  return { start, end: trimmed(text, { start: end, end: notes.text.end }).start, text: '' };
}

/** A slide with the title, the layout and the lead-in of the given one. */
export function followingSlide(
  text: string,
  { heading, title, directives, leadIn }: Slide,
  body: string,
): string {
  const layout = directives.filter(({ start }) => !heading || start < heading.start || start >= heading.end);
  const titled =
    heading &&
    title &&
    `${text.slice(heading.start, title.end).replace(/ \(cont\.\)$|\.$/, '')} (cont.)${text.slice(title.end, heading.end)}`;
  return [titled, ...layout.map((span) => textAt(text, span)), leadIn && textAt(text, leadIn), body]
    .filter(Boolean)
    .join('\n\n');
}
