// Turns "these words could be those" into fixes that leave a grammatical sentence.
import { articleFor } from '../../../../english/article.js';
import { formsOf } from '../../../../english/inflect.js';
import { inCaseOf } from '../../../../text/letter-case.js';
import type { Span } from '../../../../text/span.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import { isOffhand } from '../../../profile.js';
import type { RuleContext } from '../../../rule.js';
import { inflectedLike } from './forms.js';
import { verbsOf, type Phrasebook, type PhraseMatch } from './phrasebook.js';

export interface Rewording extends Span {
  fixes: string[];
}

/** How many characters on each side are searched for the writer's kind of apostrophe. */
const APOSTROPHE_REACH = 200;

/**
 * Puts each wording in place of the tokens; '' cuts them. The span grows to hold the word after a cut, which may
 * need a capital, and an "a" or "an" that must change.
 */
export function reword(sentence: Sentence, tokens: Token[], wordings: string[]): Rewording {
  const { text } = sentence.block;
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return { start: 0, end: 0, fixes: [] };
  const [before, after] = [sentence.tokens[first.index - 1], sentence.tokens[last.index + 1]];
  const next = !before && after?.text === ',' ? sentence.tokens[last.index + 2] : after;
  const heir = wordings.includes('') && next?.kind !== 'punctuation' ? next : undefined;
  const end = heir?.end ?? last.end;
  const original = text.slice(first.start, last.end);
  const nearby = text.slice(Math.max(0, first.start - APOSTROPHE_REACH), last.end + APOSTROPHE_REACH);
  const apostrophe = nearby.includes('’') ? '’' : "'";
  // A capital is handed on, unless it is that of "I" or the wording has capitals of its own, as "macOS" has.
  const handsOnCase = !before || !/^I\b/.test(original);
  const cased = (wording: string): string =>
    handsOnCase && !/^\S*\p{Lu}/u.test(wording) ? inCaseOf(original, wording) : wording;

  const fixes = wordings.flatMap((wording) => {
    if (wording) return cased(wording.replaceAll("'", apostrophe)) + text.slice(last.end, end);
    return heir ? cased(heir.text) : [];
  });

  const articleOf = (fix: string): string => articleFor(fix.split(' ')[0] ?? '') ?? before?.lower ?? '';
  if (!before || !/^an?$/.test(before.lower) || fixes.every((fix) => articleOf(fix) === before.lower))
    return { start: first.start, end, fixes };
  return {
    start: before.start,
    end,
    fixes: fixes.map((fix) => inCaseOf(before.text, articleOf(fix)) + first.gap + fix),
  };
}

/** The first word of a fix, or the second in "carefully consider". */
const VERB_OF_FIX = /\b(?!\w+fully )\w+/;

function wordingsOf({ row, tokens }: PhraseMatch, sentence: Sentence, isBritish: boolean): string[] {
  const verbAt = row.words.findIndex((step) => verbsOf(step).length > 0);
  const model = tokens[verbAt];
  const base = verbsOf(row.words[verbAt]).find((verb) => formsOf(verb).includes(model?.lower ?? ''));
  const wordings = row.fixes.map((fix) => {
    const spelled = isBritish ? fix.replace(/(\w{3}[iy])ze\b/, '$1se') : fix;
    if (!model || !base) return spelled;
    return spelled.replace(VERB_OF_FIX, (verb) => inflectedLike(model, base, verb, sentence));
  });
  if (!row.isCut.includes(true)) return wordings;
  const kept = tokens.filter((_, index) => !row.isCut[index]);
  return [kept.map((token) => token.text).join(' '), ...wordings];
}

/** Reports each of the book's phrases with its fixes. `describe` is given the phrase in quotation marks. */
export function reportPhrases(
  book: Pick<Phrasebook, 'find'>,
  sentence: Sentence,
  { standards, report }: RuleContext,
  describe: (quoted: string) => string,
  isSafe = false,
): void {
  for (const match of book.find(sentence)) {
    if (match.row.isEveryday && isOffhand(standards.context)) continue;
    const wordings = wordingsOf(match, sentence, standards.dialect === 'uk');
    const { fixes, ...span } = reword(sentence, match.tokens, wordings);
    // "The delay was because…" is no gain in every ear.
    const followsBe = sentence.tokens[(match.tokens[0]?.index ?? 0) - 1]?.lemma === 'be';
    const isConfident = !isSafe && match.row.keepsMeaning && fixes.length === wordings.length;
    const message = describe(quote(sentence, match));
    report(span, { message, fixes, isSafe: isSafe && !followsBe, isConfident: isConfident && !followsBe });
  }
}

export function quote({ block }: Sentence, { start, end }: Span): string {
  return `“${block.text.slice(start, end).replace(/\s+/g, ' ')}”`;
}
