import { stemOf, type Token } from '../token.js';
import {
  DEMONSTRATIVES,
  FINITE_BE,
  MODALS,
  OBJECT_PRONOUNS,
  PERSONAL_SUBJECTS,
  POSSESSIVES,
  RELATIVES,
} from '../word-classes.js';
import { isParticiple } from './passives.js';
import { wordSet } from '../../text/word-set.js';

export const PRONOUN_SUBJECTS = new Set([...PERSONAL_SUBJECTS, 'there']);
export const SPEECH_VERBS = wordSet('say add write ask tell explain note');
/** "Have", "had" and "do" are left out, since they follow other verbs too. */
const FINITE_AUXILIARIES = new Set([...MODALS, ...FINITE_BE, 'has', 'does', 'did']);
const NEVER_SUBJECTS = new Set([...OBJECT_PRONOUNS, ...POSSESSIVES]);
/** After these "'s" is a verb. After other words it is more often a possessive. */
const HOSTS_OF_IS = wordSet('it he she that there here what who where how let');
const CAUSATIVES = wordSet('let make help');
const MOST_ADVERBS = 4;

export const isNominal = ({ pos }: Token): boolean => ['NOUN', 'PROPN', 'PRON', 'NUM'].includes(pos);

const carriesVerb = (token: Token): boolean =>
  token.clitic === "'s" ? HOSTS_OF_IS.has(stemOf(token)) : token.clitic !== '';

function wordBefore(tokens: Token[], { index }: Token): Token | undefined {
  return tokens
    .slice(Math.max(0, index - 1 - MOST_ADVERBS), index)
    .findLast(({ pos, lower }) => pos !== 'ADV' && lower !== 'not');
}

/** In "do you know" and "let it go" the last verb depends on the one before the pronoun. */
function governsBareVerb(token?: Token): boolean {
  return (
    token !== undefined && ((token.pos === 'AUX' && token.lemma !== 'be') || CAUSATIVES.has(token.lemma))
  );
}

/**
 * Whether the token is a verb with a tense, or a command. A form such as "used" may be a participle instead, so it
 * takes less evidence when an open clause still awaits its verb.
 */
export function isFiniteVerb(token: Token, tokens: Token[], isAwaited: boolean): boolean {
  if (carriesVerb(token)) return true;
  const { pos, lower, lemma } = token;
  if (pos !== 'VERB' && pos !== 'AUX') return false;
  if (FINITE_AUXILIARIES.has(lower)) return true;
  if (lower === 'been' || (lower.endsWith('ing') && lemma !== lower)) return false;

  const [before, next] = [wordBefore(tokens, token), tokens[token.index + 1]];
  if (!before) return !isParticiple(token);
  if (RELATIVES.has(before.lower)) return true;
  if (PRONOUN_SUBJECTS.has(before.lower)) return !governsBareVerb(tokens[before.index - 1]);
  if (carriesVerb(before) || before.pos === 'AUX' || before.pos === 'ADP') return false;
  if (before.lemma === 'have' || before.lower === 'to' || NEVER_SUBJECTS.has(before.lower)) return false;
  if (before.pos === 'DET') return isAwaited && DEMONSTRATIVES.has(before.lower);
  if (isAwaited) return !(isParticiple(token) && next?.lower === 'by');
  if (!isNominal(before)) return false;
  if (isParticiple(token)) return next?.pos === 'DET' || next?.pos === 'PRON' || SPEECH_VERBS.has(lemma);
  return lemma !== lower || pos === 'AUX' || before.lower.endsWith('s');
}
