// A table of slips has one entry a line, and an indented line continues it:
//
//   wrong > right / second choice, wrong > right: context; context; unless context
//
// Without contexts (see context-pattern.ts) the slip is always one. `a lot` and `don't` alone are short for
// `alot > a lot` and `dont > don't`, and `any+where` is short for `any where > anywhere`.
// `>>` marks a fix as safe to apply unseen, which that of a single non-word without contexts always is.
import { isPartOfCode } from '../../../../english/scan.js';
import { inCaseOf } from '../../../../text/letter-case.js';
import { isWord } from '../../../../english/lexicon/dictionary.js';
import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import type { RuleInfo, SentenceRule } from '../../../rule.js';
import { anyContextTest, type ContextTest } from './context-pattern.js';
import { isAcronym, withApostrophesNear } from './written-form.js';

interface Slip {
  words: string[];
  fixes: string[];
  fits: ContextTest;
  isSafe: boolean;
}

function readPair(pair: string): Pick<Slip, 'words' | 'fixes'> {
  const [left = '', right] = pair.split(/>>?/).map((side) => side.trim());
  if (right !== undefined) return { words: left.split(' '), fixes: right.split(' / ') };
  return { words: left.toLowerCase().replace(/[ ']/g, '').split('+'), fixes: [left.replaceAll('+', '')] };
}

/** By first word. */
function readTable(table: string): Map<string, Slip[]> {
  const slips = new Map<string, Slip[]>();
  for (const entry of table.trim().split(/\n(?=\S)/)) {
    const [pairs = '', contexts = ''] = entry.replace(/\s+/g, ' ').split(':');
    const fits = anyContextTest(contexts);
    for (const pair of pairs.split(',')) {
      const { words, fixes } = readPair(pair);
      const [first = ''] = words;
      const isSafe = pair.includes('>>') || (contexts === '' && words.length === 1 && !isWord(first));
      slips.set(first, [...(slips.get(first) ?? []), { words, fixes, fits, isSafe }]);
    }
  }
  return slips;
}

/** A capital within a sentence marks a name or a title, and those are the writer's business. */
function isPlainWord(token: Token, sentence: Sentence): boolean {
  const previous = sentence.tokens[token.index - 1];
  const isPronoun = token.text === 'I' || (/^I(?:m|ve)$/.test(token.text) && previous?.pos !== 'PROPN');
  const isName = token.text !== token.text.toLowerCase() && !isPronoun && previous?.kind === 'word';
  return !isName && !isAcronym(token) && !isPartOfCode(token, sentence);
}

export function slipRule(
  info: Omit<RuleInfo, 'pass'>,
  table: string,
  messageOf: (written: string, fix: string) => string,
): SentenceRule {
  let slips: Map<string, Slip[]> | undefined;
  return {
    ...info,
    pass: 'grammar',
    checkSentence(sentence, { standards, report }) {
      slips ??= readTable(table);
      const { tokens, block } = sentence;
      for (const { lower, index, start } of sentence.words) {
        const slip = slips
          .get(lower)
          ?.find(
            ({ words, fits }) =>
              words.every((word, at) => tokens[index + at]?.lower === word) &&
              fits(tokens, index, index + words.length - 1),
          );
        if (!slip || (standards.knownWords.has(lower) && !isWord(lower))) continue;
        const matched = tokens.slice(index, index + slip.words.length);
        if (!matched.every((token) => isPlainWord(token, sentence))) continue;
        const end = matched.at(-1)?.end ?? start;
        const written = block.text.slice(start, end);
        const fixes = slip.fixes.map((fix) => withApostrophesNear(sentence, start, inCaseOf(written, fix)));
        report({ start, end }, { message: messageOf(written, fixes[0] ?? ''), fixes, isSafe: slip.isSafe });
      }
    },
  };
}
