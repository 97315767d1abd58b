// Ways to take a formula out of its sentence and leave good English.
import { articleFor } from '../../../../english/article.js';
import { capitalized, inCaseOf, startsWithCapital } from '../../../../text/letter-case.js';
import type { Span } from '../../../../text/span.js';
import type { Token } from '../../../../english/token.js';
import { isPaddingSentence } from './padding-sentence.js';
import { clauseAfter, opensSentence, pauseAfter, type Setting } from './setting.js';

/** In the block's plain text. */
export interface Edit extends Span {
  text: string;
}

const LIMITS_AN_INTENSIFIER = /^(?:not|never|and|or|but|most|more|almost|so|how|yours)$|n't$/;

/** Cuts from `from` up to `next`, which takes over the capital. A word such as "iPhone" keeps its form. */
function cutUpTo(from: Token, next: Token): Edit {
  const needsCapital = from.index === 0 && startsWithCapital(from.text) && /^\p{Ll}\P{Lu}*$/u.test(next.text);
  return needsCapital
    ? { start: from.start, end: next.end, text: capitalized(next.text) }
    : { start: from.start, end: next.start, text: '' };
}

/** It takes one space along, and leaves that to a padding sentence before it. */
function withoutSentence({ sentence }: Setting): Edit {
  const { children, text } = sentence.block;
  const previous = children[children.indexOf(sentence) - 1];
  const { start, end } = sentence;
  if (text[end] === ' ' && sentence !== children.at(-1)) return { start, end: end + 1, text: '' };
  const takesSpace = text[start - 1] === ' ' && previous !== undefined && !isPaddingSentence(previous);
  return { start: takesSpace ? start - 1 : start, end, text: '' };
}

function withoutAside(setting: Setting): Edit | undefined {
  const { before, words, after, use } = setting;
  const [first, next] = [words[0], after[1]];
  if (!first || !next || !pauseAfter(setting)) return undefined;
  // "Certainly, but later" and "Great question, and a hard one" lean on what would go.
  if (/^(?:and|but|or|though|however|too)$/.test(next.lower)) return undefined;
  // In "I hope you are well, Anna." only the name would be left.
  const isNameAlone = after
    .slice(1)
    .every(({ kind, text }) => kind === 'punctuation' || startsWithCapital(text));
  if (isNameAlone) return undefined;
  if (before.length === 0) return cutUpTo(first, next);
  const [word, comma] = before.slice(-2);
  // Between two clauses one comma must stay, so only an aside after a verb such as "is" goes.
  const isAfterVerb = comma?.text === ',' && word?.pos === 'AUX' && after[0]?.text === ',';
  return isAfterVerb && use.formula.removal === 'aside'
    ? { start: comma.start, end: next.start, text: ' ' }
    : undefined;
}

function withoutPreface(setting: Setting): Edit | undefined {
  const { before, words, after } = setting;
  // A question tag or mark belongs to the preface, and not to the clause.
  if (after.some(({ text }) => text === '?')) return undefined;
  const clause = clauseAfter(setting);
  const first = opensSentence(setting) ? (before[0] ?? words[0]) : words[0];
  const followsLeadIn = before.length <= 3 && /^(?:,|but|and)$/.test(before.at(-1)?.lower ?? '');
  return clause && first && (opensSentence(setting) || followsLeadIn) ? cutUpTo(first, clause) : undefined;
}

/** The edit, reaching back to mend "a" or "an" for the word that now follows it. */
export function withArticle(edit: Edit, { before }: Setting, word: string): Edit | undefined {
  const article = before.at(-1);
  if (!article || !/^an?$/.test(article.lower)) return edit;
  const fitting = articleFor(word);
  if (fitting === article.lower) return edit;
  return (
    fitting && {
      start: article.start,
      end: edit.end,
      text: `${inCaseOf(article.text, fitting)} ${edit.text}`,
    }
  );
}

function withoutIntensifier(setting: Setting): Edit | undefined {
  const { before, words, after } = setting;
  const [first, next] = [words[0], after[0]];
  if (!first || !next || !['ADJ', 'ADV', 'VERB', 'DET'].includes(next.pos)) return undefined;
  if (LIMITS_AN_INTENSIFIER.test(before.at(-1)?.lower ?? '')) return undefined;
  return withArticle(cutUpTo(first, next), setting, next.text);
}

export function removalOf(setting: Setting): Edit | undefined {
  const { removal, place } = setting.use.formula;
  if ((removal === 'courtesy' || place === 'alone') && removal && isPaddingSentence(setting.sentence))
    return withoutSentence(setting);
  if (removal === 'preface') return withoutPreface(setting);
  if (removal === 'intensifier') return withoutIntensifier(setting);
  return removal && withoutAside(setting);
}
