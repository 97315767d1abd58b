// How a rule checks each token of a sentence, and words the commonest advice.
import { at, spanOf } from '../../../../english/scan.js';
import { inCaseOf } from '../../../../text/letter-case.js';
import type { Span } from '../../../../text/span.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import type { RuleContext, SentenceRule } from '../../../rule.js';

/** The token at a distance from the one being checked. */
export type Near = (offset: number) => Token;

export interface Place extends RuleContext {
  near: Near;
  sentence: Sentence;
  tokens: Token[];
}

export type TokenCheck = (token: Token, place: Place) => void;

export function atEachToken(...checks: TokenCheck[]): SentenceRule['checkSentence'] {
  return (sentence, { standards, report }) => {
    const { tokens } = sentence;
    let index = 0;
    const near: Near = (offset) => at(tokens, index + offset);
    const place = { standards, report, sentence, tokens, near };
    for (const token of tokens) {
      index = token.index;
      for (const check of checks) check(token, place);
    }
  };
}

/** The words with the token's capitals and style of apostrophe. */
export function inStyleOf({ text }: Token, words: string): string {
  return inCaseOf(text, text.includes('’') ? words.replaceAll("'", '’') : words);
}

/** The text of the span with one of its tokens changed. */
export function withChange({ block }: Sentence, span: Span, token: Token, words: string): string {
  const { text } = block;
  return text.slice(span.start, token.start) + inStyleOf(token, words) + text.slice(token.end, span.end);
}

export function adviseCommaAfter(token: Token, report: RuleContext['report'], message: string): void {
  report(token, { message, fixes: [`${token.text},`] });
}

/** Flags the two words between which one of the choices is missing. */
export function adviseWordBefore(token: Token, choices: string[], message: string, place: Place): void {
  const previous = at(place.tokens, token.index - 1);
  const fixes = choices.map((choice) => `${previous.text}${token.gap}${choice} ${token.text}`);
  place.report(spanOf(previous, token), { message, fixes });
}
