// The verbs that open bullets. The tagger guesses badly at a phrase's first word, so they are listed.
import { conjugate } from '../../english/inflect.js';
import { wordSet } from '../../text/word-set.js';

/** At the start of a bullet, these are verbs whatever follows. */
export const PLAIN_VERBS =
  wordSet(`accelerate accept achieve adapt add adjust adopt agree align allow analyse analyze
  announce apply approve ask assess assign attract automate avoid become begin boost bring build buy celebrate choose
  clarify collect combine communicate compare confirm connect consider consolidate continue convert create cut decide
  define delete deliver deploy describe develop discover discuss earn eliminate enable encourage engage enhance ensure
  establish evaluate expand explain explore extend find finish fix follow gather generate get give grow hire identify
  implement improve include inform inspect install integrate introduce invest investigate invite join keep learn let
  maintain make manage maximize meet migrate minimize modernize negotiate optimize organize prepare prevent prioritize
  promote protect prove provide publish put raise rebuild recruit reduce refine remove renew reopen replace resolve
  restore retain retire rewrite save seek sell send shorten simplify solve standardize streamline strengthen take teach
  tell tighten train translate try understand unify validate verify widen write`);

/** "Design the flow" is a command, and "Design review" is not. */
export const VERBS_OR_NOUNS =
  wordSet(`answer audit book call change check clean clear close complete cover design double
  draft drive drop focus form fund help hold increase launch lead limit list lower map mark measure mend merge monitor
  move offer open order paint pause pay pick pilot plan present print reach read record release repair report review
  run scale schedule secure set share ship show sign speed split start stop support switch test track turn update upgrade
  use visit watch win`);

/** Before a noun these describe it, as in "Growing demand" and "Training budget". */
export const DESCRIBING_FORMS =
  wordSet(`accelerating building continuing cutting encouraging engaging expanding following
  growing hiring including learning meeting recruiting selling teaching training understanding widening writing`);

export const VERB_OF_ING = new Map(
  [...PLAIN_VERBS, ...VERBS_OR_NOUNS].map((verb) => [conjugate(verb, 'ing'), verb]),
);
export const PAST_FORMS = new Set([...PLAIN_VERBS, ...VERBS_OR_NOUNS].map((verb) => conjugate(verb, 'past')));
