import type { VFile } from 'vfile';
import type { Span } from '../text/span.js';
import type { ProseCounts } from '../english/measures/prose-counts.js';
import type { BlockKind } from '../note/blocks.js';
import type { Block, Sentence } from '../english/nodes.js';
import type { PlainText } from '../note/plain-text.js';
import type { Finding, Pass } from './finding.js';
import type { CoachProfile, Standards } from './profile.js';
import type { ToneCues } from './tone/tone.js';

export interface Example {
  /** Markdown. In an example to flag, ⟦ and ⟧ surround the span of each finding. */
  text: string;
  /** The first fix of the first finding. */
  fix?: string;
  /** For a rule without fixes: the text as a good writer would put it. */
  better?: string;
  profile?: Partial<CoachProfile>;
}

/** The examples are the rule's tests, its lesson in coach mode and its entry in the reference. */
export interface RuleInfo {
  /** Kebab case. It is stored in users' notes, so it never changes. */
  id: string;
  pass: Pass;
  title: string;
  /** The principle and why it matters, in two or three plain sentences. */
  explanation: string;
  /** What it knowingly misses. */
  limit?: string;
  /** Grammar always runs in a quick review. Another rule does if it sets this. */
  isCritical?: boolean;
  /** The first is the lesson, so it is short and has `fix` or `better`. */
  flags: Example[];
  leaves: (string | Example)[];
}

export interface Advice {
  /** One short sentence of plain text. */
  message: string;
  /** Plain text to put in place of the span, best first. One that would damage markup is dropped. */
  fixes?: string[];
  /** Proposes that the first fix is mechanical. Whether it is safe where it stands is decided in `engine/safety`. */
  isSafe?: boolean;
  /** For a `NoteRule`. */
  unlessUsed?: Finding['unlessUsed'];
  /** Proposes that the first fix is a matter of style that keeps the meaning. It is vetted in the same way. */
  isConfident?: boolean;
}

export interface RuleContext {
  standards: Standards;
  /** The span is in the block's plain text, or for a `DraftRule` in the note. */
  report: (span: Span, advice: Advice) => void;
}

export interface SentenceRule extends RuleInfo {
  checkSentence: (sentence: Sentence, context: RuleContext) => void;
}

export interface BlockRule extends RuleInfo {
  checkBlock: (block: Block, context: RuleContext) => void;
}

/** Made by `retextRule`, from a stock retext plugin. */
export interface RetextRule extends RuleInfo {
  checkFile: (block: Block, file: VFile) => void;
}

/** What is kept of a block between reviews. */
export interface BlockSummary {
  kind: BlockKind;
  /** Its place among the note's blocks. */
  index: number;
  /** How many headings stand before it or are it. */
  section: number;
  text: string;
  counts: ProseCounts;
  toneCues: ToneCues;
}

/** Something that a note rule gathered, and where. */
export interface Use<Fact> extends Span {
  fact: Fact;
  /** The plain text of the span. */
  text: string;
  block: BlockSummary;
}

export interface GatherContext<Fact> {
  standards: Standards;
  keep: (span: Span, fact: Fact) => void;
}

export interface JudgeContext<Fact> {
  standards: Standards;
  blocks: BlockSummary[];
  report: (use: Use<Fact>, advice: Advice & { firstUse?: Use<Fact> }) => void;
}

/**
 * A rule about the whole note. `gather` runs only for blocks that have changed, so its facts must be small and
 * hold no tokens. `judge` runs at every review, on all the facts in the order of the note.
 */
export interface NoteRule<Fact = unknown> extends RuleInfo {
  gather(block: Block, context: GatherContext<Fact>): void;
  judge(uses: Use<Fact>[], context: JudgeContext<Fact>): void;
}

/** What it takes to carry a span of a block's plain text back to its source. */
export interface SourceMapping extends PlainText {
  /** As it stands in the note. */
  source: string;
  /** The stretches between quotation marks. */
  quotations: Span[];
}

/** Its span is in the note. */
export interface DraftBlock extends BlockSummary, Span {
  mapping: SourceMapping;
}

export interface Draft {
  /** Its lines end in LF or CRLF. */
  note: string;
  blocks: DraftBlock[];
}

/**
 * A rule about a note's layout, which plain text does not show. Its spans and fixes are in the note's source, so
 * it must itself keep off markup. It runs at every review.
 */
export interface DraftRule extends RuleInfo {
  checkDraft: (draft: Draft, context: RuleContext) => void;
}

export type Rule = SentenceRule | BlockRule | RetextRule | NoteRule | DraftRule;
