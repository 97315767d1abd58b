import { at } from '../../../../../english/scan.js';
import { MEN, WOMEN } from '../../../../../english/noun-classes.js';
import { stemOf, type Token } from '../../../../../english/token.js';
import type { SentenceRule } from '../../../../rule.js';
import { clausesOf, type Clause } from '../../../../../english/subjects-and-verbs.js';
import { numberOf, readingsOf } from '../../../../../english/readings.js';
import { isName } from '../../../../../english/noun-phrase.js';
import { inStyleOf } from '../token-check.js';
import {
  AUXILIARIES,
  isContentWord,
  PREPOSITIONS,
  REFLEXIVES,
  skipAdverbs,
} from '../../../../../english/word-classes.js';
import { personOf } from './person.js';

const OF_PRONOUNS: Record<string, string[]> = {
  i: ['myself'],
  we: ['ourselves'],
  you: ['yourself', 'yourselves'],
  he: ['himself'],
  she: ['herself'],
  it: ['itself'],
  they: ['themselves'],
};
const POSSESSIVE_OF: Record<string, string> = { ourselves: 'our', themselves: 'their', myself: 'my' };

/** The reflexives that can stand for the subject, the likeliest first. */
function reflexivesFor(tokens: Token[], { subject }: Clause): string[] | undefined {
  const word = stemOf(subject.head);
  if (Object.hasOwn(OF_PRONOUNS, word)) return OF_PRONOUNS[word];
  if (!isContentWord(subject.head)) return undefined;
  if (personOf(tokens, subject) === 'plural') return ['themselves', 'ourselves', 'yourselves'];
  if (isName(subject.head)) return undefined;
  if (WOMEN.has(word)) return ['herself', 'themselves'];
  return MEN.has(word) ? ['himself', 'themselves'] : undefined;
}

/** The token after the clause's verbs and one preposition. */
function objectOf(tokens: Token[], { subject, verb }: Clause): Token | undefined {
  let main = verb;
  while (AUXILIARIES.has(main.lower) || main === subject.first || main.lemma === 'be') {
    const next = at(tokens, skipAdverbs(tokens, main.index + 1));
    const { base, participle, ing } = readingsOf(next);
    if (!(base ?? participle ?? ing) || next.index - verb.index > 4) return undefined;
    main = next;
  }
  const next = at(tokens, main.index + 1);
  return PREPOSITIONS.has(next.lower) ? at(tokens, main.index + 2) : next;
}

export const pronounAgreement: SentenceRule = {
  id: 'pronoun-agreement',
  pass: 'grammar',
  title: 'Pronoun does not match its noun',
  explanation:
    'A pronoun matches the noun that it stands for: “the boys hurt themselves”, “companies have their own rules”. “They” for one person is fine.',
  limit: 'It checks only a reflexive or “its own” straight after the verb, where no other noun can be meant.',
  flags: [
    { text: 'The children dressed ⟦himself⟧.', fix: 'themselves' },
    { text: 'We should ask ⟦themselves⟧ why.', fix: 'ourselves' },
    { text: 'Most cities make ⟦its⟧ own rules.', fix: 'their' },
  ],
  leaves: [
    'Everyone should introduce themselves.',
    'The parents watched the boy dress himself.',
    'The owners gave the shop its own sign.',
    'Sam hurt themselves.',
    'She noted that the sports park itself, although it has grown a lot, is still quiet.',
  ],
  checkSentence(sentence, { report }) {
    const { tokens } = sentence;
    for (const clause of clausesOf(sentence)) {
      const object = clause.gap === 'relative' ? undefined : objectOf(tokens, clause);
      if (!object) continue;
      const isOwn = object.lower === 'its' && at(tokens, object.index + 1).lower === 'own';
      if (!isOwn && (!REFLEXIVES.has(object.lower) || /^(?:my|your)/.test(object.lower))) continue;
      if (object.lower === 'itself' && clause.subject.head.pos === 'PRON') continue;
      // In "the sports club itself", what passes for the verb is the noun that is stressed.
      if (
        object.lower === 'itself' &&
        object.index === clause.verb.index + 1 &&
        numberOf(clause.verb) === 'singular'
      )
        continue;
      const allowed = reflexivesFor(tokens, clause) ?? [];
      const [likeliest = ''] = allowed;
      const fix = isOwn ? POSSESSIVE_OF[likeliest] : likeliest;
      if (!fix || allowed.includes(object.lower)) continue;
      const message = `“${object.text}” does not match “${clause.subject.head.text}”.`;
      report(object, { message, fixes: [inStyleOf(object, fix)] });
    }
  },
};
