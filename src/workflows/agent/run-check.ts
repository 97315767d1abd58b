// This holds the voice rules and the tagger, so it is loaded on first use, and in the plugin by the worker only.
import { diffWordsWithSpace } from 'diff';
import { standardsOf } from '../../core/coach/profile.js';
import { Reviewer } from '../../core/coach/review.js';
import { changesOf, rewritten } from '../../core/coach/rewrite.js';
import { VOICE_RULES } from '../../core/coach/rules/voice/index.js';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { voiceMatch } from '../../core/fingerprint/match.js';
import type { Edit } from '../../core/text/edits.js';
import { textAt } from '../../core/text/span.js';
import type { CheckJob, CheckResult, DraftFinding, Verdict } from './check.js';

const MOST_ROUNDS = 8;

function editsBetween(before: string, after: string): Edit[] {
  const edits: Edit[] = [];
  let at = 0;
  for (const { value, added, removed } of diffWordsWithSpace(before, after)) {
    const end = added ? at : at + value.length;
    if (added || removed) edits.push({ start: at, end, text: added ? value : '' });
    at = end;
  }
  return edits;
}

export function runCheck({ draft, profile, fingerprint, notLearned, remarks }: CheckJob): CheckResult {
  const reviewer = new Reviewer(standardsOf(profile), VOICE_RULES);
  const findingsIn = (text: string): DraftFinding[] =>
    reviewer.review(text).findings.map((finding) => ({ ...finding, quote: textAt(text, finding) }));
  const verdictOn = (text: string, findings: DraftFinding[]): Verdict => {
    const match = fingerprint && canScore(fingerprint.signature) ? voiceMatch(fingerprint, text) : undefined;
    return {
      passes: !notLearned && findings.length < 3,
      score: match && !match.isTooShort ? match.score : null,
    };
  };
  const findings = findingsIn(draft);
  let [text, remaining] = [draft, findings];
  for (let round = 0; round < MOST_ROUNDS && remaining.some(({ isSafe }) => isSafe); round++) {
    text = rewritten(text, changesOf(remaining));
    remaining = findingsIn(text);
  }
  const verdict = verdictOn(draft, findings);
  return {
    ...verdict,
    isChecked: !notLearned,
    summary:
      notLearned ?? (verdict.passes ? 'Passes: this could be yours.' : 'Fails: this does not read as yours.'),
    findings,
    text,
    remaining,
    repaired: verdictOn(text, remaining),
    edits: editsBetween(draft, text),
    remarks,
  };
}
