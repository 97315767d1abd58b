import { TOPIC_FREE_WORDS } from '../../english/lexicon/topic-free-words.js';
import { STOP_WORDS } from '../../english/stop-words.js';
import { percentile } from '../../statistics.js';
import type { Feature } from './background.js';

/** The runs of letters of a word that is often repeated would stand out above this percentile of all runs. */
const LETTERS_CAPPED_AT = 90;
const KINDS_WITH_WORDS = ['common', 'word', 'pair', 'opener'];

const tellsSubject = (token: string): boolean =>
  /^\p{L}/u.test(token) && !STOP_WORDS.has(token) && !TOPIC_FREE_WORDS.has(token);

/** Gives a function that takes out of a deviation whatever could tell what the texts were about. */
export function withoutSubject(features: readonly Feature[]): (deviation: Float64Array) => Float64Array {
  const isHidden = features.map(
    ({ kind, key }) => KINDS_WITH_WORDS.includes(kind) && key.toLowerCase().split(' ').some(tellsSubject),
  );
  const isLetters = features.map(({ kind, key }) => kind === 'letters' && /\p{L}.?\p{L}/u.test(key));
  return (deviation) => {
    const cap = percentile([...deviation.filter((_, at) => isLetters[at])], LETTERS_CAPPED_AT);
    return deviation.map((value, at) => (isHidden[at] ? 0 : isLetters[at] ? Math.min(value, cap) : value));
  };
}
