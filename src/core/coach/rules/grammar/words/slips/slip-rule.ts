import { isWord } from '../../../../../english/lexicon/dictionary.js';
import type { Sentence } from '../../../../../english/nodes.js';
import { PatternTable } from '../../../../../english/patterns/pattern-table.js';
import type { Pattern } from '../../../../../english/patterns/pattern.js';
import type { Token } from '../../../../../english/token.js';
import { isContentWord } from '../../../../../english/word-classes.js';
import { inCaseOf } from '../../../../../text/letter-case.js';
import type { RuleInfo, SentenceRule } from '../../../../rule.js';
import { isPartOfCode } from '../../../../../english/scan.js';
import { isKnownWord } from '../known-words.js';
import { isAcronym, withApostrophesNear } from '../written-form.js';
import type { Slip } from './slip.js';

interface Row extends Pattern, Pick<Slip, 'isPossessiveFirst'> {
  words: string;
  fixes: string[];
  isSafe: boolean;
}

export const hasConditions = ({ after, before, when, unless }: Slip): boolean =>
  (after ?? before ?? when ?? unless) !== undefined;

function rowsOf(slip: Slip): Row[] {
  return Object.entries(slip.fix).map(([words, right]) => {
    const isNonWord = !hasConditions(slip) && !words.includes(' ') && !isWord(words);
    return { ...slip, words, fixes: [right].flat(), isSafe: slip.isSafe ?? isNonWord };
  });
}

/** A capital within a sentence marks a name or a title, and those are the writer's business. */
export function isPlainWord(token: Token, sentence: Sentence): boolean {
  const previous = sentence.tokens[token.index - 1];
  const isPronoun =
    /^I(?:$|['’])/.test(token.text) || (/^I(?:m|ve)$/.test(token.text) && previous?.pos !== 'PROPN');
  const isName = token.text !== token.text.toLowerCase() && !isPronoun && previous?.kind === 'word';
  const hasInnerCapital = /\p{Ll}\p{Lu}/u.test(token.text);
  return !isName && !hasInnerCapital && !isAcronym(token) && !isPartOfCode(token, sentence);
}

function likeliestFirst({ fixes, isPossessiveFirst }: Row, next: Token | undefined): string[] {
  const canBeOwned = next !== undefined && isContentWord(next) && next.pos !== 'ADV';
  return isPossessiveFirst && !canBeOwned ? [...fixes].reverse() : fixes;
}

export function slipRule(
  info: Omit<RuleInfo, 'pass'>,
  slips: Slip[],
  messageOf: (written: string, fix: string) => string,
): SentenceRule {
  let table: PatternTable<Row> | undefined;
  return {
    ...info,
    pass: 'grammar',
    checkSentence(sentence, { standards, report }) {
      table ??= new PatternTable(slips.flatMap(rowsOf));
      for (const { row, tokens, start, end } of table.find(sentence.tokens)) {
        const first = tokens[0]?.lower ?? '';
        if (isKnownWord(first, standards) && !isWord(first)) continue;
        if (!tokens.every((token) => isPlainWord(token, sentence))) continue;
        const written = sentence.block.text.slice(start, end);
        const next = sentence.tokens.find((token) => token.start >= end);
        const fixes = likeliestFirst(row, next).map((fix) =>
          withApostrophesNear(sentence, start, inCaseOf(written, fix)),
        );
        report({ start, end }, { message: messageOf(written, fixes[0] ?? ''), fixes, isSafe: row.isSafe });
      }
    },
  };
}
