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

type Check = (token: Token, place: Place) => void;

/** Run at every token, or only at its `triggers`. */
export type TokenCheck = Check | { triggers: ReadonlySet<string> | readonly string[]; check: Check };

/** A check that is run only at these words or marks, in lower case. Most tokens then cost it nothing. */
export const onWords = (triggers: ReadonlySet<string> | readonly string[], check: Check): TokenCheck => ({
  triggers,
  check,
});

export function atEachToken(...given: TokenCheck[]): SentenceRule['checkSentence'] {
  const everywhere: Check[] = [];
  const byTrigger = new Map<string, Check[]>();
  for (const each of given) {
    if (typeof each === 'function')
      for (const checks of [everywhere, ...byTrigger.values()]) checks.push(each);
    else
      for (const word of each.triggers)
        byTrigger.set(word, [...(byTrigger.get(word) ?? everywhere), each.check]);
  }
  return (sentence, { standards, report }) => {
    const { tokens } = sentence;
    let index = 0;
    const near: Near = (offset) => at(tokens, index + offset);
    const place = { standards, report, sentence, tokens, near };
    for (; index < tokens.length; index++) {
      const token = at(tokens, index);
      const checks = byTrigger.get(token.lower) ?? everywhere;
      for (let next = 0; next < checks.length; next++) checks[next]?.(token, place);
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
