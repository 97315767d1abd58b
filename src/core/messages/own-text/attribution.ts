import { hasAttributionShape, hasWritingVerb, ruledWords } from './attribution-shape.js';
import { LONGEST_GENERATED_LINE, nextTextIndex, previousTextIndex, wordsOf } from './lines.js';
import { anyOf, CLOCK_TIME, MAIL_ADDRESS, NUMERIC_DATE, startingWith, YEAR } from './patterns.js';
import { isQuoted } from './quote-marks.js';
import { DATE_OPENERS, QUOTING_OPENERS, WRITING_VERBS } from './quote-words.js';

const MOST_WRAPPED_LINES = 3;
const MOST_WORDS_WITHOUT_DATE = 7;

const ENDS_WITH_VERB = new RegExp(`\\s${anyOf(WRITING_VERBS)}[ .]{0,4}$`, 'iu');
const STARTS_WITH_VERB = startingWith(WRITING_VERBS);
const QUOTING = startingWith(QUOTING_OPENERS);
/** "On Tue, 4 …", "Le mardi 4 …", "Tue, 4 …" or "2024-…". */
const OPENS_WITH_DATE = startingWith([
  `${anyOf(DATE_OPENERS)} (?:[\\p{L}.,-]+ ){0,3}\\d`,
  '\\p{L}{2,4}\\.?, (?:\\p{L}+ )?\\d',
  '\\d{1,4}[/.年-]',
]);
const NAMES_SOURCE = /^(?:According to|From)(?: \p{Lu}[\p{L}.'-]+){2,3}:$/u;
const ENDS_WITH_COLON = /[:：]$/;
const ENDS_SENTENCE = /\p{L}{4}[.!?]$/u;
const FIRST_PERSON = /\b(?:I|[Ww]e|[Ii]ch|[Jj]['’]ai)\b(?!\.)/;

/**
 * If a line such as "On Monday, Ada wrote:" starts at `start`, the index after it.
 * Above a marked quote a loose likeness will do. Elsewhere it would cost the rest of the message, so it must be certain.
 */
export function attributionEnd(lines: readonly string[], start: number): number | undefined {
  let text = '';
  let end: number | undefined;
  for (let index = start; index < start + MOST_WRAPPED_LINES; index++) {
    const line = lines[index];
    if (!line || line.length > LONGEST_GENERATED_LINE || isQuoted(line)) break;
    if (text !== '' && !continues(text, line.trim())) break;
    text = `${text} ${line.trim()}`.trim();

    const isAboveQuote = isQuoted(lines[nextTextIndex(lines, index + 1)] ?? '');
    if (isAboveQuote && (isLikely(text) || isCertain(text))) return index + 1;
    // The rest of it may follow on the next line, with a marked quote under that.
    if (isCertain(text) && !isListEntry(lines, start, text)) end = index + 1;
    if (end !== undefined && ENDS_WITH_COLON.test(text)) break;
  }
  return end;
}

/** A bare date and person is an entry in a schedule if a colon announces it or another stands beside it. */
function isListEntry(lines: readonly string[], index: number, text: string): boolean {
  if (ENDS_WITH_COLON.test(text) || hasWritingVerb(text) || ruledWords(text) !== undefined) return false;
  const [above = '', below = ''] = [previousTextIndex(lines, index), nextTextIndex(lines, index + 1)].map(
    (at) => lines[at]?.slice(0, LONGEST_GENERATED_LINE),
  );
  return (
    ENDS_WITH_COLON.test(above) ||
    [above, below].some((line) => hasAttributionShape(line) && !hasWritingVerb(line))
  );
}

/** GroupWise writes ">>> Ada 3/4/25 9:12 AM >>>" above a quote that it does not mark. */
export function isGroupWiseAttribution(line: string): boolean {
  return /^>>> [^>]/.test(line) && line.endsWith('>>>') && CLOCK_TIME.test(line);
}

/** Whether `line` can be the wrapped remainder of an attribution that starts with `text`. */
function continues(text: string, line: string): boolean {
  if (ENDS_SENTENCE.test(text)) return false;
  if (OPENS_WITH_DATE.test(line) && hasWritingVerb(line) && !hasWritingVerb(text)) return false;
  if (OPENS_WITH_DATE.test(text) || QUOTING.test(text) || text.endsWith('<')) return true;
  if (MAIL_ADDRESS.test(text) && hasWritingVerb(text)) return true;
  if (hasDate(text) && hasAttributionShape(`${text} ${line}`) && !hasAttributionShape(line)) return true;
  return line.startsWith('<') || STARTS_WITH_VERB.test(line);
}

function isCertain(text: string): boolean {
  if (hasAttributionShape(text)) return true;
  if (FIRST_PERSON.test(text) || !ENDS_WITH_COLON.test(text)) return false;
  const hasAddress = MAIL_ADDRESS.test(text);
  if (!hasWritingVerb(text)) return hasAddress && QUOTING.test(text);
  const isDated = hasDate(text);
  if (hasAddress) return isDated || wordsOf(text).length <= MOST_WORDS_WITHOUT_DATE;
  const hasTimestamp = CLOCK_TIME.test(text) || NUMERIC_DATE.test(text);
  return isDated && hasTimestamp && OPENS_WITH_DATE.test(text);
}

function isLikely(text: string): boolean {
  if (NAMES_SOURCE.test(text)) return true;
  if (QUOTING.test(text)) return /[:)]$/.test(text);
  const hasAddress = MAIL_ADDRESS.test(text);
  const isShort = wordsOf(text).length <= MOST_WORDS_WITHOUT_DATE;
  const isDated = hasDate(text) || OPENS_WITH_DATE.test(text);
  if (ENDS_WITH_VERB.test(text)) return hasAddress || isDated;
  if (!ENDS_WITH_COLON.test(text))
    return isDated && (hasAddress || (hasWritingVerb(text) && CLOCK_TIME.test(text)));
  if (hasWritingVerb(text)) return hasAddress || isDated || (isShort && !FIRST_PERSON.test(text));
  return (hasAddress && (isShort || isDated)) || (hasDate(text) && CLOCK_TIME.test(text));
}

function hasDate(text: string): boolean {
  return YEAR.test(text) || NUMERIC_DATE.test(text);
}
