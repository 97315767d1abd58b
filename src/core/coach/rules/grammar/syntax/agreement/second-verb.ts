import { isFreeStanding } from '../../../../../english/clause-bounds.js';
import { opensTimePhrase } from '../../../../../english/noun-phrase.js';
import { canBeFinite, readingsOf } from '../../../../../english/readings.js';
import { at, isLowerCase, tokensAfter } from '../../../../../english/scan.js';
import type { Clause } from '../../../../../english/subjects-and-verbs.js';
import type { Token } from '../../../../../english/token.js';
import { AUXILIARIES, isLink, opensObject, skipAdverbs } from '../../../../../english/word-classes.js';

const LONGEST_OBJECT = 8;

/** Whether a verb after "and" could belong with this word, and not with the clause's own verb. */
function interrupts(token: Token): boolean {
  return token.kind === 'punctuation' || isLink(token) || /^(?:VERB|AUX|PART)$/.test(token.pos);
}

/** The verb that "and" joins to one in the present tense: "it opens the file and writes a log". */
export function secondVerbOf(tokens: Token[], { subject, verb, gap }: Clause): Token | undefined {
  if (gap !== 'none' || verb.pos !== 'VERB' || AUXILIARIES.has(verb.lower)) return undefined;
  if (!readingsOf(verb).third || /^(?:let|help|make)$/.test(verb.lemma)) return undefined;
  const link = tokensAfter(tokens, verb.index, LONGEST_OBJECT).find(interrupts);
  if (link?.lower !== 'and' || !isFreeStanding(tokens, subject.first)) return undefined;
  const second = at(tokens, skipAdverbs(tokens, link.index + 1));
  const hasObject = opensObject(at(tokens, second.index + 1)) && !opensTimePhrase(tokens, second.index + 1);
  return hasObject && second.pos === 'VERB' && isLowerCase(second) && canBeFinite(second)
    ? second
    : undefined;
}
