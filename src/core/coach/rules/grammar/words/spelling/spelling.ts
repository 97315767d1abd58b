import { isPartOfCode } from '../../../../../english/scan.js';
import { capitalized, inCaseOf } from '../../../../../text/letter-case.js';
import { RARE, rankOf } from '../../../../../english/lexicon/commonness.js';
import { isWord, isWordIn, type Dialect } from '../../../../../english/lexicon/dictionary.js';
import type { Sentence } from '../../../../../english/nodes.js';
import type { Token } from '../../../../../english/token.js';
import type { GatherContext, NoteRule } from '../../../../rule.js';
import { isKnownWord } from '../known-words.js';
import { counterpartIn } from './dialects.js';
import { isObviousSlip, isUnknown, type Verdict } from './misspelling.js';
import { isCapitalized, verdictInPlace } from './surroundings.js';

interface Doubt {
  word: string;
  /** Missing for a word that looks like a name here, which counts only as a sign that it is meant. */
  level?: Verdict['level'];
  fixes: string[];
  isOtherDialect?: boolean;
  isObvious?: boolean;
}

/** How many uses in a note, or how many notes with the word, show that it is meant. */
const USES_THAT_SHOW_INTENT = { misspelled: Infinity, likely: 3, suspect: 2 };
const COMMON_RANK = 8000;

/** The word that two neighbors make when one is a stray piece, as in "poss ible". */
function joined(first?: Token, second?: Token): string | undefined {
  if (first?.kind !== 'word' || second?.gap !== ' ' || isCapitalized(second)) return undefined;
  return rankOf(first.lower + second.lower) < COMMON_RANK ? first.text + second.text : undefined;
}

/** The fix as the dictionary of the dialect has it, with the capital of a name such as "February". */
function spelledIn(dialect: Dialect | 'either', fix: string): string {
  if (!isWord(fix) && isWord(capitalized(fix))) return capitalized(fix);
  return dialect === 'either' || isWordIn(dialect, fix) ? fix : (counterpartIn(dialect, fix) ?? fix);
}

function otherDialectFix(word: string, dialect: Dialect, isFirst: boolean): string | undefined {
  const lower = word.toLowerCase();
  // A name such as "Labour Party" keeps its own spelling.
  if (isWordIn(dialect, word) || (word !== lower && !isFirst)) return undefined;
  return counterpartIn(dialect, lower);
}

function gatherToken(token: Token, sentence: Sentence, { standards, keep }: GatherContext<Doubt>): void {
  const { dialect } = standards;
  const [previous, next] = [sentence.tokens[token.index - 1], sentence.tokens[token.index + 1]];
  const written = token.text.slice(0, token.text.length - (token.clitic === "'s" ? 2 : 0));
  let start = token.start;
  for (const word of written.split('-')) {
    const span = { start, end: start + word.length };
    start = span.end + 1;
    const lower = word.toLowerCase();
    if (!/^(?:[A-Za-z][a-z]+|[A-Z]{6,})$/.test(word) || isKnownWord(lower, standards)) continue;
    if (isWord(word)) {
      if (word === word.toUpperCase()) continue;
      const fix =
        dialect === 'either' ? undefined : otherDialectFix(word, dialect, !previous && !isCapitalized(next));
      if (fix) keep(span, { word: lower, fixes: [inCaseOf(word, fix)], isOtherDialect: true });
      continue;
    }
    if (!isUnknown(lower) || (word !== written && isWord(written.replaceAll('-', '')))) continue;

    const [withPrevious, withNext] = word === written ? [joined(previous, token), joined(token, next)] : [];
    const stray = { word: lower, level: 'likely' } as const;
    if (next && withNext) keep({ start: token.start, end: next.end }, { ...stray, fixes: [withNext] });
    else if (previous && withPrevious) {
      if (!isUnknown(previous.lower))
        keep({ start: previous.start, end: token.end }, { ...stray, fixes: [withPrevious] });
    } else {
      const verdict = verdictInPlace(word, token, sentence);
      const fixes = verdict?.fixes.map((fix) => inCaseOf(word, spelledIn(dialect, fix))) ?? [];
      const isObvious = verdict?.level === 'misspelled' && word === lower && isObviousSlip(lower);
      keep(span, { word: lower, level: verdict?.level, fixes, isObvious });
    }
  }
}

