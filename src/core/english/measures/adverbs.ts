import type { Token } from '../token.js';
import { wordSet } from '../../text/word-set.js';

const NEVER = wordSet('not today tomorrow yesterday');
/** Adverbs when nothing follows that they could govern: "We walked around." */
const PREPOSITIONS = wordSet(
  'before around above below behind inside outside across along ahead since though over down',
);
/** Adverbs before an adjective or another adverb. */
const DEGREES = wordSet('more most less least much super');
const POSSESSIVES = wordSet('my your his her its our their');
const AFTER_RIGHT = wordSet('now here there away after before next back in on at up into');
const VERBS_OF_EXISTING = wordSet('be seem appear exist');

const isModifier = (token?: Token): boolean => token?.pos === 'ADJ' || token?.pos === 'ADV';

/** The tagger gives some common words one tag wherever they stand, so those are judged by their neighbors. */
export function isAdverb({ lower, pos, index }: Token, tokens: Token[]): boolean {
  const [previous, next] = [tokens[index - 1], tokens[index + 1]];
  const startsPhrase = !previous || previous.kind === 'punctuation';
  const endsPhrase = !next || next.kind === 'punctuation' || next.pos === 'CCONJ';
  const followsDeterminer = previous?.pos === 'DET' || POSSESSIVES.has(previous?.lower ?? '');
  switch (lower) {
    case 'there':
      if (endsPhrase) return true;
      return (
        !startsPhrase && previous.lemma !== 'be' && next.pos !== 'AUX' && !VERBS_OF_EXISTING.has(next.lemma)
      );
    case 'well':
      return pos === 'ADV' && index > 0 && !(startsPhrase && endsPhrase);
    case 'only':
      return !followsDeterminer;
    case 'enough':
      return isModifier(previous) || (previous?.pos === 'VERB' && endsPhrase);
    case 'right':
      return !followsDeterminer && AFTER_RIGHT.has(next?.lower ?? '');
    default:
      if ((DEGREES.has(lower) && isModifier(next)) || (PREPOSITIONS.has(lower) && endsPhrase)) return true;
      return pos === 'ADV' && !NEVER.has(lower) && !(followsDeterminer && next?.pos === 'NOUN');
  }
}
