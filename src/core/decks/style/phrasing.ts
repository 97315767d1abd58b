import { conjugate } from '../../english/inflect.js';
import { NUMBER_WORDS } from '../../english/numbers.js';
import { ARTICLES, POSSESSIVES } from '../../english/word-classes.js';
import { inCaseOf } from '../../text/letter-case.js';
import { remembered } from '../../english/lexicon/remembered.js';
import { isFiniteVerb, isNominal } from '../../english/measures/finite-verbs.js';
import { Block } from '../../english/nodes.js';
import type { Token } from '../../english/token.js';
import { wordSet } from '../../text/word-set.js';
import type { Phrasing, TitleStyle } from './rules.js';
import { DESCRIBING_FORMS, PAST_FORMS, PLAIN_VERBS, VERB_OF_ING, VERBS_OR_NOUNS } from './verbs.js';

const OPENS_OBJECT = new Set([
  ...ARTICLES,
  ...POSSESSIVES,
  ...NUMBER_WORDS,
  ...wordSet('one this these those every each all more less fewer new it them us up out'),
]);
/** Common in results, and often missed by the tagger. */
const REPORTING = wordSet('fell rose grew beat doubled tripled halved dropped grows keeps');
const LONGEST_READ = 300;

export const tokensOf = (text: string): Token[] =>
  new Block({ kind: 'item', level: 0, source: text.slice(0, LONGEST_READ) }).children[0]?.tokens ?? [];

/** Whether the main clause has a subject and a verb. */
export function isClause(tokens: Token[]): boolean {
  const end = tokens.findIndex(
    ({ pos, lower }, at) => at > 0 && (pos === 'SCONJ' || /^(?:that|which|who|so|[,;(—])$/.test(lower)),
  );
  const main = end === -1 ? tokens : tokens.slice(0, end);
  if (main.slice(1).some(({ lower }) => REPORTING.has(lower))) return true;
  const subject = main.findIndex(isNominal);
  return (
    subject !== -1 &&
    main
      .slice(subject)
      .some((token) => (token.index > 0 || token.clitic) && isFiniteVerb(token, tokens, true))
  );
}

function phrasingIn(tokens: Token[]): Phrasing | 'unclear' {
  const [first, second] = tokens.slice(tokens.findIndex(({ kind }) => kind !== 'punctuation'));
  if (!first || first.kind === 'opaque' || first.isShielded) return 'unclear';
  const { lower } = first;
  const hasObject = second !== undefined && (OPENS_OBJECT.has(second.lower) || second.kind === 'number');
  const mayHaveObject =
    second !== undefined &&
    second.kind !== 'punctuation' &&
    second.pos !== 'AUX' &&
    !/^(?:of|and|or)$/.test(second.lower);
  if (PLAIN_VERBS.has(lower) || (VERBS_OR_NOUNS.has(lower) && hasObject)) return 'verb';
  const verb = VERB_OF_ING.get(lower);
  if (verb && hasObject)
    return isClause(tokens) || tokens.slice(2, 6).some((token) => /^(?:is|was|will|has)$/.test(token.lower))
      ? 'unclear'
      : 'ing';
  if (verb && PLAIN_VERBS.has(verb) && mayHaveObject && !DESCRIBING_FORMS.has(lower))
    return isClause(tokens) ? 'unclear' : 'ing';
  if (verb || VERBS_OR_NOUNS.has(lower) || (first.pos === 'VERB' && hasObject && !lower.endsWith('ed')))
    return 'unclear';
  // "Warm the cache" opens with a verb that is in no list.
  if (
    /^(?:the|up)$/.test(second?.lower ?? '') &&
    /NOUN|PROPN|ADJ|ADV/.test(first.pos) &&
    !lower.endsWith('ed')
  )
    return 'unclear';
  if ((PAST_FORMS.has(lower) || lower.endsWith('ed')) && hasObject) return 'past';
  return isClause(tokens) ? 'sentence' : PAST_FORMS.has(lower) ? 'unclear' : 'noun';
}

/** Of plain text. Another language than English is `unclear`. */
export const phrasingOf = remembered((bullet) => phrasingIn(tokensOf(bullet)));

export const titleStyleOf = remembered((title): TitleStyle | 'unclear' => {
  if (title.endsWith('?')) return 'question';
  // In Title Case the tagger takes every word for a name.
  const tokens = tokensOf(title.replace(/(?:\s)\p{Lu}\p{Ll}+/gu, (word) => word.toLowerCase()));
  if (tokens.length === 0) return 'unclear';
  const phrasing = phrasingIn(tokens);
  if (tokens.length <= 2 && phrasing !== 'verb') return 'label';
  if (phrasing === 'unclear') return phrasing;
  return phrasing === 'noun' || phrasing === 'ing' ? 'label' : 'statement';
});

/** The opening word in the other form. Only the bare verb and -ing can trade places and keep the meaning. */
export function inForm(word: string, from: Phrasing, to: Phrasing): string | undefined {
  const lower = word.toLowerCase();
  if (from === 'verb' && to === 'ing') return inCaseOf(word, conjugate(lower, 'ing'));
  const verb = from === 'ing' && to === 'verb' ? VERB_OF_ING.get(lower) : undefined;
  return verb && inCaseOf(word, verb);
}

/** Whether a second verb hangs on the first, as in "Cutting costs and hiring staff". */
export function joinedVerb(word: string, from: Phrasing): boolean {
  const verb = from === 'ing' ? VERB_OF_ING.get(word.toLowerCase()) : word.toLowerCase();
  return verb !== undefined && (PLAIN_VERBS.has(verb) || VERBS_OR_NOUNS.has(verb));
}
