import { HEADER_LABELS, type HeaderField } from './header-labels.js';
import { LONGEST_GENERATED_LINE, nextTextIndex, wordsOf } from './lines.js';
import { anyOf, CLOCK_TIME, MAIL_ADDRESS, NUMERIC_DATE, YEAR } from './patterns.js';
import { isQuoted } from './quote-marks.js';
import { HISTORY_TITLES } from './quote-words.js';

/** How far a header block is followed. Its sender, date and first recipient come within this. */
const MOST_HEADER_LINES = 16;
const MOST_LINES_BETWEEN_FIELDS = 3;

const FIELD_BY_LABEL = new Map(
  Object.entries(HEADER_LABELS).flatMap(([field, labels]) =>
    labels.map((label): [string, HeaderField] => [label, field as HeaderField]),
  ),
);
/** Gmail turns the bold labels of HTML into `*From:*`. */
const LABEL = /^\*{0,2}([\p{L}][\p{L} -]{0,15})\*{0,2}[:：]/u;

const TITLE = anyOf(HISTORY_TITLES);
const TITLE_BETWEEN_DASHES = new RegExp(`^[-_=*]{2,40} {0,3}\\[?${TITLE}(?: ?[-_=*\\]:]| from |$)`, 'iu');
const TITLE_ALONE = new RegExp(`^${TITLE} ?:$`, 'iu');
const NOTES_TITLE = /^[-_]{3,40} ?(?:Forwarded by|Weitergeleitet von|Transféré par|Reply Separator)/i;

/** Lotus Notes ends the sender's line, or the one under it, with date and time. */
const NOTES_TIMESTAMP = /\d[/.-]\d{1,2}[/.-]\d{2,4},? {1,3}\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?(?: [A-Z]{2,4})?$/;
const NOTES_ASIDE = /^(?:Sent by:|Please respond to|Gesendet von:|Bitte antworten an)/i;
/** Lotus Notes sets the sender in a column to the left of the fields. */
const FIELD_IN_SECOND_COLUMN = /\S {3,}(?:To|cc|Subject):/;

/** "-----Original Message-----", "Begin forwarded message:" and the like. */
export function isHistoryTitle(line: string): boolean {
  const text = line.trim().slice(0, LONGEST_GENERATED_LINE);
  return TITLE_BETWEEN_DASHES.test(text) || TITLE_ALONE.test(text) || NOTES_TITLE.test(text);
}

/** The undashed kind of title, which mail programs use only for forwards. */
export function isForwardTitle(line: string): boolean {
  return TITLE_ALONE.test(line.trim());
}

/** If the From, Sent, To and Subject lines of another message start at `start`, the index after them. */
export function headerBlockEnd(lines: readonly string[], start: number): number | undefined {
  if (startsColumnHeader(lines, start)) return start + 1;
  const afterSender = notesSenderEnd(lines, start);
  const first = afterSender ?? notesLetterheadEnd(lines, start) ?? start;
  if (!fieldOf(lines[first] ?? '')) return undefined;

  const { values, end } = readFields(lines, first);
  if (afterSender !== undefined) return values.has('to') || values.has('subject') ? end : undefined;
  return describesMail(values) ? end : undefined;
}

export function fieldOf(line: string): HeaderField | undefined {
  const label = LABEL.exec(line.trimStart())?.[1];
  return label === undefined ? undefined : FIELD_BY_LABEL.get(label.trim().toLowerCase());
}

function readFields(
  lines: readonly string[],
  start: number,
): { values: Map<HeaderField, string>; end: number } {
  const values = new Map<HeaderField, string>();
  let end = start;
  for (let index = start; index < start + MOST_HEADER_LINES; index++) {
    const line = lines[index];
    if (line === undefined || isQuoted(line)) break;
    const field = fieldOf(line);
    if (field) {
      if (!values.has(field)) values.set(field, line.slice(0, LONGEST_GENERATED_LINE));
      end = index + 1;
    } else if (index - end >= MOST_LINES_BETWEEN_FIELDS && !/[@;]/.test(line)) {
      break;
    }
  }
  return { values, end };
}

/** Itineraries and invitations have From, To and Date too, so a block needs something only mail has. */
function describesMail(values: ReadonlyMap<HeaderField, string>): boolean {
  const from = values.get('from');
  if (from === undefined) return values.has('to') && values.has('copy') && values.has('subject');
  const date = values.get('date') ?? '';
  const isTimestamp = CLOCK_TIME.test(date) && (YEAR.test(date) || NUMERIC_DATE.test(date));
  if (values.has('subject')) return values.has('to') || values.has('date') || MAIL_ADDRESS.test(from);
  if (MAIL_ADDRESS.test(from) || NOTES_TIMESTAMP.test(from)) return values.size >= 2;
  return isTimestamp && !/^\s*date/i.test(date);
}

/** If the unlabelled sender and timestamp of a Lotus Notes header start at `start`, the next line with text. */
function notesSenderEnd(lines: readonly string[], start: number): number | undefined {
  const isTimestamped = (at: number): boolean => NOTES_TIMESTAMP.test((lines[at] ?? '').slice(-50));
  const isAside = (at: number): boolean => NOTES_ASIDE.test((lines[at] ?? '').trimStart());

  let index = start;
  if (!isTimestamped(index)) {
    if (!isSenderLine(lines[index] ?? '')) return undefined;
    index += isAside(index + 1) ? 2 : 1;
    const rest = (lines[index] ?? '').trim();
    const isWrappedTimestamp = /^(?:[\d:]+ )?[AP]M$/.test(rest) && NUMERIC_DATE.test(lines[start] ?? '');
    if (!isWrappedTimestamp && !(/^(?:on )?\d/.test(rest) && isTimestamped(index))) return undefined;
  }
  index = nextTextIndex(lines, index + 1);
  return isAside(index) ? nextTextIndex(lines, index + 1) : index;
}

/** Notes stationery prints the company, indented, above a timestamped From line. */
function notesLetterheadEnd(lines: readonly string[], start: number): number | undefined {
  const line = lines[start] ?? '';
  if (!line.startsWith('\t') || fieldOf(line) || !isSenderLine(line)) return undefined;
  const next = nextTextIndex(lines, start + 1);
  const below = (lines[next] ?? '').slice(0, LONGEST_GENERATED_LINE);
  return below.startsWith('\t') && fieldOf(below) === 'from' && NOTES_TIMESTAMP.test(below)
    ? next
    : undefined;
}

function isSenderLine(line: string): boolean {
  if (line.length > LONGEST_GENERATED_LINE) return false;
  return line.includes('@') || (wordsOf(line).length <= 6 && !/[?!,]$/.test(line));
}

function startsColumnHeader(lines: readonly string[], start: number): boolean {
  if (!lines[start]?.startsWith('    ')) return false;
  const block = lines.slice(start, start + 8).map((line) => line.slice(0, LONGEST_GENERATED_LINE));
  const isInColumn = (line: string): boolean => !isQuoted(line) && FIELD_IN_SECOND_COLUMN.test(line);
  return block.slice(0, 2).some(isInColumn) && block.some((line) => /\s(?:cc|Subject):/.test(line));
}
