// The one place that decides whether a fix may be applied unasked. A rule only proposes that its fix is
// mechanical; any doubt that the context raises leaves the fix for the writer to choose.
import { applyEdits } from '../../../text/edits.js';
import type { Finding } from '../../finding.js';
import type { Draft, DraftBlock } from '../../rule.js';
import { CODE_DOUBTS } from './code.js';
import { closingSaysMore, greetingSaysMore, hasBody, paddingSaysMore } from './courtesies.js';
import { isInLabel, keepingReferences, referenceLabelsIn, withHeadingCaution } from './links.js';
import { MARK_DOUBTS } from './marks.js';
import { changesWords, siteOf, type Doubt } from './site.js';
import { WORD_DOUBTS } from './words.js';

/** Links name a heading by its words, a table holds data, and a comment may name the code around it. */
const isOutsideProse: Doubt = ({ block }) => block !== undefined && !/^(?:paragraph|item)$/.test(block.kind);

/** Words that run across a mark of emphasis may not be one phrase. */
const crossesMarkup: Doubt = (site) => changesWords(site) && /[*_=~<[\]]/.test(site.written);

const EVERYWHERE = [isOutsideProse, isInLabel];
const IN_PROSE = [...EVERYWHERE, crossesMarkup, ...CODE_DOUBTS, ...WORD_DOUBTS, ...MARK_DOUBTS];

/** A sign-off that is added may bring a period for the last word along. */
const bringsDoubtfulPeriod: Doubt = (site) => {
  const period = { ...site, fix: `${site.written}.`, removed: '', added: '.' };
  return site.fix.startsWith(`${period.fix}\n`) && IN_PROSE.some((doubt) => doubt(period));
};

/** A greeting or a sign-off is made of names and short lines, so it has doubts of its own in place of those. */
const FOR_COURTESIES: Record<string, Doubt[]> = {
  'voice-greeting': [...EVERYWHERE, greetingSaysMore],
  'voice-sign-off': [...EVERYWHERE, bringsDoubtfulPeriod, closingSaysMore],
  'voice-formula': [...IN_PROSE, paddingSaysMore],
};

function blockAt(blocks: DraftBlock[], offset: number): DraftBlock | undefined {
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  const block = blocks[low];
  return block && block.start <= offset ? block : undefined;
}

/** Each of several cuts can be harmless, and all of them together leave nothing. */
function keepingABody(note: string, findings: Finding[]): Finding[] {
  const cuts = new Set(
    findings.filter(({ pass, isSafe, fixes }) => pass === 'voice' && isSafe && fixes[0] === ''),
  );
  const edits = [...cuts].map(({ start, end }) => ({ start, end, text: '' }));
  if (cuts.size === 0 || hasBody(applyEdits(note, edits))) return findings;
  return findings.map((finding) => (cuts.has(finding) ? { ...finding, isSafe: false } : finding));
}

export function vetted(findings: Finding[], { note, blocks }: Draft): Finding[] {
  const labels = referenceLabelsIn(note);
  const judged = findings.map((proposed) => {
    if (proposed.fixes.length === 0) return { ...proposed, isSafe: false };
    const block = blockAt(blocks, proposed.start);
    const linked = keepingReferences(note, labels, proposed);
    const finding = block?.kind === 'heading' ? withHeadingCaution(note, linked) : linked;
    if (!finding.isSafe && !finding.isConfident) return finding;
    const site = siteOf(note, block, finding);
    const doubts = FOR_COURTESIES[finding.rule] ?? IN_PROSE;
    if (finding.fixes.length > 0 && !doubts.some((doubt) => doubt(site))) return finding;
    return { ...finding, isSafe: false, ...(finding.isConfident && { isConfident: false }) };
  });
  return keepingABody(note, judged);
}
