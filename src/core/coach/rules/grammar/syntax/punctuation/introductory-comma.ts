import { at, tokensAfter, tokensBefore } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { stemOf, type Token } from '../../../../../english/token.js';
import type { SentenceRule } from '../../../../rule.js';
import { fullClauseAt, hasVerbAfter, isFinite } from '../../../../../english/subjects-and-verbs.js';
import { readingsOf } from '../../../../../english/readings.js';
import { adviseCommaAfter } from '../token-check.js';
import {
  ARTICLES,
  AUXILIARIES,
  DETERMINERS,
  INDEFINITES,
  isLink,
  MODALS,
  PERSONAL_SUBJECTS,
  POSSESSIVES,
  PREPOSITIONS,
  RELATIVES,
  REPORTING,
  SUBJECT_PRONOUNS,
} from '../../../../../english/word-classes.js';

/** These comment on the whole sentence. */
const OPENERS = new Set(
  `however, therefore, moreover, furthermore, nevertheless, nonetheless, consequently, meanwhile, additionally,
  unfortunately, fortunately, luckily, sadly, ideally, similarly, likewise, conversely, alternatively,
  accordingly, interestingly, surprisingly, importantly, honestly, frankly, personally, second, third,
  firstly, secondly, thirdly, lastly, finally, also, besides, anyway, hence, thus, actually, overall,
  for example, for instance, in addition, in fact, in conclusion, in summary, in sum, in short, in contrast,
  in general, in other words, in my opinion, in my view, in my experience, in particular, in this case,
  in that case, in this way, as a result, for this reason, on the one hand, on the other hand, on the contrary,
  at the same time, first of all, to begin with, to sum up, to conclude, to be honest, by the way, after all,
  all in all, that said, needless to say`.split(/,\s+/),
);
/** Good writers run these straight into a pronoun: "Luckily we had a map". */
const LIGHT_OPENERS = wordSet('luckily sadly ideally personally hence');
/** An opener that ends in one of these is complete, whatever follows. */
const NEVER_GO_ON = wordSet('example instance hand opinion words');
/** These describe no word after them, so their comma is due whatever follows. */
const STAND_APART = wordSet(
  'moreover furthermore nevertheless nonetheless consequently firstly secondly thirdly lastly',
);
const PREPOSITIONAL_ENDS = wordSet('besides all');
const QUANTITIES = wordSet('many much few');
/** A clause often hangs on these without "that": "the way you pay". */
const TAKE_CLAUSE = wordSet('way one ones thing things');
const DEFINITE = wordSet('the this my your our their');
const ORDINALS = wordSet('second third');
const LONGEST_OPENER = 4;
const CLAUSE_OPENERS = wordSet(
  'if when whenever although though because while unless since after before once as',
);
const LEAST_WORDS_OF_PHRASE = 5;

const isPronounSubject = (token: Token): boolean =>
  PERSONAL_SUBJECTS.has(stemOf(token)) || stemOf(token) === 'there';

function endOfOpener(tokens: Token[], start: number): Token | undefined {
  const words = tokens.slice(start, start + LONGEST_OPENER).map(({ lower }) => lower);
  let length = words.length;
  while (length > 0 && !OPENERS.has(words.slice(0, length).join(' '))) length--;
  if (length === 0) return undefined;
  const [last, next] = [at(tokens, start + length - 1), at(tokens, start + length)];
  const isConcession =
    last.lower === 'however' &&
    isPronounSubject(next) &&
    tokensAfter(tokens, next.index, 4).some(({ text }) => text === ',');
  if (isConcession || (LIGHT_OPENERS.has(last.lower) && isPronounSubject(next))) return undefined;
  // "And thus the club was born."
  if (start > 0 && /^(?:thus|hence|therefore|also|finally)$/.test(last.lower)) return undefined;
  if (isPronounSubject(next) || next.lower === 'if' || next.lower === 'when') return last;
  // "Besides the cost" and "in addition to" go on.
  if (next.kind !== 'word' || PREPOSITIONAL_ENDS.has(last.lower)) return undefined;
  if (STAND_APART.has(last.lower) || (last.lower === 'however' && PREPOSITIONS.has(next.lower))) return last;
  if (length > 1) {
    const isComplete = NEVER_GO_ON.has(last.lower) || ARTICLES.has(next.lower) || POSSESSIVES.has(next.lower);
    return isComplete || (!isLink(next) && fullClauseAt(tokens, next.index)) ? last : undefined;
  }
  if (ARTICLES.has(next.lower)) return hasVerbAfter(tokens, next.index) ? last : undefined;
  // "However many came" and "Second thoughts are best" modify the next word.
  const isDeterminer = DETERMINERS.has(next.lower) && !QUANTITIES.has(next.lower);
  const isNoun =
    (next.pos === 'NOUN' || next.pos === 'PROPN') && last.pos === 'ADV' && !ORDINALS.has(last.lower);
  return (isDeterminer || isNoun) && fullClauseAt(tokens, next.index) ? last : undefined;
}

function opensMainClause(tokens: Token[], token: Token): boolean {
  if (token.lower === 'please') return true;
  const { pos } = at(tokens, token.index - 1);
  const opensNounPhrase = DEFINITE.has(token.lower) && pos !== 'VERB' && pos !== 'AUX';
  return (isPronounSubject(token) || opensNounPhrase) && fullClauseAt(tokens, token.index) !== undefined;
}

