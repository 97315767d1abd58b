import {
  CLAUSE_OPENING,
  IS_OR_HAS,
  MODAL,
  OWNED_THING,
  PREPOSITION,
  THING,
  VERB_WITH_OBJECT,
} from '../../../../../../english/patterns/classes.js';
import { allOf, anyOf, not, optional, type Context } from '../../../../../../english/patterns/pattern.js';
import { ADJECTIVE } from '../../../../../../english/patterns/tags.js';

/** Where a word can only be a possessive, such as "its" or "their". */
export const OWNING_PLACES: Context[] = [
  { before: 'own' },
  {
    after: allOf(PREPOSITION, not('about, on, in, through')),
    before: [optional(ADJECTIVE), anyOf(ADJECTIVE, THING)],
  },
  { after: anyOf('on, in, to, about'), before: OWNED_THING },
  { after: CLAUSE_OPENING, before: [OWNED_THING, anyOf(IS_OR_HAS, MODAL, 'have')] },
  { after: VERB_WITH_OBJECT, before: OWNED_THING },
];
