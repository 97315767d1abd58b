import { textAt } from '../../text/span.js';
import { countWords } from '../../text/words.js';
import { UserError } from '../../user-error.js';
import type { Deck, NoteFormat, Slide } from '../slide.js';
import { propertiesOf } from '../../note/properties.js';
import { anyOf, FENCED_CODE, HEADING_MARK, isHeadingLine, LIST_MARK, TASK_BOX } from '../../note/syntax.js';
import { linesOf } from '../../text/line-endings.js';
import { isExtendedComment, isMarpOnly } from './comments.js';
import { slidesIn, sourceOf, type Source } from './slides.js';
import {
  DECK_PROPERTY,
  declaredFormat,
  hasExtendedLook,
  isDeclaredDeck,
  mayBeDeckNote,
  syntaxOf,
} from './syntax.js';

const LEAST_SLIDES = 3;
const LEAST_WITH_HINT = 2;
const MOST_WORDS = 120;
const LEAST_SHARE = 0.75;
const TITLE_OR_IMAGE = anyOf(String.raw`^\s*(?:${HEADING_MARK}|!\[|.+\n[=-]+ *$)`);
const TASK = anyOf(`^ *${LIST_MARK} ${TASK_BOX}`);
const DIARY_HEADING = /^#+ \W*(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|\d{4}-\d\d-\d\d|\d\d?:\d\d)/i;

/** Ordinary notes use rules too, but between longer parts, tasks, or several headings. */
function looksLikeSlides({ text }: Source, slides: Slide[], least: number): boolean {
  const isSlide = (slide: Slide): boolean => {
    const shown = textAt(text, { start: slide.start, end: slide.notes[0]?.whole.start ?? slide.end });
    const opensWithTitle = shown.search(TITLE_OR_IMAGE) === 0;
    return (
      opensWithTitle &&
      !DIARY_HEADING.test(shown) &&
      linesOf(shown).filter(isHeadingLine).length <= 2 &&
      shown.search(TASK) === -1 &&
      countWords(shown) <= MOST_WORDS
    );
  };
  return slides.length >= least && slides.filter(isSlide).length >= LEAST_SHARE * slides.length;
}

function formatByComments({ comments }: Source): NoteFormat | undefined {
  if (comments.some(isExtendedComment)) return 'slides-extended';
  return comments.some(isMarpOnly) ? 'marp' : undefined;
}

/** Undefined for a note that is no deck. */
export function readDeck(note: string): Deck | undefined {
  const property = propertiesOf(note);
  const isDeclared = isDeclaredDeck(property);
  if (!mayBeDeckNote(note)) return undefined;
  const source = sourceOf(note);
  const marked = declaredFormat(property) ?? formatByComments(source);
  const lines = source.text.replace(anyOf(FENCED_CODE), '');
  const hasHint = hasExtendedLook(property) || /^note:/m.test(lines);
  const format = marked ?? (hasHint || /^-- *$/m.test(lines) ? 'slides-extended' : 'slides');
  const syntax = syntaxOf(format, property, note);
  const slides = slidesIn(source, syntax);
  const least = hasHint ? LEAST_WITH_HINT : LEAST_SLIDES;
  return isDeclared || marked || looksLikeSlides(source, slides, least) ? { syntax, slides } : undefined;
}

/** @throws UserError for a note that is no deck. */
export function requireDeck(note: string): Deck {
  const deck = readDeck(note);
  if (deck?.slides.length === 0) throw new UserError('This deck has no slides.');
  if (deck) return deck;
  throw new UserError(
    `This note is no deck: it has no Marp or Slides Extended marks, and not three short slides with titles between --- lines. If it is one, give it the property ${DECK_PROPERTY}: true.`,
  );
}

/** False also for a deck whose separators cannot be followed. */
export function isDeck(note: string): boolean {
  try {
    return readDeck(note) !== undefined;
  } catch {
    return false;
  }
}
