// The headings and labels here are a format.
import { escapeMarkdown } from '../../text/escape.js';
import { listed } from '../../text/words.js';
import { conventionLines } from '../conventions.js';
import { ruleNamed } from '../learning/own-rules.js';
import { contextName, GUIDE_NAMES, standardsOf, type CoachProfile } from '../profile.js';
import type { Progress } from './progress.js';
import { strengthLines, styleSummary, watchLines, type TitleOf } from './style-summary.js';
import { trendLines } from './trends.js';

export const REPORT_TITLE = 'Your Writing Progress';

/** Plain text throughout. */
export interface ProgressReport {
  totals: string[];
  summary?: string;
  sections: { heading: string; lines: string[] }[];
}

function profileLines(profile: CoachProfile, titleOf: TitleOf): string[] {
  const { styleGuide, tone, sentenceLength } = profile;
  const { targets, usual } = standardsOf(profile);
  const grades = usual.difficulty ? undefined : targets.gradeLevel;
  const { serialComma = 'any' } = profile.houseStyle;
  const off = [...new Set(profile.rulesOff)].filter((rule) => ruleNamed(rule));
  const own = [
    ...profile.replacements.map(({ prefer, over }) => `prefer “${prefer}” over “${over}”`),
    ...(serialComma === 'any' ? [] : [`${serialComma} the serial comma`]),
    ...(profile.flagFragments && !off.includes('sentence-fragment') ? ['flag fragments'] : []),
  ];
  return [
    `Style guide: ${styleGuide ? GUIDE_NAMES[styleGuide] : 'none chosen'}`,
    `Usual writing: ${contextName(profile.context)}`,
    ...(tone ? [`Tone: ${tone}`] : []),
    `Vocabulary: ${profile.vocabulary}`,
    ...(sentenceLength ? [`Sentence length: about ${sentenceLength} words`] : []),
    ...(grades ? [`Grade level: ${grades.join('–')}`] : []),
    `Passive voice: ${profile.passive}`,
    ...conventionLines(usual).map((line) => `${line}, from your fingerprint`),
    ...(own.length > 0 ? [`Your rules: ${own.join('; ')}`] : []),
    ...(off.length > 0 ? [`Switched off: ${listed(off.map(titleOf))}`] : []),
  ];
}

export function progressReport(
  { sessions, words }: Progress,
  profile: CoachProfile,
  titleOf: TitleOf,
): ProgressReport {
  const orElse = (lines: string[], line: string): string[] => (lines.length > 0 ? lines : [line]);
  return {
    totals: [
      `Sessions analyzed: ${sessions.length.toLocaleString('en-US')}`,
      `Total words reviewed: ${words.toLocaleString('en-US')}`,
    ],
    summary: styleSummary(sessions, titleOf),
    sections: [
      { heading: 'Trends', lines: trendLines(sessions) },
      {
        heading: 'Consistent Strengths',
        lines: orElse(strengthLines(sessions), 'None has held through enough drafts yet.'),
      },
      {
        heading: 'Areas to Watch',
        lines: orElse(watchLines(sessions, titleOf), 'No issue has come up in three of your recent reviews.'),
      },
      { heading: 'Your Style Profile', lines: profileLines(profile, titleOf) },
    ],
  };
}

export function progressMarkdown({ totals, summary = '', sections }: ProgressReport): string {
  const lists = sections.map(({ heading, lines }) =>
    [`### ${heading}`, ...lines.map((line) => `- ${escapeMarkdown(line)}`)].join('\n'),
  );
  const blocks = [`## ${REPORT_TITLE}`, totals.join('\n'), escapeMarkdown(summary), ...lists];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
