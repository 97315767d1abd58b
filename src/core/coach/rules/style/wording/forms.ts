// The tagger's lemmas fail on rare words, so a form is told by its spelling.
import { conjugate, pluralOf, spellingsOf, VERB_FORMS, type VerbForm } from '../../../../english/inflect.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';

function formOf({ lower, index }: Token, base: string, { tokens }: Sentence): VerbForm {
  const forms = VERB_FORMS.filter((form) => spellingsOf(base, form).includes(lower));
  const followsAuxiliary = tokens
    .slice(Math.max(0, index - 2), index)
    .some((token) => /^(?:be|have|get)$/.test(token.lemma) || token.clitic === "'ve");
  if (followsAuxiliary && forms.includes('participle') && tokens[index - 1]?.lower !== 'to')
    return 'participle';
  // "Put" and "cut" straight after their subject are most often past.
  if (forms.includes('past') && /^(?:PRON|NOUN|PROPN)$/.test(tokens[index - 1]?.pos ?? '')) return 'past';
  return forms[0] ?? 'base';
}

/** `word` with the ending that `model`, a form of `base`, has in the sentence. */
export function inflectedLike(model: Token, base: string, word: string, sentence: Sentence): string {
  const isPlural = model.pos !== 'VERB' && model.pos !== 'AUX' && model.lower === pluralOf(base);
  return isPlural ? pluralOf(word) : conjugate(word, formOf(model, base, sentence));
}
