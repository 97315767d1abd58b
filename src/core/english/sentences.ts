// Where a sentence ends.
import { startsWithCapital } from '../text/letter-case.js';
import { leadsOn, shortensGerman } from './abbreviations.js';
import type { Token } from './token.js';

const TERMINAL = /^(?:[.?!…。]|\.{2,})$/;
const UNSPACED_TERMINAL = /^[。！？]$/;
const CLOSING = /^[)\]"'”’»]$/;
const MOST_CLOSERS = 3;
/** After an abbreviation, these show that a new sentence has begun. */
const SENTENCE_OPENER = /^(?:The|I|It|We|He|She|They|This|Then|You|But|If)$/;
const SHORTEST_WRAPPED_LINE = 50;

/** In a note a line break ends a thought, unless the line is long and the sentence plainly goes on. */
function breaksLine(previous: Token, next: Token, lineLength: number): boolean {
  const startsLower = /^\p{Ll}/u.test(next.text);
  if (lineLength < SHORTEST_WRAPPED_LINE) return !(previous.text === ',' && startsLower);
  return !startsLower && !/^(?:,|the|a|an|of|and|or|to|in|by|with|from)$/.test(previous.text);
}

/** The index of the mark that closing quotes and brackets follow, if the token at `index` is one of those. */
function markBehind(tokens: Token[], index: number): number {
  const isCloser = ({ text, gap }: Token): boolean => gap === '' && CLOSING.test(text);
  let at = index;
  for (let token = tokens[at]; token && at > index - MOST_CLOSERS && isCloser(token); token = tokens[at])
    at--;
  return at;
}

/** The full stop of "C. S. Lewis" or of "no. 5". */
function shortens(word: Token | undefined, next: Token): boolean {
  if (next.kind === 'number') return (word?.text.length ?? 0) <= 4;
  return (
    /^[A-HJ-Z]$/.test(word?.text ?? '') && startsWithCapital(next.text) && !SENTENCE_OPENER.test(next.text)
  );
}

function endsSentence(tokens: Token[], index: number): boolean {
  const next = tokens[index + 1];
  if (next?.kind === 'word' && UNSPACED_TERMINAL.test(tokens[index]?.text ?? '')) return true;
  if (!next?.gap) return false;
  const at = markBehind(tokens, index);
  const mark = tokens[at];
  if (!mark || (mark.isShielded && next.isShielded)) return false;
  if (mark.kind === 'word')
    return mark.text.endsWith('.') && !leadsOn(mark.text) && SENTENCE_OPENER.test(next.text);
  if (!TERMINAL.test(mark.text)) return false;
  if (mark.text === '.' && at === index)
    return !shortens(tokens[at - 1], next) && !shortensGerman(tokens, at);
  return !/^[\p{Ll},;]/u.test(next.text);
}

/** Numbers each token within its sentence. */
export function splitSentences(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [];
  let sentence: Token[] = [];
  let lineStart = 0;
  tokens.forEach((token, index) => {
    token.index = sentence.length;
    sentence.push(token);
    const next = tokens[index + 1];
    const isLineEnd = next?.gap.includes('\n') ?? false;
    if (
      !next ||
      endsSentence(tokens, index) ||
      (isLineEnd && breaksLine(token, next, token.end - lineStart))
    ) {
      sentences.push(sentence);
      sentence = [];
    }
    if (next && isLineEnd) lineStart = next.start;
  });
  return sentences;
}

/** Text that was wrapped is one line again, so that a name at the start of a line starts no sentence. */
export function unwrapped(text: string): string {
  return text.replace(/^(.{54,}[\p{L}\p{N},)\uFFFC]) *\n(?= {0,3}[\p{L}("'\uFFFC])/gmu, '$1 ');
}
