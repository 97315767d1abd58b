// Sums of money and large numbers that change their form within a note.
import type { NoteRule } from '../../rule.js';
import { inDigits, NUMBER_WORD, NUMERAL } from '../../../english/forms/counts.js';
import { isOwn, isRunningProse, ownMatches, type Match } from '../../../english/forms/prose.js';
import { conflictsIn, reportConflicts, type Variant } from './variants.js';

const SIGNS: Partial<Record<string, string>> = { dollars: '$', euros: '€', USD: '$', EUR: '€', GBP: '£' };
const SCALE = '(?<scale> (?:hundred|thousand|million|billion|trillion))?';
const SIGN_FIRST = new RegExp(`(?<sign>[$€£])(?<amount>${NUMERAL})${SCALE}`, 'g');
const NAME_LAST = new RegExp(
  String.raw`\b(?<amount>${NUMERAL}|${NUMBER_WORD})${SCALE} (?<name>${Object.keys(SIGNS).join('|')})\b`,
  'g',
);
/** The end of a longer number or of a range, or a sum that has its sign already. */
const LEADS_IN = new RegExp(
  String.raw`(?:[$€£]|(?:\d|${NUMBER_WORD}|hundred|thousand|illion)(?: and | to | or |[ –-]))$`,
);

const withCommas = (digits: string): string => digits.replace(/\B(?=(?:\d{3})+$)/g, ',');

function figureOf({ amount = '', scale = '' }: Match['parts']): string {
  const factor = { ' hundred': 100, ' thousand': 1000 }[scale];
  const digits = inDigits(amount);
  return factor && /^\d{1,3}$/.test(digits) ? withCommas(String(Number(digits) * factor)) : digits + scale;
}

export const mixedCurrency: NoteRule<Variant & { figure: string }> = {
  id: 'mixed-currency',
  pass: 'consistency',
  title: 'Money in more than one form',
  explanation:
    'Sums are easiest to compare when they are written alike. If some have a currency sign, give it to all of them.',
  limit: 'It knows dollars, euros and GBP. “Pounds” may be a weight.',
  flags: [
    { text: 'The desk cost us $400. The chair was another ⟦250 dollars⟧ on top.', fix: '$250' },
    { text: 'The desk cost us €400. The sofa was ⟦one thousand euros⟧ more.', fix: '€1,000' },
  ],
  leaves: [
    'The desk cost us $400. The chair was 250 euros in Berlin.',
    'The desk cost us $400. They waste millions of dollars a year.',
    'The desk cost us $400. The lamp was two hundred and fifty dollars.',
  ],
  gather(block, { keep }) {
    for (const sentence of block.children) {
      for (const match of ownMatches(sentence, SIGN_FIRST)) {
        keep(match, { group: match.parts.sign ?? '', form: 'sign', figure: '' });
      }
      if (!/ (?:dollars|euros|[A-Z]{3})\b/.test(sentence.text) || !isRunningProse(sentence)) continue;
      for (const match of ownMatches(sentence, NAME_LAST)) {
        if (LEADS_IN.test(block.text.slice(Math.max(0, match.start - 20), match.start))) continue;
        keep(match, {
          group: SIGNS[match.parts.name ?? ''] ?? '',
          form: 'name',
          figure: figureOf(match.parts),
        });
      }
    }
  },
  judge(uses, context) {
    const conflicts = conflictsIn(uses, ({ form }) => form === 'sign');
    reportConflicts(conflicts, context, ({ fact }) => ({ fixes: [fact.group + fact.figure] }));
  },
};

const LARGE_NUMBER = /^(?:[1-9]\d{3,14}|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?$/;
const YEAR = /^(?:1[1-9]|20)\d\d$/;

export const mixedSeparators: NoteRule<Variant> = {
  id: 'mixed-thousands',
  pass: 'consistency',
  title: 'Thousands with and without commas',
  explanation:
    'A comma between thousands lets the reader see the size of a number without counting digits. Use it in every amount, or in none.',
  limit: 'It reads sums of money and counts of things. Four-digit numbers are compared only with each other.',
  flags: [
    { text: 'The roof cost $4,500 and the windows cost $⟦3200⟧.', fix: '3,200' },
    { text: 'The town has 12,000 homes and ⟦31000⟧ residents.', fix: '31,000' },
  ],
  leaves: [
    'We printed 1,500 copies of the 2024 reports.',
    'We sent 1,500 requests to port 8080 today.',
    'We read 1,500 files in blocks of 4096 bytes.',
  ],
  gather(block, { keep }) {
    for (const { tokens } of block.children) {
      for (const token of tokens) {
        if (token.kind !== 'number' || !LARGE_NUMBER.test(token.text) || !isOwn(token)) continue;
        const [before, after] = [tokens[token.index - 1], tokens[token.index + 1]];
        const digits = token.text.replace(/,|\..*/g, '');
        const isMoney = /^[$€£]$/.test(before?.text ?? '');
        const isLabel = before?.pos === 'NOUN' || before?.pos === 'PROPN' || token.gap === '';
        const isCount = after?.pos === 'NOUN' && /s$|^people$/.test(after.text) && !isLabel;
        const isCode = YEAR.test(token.text) || Number.isInteger(Math.log2(Number(digits)));
        if (!isMoney && (!isCount || isCode)) continue;
        keep(token, {
          group: digits.length > 4 ? 'long' : 'short',
          form: token.text.includes(',') ? 'commas' : 'plain',
        });
      }
    }
  },
  judge(uses, context) {
    const conflicts = conflictsIn(uses, ({ form }) => form === 'commas');
    reportConflicts(conflicts, context, ({ text }) => ({ fixes: [text.replace(/^\d+/, withCommas)] }));
  },
};
