import { conventionLines } from '../../core/coach/conventions.js';
import type { NewEvent } from '../../core/coach/learning/events.js';
import { reviewEvents } from '../../core/coach/learning/new-events.js';
import { lessonBlocks, markdownReport, type ReportMode } from '../../core/coach/report/markdown-report.js';
import { noPrioritiesLine, priorityLines } from '../../core/coach/report/priorities.js';
import { scoreLine, scoresOf } from '../../core/coach/report/scores.js';
import {
  choiceLabel,
  habitsLines,
  hasScores,
  isTooShortForStyle,
  noScoresLine,
  toneLine,
} from '../../core/coach/report/summary.js';
import { countLine, gapLines } from '../../core/coach/report/verdict.js';
import type { Review } from '../../core/coach/review.js';
import { locatorOf } from '../../core/text/positions.js';
import { counted, listed } from '../../core/text/words.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { DiskCoach } from '../coach.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { CONTEXT_HELP, CONTEXT_OPTION, contextFrom } from '../context-option.js';
import { DiskVault, LARGEST_FILE } from '../disk-vault.js';
import { notesAt, pathForHistory, readNote, readStandardInput, STANDARD_INPUT } from '../notes.js';
import { isOutputRead, Terminal } from '../terminal.js';

const MODES = ['quick', 'full', 'coach', 'consistency'] as const;
const OPTIONS = {
  ...COMMON_OPTIONS,
  ...CONTEXT_OPTION,
  mode: { type: 'string' },
  strict: { type: 'boolean', default: false },
  report: { type: 'boolean', default: false },
} as const;

const HELP = `Usage: idiolect review PATH... [options]

A PATH is a note, a text file, a folder of notes, or - for standard input.
With --yes, each review is added to the coach's history. Otherwise nothing is written.

${CONTEXT_HELP}
  --mode MODE        ${listed(MODES, 'or')} (default: quick up to 500 words, then full)
  --report           print the report as Markdown, in place of path:line:column lines
  --strict           end with status 1 if anything is found`;

function findingLines(path: string, note: string, review: Review): string[] {
  const locate = locatorOf(note);
  return review.findings.map((finding) => {
    const { start, rule, message, fixes, firstUse } = finding;
    const { line, column } = locate(start);
    const fix =
      fixes.length > 0
        ? ` → ${fixes
            .slice(0, 3)
            .map((choice) => choiceLabel(finding, choice))
            .join(' | ')}`
        : '';
    const first = firstUse ? ` (compare line ${locate(firstUse.start).line})` : '';
    return `${path}:${line}:${column}: ${message}${first}${fix} [${rule}]`;
  });
}

function overviewLines(note: string, review: Review): string[] {
  if (review.mode !== 'full' || isTooShortForStyle(review)) return [];
  const priorities = priorityLines(note, review);
  return [
    ...scoresOf(review).map(scoreLine),
    hasScores(review) ? toneLine(review) : noScoresLine(review),
    ...habitsLines(review),
    'Top 3 Priorities',
    ...(priorities.length > 0 ? priorities : [noPrioritiesLine(review)]),
  ].map((line) => `  ${line}`);
}

const SCORES: (keyof Review['measures'])[] = [
  'formality',
  'gradeLevel',
  'readingEase',
  'wordsPerSentence',
  'passivePercent',
  'adverbsPer100Words',
];

/** Without enough prose, the counts stay and the scores are null. */
function figuresOf(review: Review): object {
  const { measures, tone } = review;
  if (hasScores(review)) return { measures, tone };
  const blanks = Object.fromEntries(SCORES.map((name) => [name, null]));
  return { measures: { ...measures, ...blanks }, tone: { tones: [], register: null } };
}

function printed(path: string, note: string, review: Review, reportMode?: ReportMode): string[] {
  if (reportMode === 'quick' || reportMode === 'full')
    return [`# ${path}`, '', markdownReport(note, review, reportMode)];
  const lines = [
    `${path}: ${countLine(review)}`,
    ...findingLines(path, note, review),
    ...gapLines(review).map((line) => `  ${line}`),
  ];
  if (reportMode !== 'coach') return [...lines, ...overviewLines(note, review)];
  return [...lines, ...lessonBlocks(note, review).flatMap((block) => ['', block]), ''];
}

export const review: Command = {
  summary: 'check notes for grammar, style, tone, readability, consistency and your voice',
  help: HELP,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const mode = MODES.find((known) => known === values.mode);
    if (values.mode !== undefined && !mode) throw new UsageError(`--mode takes ${listed(MODES, 'or')}.`);
    if (positionals.length === 0) throw new UsageError('Name at least one note or folder to review.');
    const context = contextFrom(values.context);
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const expand = async (path: string): Promise<string[]> =>
      path === STANDARD_INPUT ? [path] : notesAt(path, vault);
    const paths = new Set((await Promise.all(positionals.map(expand))).flat());
    if (paths.size === 0) throw new UserError(`There is no note in ${listed(positionals, 'or')}.`);
    const coach = await DiskCoach.open(vault);

    const notes: object[] = [];
    const errors: string[] = [];
    const reviews: NewEvent[] = [];
    let found = 0;
    for (const path of paths) {
      if (!isOutputRead() && !values.yes && !values.strict) break;
      try {
        const note = await (path === STANDARD_INPUT ? readStandardInput() : readNote(path, LARGEST_FILE));
        const outcome = await coach.review(path, note, { context, mode: mode === 'coach' ? 'full' : mode });
        if ('offBecause' in outcome) {
          terminal.say(`${path}: Skipped. ${outcome.offBecause}`);
          notes.push({ path, skipped: outcome.offBecause });
          continue;
        }
        const { findings, coverage, failures, aims, warning, mode: depth } = outcome.review;
        const reportMode =
          mode === 'coach' ? mode : values.report ? (depth === 'full' ? depth : 'quick') : undefined;
        if (warning) terminal.say(`${path}: ${warning}`);
        terminal.say(...printed(path, note, outcome.review, reportMode));
        const locate = locatorOf(note);
        const located = findings.map((finding) => ({ ...finding, ...locate(finding.start) }));
        notes.push({
          path,
          mode: mode ?? depth,
          context: aims.context,
          voice: aims.voice,
          habits: conventionLines(aims.usual),
          summary: countLine(outcome.review),
          notChecked: gapLines(outcome.review),
          coverage,
          findings: located,
          ...figuresOf(outcome.review),
          failures,
          warning,
        });
        reviews.push(...reviewEvents(outcome.review, mode ?? depth, pathForHistory(path, vault)));
        found += findings.length;
      } catch (error) {
        errors.push(
          path === STANDARD_INPUT || messageOf(error).startsWith(path)
            ? messageOf(error)
            : `${path}: ${messageOf(error)}`,
        );
      }
    }
    if (values.yes && !values['dry-run']) await coach.record(reviews);
    terminal.result({ notes });
    if (errors.length > 0) throw new UserError(errors.join(' '));
    if (values.strict && found > 0) throw new UserError(`Found ${counted(found, 'issue')}.`);
  },
};
