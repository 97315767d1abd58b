// What a review comes to, in words that the panel, the reports and the command line share.
import { isList } from '../../english/measures/is-list.js';
import { oneLine } from '../../text/line-endings.js';
import { textAt, type Span } from '../../text/span.js';
import { listed } from '../../text/words.js';
import { conventionLines } from '../conventions.js';
import type { Finding, Pass } from '../finding.js';
import { LEAST_WORDS_FOR_STYLE, WORDS_OF_A_LONG_NOTE } from '../limits.js';
import type { Review } from '../review.js';

const LONGEST_EXCERPT = 80;

export const PASS_NAMES: Record<Pass, string> = {
  grammar: 'Grammar and mechanics',
  style: 'Style',
  tone: 'Tone',
  readability: 'Readability',
  consistency: 'Consistency',
  voice: 'Your voice',
};

export function inPass(findings: Finding[], pass: Pass): Finding[] {
  return findings.filter((finding) => finding.pass === pass);
}

/** In the order in which the rules first occur. */
export function byRule(findings: Finding[]): Map<string, Finding[]> {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const group = groups.get(finding.rule) ?? [];
    group.push(finding);
    groups.set(finding.rule, group);
  }
  return groups;
}

export const isTooShortForStyle = ({ blockWords }: Review): boolean => blockWords < LEAST_WORDS_FOR_STYLE;

/** Scores and tone are read from sentences, so a few words, a table or a list of jottings has none. */
export function hasScores({ measures }: Review): boolean {
  const { words, sentenceWords } = measures;
  const least = Math.min(LEAST_WORDS_FOR_STYLE, words / 2);
  return words >= LEAST_WORDS_FOR_STYLE && !isList(measures) && sentenceWords >= least;
}

/** Why `hasScores` is false of a text that was checked for style. */
export function noScoresLine({ measures }: Review): string {
  const reason =
    measures.words < LEAST_WORDS_FOR_STYLE
      ? `the selection has under ${LEAST_WORDS_FOR_STYLE} words of English`
      : 'too little of the text is in sentences';
  return `No scores or tone: ${reason}.`;
}

export const isLong = ({ measures }: Review): boolean => measures.words > WORDS_OF_A_LONG_NOTE;

export function excerpt(note: string, span: Span): string {
  const characters = [...oneLine(textAt(note, span).replace(/\r?\n[ \t>]*$/, '↵'))];
  if (characters.length <= LONGEST_EXCERPT) return characters.join('');
  const lastSpace = characters.lastIndexOf(' ', LONGEST_EXCERPT);
  return `${characters.slice(0, lastSpace > 0 ? lastSpace : LONGEST_EXCERPT).join('')}…`;
}

const LINE_MARKERS = /^(?:[ \t>]|(?:[-*+]|\d+[.)]|#{1,6}|\[.\]|\[![\w-]+\][+-]?) )+/;
/** A bar that is escaped, or that gives a wikilink its label, divides no cells. */
const CELL = /(?:\\\||\[\[[^[\]]*\]\]|[^|])*/g;

const cellsOf = (text: string): string[] => text.match(CELL) ?? [];

/** Up to two words on each side of a span, from its own line or table cell, without the line's markers. */
export function surroundings(note: string, { start, end }: Span): { before: string; after: string } {
  const lead = /.*$/.exec(note.slice(Math.max(0, start - LONGEST_EXCERPT), start))?.[0] ?? '';
  const cellBefore = lead.endsWith('|') ? '' : (cellsOf(lead.replace(LINE_MARKERS, '')).at(-2) ?? '');
  const [cellAfter = ''] = cellsOf(note.slice(end, end + LONGEST_EXCERPT));
  return {
    before: /(?:\S+ ){0,2}\S*$/.exec(cellBefore)?.[0] ?? '',
    after: /^\S*(?: \S+){0,2}/.exec(cellAfter)?.[0] ?? '',
  };
}

/** A fix as a person would name it, since an empty one cannot be seen. */
export function fixLabel(fix: string): string {
  return oneLine(fix) || (fix ? 'One space' : 'Remove');
}

const DASH_NAMES: Record<string, string> = {
  '-': 'Hyphen',
  '--': 'Double hyphen',
  ':': 'Colon',
  ',': 'Comma',
};

/** The label of one of a finding's fixes. Some are only a mark or a line break, which say little on a button. */
export function choiceLabel({ rule }: Finding, fix: string): string {
  if (rule === 'voice-hard-wrap') return 'Join the lines';
  return (rule === 'voice-em-dash' && DASH_NAMES[fix.trim()]) || fixLabel(fix);
}

export function toneLine({ tone, aims }: Review): string {
  const overall = listed([...new Set([tone.register, ...tone.tones])]);
  const aim = aims.tone ? ` | ${aims.usual.formality ? 'Your usual' : 'Target'} tone: ${aims.tone}` : '';
  return `Overall tone: ${overall}${aim}`;
}

export const HABITS_TITLE = 'From your fingerprint, until you choose';

/** The habits that the review went by, as a sentence, if there were any. */
export function habitsLines({ aims }: Review): string[] {
  const lines = conventionLines(aims.usual);
  return lines.length > 0 ? [`${HABITS_TITLE}. ${lines.join('. ')}.`] : [];
}
