import { STATES, type Passive } from '../../../../english/measures/passives.js';
import { COLLECTIVES, PEOPLE } from '../../../../english/noun-classes.js';
import { wordSet } from '../../../../text/word-set.js';
import type { Token } from '../../../../english/token.js';

/** With these, "by" gives a relation, a formula or a credit, and the passive is the usual way to put it. */
const RELATIONS =
  wordSet(`accompanied affected backed bounded captured caused characterised characterized connected
  constrained covered defined delimited denoted described determined distinguished divided dominated driven formed
  followed given governed identified indexed indicated influenced inspired joined known limited linked marked meant measured
  motivated multiplied offset ordered parameterised parameterized powered preceded replaced represented scaled separated
  shaped sorted grouped filtered spanned specified struck succeeded supported surrounded weighted
  coined discovered introduced invented served`);
/** With these, "by" is likelier to mean "beside". */
const PLACINGS = wordSet('buried hung left located parked placed planted put seated set situated stationed');
/** After "by" these give a time, a place, a means or a measure. */
const NOT_DOERS =
  wordSet(`deadline date day end midnight month morning afternoon evening night noon quarter time today
  tomorrow tonight week weekend year spring summer fall autumn winter monday tuesday wednesday thursday friday saturday
  sunday january february march april may june july august september october november december christmas easter
  bed beach desk door entrance exit fence fire gate lake pool river road roadside sea shore side station wall window
  amount comparison factor law margin means name number order percent reference type value way`);
const NOUN_PHRASE = wordSet('DET ADJ NOUN PROPN PRON');
const OBJECT_PRONOUNS = wordSet('me you him her us them');
const OPENS_TIME = wordSet('last next this every each yesterday today tomorrow tonight overnight');
/** After one of these there is more of the doer to come. */
const CONTINUATIONS = wordSet('of and or that which who whose , ( -');
/** A longer doer reads better at the end, where the passive puts it. */
const LONGEST_AGENT = 4;

function endsAgent({ pos, lower }: Token, place: number): boolean {
  if (!NOUN_PHRASE.has(pos)) return true;
  return place > 0 && (pos === 'DET' || pos === 'PRON' || OPENS_TIME.has(lower));
}

function namesDoer(agent: Token[]): boolean {
  const [first, head] = [agent[0], agent.at(-1)];
  // A lone letter is a variable, or an initial with the rest of the name to come.
  if (!first || !head || head.text.length === 1 || head.clitic) return false;
  if (agent.some(({ lower, kind }) => kind !== 'word' || lower.endsWith('ing') || NOT_DOERS.has(lower)))
    return false;
  if (head.pos !== 'NOUN') return head.pos === 'PROPN' || OBJECT_PRONOUNS.has(head.lower);
  // A bare singular, as in "by default" or "by hand", is a method.
  return first.pos === 'DET' || first.pos === 'PRON' || head.lemma !== head.lower;
}

const ROLES = wordSet(`client customer user student employee worker member reviewer editor engineer developer
  designer doctor nurse director officer judge parent researcher volunteer contractor vendor supplier people police
  department agency court`);

/** Whether the doer is a person, a group of people or a plain name. */
export function isSomeone(agent: Token[]): boolean {
  if (agent.every(({ text, pos }) => pos === 'PROPN' && /^\p{Lu}\p{Ll}+$/u.test(text))) return true;
  const { lower = '', lemma = '' } = agent.at(-1) ?? {};
  return OBJECT_PRONOUNS.has(lower) || [PEOPLE, COLLECTIVES, ROLES].some((nouns) => nouns.has(lemma));
}

/** The short phrase after "by" that names the doer. */
export function agentOf({ participle: { lower, index } }: Passive, tokens: Token[]): Token[] | undefined {
  if (tokens[index + 1]?.lower !== 'by') return undefined;
  if (RELATIONS.has(lower) || PLACINGS.has(lower) || STATES.has(lower)) return undefined;
  const following = tokens.slice(index + 2, index + 3 + LONGEST_AGENT);
  const after = following.find(endsAgent);
  const agent = after ? following.slice(0, following.indexOf(after)) : following;
  const goesOn = after && (after.pos === 'VERB' || after.kind === 'number' || CONTINUATIONS.has(after.lower));
  return agent.length <= LONGEST_AGENT && !goesOn && namesDoer(agent) ? agent : undefined;
}