/** Whether the clause that begins at the token could still be part of the introduction. */
function canBeEmbedded(tokens: Token[], token: Token): boolean {
  const previous = at(tokens, token.index - 1);
  const isNoun = previous.pos === 'NOUN';
  if ([INDEFINITES, TAKE_CLAUSE, MODALS].some((words) => words.has(previous.lower))) return true;
  if (isLink(previous) || (REPORTING.has(previous.lemma) && !isNoun)) return true;
  if (PREPOSITIONS.has(previous.lower) && !SUBJECT_PRONOUNS.has(stemOf(token))) return true;
  // A comma or another subject further on may mark the true end.
  const opensAnother = (next: Token): boolean =>
    SUBJECT_PRONOUNS.has(next.lower) && !isLink(at(tokens, next.index - 1));
  if (isNoun && tokensAfter(tokens, token.index, 4).some(opensAnother)) return true;
  const isSurelyNew =
    SUBJECT_PRONOUNS.has(stemOf(token)) && /^(?:ADV|PRON)$/.test(previous.pos) && previous.lower !== 'all';
  return !isSurelyNew && tokensAfter(tokens, token.index, 12).some(({ text }) => text === ',');
}

/** The last word before the main clause, if there is only one place after `from` where that can begin. */
function wordBeforeMainClause(tokens: Token[], from: number): Token | undefined {
  for (const token of tokensAfter(tokens, from)) {
    if (token.kind === 'punctuation' || token.lower === 'then' || RELATIVES.has(token.lower))
      return undefined;
    if (isFinite(tokens, token) && token.clitic === '') return undefined;
    if (opensMainClause(tokens, token))
      return canBeEmbedded(tokens, token) ? undefined : at(tokens, token.index - 1);
  }
  return undefined;
}

function endOfClause(tokens: Token[], start: number): Token | undefined {
  const opener = start + Number(at(tokens, start).lower === 'even');
  const clause = CLAUSE_OPENERS.has(at(tokens, opener).lower) ? fullClauseAt(tokens, opener + 1) : undefined;
  if (!clause) return undefined;
  let verb = clause.verb.index;
  const next = tokensAfter(tokens, verb, 3).find(({ pos }) => pos !== 'ADV' && pos !== 'PART');
  if (next?.pos === 'VERB' && (AUXILIARIES.has(clause.verb.lower) || clause.verb.clitic)) verb = next.index;
  return wordBeforeMainClause(tokens, verb);
}

function endOfPhrase(tokens: Token[], start: number): Token | undefined {
  const [first, second] = [at(tokens, start), at(tokens, start + 1)];
  const isGerund = CLAUSE_OPENERS.has(first.lower) && readingsOf(second).ing !== undefined;
  if (!PREPOSITIONS.has(first.lower) && first.lower !== 'according' && !isGerund) return undefined;
  const last = wordBeforeMainClause(tokens, start);
  if (!last || last.index - start + 1 < LEAST_WORDS_OF_PHRASE) return undefined;
  // "To ignore the rules is unwise" opens with its subject.
  return first.lower === 'to' && !isPronounSubject(at(tokens, last.index + 1)) ? undefined : last;
}

/** Whether a clause that begins here leads up to a main clause, as after "For example," or ", but". */
function opensInnerSentence(tokens: Token[], { lower, index }: Token): boolean {
  if (index < 2 || !/^(?:if|when|although|even)$/.test(lower)) return false;
  const previous = at(tokens, index - 1);
  if (/^(?:;|but|because)$/.test(previous.lower)) return true;
  if (/^(?:and|so)$/.test(previous.lower)) return at(tokens, index - 2).text === ',';
  const opener = tokensBefore(tokens, index - 1, LONGEST_OPENER + 1).map((token) => token.lower);
  return previous.text === ',' && OPENERS.has(opener.join(' '));
}

export const introductoryComma: SentenceRule = {
  id: 'introductory-comma',
  pass: 'grammar',
  title: 'Comma after an introduction',
  explanation:
    'A comma shows where an opening word, phrase or clause ends and the main sentence begins. Without it, readers run the two together and have to back up.',
  limit:
    'It leaves short opening phrases, where the comma is optional, and sentences whose main clause it cannot find for certain.',
  flags: [
    { text: 'If it rains on ⟦Friday⟧ we will meet indoors.', fix: 'Friday,' },
    { text: '⟦However⟧ the shop was closed.', fix: 'However,' },
    { text: 'It is far, but if you leave ⟦now⟧ you will be on time.', fix: 'now,' },
    { text: '⟦Moreover⟧ in winter the road is shut.', fix: 'Moreover,' },
    { text: 'For ⟦example⟧ you can sort by date.', fix: 'example,' },
    { text: 'In order to renew a ⟦passport⟧ you must send two photos.', fix: 'passport,' },
  ],
  leaves: [
    'However hard we tried, it would not start.',
    'However you cook it, it tastes good.',
    'In May we moved.',
    'Luckily we had a map.',
    'And thus the club was born.',
    'If you like the book I sent, pass it on.',
    'If you think it is ready then send it.',
  ],
  checkSentence(sentence, { report }) {
    const { tokens } = sentence;
    if (!sentence.isTerminated || sentence.block.kind === 'heading') return;
    const start = Number(/^(?:but|and|so)$/.test(at(tokens, 0).lower));
    const last = endOfOpener(tokens, start) ?? endOfClause(tokens, start) ?? endOfPhrase(tokens, start);
    const inner = tokens.filter((token) => opensInnerSentence(tokens, token));
    const ends = new Set([last, ...inner.map(({ index }) => endOfClause(tokens, index))]);
    for (const end of ends)
      if (end) adviseCommaAfter(end, report, `Put a comma after “${end.text}”, where the introduction ends.`);
  },
};
