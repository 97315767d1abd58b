// The steps that need the tagger, and so run in the worker.
import { fileName, type ExportFile } from '../../connectors/exports/export.js';
import { readPptx } from '../../connectors/pptx/read-pptx.js';
import { outlineDeck, type Outline, type OutlineRequest } from '../../core/decks/outline/outline.js';
import { requireDeck } from '../../core/decks/read/deck.js';
import { readSlides } from '../../core/decks/read/slides.js';
import { intentOf } from '../../core/decks/read/syntax.js';
import { contentOf, plainAt, type Deck, type SlideContent, type Syntax } from '../../core/decks/slide.js';
import { combined } from '../../core/decks/style/evidence.js';
import { fingerprintOf, keptFingerprint } from '../../core/decks/style/fingerprint.js';
import {
  sketchOf,
  slideId,
  type DeckIdentity,
  type KeptSlide,
  type StudiedDeck,
} from '../../core/decks/style/memory.js';
import { rulesFor, type DeckRules, type Rulebook } from '../../core/decks/style/rules.js';
import { tightenSlide, type Tightening } from '../../core/decks/tighten/tighten.js';
import { hasModelText, modelMarksIn } from '../../core/model/marks.js';
import { decodeLeniently } from '../../core/text/decode.js';
import { withLineEnding } from '../../core/text/line-endings.js';
import { textAt, type Span } from '../../core/text/span.js';
import { UserError } from '../../core/user-error.js';
import { disownedBy } from '../fingerprint/own-writing.js';
import { refuseAsNotOwn } from './study.js';
import { propertiesOf } from '../../core/note/properties.js';
import { findPadding } from './padding.js';

const LARGEST_NOTE_BYTES = 20 * 1024 * 1024;

const contentsOf = (note: string, { slides, syntax }: Deck): SlideContent[] =>
  slides.map((slide) => contentOf(note, slide, syntax.format));

/** A slide with a model's wording shows nothing of the user's style. */
function ownContents(note: string, { slides, syntax }: Deck, marks: ReadonlySet<string>): SlideContent[] {
  return contentsOf(note, {
    syntax,
    slides: slides.filter((slide) => !hasModelText(textAt(note, slide), marks)),
  });
}

function identityOf(name: string, note: string, deck: Deck): DeckIdentity {
  return {
    name,
    format: deck.syntax.format,
    intent: intentOf(name, propertiesOf(note)),
    sketch: sketchOf(contentsOf(note, deck)),
  };
}

/** Takes a note or a .pptx file. @throws UserError if it is no deck. */
export async function studyDeck(file: ExportFile): Promise<StudiedDeck> {
  const studied = (slides: SlideContent[]): StudiedDeck['studied'] => combined(slides.map(fingerprintOf));
  if (/\.pptx?$/i.test(file.path)) {
    const slides = await readPptx(file);
    const name = fileName(file.path);
    return {
      name,
      format: 'pptx',
      intent: intentOf(name),
      sketch: sketchOf(slides),
      studied: studied(slides),
    };
  }
  if (!/\.md$/i.test(file.path)) throw new UserError('It is neither a Markdown note nor a .pptx file.');
  if (file.size > LARGEST_NOTE_BYTES) throw new UserError('It is over 20 MB.');
  const note = decodeLeniently(await file.read(0, file.size));
  refuseAsNotOwn(disownedBy(note));
  const deck = requireDeck(note);
  return {
    ...identityOf(file.path, note, deck),
    studied: studied(ownContents(note, deck, modelMarksIn(note))),
  };
}

export interface SlideProposal extends Tightening {
  /** From 1. */
  number: number;
  title: string;
  span: Span;
  /** With lines that end in LF, as `text` has. */
  before: string;
}

export interface DeckProposal {
  deck: DeckIdentity;
  syntax: Syntax;
  rules: DeckRules;
  slides: SlideProposal[];
}

export interface TighteningRequest {
  path: string;
  note: string;
  rulebook: Rulebook;
  /** One slide, by its number or by a line of the note, from 0. Otherwise all. */
  only?: { number: number } | { line: number };
}

function chosenNumber(note: string, { slides }: Deck, only: NonNullable<TighteningRequest['only']>): number {
  if ('line' in only) {
    const lineEnd = note.split('\n', only.line + 1).join('\n').length;
    return Math.max(1, slides.findLastIndex(({ start }) => start <= lineEnd) + 1);
  }
  if (only.number > slides.length)
    throw new UserError(`There is no slide ${only.number}: the deck has ${slides.length}.`);
  return only.number;
}

/** A slide in a vertical stack goes on in that stack. */
function syntaxAround(note: string, { slides, syntax }: Deck, index: number): Syntax {
  const [, vertical = ''] = syntax.separators;
  const gapAfter = (at: number): string =>
    note.slice(slides[at]?.end ?? 0, slides[at + 1]?.start ?? 0).trim();
  const isVertical = (gap: string): boolean => gap.length < 80 && new RegExp(`^(?:${vertical})$`).test(gap);
  return [gapAfter(index - 1), gapAfter(index)].some(isVertical)
    ? { ...syntax, separators: [vertical, ...syntax.separators] }
    : syntax;
}

export function proposeTightening({ path, note, rulebook, only }: TighteningRequest): DeckProposal {
  const deck = requireDeck(note);
  const identity = identityOf(path, note, deck);
  const rules = rulesFor(rulebook, identity.intent);
  const chosen = only && chosenNumber(note, deck, only);
  const slides = deck.slides.flatMap(({ start, end, title }, index) => {
    if (chosen !== undefined && chosen !== index + 1) return [];
    const before = withLineEnding(textAt(note, { start, end }), '\n');
    return {
      ...tightenSlide(before, syntaxAround(note, deck, index), rules, findPadding),
      number: index + 1,
      title: plainAt(note, title),
      span: { start, end },
      before,
    };
  });
  return { deck: identity, syntax: deck.syntax, rules, slides };
}

export const proposeOutline = (request: OutlineRequest): Outline => outlineDeck(request, findPadding);

export interface Keeping {
  syntax: Syntax;
  proposed: string;
  kept: string;
  modelMarks?: ReadonlySet<string>;
}

/** Each kept slide is compared with the proposed one of the same wording or title, or else in the same place. */
export function fingerprintKept({ syntax, proposed, kept, modelMarks = new Set() }: Keeping): KeptSlide[] {
  const contents = (text: string): SlideContent[] =>
    ownContents(text, { syntax, slides: readSlides(text, syntax) }, modelMarks);
  const before = contents(proposed);
  const byId = new Map(before.map((slide) => [slideId(slide), slide]));
  const byTitle = new Map(before.map((slide) => [slide.title, slide]));
  return contents(kept).flatMap((slide, index) => {
    const id = slideId(slide);
    return slide.bullets.length > 0
      ? { id, ...keptFingerprint(byId.get(id) ?? byTitle.get(slide.title) ?? before[index], slide) }
      : [];
  });
}
