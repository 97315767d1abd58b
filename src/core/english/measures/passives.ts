import { irregularVerbs } from '../inflect.js';
import type { Token } from '../token.js';
import { wordSet } from '../../text/word-set.js';
import { FINITE_BE, isFormOfBe } from '../word-classes.js';

export interface Passive {
  /** The form of "be" or "get", or the word that carries it as a contraction. */
  auxiliary: Token;
  participle: Token;
}

const GET = wordSet('get gets got gotten getting');
/** After "be" these are adjectives or nouns, or their verbs take no object. */
const NEVER_PASSIVE = wordSet(
  'been become come gone fallen risen arisen drunk fit had got swollen sat stood',
);
const IRREGULAR_PARTICIPLES = new Set(
  [...irregularVerbs.values()].flatMap((verb) => verb.participle).filter((form) => !NEVER_PASSIVE.has(form)),
);
const PREFIX = /^(?:re|over|under|out|mis|pre)-?/;
/** They end in "ed" but are no verb's participle. So are most words in "un", such as "unexpected". */
const LOOKALIKES =
  wordSet(`bed red shred hundred naked wicked sacred jagged rugged ragged crooked beloved need speed seed
  feed weed indeed greed proceed succeed exceed embed`);
const NEGATED = /^un(?!der|it|if|veil|cover|lock|load|pack|leash|install|wrap|plug)/;
/** After "be" these name a state or a feeling, unless "by" names who caused it. */
export const STATES =
  wordSet(`accustomed advanced alarmed amazed amused annoyed ashamed astonished balanced biased blessed
  bored broken complicated concerned confused convinced crowded delighted depressed detailed disappointed disgusted
  embarrassed excited exhausted experienced fascinated frightened frustrated impressed inclined interested irritated
  married mistaken obsessed outdated overwhelmed pleased privileged puzzled qualified related relaxed relieved retired
  satisfied scared shocked skilled sophisticated stuck stunned surprised talented terrified thrilled tired troubled worried`);
const INTERRUPTERS = wordSet(
  `not never all both each also just so then still now either neither first well " “ ‘ '`,
);
const DEGREES = wordSet('very so too quite pretty more less most rather');
const QUESTION_OPENERS = wordSet('why when where what how and but or ,');
const NOUN_PHRASE = wordSet('DET ADJ NOUN PROPN PRON NUM');
const FARTHEST_PARTICIPLE = 7;

/** By its form alone, so the past tense of a regular verb is one too. */
export function isParticiple({ lower }: Token): boolean {
  if (IRREGULAR_PARTICIPLES.has(lower.replace(PREFIX, '')) || IRREGULAR_PARTICIPLES.has(lower)) return true;
  return lower.endsWith('ed') && !LOOKALIKES.has(lower) && !NEGATED.test(lower);
}

const isInterrupter = ({ pos, lower }: Token): boolean =>
  pos === 'ADV' || INTERRUPTERS.has(lower) || lower.endsWith('ly');

/** Whether the subject follows the auxiliary, as in "Why was the plan dropped?" */
function isInverted(tokens: Token[], { index, lower }: Token): boolean {
  if (!FINITE_BE.has(lower) || tokens.at(-1)?.text !== '?') return false;
  return index === 0 || QUESTION_OPENERS.has(tokens[index - 1]?.lower ?? '');
}

function participleAfter(tokens: Token[], auxiliary: Token): Token | undefined {
  const canPassSubject = isInverted(tokens, auxiliary);
  let previous = auxiliary;
  for (const token of tokens.slice(auxiliary.index + 1, auxiliary.index + 1 + FARTHEST_PARTICIPLE)) {
    if (isParticiple(token) && !/^(?:the|an?)$/.test(previous.lower)) return token;
    const isSubject = canPassSubject && NOUN_PHRASE.has(token.pos);
    const joinsAdverbs = token.pos === 'CCONJ' && previous.lower.endsWith('ly');
    if (!isInterrupter(token) && !isSubject && !joinsAdverbs) return undefined;
    previous = token;
  }
  return undefined;
}

function isAction(tokens: Token[], { auxiliary, participle }: Passive): boolean {
  const [previous, next] = [tokens[participle.index - 1], tokens[participle.index + 1]];
  if (next?.lower === 'by' || auxiliary.lower === 'being') return true;
  if (STATES.has(participle.lower) || DEGREES.has(previous?.lower ?? '')) return false;
  // "Well-known" and "we are done" are states, and the participle in "they are frozen peas" describes the noun.
  if (/^(?!re-|co-|pre-|de-|e-).*-/.test(participle.lower)) return false;
  if (participle.lower === 'done' && !auxiliary.lower.startsWith('be'))
    return (next?.pos === 'ADP' || next?.pos === 'ADV') && next.lower !== 'with';
  if (participle.pos !== 'VERB' && next?.pos === 'NOUN') return false;
  // "She's taken the job" is "has taken".
  const hasObject = NOUN_PHRASE.has(next?.pos ?? '');
  return auxiliary.clitic !== "'s" || !hasObject || /^(?:called|named|considered)$/.test(participle.lower);
}

/** The passives that are made with "be" or "get". A bare participle ("the plan drawn up in May") is none. */
export function passivesIn(tokens: Token[]): Passive[] {
  const auxiliaries = tokens.filter((token) => isFormOfBe(token) || GET.has(token.lower));
  return auxiliaries.flatMap((auxiliary) => {
    const participle = participleAfter(tokens, auxiliary);
    return participle && isAction(tokens, { auxiliary, participle }) ? [{ auxiliary, participle }] : [];
  });
}
