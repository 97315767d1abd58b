// A slide with too many bullets becomes several. Its speaker notes follow the bullets that they speak of.
import { quotableSpans } from '../../english/sentence-spans.js';
import { STOP_WORDS } from '../../english/stop-words.js';
import type { Edit } from '../../text/edits.js';
import { textAt, trimmed, type Span } from '../../text/span.js';
import { limitOf, type Departure, type Subject } from './departure.js';
import { canAddNotes, newNotes, withoutNotes, withoutSentence } from './write.js';

/** One remark may run over several lines, if it was wrapped. */
const REMARK = /(?=\S)(?:.+\n(?= *\p{Ll})|.{60,}[^.?!\n]\n(?! *(?:[-*+]|\d+\.) |\s*$))*.+/gmu;
const GOES_ON = /^\W*(?:it|its|this|that|these|those|they|he|she|but|so|and|however|otherwise)\b/i;

function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}{3,}|\d{2,}/gu) ?? [];
  return new Set(
    words
      .filter((word) => !STOP_WORDS.has(word))
      .map((word) => word.replace(/(...)(?:ing|e[ds]|e|s)$/, '$1')),
  );
}

function remarksIn(note: string, within: Span): Span[] {
  return [...textAt(note, within).matchAll(REMARK)].flatMap(({ 0: text, index }) => {
    const span = { start: within.start + index, end: within.start + index + text.length };
    return /^(?:[-*+]|\d+\.) /.test(text) ? span : quotableSpans(note, span);
  });
}

/** A remark goes to the part that it shares the most words with, and otherwise with the remark before it. */
function sharedNotes({ note, slide, syntax }: Subject, parts: Span[]): { edits: Edit[]; byPart: string[][] } {
  const stems = parts.map((part) => stemsOf(textAt(note, part)));
  const byPart = parts.map((): string[] => []);
  // A comment within the list moves with its lines.
  const isApart = ({ start }: Span): boolean =>
    !parts.some((part) => part.start <= start && start < part.end);
  const edits = slide.notes
    .filter(({ whole }) => canAddNotes(syntax) && isApart(whole))
    .flatMap((notes) => {
      let place = 0;
      const remarks = remarksIn(note, notes.text);
      const moving = remarks.filter((remark) => {
        const text = textAt(note, remark);
        const own = [...stemsOf(text)];
        const shared = stems.map((part) => own.filter((stem) => part.has(stem)).length);
        const most = Math.max(...shared);
        if (shared[place] !== most && !GOES_ON.test(text)) place = shared.indexOf(most);
        byPart[place]?.push(text);
        return place > 0;
      });
      if (moving.length > 0 && moving.length === remarks.length) return withoutNotes(note, slide, notes);
      return moving.map((remark) => withoutSentence(note, notes, remark));
    });
  return { edits, byPart };
}

/** The bullets are shared out evenly, in their order. */
export function manyBullets(subject: Subject): Departure[] {
  const { note, slide, syntax } = subject;
  const { most, whose } = limitOf(subject, 'mostBullets');
  const { bullets } = slide;
  const [extra, last] = [bullets[most], bullets.at(-1)];
  if (!extra || !last) return [];
  const departure = { ...extra.text, message: `The slide has ${bullets.length} bullets; ${whose} ${most}.` };
  if (!slide.hasPlainList) return [departure];
  const length = Math.ceil(bullets.length / most);
  const edge = (part: number): number => Math.ceil((part * bullets.length) / length);
  const startOf = (part: number): number => bullets[edge(part)]?.item.start ?? last.item.end;
  const parts = Array.from({ length }, (_, part) =>
    trimmed(note, { start: startOf(part), end: startOf(part + 1) }),
  );
  const [staying = slide] = parts;
  // A list may say 1. on every line, and Markdown goes by its first number alone.
  const firstNumber = parseInt(textAt(note, staying));
  const notes = sharedNotes(subject, parts);
  const slides = parts.map((span, part) => {
    const list = textAt(note, span).replace(/^\d+/, String(firstNumber + edge(part)));
    const remarks = notes.byPart[part] ?? [];
    return remarks.length > 0 ? `${list}\n\n${newNotes(remarks, syntax)}` : list;
  });
  const edits = [{ start: staying.end, end: last.item.end, text: '' }, ...notes.edits];
  return [{ ...departure, edits, toSlides: slides.slice(1) }];
}
