import { oneLine } from '../../core/text/line-endings.js';
import type { CheckResult, DraftFinding, Verdict } from './check.js';

export function findingLine({ quote, message, fixes, isSafe }: DraftFinding): string {
  const words = oneLine(quote);
  const [fix] = isSafe ? [] : fixes.map(oneLine);
  const suggestion =
    fix === undefined || (fix && oneLine(message).includes(fix))
      ? ''
      : fix
        ? ` Try “${fix}”.`
        : ' Try it without.';
  return `- ${words && !message.includes(words) ? `“${words}”: ` : ''}${oneLine(message)}${suggestion}`;
}

const scoreOf = ({ score }: Verdict): string =>
  score === null ? '' : ` Voice match: ${Math.round(score)} of 100.`;

function listOf(heading: string, findings: DraftFinding[]): string[] {
  return findings.length > 0 ? [[heading, ...new Set(findings.map(findingLine))].join('\n')] : [];
}

/** What both command lines print. The repaired draft comes last, so that it runs to the end of the output. */
export function checkReport(result: CheckResult): string {
  const { summary, findings, remaining, repaired, edits, text, remarks } = result;
  const head = [summary + scoreOf(result), ...remarks].join('\n');
  const leftHeading = repaired.passes ? 'Optional' : 'To revise';
  if (edits.length === 0) return [head, ...listOf(`${leftHeading}:`, remaining)].join('\n\n');
  return [
    head,
    ...listOf(
      'Repaired:',
      findings.filter(({ isSafe }) => isSafe),
    ),
    `After repair it ${repaired.passes ? 'passes' : 'still fails'}.${scoreOf(repaired)}`,
    ...listOf(`${leftHeading}:`, remaining),
    'Repaired draft:',
    text.trimEnd(),
  ].join('\n\n');
}
