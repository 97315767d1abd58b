import { at, isLowerCase, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { conjugate, irregularNouns, irregularVerbs, withEnding } from '../../../../../english/inflect.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import type { SentenceRule } from '../../../../rule.js';
import { clausesOf, hasVerbAfter } from '../../../../../english/subjects-and-verbs.js';
import { readingsOf } from '../../../../../english/readings.js';
import { canHaveVerbAfter, isFinite, needsVerb, restOfClause } from '../../../../../english/clause-bounds.js';
import type { Token } from '../../../../../english/token.js';
import { isName } from '../../../../../english/noun-phrase.js';
import { atEachToken, inStyleOf } from '../token-check.js';
import {
  AUXILIARIES,
  COORDINATORS,
  isContentWord,
  opensObject,
  SUBJECT_PRONOUNS,
} from '../../../../../english/word-classes.js';

/** These have no passive, so their participle cannot merely describe the noun before it. */
const INTRANSITIVE = wordSet('go fall rise arise');
/** Their participle keeps an object, or is a preposition: "a man given a chance". */
const TWO_OBJECTS = wordSet('give show');

/** Whether the clause depends on this verb, unlike the aside in "we slept, the guests gone". */
function lacksOtherVerb(tokens: Token[], first: Token, verb: Token): boolean {
  if (needsVerb(tokens, first)) return !canHaveVerbAfter(tokens, verb.index);
  const isFirstClause = !tokensBefore(tokens, first.index).some((token) => isFinite(tokens, token));
  const rest = restOfClause(tokens, verb.index);
  const isJoined = COORDINATORS.has(at(tokens, verb.index + rest.length + 2).lower);
  const hasVerb = isJoined ? rest.some((token) => isFinite(tokens, token)) : hasVerbAfter(tokens, verb.index);
  return isFirstClause && at(tokens, first.index - 1).text !== ':' && !hasVerb;
}

export const participleForPast: SentenceRule = {
  id: 'participle-for-past',
  pass: 'grammar',
  title: 'Participle in place of the past tense',
  explanation:
    'Forms such as “seen”, “done” and “gone” need “have” or “be” before them. On their own, use the simple past: “saw”, “did”, “went”.',
  limit: 'It leaves a participle that could describe the noun, as in “photos taken in May”.',
  flags: [
    { text: 'I ⟦seen⟧ it with my own eyes.', fix: 'saw' },
    { text: 'The goat ⟦eaten⟧ my hat.', fix: 'ate' },
  ],
  leaves: ['Have you seen it?', 'The photos taken in May.', 'The letters written that year were lost.'],
  checkSentence(sentence, { report }) {
    const { tokens } = sentence;
    for (const { subject, verb, gap } of clausesOf(sentence)) {
      const { participle, past, base } = readingsOf(verb);
      if (!participle || past || base || gap !== 'none') continue;
      const next = at(tokens, verb.index + 1);
      const hasObject = opensObject(next) || isName(next) || (isContentWord(next) && next.pos === 'NOUN');
      const hasSubject = subject.hasDeterminer || (isName(subject.head) && !readingsOf(subject.head).base);
      const isActive = INTRANSITIVE.has(participle) || (hasObject && !TWO_OBJECTS.has(participle));
      const isOnlyVerb = sentence.isTerminated && lacksOtherVerb(tokens, subject.first, verb);
      if (!SUBJECT_PRONOUNS.has(subject.head.lower) && !(hasSubject && isActive && isOnlyVerb)) continue;
      const fix = conjugate(participle, 'past');
      report(verb, {
        message: `“${verb.text}” needs a helping verb. The simple past is “${fix}”.`,
        fixes: [fix],
      });
    }
  },
};

interface Forms {
  alone: string;
  afterHelper: string;
}

let regularized: Map<string, Forms> | undefined;

function regularizedForms(): Map<string, Forms> {
  const forms = new Map<string, Forms>();
  for (const [verb, { past }] of irregularVerbs) {
    if (past.includes(withEnding(verb, 'ed'))) continue;
    const right = { alone: conjugate(verb, 'past'), afterHelper: conjugate(verb, 'participle') };
    forms.set(withEnding(verb, 'ed'), right);
    if (verb.endsWith('y')) forms.set(`${verb}ed`, right);
  }
  for (const [singular, plural] of irregularNouns) {
    for (const word of [`${singular}s`, `${plural}s`])
      forms.set(word, { alone: plural, afterHelper: plural });
  }
  // As in "creeped out".
  forms.delete('creeped');
  // "Womens" is more often a possessive that has lost its apostrophe.
  return new Map([...forms].filter(([word]) => !isWord(word) && !word.endsWith('ens')));
}

export const irregularForm: SentenceRule = {
  id: 'irregular-form',
  pass: 'grammar',
  title: 'Regular ending on an irregular word',
  explanation:
    'Some of the oldest words in English do not take -ed or -s. They change in ways of their own: “buy, bought”, “child, children”.',
  flags: [
    { text: 'She ⟦teached⟧ math for ten years.', fix: 'taught' },
    { text: 'We ⟦buyed⟧ a van.', fix: 'bought' },
    { text: 'He has ⟦writed⟧ two novels.', fix: 'written' },
    { text: 'The ⟦childs⟧ are asleep.', fix: 'children' },
  ],
  leaves: ['She lied about the cost.', 'They costed the project.'],
  checkSentence: atEachToken((token, { tokens, report }) => {
    const forms = (regularized ??= regularizedForms()).get(token.lower);
    if (!forms || !isLowerCase(token)) return;
    const hasHelper = tokensBefore(tokens, token.index, 2).some(
      ({ lower, lemma, clitic }) =>
        (AUXILIARIES.has(lower) && lemma === 'have') || lemma === 'be' || clitic === "'ve",
    );
    const fix = hasHelper ? forms.afterHelper : forms.alone;
    report(token, { message: `This word is irregular: use “${fix}”.`, fixes: [inStyleOf(token, fix)] });
  }),
};
