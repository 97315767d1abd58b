// Which findings in a part of a note will stand, whatever the rest of the note turns out to hold.
import type { Span } from '../text/span.js';
import type { CheckedBlock, CheckedNote } from './engine/checker.js';
import { isAboutSentence } from './engine/overlaps.js';
import { sourceSpan } from './engine/place.js';
import type { Finding } from './finding.js';
import { LONGEST_LABEL } from './limits.js';
import type { Standards } from './profile.js';
import type { NoteRule, Rule, Use } from './rule.js';

/** More uses of a word than it takes to show that it is meant. */
const MANY_USES = 10;

/** Words that a rule has a finding on, or may have once it has seen the whole note. */
interface Claim extends Span {
  finding?: Finding;
}

interface Part extends CheckedNote {
  note: string;
  standards: Standards;
}

type PlacedUse = Use<unknown> & { block: CheckedBlock };

function usesOf(rule: NoteRule, { blocks }: Part): PlacedUse[] {
  return blocks.flatMap((block) =>
    block.analysis.facts
      .filter((gathered) => gathered.rule === rule)
      .map(({ span, fact }) => ({ ...span, fact, block, text: block.text.slice(span.start, span.end) })),
  );
}

/** Whether the rule would report a use that the note had so many times, and no other. */
function isReported(rule: NoteRule, use: PlacedUse, times: number, { standards }: Part): boolean {
  let reports = 0;
  rule.judge(Array<PlacedUse>(times).fill(use), { standards, blocks: [], report: () => reports++ });
  return reports > 0;
}

/** At least as many as the note has uses of the word, with or without a plural ending. */
function mostUses(word: string, note: string): number {
  if (!/^[a-z]+$/i.test(word)) return MANY_USES;
  const stem = new RegExp(word.replace(/s$/i, ''), 'gi');
  let uses = 0;
  while (uses < MANY_USES && stem.test(note)) uses++;
  return uses;
}

/** An unknown word may prove to be meant, by its other uses in the note or the vault, or to be a foreign label. */
function isSureMisspelling(rule: NoteRule, use: PlacedUse, part: Part): boolean {
  if (use.block.counts.words <= LONGEST_LABEL) return false;
  if (isReported(rule, use, MANY_USES, part)) return true;
  return part.standards.vault !== undefined && isReported(rule, use, mostUses(use.text, part.note), part);
}

/** A grammar rule only ever excuses a use for the sake of the others. Any other rule may blame one for them. */
function openClaimsOf(rule: NoteRule, part: Part): Claim[] {
  const isOpen = (use: PlacedUse): boolean =>
    rule.pass !== 'grammar' ||
    (isReported(rule, use, 1, part) && !(rule.id === 'spelling' && isSureMisspelling(rule, use, part)));
  return usesOf(rule, part)
    .filter(isOpen)
    .map(({ block, ...span }) => {
      const { start, end } = sourceSpan(block.mapping, span);
      return { start: block.start + start, end: block.start + end };
    });
}

const judgesEachAlone = (rule: Rule): boolean =>
  rule.id === 'spelling' || !('judge' in rule || 'checkDraft' in rule);

/**
 * In the order of the note. `ranked` are the rules that may run, the one that wins an overlap first. A finding is left
 * out if its rule weighs the whole note, or if a rule before it may claim its words.
 */
export function settledFindings(part: Part, ranked: Rule[], isSureToRun: (rule: Rule) => boolean): Finding[] {
  const { length } = part.note;
  const claimed = { phrases: new Uint8Array(length), sentences: new Uint8Array(length) };
  const settled: Finding[] = [];
  for (const rule of ranked) {
    const hasFailed = part.failures.some((failure) => failure.rule === rule.id);
    const claims: Claim[] = [
      ...('judge' in rule && !hasFailed ? openClaimsOf(rule, part) : []),
      ...part.findings.filter(({ rule: id }) => id === rule.id).map((finding) => ({ ...finding, finding })),
    ];
    for (const { start, end, finding } of claims) {
      const own = finding && isAboutSentence(finding) ? claimed.sentences : claimed.phrases;
      const isFree = !own.subarray(start, end).includes(1);
      if (finding && isFree && judgesEachAlone(rule) && isSureToRun(rule)) settled.push(finding);
      own.fill(1, start, end);
      if (!finding && isAboutSentence({ start, end, fixes: [] })) claimed.sentences.fill(1, start, end);
    }
  }
  return settled.sort((a, b) => a.start - b.start || a.end - b.end);
}
