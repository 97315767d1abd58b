// The tagger's lemmas fail on rare words, so a table lists each form of a word instead.
import { conjugate, pluralOf, type VerbForm } from '../../../../english/inflect.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';

const VERB_FORMS: VerbForm[] = ['base', 'third', 'past', 'participle', 'ing'];
const MORE_FORMS_OF_BE = new Map<string, VerbForm>([
  ['am', 'base'],
  ['are', 'base'],
  ['were', 'past'],
]);

export function formsOf(word: string): string[] {
  const forms = VERB_FORMS.map((form) => conjugate(word, form));
  return [...new Set(word === 'be' ? [...forms, ...MORE_FORMS_OF_BE.keys()] : forms)];
}

function formOf({ lower, index }: Token, base: string, { tokens }: Sentence): VerbForm {
  const forms = VERB_FORMS.filter((form) => conjugate(base, form) === lower);
  const followsAuxiliary = tokens
    .slice(Math.max(0, index - 2), index)
    .some((token) => /^(?:be|have|get)$/.test(token.lemma) || token.clitic === "'ve");
  if (followsAuxiliary && forms.includes('participle') && tokens[index - 1]?.lower !== 'to')
    return 'participle';
  // "Put" and "cut" straight after their subject are most often past.
  if (forms.includes('past') && /^(?:PRON|NOUN|PROPN)$/.test(tokens[index - 1]?.pos ?? '')) return 'past';
  return forms[0] ?? MORE_FORMS_OF_BE.get(lower) ?? 'base';
}

/** `word` with the ending that `model`, a form of `base`, has in the sentence. */
export function inflectedLike(model: Token, base: string, word: string, sentence: Sentence): string {
  const isPlural = model.pos !== 'VERB' && model.pos !== 'AUX' && model.lower === pluralOf(base);
  return isPlural ? pluralOf(word) : conjugate(word, formOf(model, base, sentence));
}
