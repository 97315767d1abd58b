// Series of three or more short items, where a writer may or may not put a comma before the last.
import type { Span } from '../../text/span.js';
import type { Sentence } from '../nodes.js';
import type { Token } from '../token.js';
import { isOwn } from './prose.js';

/** Its span is the word before the conjunction, with its comma if it has one. */
export interface Series extends Span {
  word: string;
  conjunction: string;
  hasComma: boolean;
}

const LONGEST_ITEM = 3;
const IN_ITEM = new Set(['DET', 'ADJ', 'NOUN', 'PROPN']);
const OPENS_CLAUSE = /^(?:if|when|while|although|though|because|since|after|before|once|unless|as|whereas)$/;

interface Item {
  /** The part of speech of its last word. */
  head: Token['pos'];
  /** The token on its far side, seen from where it was read. */
  beyond: Token | undefined;
}

/** The short noun phrase or adjective that starts (step 1) or ends (step -1) at an index. */
function itemAt(tokens: Token[], index: number, step: 1 | -1): Item | undefined {
  const words: Token[] = [];
  let token = tokens[index];
  while (token?.kind === 'word' && IN_ITEM.has(token.pos) && words.length <= LONGEST_ITEM) {
    words.push(token);
    token = tokens[token.index + step];
  }
  const head = words.at(step === 1 ? -1 : 0)?.pos;
  return head && head !== 'DET' && words.length <= LONGEST_ITEM ? { head, beyond: token } : undefined;
}

/** The item before this one's comma, if it is of the same kind. */
function itemBefore(tokens: Token[], { beyond, head }: Item): Item | undefined {
  const item = beyond?.text === ',' ? itemAt(tokens, beyond.index - 1, -1) : undefined;
  return item?.head === head ? item : undefined;
}

/** Rules out an opening phrase ("After lunch, tea and cake…") and an aside ("two drinks, tea and coffee"). */
function canOpenSeries(tokens: Token[], first: Item): boolean {
  if (itemBefore(tokens, first)) return true;
  const end = (first.beyond?.index ?? -1) + 1;
  const lead = tokens.slice(Math.max(0, end - 20), end);
  const isCounted = tokens
    .slice(Math.max(0, end - 3), end + 1)
    .some(({ lower }) => /^(?:two|2|both)$/.test(lower));
  const hasVerb = lead.some(({ pos }) => pos === 'VERB' || pos === 'AUX');
  const opensWithPhrase = /^(?:ADP|PART)$/.test(lead[0]?.pos ?? '') && !lead.some(({ text }) => text === ',');
  return hasVerb && !isCounted && !opensWithPhrase && !lead.some(({ lower }) => OPENS_CLAUSE.test(lower));
}

function seriesAt(tokens: Token[], conjunction: Token): Series[] {
  const hasComma = tokens[conjunction.index - 1]?.text === ',';
  const word = tokens[conjunction.index - (hasComma ? 2 : 1)];
  if (!word || !isOwn(word)) return [];
  const middle = itemAt(tokens, word.index, -1);
  const first = middle && itemBefore(tokens, middle);
  const last = itemAt(tokens, conjunction.index + 1, 1);
  if (!first || last?.head !== first.head) return [];

  // A verb after the last item may belong to a new clause, and a second conjunction makes the series complex.
  const isSubject = first.beyond === undefined && hasComma && first.head !== 'ADJ';
  const endsSimply = /^[.;:?!)]$/.test(last.beyond?.text ?? '.') || (last.beyond?.pos === 'ADP' && !hasComma);
  if (!(endsSimply || isSubject) || first.beyond?.pos === 'CCONJ' || last.beyond?.pos === 'CCONJ') return [];
  if (!hasComma && !canOpenSeries(tokens, first)) return [];
  const end = hasComma ? (tokens[word.index + 1]?.end ?? word.end) : word.end;
  return [{ start: word.start, end, word: word.text, conjunction: conjunction.text, hasComma }];
}

export function seriesIn({ tokens }: Sentence): Series[] {
  return tokens
    .filter(({ text }) => text === 'and' || text === 'or')
    .flatMap((conjunction) => seriesAt(tokens, conjunction));
}

/** What its span would be in the other style. */
export function withOtherComma({ word, hasComma }: Series): string {
  return hasComma ? word : `${word},`;
}
