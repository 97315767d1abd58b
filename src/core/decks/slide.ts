import { oneLine } from '../text/line-endings.js';
import { textAt, type Span } from '../text/span.js';
import { plainTextOf } from '../note/plain-text.js';

export const NOTE_FORMATS = ['slides', 'slides-extended', 'marp'] as const;
export type NoteFormat = (typeof NOTE_FORMATS)[number];
export type DeckFormat = NoteFormat | 'pptx';

export const FORMAT_NAMES: Record<NoteFormat, string> = {
  slides: 'Slides',
  'slides-extended': 'Slides Extended',
  marp: 'Marp',
};
export const MOST_SLIDES = 50_000;
export const LARGEST_PPTX_BYTES = 1024 ** 3;

/** A slide of any format, as plain text. */
export interface SlideContent {
  title: string;
  /** Of the top level only. */
  bullets: string[];
  /** Undefined if the format has no speaker notes. */
  notes?: string;
  layout: string;
}

/** How one note marks its slides. */
export interface Syntax {
  format: NoteFormat;
  /** Slides Extended: patterns for a whole line that separates slides, and for the start of speaker notes. */
  separators: string[];
  notesSeparator: string;
  /** Marp: the heading levels that start a slide. */
  dividers: number[];
}

export interface Bullet {
  /** Whole lines, with all that is nested under it. */
  item: Span;
  /** Its own words. */
  text: Span;
}

export interface SpeakerNotes {
  /** With the marks around `text`. */
  whole: Span;
  text: Span;
}

/** All spans are in the note. The slide's own has no separator, and no white space at its ends. */
export interface Slide extends Span {
  title?: Span;
  /** The heading as it stands, with its marks. */
  heading?: Span;
  /** The paragraph right above the first list, such as "We will not:". */
  leadIn?: Span;
  bullets: Bullet[];
  /** Whether the bullets form one list, outside any HTML. */
  hasPlainList: boolean;
  notes: SpeakerNotes[];
  /** The comments that set the layout of this slide alone. */
  directives: Span[];
  layout: string;
}

export interface Deck {
  syntax: Syntax;
  slides: Slide[];
}

export function plainAt(note: string, span: Span | undefined): string {
  return span ? oneLine(plainTextOf(textAt(note, span).normalize('NFC')).text) : '';
}

export function contentOf(
  note: string,
  { title, bullets, notes, layout }: Slide,
  format: NoteFormat,
): SlideContent {
  return {
    title: plainAt(note, title),
    bullets: bullets.map(({ text }) => plainAt(note, text)),
    notes: format === 'slides' ? undefined : notes.map(({ text }) => plainAt(note, text)).join('\n'),
    layout,
  };
}
