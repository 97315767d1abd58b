import { EVENT_LABELS } from './header-labels.js';
import { isRule, LONGEST_GENERATED_LINE, previousTextIndex } from './lines.js';
import { ruledWords } from './attribution-shape.js';
import { MAIL_ADDRESS } from './patterns.js';
import { mentionsSender, type SenderNames } from './person-names.js';
import { isTimestamp } from './stamp.js';

const MOST_FIELDS = 8;
/** Sender, date, recipient and subject. */
const USUAL_FIELDS = 4;

const LABELLED_LINE = /^\*{0,2}(\p{L}[\p{L}\p{M} '’-]{0,23})\*{0,2}[:：](?!\/\/)\*{0,2}(.*)$/u;
/** NetEase writes the fields as a table. */
const TABLE_ROW = /^\| ?(\p{L}[\p{L} ]{0,23})\|(.*)\|$/u;
const REPLY_PREFIX = /^(?:re|fwd?|aw|wg|sv|vs|odp|ynt|回复|答复|回覆|转发) ?[:：]/i;

interface Field {
  label: string;
  value: string;
}

/**
 * If a header block with labels in any language starts at `start`, the index after it.
 * It is told by its values: a sender first, one timestamp, and a recipient or the subject of a reply.
 */
export function labelledRunEnd(
  lines: readonly string[],
  start: number,
  sender: SenderNames,
): number | undefined {
  if (fieldIn(lines[start - 1] ?? '')) return undefined;
  const fields = fieldsFrom(lines, start);
  if (fields.length < USUAL_FIELDS - 1 || fields.some(({ label }) => EVENT_LABELS.includes(label)))
    return undefined;
  const [from = '', ...values] = fields.map(({ value }) => value);
  if (values.filter(isTimestamp).length !== 1) return undefined;

  const above = (lines[previousTextIndex(lines, start)] ?? '').slice(0, LONGEST_GENERATED_LINE);
  const signs = [
    MAIL_ADDRESS.test(from),
    isRule(above) || ruledWords(above) !== undefined,
    fields.length >= USUAL_FIELDS && values.some((value) => namesRecipient(value, sender)),
  ];
  const isReply = values.some((value) => REPLY_PREFIX.test(value));
  return isReply || signs.filter(Boolean).length >= 2 ? start + fields.length : undefined;
}

/** The mail that is answered went to the one who answers it. */
function namesRecipient(value: string, sender: SenderNames): boolean {
  return MAIL_ADDRESS.test(value) || mentionsSender(value.split(/\P{L}+/u), sender);
}

function fieldsFrom(lines: readonly string[], start: number): Field[] {
  const fields: Field[] = [];
  for (const line of lines.slice(start, start + MOST_FIELDS)) {
    const field = fieldIn(line);
    if (!field) break;
    fields.push(field);
  }
  return fields;
}

function fieldIn(line: string): Field | undefined {
  if (line.length > LONGEST_GENERATED_LINE) return undefined;
  const [, label, value = ''] = LABELLED_LINE.exec(line.trim()) ?? TABLE_ROW.exec(line) ?? [];
  return label === undefined ? undefined : { label: label.trim().toLowerCase(), value: value.trim() };
}
