// The words that some writers leave off their slides.
import { Block } from '../../english/nodes.js';
import type { Token } from '../../english/token.js';
import { ARTICLES, isNumber } from '../../english/word-classes.js';
import { applyEdits, type Edit } from '../../text/edits.js';
import { inCaseOf } from '../../text/letter-case.js';
import { wordSet } from '../../text/word-set.js';
import { isClause, tokensOf } from '../style/phrasing.js';
import { OPENER } from '../style/rules.js';
import { PLAIN_VERBS, VERB_OF_ING, VERBS_OR_NOUNS } from '../style/verbs.js';
import { withoutFixed } from './fixed.js';

/** "A few" is not "few", "a third" is not "third", and "in the red" is an idiom. */
const NEED_ARTICLE =
  wordSet(`few little lot bit couple number majority minority half third quarter fifth tenth single
  same most least only first second last next other latter former rest best worst more less whole very one
  red black dark question front charge case way place order time moment past future end long short contrary
  minute hour day week fortnight month year decade while public possession control office business`);
/** These foretell, where a bare verb would ask. */
const FORETELLS =
  /^(?:run|drop|get|become|reach|take|win|grow|double|increase|save|earn|face|pay|miss|begin to|start to)\b/;
const NEEDS_SUBJECT =
  /\b(?:we|us|ourselves|if|unless|when|until|otherwise|or|but|not|never|will|would|may|might|and (?:are|have|can|must|should|need|expect|hope))\b|['’](?:t|ll)\b/i;

/** The word after a cut at the start takes over the capital, unless it has capitals or marks of its own. */
function cutting(source: string, start: number, end: number): Edit {
  const heir = /^\p{Ll}[\p{Ll}-]*(?=[\s,]|$)/u.exec(source.slice(end))?.[0] ?? '';
  const isCapital = /\p{Lu}/u.test(source.charAt(start));
  return { start, end: end + heir.length, text: isCapital ? inCaseOf('A', heir) : heir };
}

/** Takes off "There is", and "We will" if it is plain who acts. */
export function withoutOpener(source: string, isActorPlain: boolean): string {
  const opener = OPENER.exec(source)?.[0];
  if (!opener) return source;
  const rest = source.slice(opener.length);
  const tokens = tokensOf(rest);
  const { lower = '', pos = '' } = tokens[0] ?? {};
  const isSpare = /^we/i.test(opener)
    ? isActorPlain &&
      (PLAIN_VERBS.has(lower) || VERBS_OR_NOUNS.has(lower)) &&
      !FORETELLS.test(rest) &&
      !NEEDS_SUBJECT.test(rest)
    : /^(?:DET|NUM|ADJ|NOUN)$/.test(pos) &&
      !VERBS_OR_NOUNS.has(lower) &&
      !isClause(tokens) &&
      !/\b(?:who|which)\b/.test(rest);
  return isSpare ? applyEdits(source, [cutting(source, 0, opener.length)]) : source;
}

function isSpareArticle({ lower, text, index, isQuoted }: Token, tokens: Token[]): boolean {
  if (!ARTICLES.has(lower) || isQuoted || (index > 0 && text !== lower)) return false;
  const [before, next] = [tokens[index - 1], tokens[index + 1]];
  if (!next || !/^\p{Ll}{2}/u.test(next.text) || NEED_ARTICLE.has(next.lower) || isNumber(next)) return false;
  const phrase = tokens.slice(index + 1, index + 4);
  const afterAdjectives = phrase.find(({ pos }) => pos !== 'ADJ');
  if (afterAdjectives?.pos !== 'NOUN' || NEED_ARTICLE.has(afterAdjectives.lower)) return false;
  // "The test results" would open with a verb, and "Test the pilot" would become a noun.
  if (!before)
    return !VERBS_OR_NOUNS.has(next.lower) && !PLAIN_VERBS.has(next.lower) && !VERB_OF_ING.has(next.lower);
  if (before.index === 0 && before.pos !== 'ADP')
    return PLAIN_VERBS.has(VERB_OF_ING.get(before.lower) ?? before.lower);
  // "Most of the deals" counts among certain ones.
  if (before.lower === 'of' && tokens[index - 2]?.pos !== 'NOUN') return false;
  // After a noun or a number it may mean "per", and after "is" it tells one of many from the only one.
  return /^(?:VERB|ADP|CCONJ|SCONJ)$/.test(before.pos) || before.lower === 'to';
}

export function withoutArticles(source: string): string {
  const { plain, children } = new Block({ kind: 'item', level: 0, source });
  const open = withoutFixed(source);
  const edits = children.flatMap(({ tokens }) =>
    tokens.flatMap((token) => {
      const start = plain.offsets[token.start] ?? 0;
      const isBare =
        open.startsWith(`${token.text} `, start) &&
        /^\p{L}/u.test(open.charAt(start + token.text.length + 1));
      return isBare && isSpareArticle(token, tokens)
        ? cutting(source, start, start + token.text.length + 1)
        : [];
    }),
  );
  return applyEdits(source, edits);
}
