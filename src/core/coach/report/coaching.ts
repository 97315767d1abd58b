import { counted } from '../../text/words.js';
import type { Finding } from '../finding.js';
import type { Lesson } from '../lesson.js';
import type { Review } from '../review.js';
import { byRule, excerpt } from './summary.js';

/** One rule's findings as a lesson. */
export interface Teaching {
  title: string;
  findings: Finding[];
  /** The labels of coach mode, each with its plain text. */
  parts: [label: string, text: string][];
}

const FINDINGS_QUOTED = 3;

function exampleLine({ before, after }: Lesson): string {
  return before && `“${after}” rather than “${before}”`;
}

function fixLine(note: string, finding: Finding): string {
  const [fix] = finding.fixes;
  if (fix === undefined) return finding.message;
  return fix.trim() ? `“${excerpt(note, finding)}” → “${fix.trim()}”` : finding.message;
}

export function teachingsOf(note: string, review: Review): Teaching[] {
  return [...byRule(review.findings)].flatMap(([rule, findings]): Teaching[] => {
    const lesson = review.lessons[rule];
    if (!lesson) return [];
    const quoted = findings.slice(0, FINDINGS_QUOTED);
    const distinct = (line: (finding: Finding) => string): string =>
      [...new Set(quoted.map(line))].join('; ');
    const here =
      findings.length > 1 ? `This comes up ${counted(findings.length, 'time')} here.` : 'Only once here.';
    const parts: Teaching['parts'] = [
      ['What I found', distinct((finding) => `“${excerpt(note, finding)}”`)],
      ['The principle', lesson.explanation],
      ['The fix', distinct((finding) => fixLine(note, finding))],
      ['Example in the wild', exampleLine(lesson)],
      ['Your pattern', [here, review.patterns?.[rule]].filter(Boolean).join(' ')],
    ];
    return [{ title: lesson.title, findings, parts: parts.filter(([, text]) => text) }];
  });
}
