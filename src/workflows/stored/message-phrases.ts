// A message fingerprint without counts of formulas lists words and phrases copied from the messages. This takes them
// out. It works on the text, so that it also reaches a note that a formatter or an edit has made unreadable.
import { TOPIC_FREE_WORDS } from '../../core/english/lexicon/topic-free-words.js';
import { oneLine } from '../../core/text/line-endings.js';
import { isGeneratedLine, withLinesRevised } from './generated-block.js';

const FORMAT_1 = /^idiolect_format: *["']?1\b/im;
/** Only a learning run dates a fingerprint by the day alone. */
const FROM_MESSAGES = /"createdAt": ?"[\d-]+T00:00:00Z"|from\s+[\d,]+\s+sent\s+messages\./;
const COUNTS_FORMULAS = /"formulas": ?\{/;
const DATA_LIST = /("(?:topWords|signaturePhrases)": ?\[)([^\]]*)\]/g;
const LABEL = /^.*?(?:Favorite words|Signature phrases):[*_]* */i;
/** A list that a formatter has wrapped. Its last line may hold only the end of an entry. */
const WRAPPED_LIST =
  /^[*_]{2}(?:Favorite words|Signature phrases):.*(?:\r?\n(?=[\p{Ll}·]).*·.*)+(?:\r?\n\p{Ll}.*)?/gmu;
const SEPARATOR = ' · ';
/** An entry has up to three words, in lower case. What follows it was added by the user. */
const ENTRY = /^[*_=~]*\p{Ll}[\p{Ll}\p{M}'-]*(?: \p{Ll}[\p{Ll}\p{M}'-]*){0,2}[*_=~]*/u;

const stringsIn = (list: string): string[] => [...list.matchAll(/"([^"]*)"/g)].map(([, text = '']) => text);
const mayStay = (entry: string): boolean => TOPIC_FREE_WORDS.has(entry);

function entriesOf(line: string): string[] {
  const entries = line.replace(LABEL, '').split('·');
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** A list is known by its label or, if it was relabelled, by its entries. */
function isList(line: string, stored: ReadonlySet<string>): boolean {
  const entries = entriesOf(line);
  const known = entries.filter((entry) => stored.has(entry)).length;
  return LABEL.test(line) || (line.includes('·') && known > 0 && 2 * known >= entries.length);
}

function ownList(line: string): string {
  const kept = entriesOf(line).filter(mayStay);
  return kept.length > 0 ? (LABEL.exec(line)?.[0] ?? '') + kept.join(SEPARATOR) : '';
}

/** What the user wrote into a list. An entry that is still in such a remark goes too. */
function remarksIn(line: string, stored: ReadonlySet<string>): string {
  const longestFirst = [...stored].sort((a, b) => b.length - a.length);
  const withoutStored = (remark: string): string =>
    longestFirst.reduce((text, entry) => text.replaceAll(` ${entry} `, ' '), ` ${remark} `).trim();
  const remarks = entriesOf(line).map((entry) => withoutStored(entry.replace(ENTRY, '')));
  return remarks.filter(Boolean).join(' ');
}

/** Any other note comes back unchanged. */
export function withoutMessagePhrases(note: string): string {
  if (!FORMAT_1.test(note) || !FROM_MESSAGES.test(note) || COUNTS_FORMULAS.test(note)) return note;
  const stored = new Set([...note.matchAll(DATA_LIST)].flatMap(([, , list = '']) => stringsIn(list)));
  const isOurs = isGeneratedLine(note);
  return withLinesRevised(note.replace(WRAPPED_LIST, oneLine), (line) => {
    if (!isList(line, stored)) return line;
    return isOurs(line) ? ownList(line) : remarksIn(line, stored);
  }).replace(DATA_LIST, (whole, opening: string, list: string) => {
    const entries = stringsIn(list);
    return entries.every(mayStay) ? whole : opening + JSON.stringify(entries.filter(mayStay)).slice(1);
  });
}
