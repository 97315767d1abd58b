import { at, EDGE, isLowerCase, spanOf, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { conjugate, type VerbForm } from '../../../../../english/inflect.js';
import type { Token } from '../../../../../english/token.js';
import { canBeAdjective, canBeNoun, readingsOf } from '../../../../../english/readings.js';
import { COUNTABLE } from '../../../../../english/noun-classes.js';
import { inStyleOf, onWords, type Place, type TokenCheck } from '../token-check.js';
import {
  ARTICLES,
  AUXILIARIES,
  FINITE_BE,
  FINITE_DO,
  FINITE_HAVE,
  INDEFINITES,
  isContentWord,
  isFunctionWord,
  MODALS,
  NONFINITE_BE,
  opensObject,
  PERSONAL_SUBJECTS,
  POSSESSIVES,
  PREPOSITIONS,
  QUESTION_WORDS,
  RELATIVES,
  skipAdverbs,
  SUBJECT_PRONOUNS,
} from '../../../../../english/word-classes.js';

/** After these, "to" opens an infinitive. */
const BEFORE_INFINITIVE = wordSet(`want need have able unable try how order decide plan hope like love ought
  begin start continue seem wish forget learn fail refuse manage supposed easy hard difficult important
  necessary possible impossible ready willing ability tend intend expect choose afford`);
/** Participles that work as prepositions: "do what you can given the time". */
const PREPOSITIONAL = wordSet(
  'given based using including depending provided regarding considering according following',
);
const ALWAYS_BEFORE_INFINITIVE = wordSet('able unable want wants wanted trying');
const ELLIPSIS_CUES = wordSet('all what whatever wherever whenever as best if');
const NOUN_MODALS = wordSet('can will might');
const SUBJECT_TAGS = wordSet('PRON NOUN PROPN ADV');
const BEFORE_ADJECTIVE = wordSet('fully completely totally entirely mutually');
/** After “be”, neither their participle nor their -ing form is likely to be meant. */
const NO_PASSIVE = wordSet('agree disagree belong depend seem exist consist prefer loathe');
const SELDOM_PASSIVE = wordSet('go try look talk wait come get think hope listen live stay sit arrive');
const ALSO_ADJECTIVES = wordSet('disjoint conjugate degenerate');
const CLEFT_CUES = wordSet('do does did done doing what all');

const hasCleftCue = (tokens: Token[], index: number): boolean =>
  tokensBefore(tokens, index, 8).some(({ lower }) => CLEFT_CUES.has(lower));

function verbAfter({ index }: Token, tokens: Token[]): Token {
  const verb = at(tokens, skipAdverbs(tokens, index + 1));
  const isJoined = /^[-/]$/.test(at(tokens, verb.index + 1).text);
  return isLowerCase(verb) && !isJoined ? verb : EDGE;
}

function advise(helper: Token, verb: Token, lemma: string, forms: VerbForm[], { report }: Place): void {
  const words = forms.map((form) => conjugate(lemma, form));
  const choices = words.map((word) => `“${word}”`).join(' or ');
  report(verb, {
    message: `After “${helper.text}”, use ${choices}.`,
    fixes: words.map((word) => inStyleOf(verb, word)),
  });
}

/** The lemma of a verb that has an ending or a past form, and so cannot be the bare verb. */
function inflectedLemma(verb: Token): string | undefined {
  const { base, third, past, participle } = readingsOf(verb);
  return base || PREPOSITIONAL.has(verb.lower) ? undefined : (third ?? past ?? participle);
}

/** Whether the helping verb may end a clause of its own: "do what you can to help". */
function canEndClause({ index }: Token, tokens: Token[]): boolean {
  return tokensBefore(tokens, index, 4).some(
    ({ lower }) => ELLIPSIS_CUES.has(lower) || INDEFINITES.has(lower),
  );
}

const checkAfterModal: TokenCheck = (modal, place) => {
  const isContracted = modal.clitic === "'ll";
  if (!isContracted && !(MODALS.has(modal.lower) && isLowerCase(modal))) return;
  const { near, tokens, report } = place;
  const subject = near(-1);
  const hasSubject =
    SUBJECT_TAGS.has(subject.pos) && !POSSESSIVES.has(subject.lower) && !QUESTION_WORDS.has(subject.lower);
  const isOwned = subject.clitic === "'s" && NOUN_MODALS.has(modal.lower);
  if (!isContracted && (!hasSubject || isOwned)) return;
  const verb = verbAfter(modal, tokens);
  if ((verb.lower === 'to' || AUXILIARIES.has(verb.lower)) && canEndClause(modal, tokens)) return;
  const isPerson = SUBJECT_PRONOUNS.has(subject.lower) || subject.lower === 'you';
  if (verb.lower === 'to' && verb === near(1) && isPerson && readingsOf(near(2)).base) {
    report(spanOf(modal, verb), { message: `“${modal.text}” takes no “to”.`, fixes: [modal.text] });
  }
  if (verb.lower === 'been') {
    report(verb, { message: `After “${modal.text}”, use “have been” or “be”.`, fixes: ['have been', 'be'] });
    return;
  }
  // "Those who cannot are sent home."
  if (
    FINITE_BE.has(verb.lower) &&
    RELATIVES.has(subject.lower) &&
    tokensBefore(tokens, subject.index, 2).some(({ lower }) => lower === 'those')
  )
    return;
  const lemma = verb.lower === 'is' || verb.lower === 'are' ? 'be' : inflectedLemma(verb);
  const canBeThing = subject.pos === 'NOUN' && NOUN_MODALS.has(modal.lower);
  if (!lemma || (canBeThing && (lemma === 'be' || canBeNoun(verb)))) return;
  const canBePassive = readingsOf(verb).participle && !opensObject(at(tokens, verb.index + 1));
  if (!canBePassive) return advise(modal, verb, lemma, ['base'], place);
  const fixes = isPerson ? [lemma, `be ${verb.text}`] : [`be ${verb.text}`, lemma];
  report(verb, { message: `After “${modal.text}”, use “${lemma}” or “be ${verb.text}”.`, fixes });
};

const checkAfterDo = onWords(FINITE_DO, (helper, place) => {
  const { near, tokens } = place;
  if (!helper.clitic && near(1).lower !== 'not') return;
  const verb = verbAfter(helper, tokens);
  const lemma = inflectedLemma(verb);
  const canBeCommand = near(-1).kind === 'punctuation' && canBeNoun(verb);
  if (!lemma || canBeCommand || RELATIVES.has(near(-1).lower) || canEndClause(helper, tokens)) return;
  advise(helper, verb, lemma, ['base'], place);
});

const checkInQuestion = onWords([...MODALS, ...FINITE_DO], (helper, place) => {
  const { near, tokens } = place;
  if (helper.index > 1) return;
  if (!PERSONAL_SUBJECTS.has(near(1).lower) || tokens.at(-1)?.text !== '?') return;
  const verb = verbAfter(near(1), tokens);
  const lemma = inflectedLemma(verb);
  // "Did you guys vote?"
  if (lemma && !(near(1).lower === 'you' && canBeNoun(verb))) advise(helper, verb, lemma, ['base'], place);
});

const checkAfterTo = onWords(['to'], (to, place) => {
  const { near } = place;
  const [cue, verb, next] = [near(-1), near(1), near(2)];
  if (!isLowerCase(verb) || AUXILIARIES.has(verb.lower) || next.text === '-' || next.text === ',') return;
  const isCertain =
    ALWAYS_BEFORE_INFINITIVE.has(cue.lower) ||
    ((cue.lemma === 'have' || cue.lower === 'used') && SUBJECT_PRONOUNS.has(near(-2).lower));
  const lemma =
    inflectedLemma(verb) ?? (isCertain && !readingsOf(verb).base ? readingsOf(verb).ing : undefined);
  if (!lemma) return;
  const isCued = BEFORE_INFINITIVE.has(cue.lemma) || BEFORE_INFINITIVE.has(cue.lower);
  const isLikely =
    !canBeNoun(verb) && (isCued ? !isContentWord(next) : opensObject(next) && cue.pos !== 'VERB');
  if (!isCertain && !isLikely) return;
  const isPassive = readingsOf(verb).participle && next.lower === 'by';
  if (!isPassive) return advise(to, verb, lemma, ['base'], place);
  place.report(verb, {
    message: `“Be” seems to be missing before “${verb.text}”.`,
    fixes: [`be ${verb.text}`],
  });
});

const checkAfterHave: TokenCheck = (have, place) => {
  if (!FINITE_HAVE.has(have.lower) && have.clitic !== "'ve") return;
  const { near, tokens } = place;
  const verb = verbAfter(have, tokens);
  const { base, past, participle } = readingsOf(verb);
  // In "the ideas I had came from her", it ends a clause of its own.
  const endsClause = near(-1).pos === 'PRON' && (near(-2).pos === 'NOUN' || canEndClause(have, tokens));
  if (participle || isFunctionWord(verb) || endsClause) return;
  const next = at(tokens, verb.index + 1);
  const isVerb = canBeNoun(verb)
    ? verb.pos === 'VERB' && (ARTICLES.has(next.lower) || (past !== undefined && !isContentWord(next)))
    : past !== undefined || (verb.pos === 'VERB' && !canBeAdjective(verb) && !isContentWord(next));
  const lemma = past ?? base;
  if (lemma && isVerb) advise(have, verb, lemma, ['participle'], place);
};

const checkAfterBe: TokenCheck = (be, place) => {
  const isContracted = be.clitic === "'m" || be.clitic === "'re" || be.lower === "it's";
  if (!FINITE_BE.has(be.lower) && !isContracted && !NONFINITE_BE.has(be.lower)) return;
  const { near, tokens } = place;
  const verb = verbAfter(be, tokens);
  const { base, past, participle } = readingsOf(verb);
  const lemma = base ?? past;
  if (!lemma || participle || isFunctionWord(verb) || verb.pos !== 'VERB' || canBeAdjective(verb)) return;
  if (ALSO_ADJECTIVES.has(verb.lower)) return;
  if (COUNTABLE.has(verb.lower) && near(-1).pos === 'PRON') return;
  if (NO_PASSIVE.has(lemma) && !NONFINITE_BE.has(be.lower)) return;
  if (hasCleftCue(tokens, be.index) || near(-1).lower === 'that' || near(-1).lower === 'there') return;
  const next = at(tokens, verb.index + 1);
  if (BEFORE_ADJECTIVE.has(at(tokens, verb.index - 1).lower)) return;
  const isActive = opensObject(next) && next.lower !== 'more';
  const hasPronoun = isContracted || PERSONAL_SUBJECTS.has(near(-1).lower);
  const isPassive =
    next.lower === 'by' ||
    (PREPOSITIONS.has(next.lower) &&
      next.lower !== 'of' &&
      (MODALS.has(near(-1).lower) || SUBJECT_PRONOUNS.has(near(-1).lower)));
  if (isActive ? !hasPronoun : canBeNoun(verb) && !isPassive) return;
  if (be.lower === "it's" && !isActive) return;
  if (next.pos === 'NOUN' || (next.pos === 'ADJ' && next.lower !== 'more')) return;
  advise(be, verb, lemma, isActive || SELDOM_PASSIVE.has(lemma) ? ['ing'] : ['participle', 'ing'], place);
};

export const AFTER_AUXILIARY_CHECKS = [
  checkAfterModal,
  checkAfterDo,
  checkInQuestion,
  checkAfterTo,
  checkAfterHave,
  checkAfterBe,
];
