// The headings and labels here are a format.
import { escapeMarkdown } from '../../text/escape.js';
import type { Span } from '../../text/span.js';
import { countUpTo, locatorOf } from '../../text/positions.js';
import { counted } from '../../text/words.js';
import type { Finding, Pass } from '../finding.js';
import { MOST_WORDS_WITHOUT_CONSISTENCY } from '../limits.js';
import type { Review } from '../review.js';
import { teachingsOf } from './coaching.js';
import { noPrioritiesLine, priorityLines } from './priorities.js';
import { gradeOf, otherMeasures, scoreLine, scoresOf } from './scores.js';
import {
  excerpt,
  fixLabel,
  habitsLines,
  hasScores,
  inPass,
  isLong,
  isTooShortForStyle,
  noScoresLine,
  toneLine,
} from './summary.js';
import { countLine, failureLines, unreadLines, uncheckedShare } from './verdict.js';

export type ReportMode = 'quick' | 'full' | 'coach';

const quoted = (text: string): string => `"${escapeMarkdown(text)}"`;
const fixText = (fix: string): string => (fix.trim() ? quoted(fix) : fixLabel(fix).toLowerCase());

function quickReport(note: string, review: Review): string[] {
  const { findings, paragraphs } = review;
  const lines = findings.map((finding, index) => {
    const [fix] = finding.fixes;
    const change = quoted(excerpt(note, finding)) + (fix === undefined ? '' : ` → ${fixText(fix)}`);
    const paragraph = Math.max(1, countUpTo(paragraphs, finding.start));
    return `${index + 1}. ${change} (paragraph ${paragraph}) — ${escapeMarkdown(finding.message)}`;
  });
  return [[countLine(review) + (lines.length > 0 ? ':' : '.'), ...lines].join('\n'), ...unreadLines(review)];
}

export function lessonBlocks(note: string, review: Review): string[] {
  return teachingsOf(note, review).flatMap(({ title, parts }) => [
    `### ${title}`,
    parts.map(([label, text]) => `**${label}:** ${escapeMarkdown(text)}`).join('\n'),
  ]);
}

function coachReport(note: string, review: Review): string[] {
  return [`${countLine(review)}.`, ...unreadLines(review), ...lessonBlocks(note, review)];
}

function findingWriter(note: string, { lessons }: Review): (finding: Finding) => string {
  const locate = locatorOf(note);
  const at = (span: Span): string => `${quoted(excerpt(note, span))} (line ${locate(span.start).line})`;
  return (finding) => {
    const { pass, rule, firstUse } = finding;
    const [line, text] = [`Line ${locate(finding.start).line}`, quoted(excerpt(note, finding))];
    const message = escapeMarkdown(finding.message);
    const fixes = finding.fixes.map(fixText).join(' or ');
    const steps: Partial<Record<Pass, (string | undefined)[]>> = {
      grammar: [line, `${text}: ${message}`, fixes],
      consistency: [lessons[rule]?.title, firstUse && at(firstUse), at(finding), message],
    };
    return `- [${pass.toUpperCase()}] ${(steps[pass] ?? [line, text, fixes, message]).filter(Boolean).join(' → ')}`;
  };
}

function gradeStanding(review: Review): string {
  const aim = scoresOf(review)[0]?.aim;
  if (!aim) return '';
  if (aim.isUsual) return `, ${aim.status} your usual range`;
  const standing = aim.status === 'within' ? 'on target' : `${aim.status} the target`;
  return `, ${standing} for the context "${review.aims.context}"`;
}

function assessment(review: Review): string {
  const { measures } = review;
  if (!hasScores(review)) return `${countLine(review)}.`;
  return (
    `${countLine(review)}. ` +
    `The text, of ${counted(measures.words, 'word')}, reads at grade ${gradeOf(review)}${gradeStanding(review)}, ` +
    `and its register is ${review.tone.register}.`
  );
}

function fullReport(note: string, review: Review): string[] {
  const write = findingWriter(note, review);
  const count = (pass: Pass, noun: string): string => counted(inPass(review.findings, pass).length, noun);
  const list = (pass: Pass): string[] => {
    const findings = inPass(review.findings, pass);
    if (!isLong(review) || review.sections.length < 2) return [findings.map(write).join('\n')];
    return review.sections.flatMap(({ title, start, end }) => {
      const inside = findings.filter((finding) => start <= finding.start && finding.start < end);
      return inside.length > 0 ? [`#### ${escapeMarkdown(title)}`, inside.map(write).join('\n')] : [];
    });
  };
  const scores = [
    ...scoresOf(review).map((score) => `- ${scoreLine(score)}`),
    ...otherMeasures(review).map(([name, value]) => `- ${name}: ${value}`),
  ];
  const priorities = priorityLines(note, review);
  const tooShort = `Not checked: ${uncheckedShare(review) > 0 ? 'there is too little English prose' : 'the text is too short'}.`;
  const noScores = isTooShortForStyle(review) ? tooShort : noScoresLine(review);
  return [
    '## Writing Analysis Report',
    ...[
      '### Summary',
      assessment(review),
      ...unreadLines(review),
      ...(isTooShortForStyle(review) ? [] : habitsLines(review)),
    ],
    ...['### Readability', hasScores(review) ? scores.join('\n') : noScores, ...list('readability')],
    ...[`### Grammar & Mechanics (${count('grammar', 'issue')})`, ...list('grammar')],
    ...[`### Style (${count('style', 'suggestion')})`, ...list('style')],
    '### Tone',
    hasScores(review)
      ? `[TONE] ${toneLine(review)} | Mismatches: ${inPass(review.findings, 'tone').length}`
      : noScores,
    ...list('tone'),
    `### Consistency (${count('consistency', 'issue')})`,
    ...(review.blockWords > MOST_WORDS_WITHOUT_CONSISTENCY ? list('consistency') : [tooShort]),
    ...(review.aims.voice ? [`### Voice (${count('voice', 'issue')})`, ...list('voice')] : []),
    ...['### Top 3 Priorities', priorities.join('\n') || noPrioritiesLine(review)],
  ];
}

export function markdownReport(note: string, review: Review, mode: ReportMode): string {
  const report = { quick: quickReport, full: fullReport, coach: coachReport }[mode](note, review);
  return `${[...failureLines(review).map(escapeMarkdown), ...report].filter(Boolean).join('\n\n')}\n`;
}