function messageFor(written: string, { level, fixes: [fix] }: Doubt): string {
  const doubt = level === 'suspect' ? 'is not in the dictionary or your other notes' : 'looks misspelled';
  return `“${written}” ${doubt}.${fix ? ` Did you mean “${fix}”?` : ''}`;
}

export const spelling: NoteRule<Doubt> = {
  id: 'spelling',
  pass: 'grammar',
  title: 'Spelling',
  explanation:
    'A misspelled word pulls the reader away from what you are saying. If the word is right, add it to your dictionary and it will not be flagged again.',
  limit:
    'An unknown word is flagged only if it is close to a real one. Most names, acronyms and regular coinages are taken as meant. So is a word used three times in a note or in three notes, unless it is a known or plain misspelling.',
  flags: [
    { text: 'The parcel should ⟦arive⟧ on Monday.', fix: 'arrive' },
    { text: '⟦Definately⟧ bring a coat.', fix: 'Definitely' },
    { text: 'We ⟦recieve⟧, you ⟦recieve⟧ and they ⟦recieve⟧.', fix: 'receive' },
    { text: 'It is a quiet ⟦naborhood⟧.', fix: 'neighborhood' },
    { text: 'The choice was ⟦arbitraty⟧.', fix: 'arbitrary' },
    { text: 'Join them with ⟦hypens⟧.', fix: 'hyphens' },
    { text: 'Put it on ⟦thetable⟧ by the door.', fix: 'the table' },
    { text: 'Come as soon as ⟦poss ible⟧.', fix: 'possible' },
    { text: 'It is a well-⟦writen⟧ book.', fix: 'written' },
    { text: 'I like the ⟦colour⟧ of the door.', fix: 'color', profile: { dialect: 'us' } },
    { text: 'We ⟦traveled⟧ to the ⟦center⟧.', fix: 'travelled', profile: { dialect: 'uk' } },
    { text: 'She is my ⟦neigbor⟧.', fix: 'neighbour', profile: { dialect: 'uk' } },
  ],
  leaves: [
    'The colour of the theater is gray.',
    'Ask Marnie and Tobiah about the TEH sensor.',
    'The unmerged webhook config is still in the repo.',
    'A grabble holds the net. Each grabble has a hook, and one grabble is spare.',
    'The disk sda is full, so the stage was relit.',
    'The screen is glowy.',
    'It was a classist and utopic plan.',
    'We moved the orders to Paymento.',
    'Mander, E. wrote the first study.',
    'That was sooooo good, lol.',
    { text: 'The plase is ready.', profile: { dictionary: ['plase'] } },
    { text: 'Both plases, and the plase’s lid, are ready.', profile: { dictionary: ['plase'] } },
    { text: 'She joined the Labour Party.', profile: { dialect: 'us' } },
    'The gyro will precess as we turn.',
    'We planted Magnolia officinalis by the gate.',
    'The shelf marked literatura was empty.',
    'She wrote a small package, plannr, and a tool called gardn.',
  ],
  gather(block, context) {
    for (const sentence of block.children) {
      for (const token of sentence.words) {
        if (context.standards.dialect === 'either' && rankOf(token.lower) < RARE) continue;
        if (token.kind !== 'word' || token.isShielded || isPartOfCode(token, sentence)) continue;
        gatherToken(token, sentence, context);
      }
    }
  },
  judge(uses, { standards, report }) {
    const keyOf = ({ word }: Doubt): string => word.replace(/s$/, '');
    const counts = new Map<string, number>();
    for (const { fact } of uses) counts.set(keyOf(fact), (counts.get(keyOf(fact)) ?? 0) + 1);

    for (const use of uses) {
      const { word, level, fixes, isOtherDialect, isObvious } = use.fact;
      if (isOtherDialect) {
        const message = `${standards.dialect.toUpperCase()} English spells it “${fixes[0]}”.`;
        report(use, { message, fixes, isSafe: true });
      }
      if (!level || (level === 'suspect' && standards.vault !== 'large')) continue;
      const enough = USES_THAT_SHOW_INTENT[level];
      if ((counts.get(keyOf(use.fact)) ?? 0) >= enough) continue;
      const unlessUsed = standards.vault && level !== 'misspelled' ? { word, inNotes: enough } : undefined;
      report(use, { message: messageFor(use.text, use.fact), fixes, isSafe: isObvious, unlessUsed });
    }
  },
};
