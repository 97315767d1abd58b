// A text resembles a signature that was made from it. So the signature knows its paragraphs, and leaves them out.
import { checksum } from '../../text/checksum.js';
import { sum } from '../../statistics.js';

const MARK_LENGTH = 5;
/** A shorter paragraph could be guessed from its checksum. */
const LEAST_CHARACTERS = 40;
/** With more than these, one paragraph has next to no weight in the signature. */
const MOST_MARKS = 3000;

const markOf = (paragraph: string): string =>
  checksum(paragraph.replace(/\s+/g, '')).padStart(MARK_LENGTH, '0').slice(-MARK_LENGTH);

const isMarkable = (paragraph: string): boolean => paragraph.length >= LEAST_CHARACTERS;
const charactersIn = (paragraphs: string[]): number => sum(paragraphs.map(({ length }) => length));

export class ParagraphMarks {
  private lengths = new Map<string, number>();

  add(prose: string): void {
    for (const paragraph of prose.split('\n\n').filter(isMarkable))
      this.lengths.set(markOf(paragraph), paragraph.length);
    if (this.lengths.size > 2 * MOST_MARKS) this.lengths = this.longest();
  }

  packed(): string {
    return [...this.longest().keys()].sort().join('');
  }

  private longest(): Map<string, number> {
    return new Map([...this.lengths].sort(([, a], [, b]) => b - a).slice(0, MOST_MARKS));
  }
}

export function unpackMarks(packed: string): Set<string> {
  return new Set(packed.match(new RegExp(`.{${MARK_LENGTH}}`, 'g')));
}

/** The part of `prose` that the marks know. Short paragraphs go with the majority of the text. */
export function sampledPartOf(prose: string, marks: ReadonlySet<string>): string {
  const paragraphs = prose.split('\n\n');
  const markable = paragraphs.filter(isMarkable);
  const known = new Set(markable.filter((paragraph) => marks.has(markOf(paragraph))));
  const isMostlyKnown = 2 * charactersIn([...known]) > charactersIn(markable);
  return paragraphs.filter((text) => (isMarkable(text) ? known.has(text) : isMostlyKnown)).join('\n\n');
}
