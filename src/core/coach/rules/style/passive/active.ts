import { conjugate, irregularVerbs } from '../../../../english/inflect.js';
import { ARTICLES, DEMONSTRATIVES, POSSESSIVES } from '../../../../english/word-classes.js';
import { capitalized } from '../../../../text/letter-case.js';
import type { Passive } from '../../../../english/measures/passives.js';
import { wordSet } from '../../../../text/word-set.js';
import type { Token } from '../../../../english/token.js';

const AS_SUBJECT = new Map(Object.entries({ me: 'I', us: 'we', him: 'he', her: 'she', them: 'they' }));
const AS_OBJECT = new Map(
  Object.entries({ i: 'me', we: 'us', he: 'him', she: 'her', they: 'them', you: 'you', it: 'it' }),
);
/** A subject that opens with one of these loses its capital when it moves. Any other first word may be a name. */
const DETERMINERS = new Set([...ARTICLES, ...DEMONSTRATIVES, ...POSSESSIVES]);
/** Moving one of these past another changes what the sentence says. */
const QUANTIFIERS = wordSet(
  'no all any each every few many most some both either neither only nobody everyone',
);
const MODALS = wordSet('will would must should');
const SUBJECT_TAGS = wordSet('ADJ NOUN PROPN');
const LONGEST_SUBJECT = 5;

const textOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ');

function asObject([first, ...rest]: Token[]): string | undefined {
  if (!first || !rest.every(({ pos }) => SUBJECT_TAGS.has(pos))) return undefined;
  if (DETERMINERS.has(first.lower)) return `${first.lower} ${textOf(rest)}`.trim();
  return rest.length === 0 ? AS_OBJECT.get(first.lower) : undefined;
}

/** Only for tenses in which the verb does not depend on whether the doer is one or many. */
function activeVerb(auxiliaries: string[], participle: Token): string | undefined {
  const [first = '', second] = auxiliaries;
  const irregular = [...irregularVerbs.values()].find((verb) => verb.participle.includes(participle.lower));
  if (first === 'was' || first === 'were') {
    if (second) return undefined;
    return participle.lower.endsWith('ed') ? participle.lower : irregular?.past[0];
  }
  if (first === 'had' && second === 'been') return `had ${participle.lower}`;
  const base = irregular?.base ?? participle.lemma;
  const isKnownBase = irregular !== undefined || conjugate(base, 'participle') === participle.lower;
  return MODALS.has(first) && second === 'be' && isKnownBase ? `${first} ${base}` : undefined;
}

/** The sentence in the active voice, without its full stop, if it is no more than subject, verb and doer. */
export function activeOf(
  { auxiliary, participle }: Passive,
  agent: Token[],
  tokens: Token[],
): string | undefined {
  const isWhole = tokens.length === participle.index + agent.length + 3 && tokens.at(-1)?.text === '.';
  const verbStart = auxiliary.index - Number(auxiliary.lower.startsWith('be'));
  if (!isWhole || participle.index !== auxiliary.index + 1 || verbStart > LONGEST_SUBJECT) return undefined;
  if (tokens.some(({ lower, isShielded, gap }) => isShielded || QUANTIFIERS.has(lower) || gap.includes('\n')))
    return undefined;

  const auxiliaries = tokens.slice(verbStart, participle.index).map(({ lower }) => lower);
  const verb = activeVerb(auxiliaries, participle);
  const object = asObject(tokens.slice(0, verbStart));
  const subject = AS_SUBJECT.get(textOf(agent)) ?? textOf(agent);
  const keepsCase = /^\p{Ll}+\p{Lu}/u.test(subject);
  return verb && object && `${keepsCase ? subject : capitalized(subject)} ${verb} ${object}`;
}
