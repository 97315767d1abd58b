import { lineEndingOf, withLineEnding } from '../../text/line-endings.js';
import type { Span } from '../../text/span.js';
import { proseCountsOf, type ProseCounts } from '../../english/measures/prose-counts.js';
import { parseNote, type OtherText, type SourceBlock } from '../../note/blocks.js';
import { Block } from '../../english/nodes.js';
import { sourceBlocksAt, touching } from '../../note/blocks-at.js';
import { finished, type Steps } from '../../steps.js';
import { messageOf } from '../../user-error.js';
import type { Finding } from '../finding.js';
import type { Standards } from '../profile.js';
import type { Advice, Draft, DraftBlock, DraftRule, NoteRule, Rule, Use, SourceMapping } from '../rule.js';
import { toneCuesOf, type ToneCues } from '../tone/tone.js';
import { uncheckedIn, type Unchecked } from './coverage.js';
import { pipelineOf, type BlockResults, type Pipeline, type RuleFailure } from './pipeline.js';
import { place, sourceSpan } from './place.js';
import { vetted } from './safety/vet.js';

/** All that outlives a block's parse. Findings are in the block's source. */
interface Analysis extends Pick<BlockResults, 'facts' | 'failures'> {
  mapping: SourceMapping;
  findings: Finding[];
  counts: ProseCounts;
  toneCues: ToneCues;
  unchecked: Unchecked[];
}

export interface CheckedBlock extends DraftBlock {
  parsed: SourceBlock;
  analysis: Analysis;
}

export interface CheckedNote {
  /** Every rule's findings, in no order, overlaps included. */
  findings: Finding[];
  blocks: CheckedBlock[];
  others: OtherText[];
  failures: RuleFailure[];
}

/** A rule is faster over many blocks in a row. But parsed blocks take much memory, and other work waits for a batch. */
const BATCH_SIZE = 40;

/** What is masked in a block can depend on a mark outside it, so both forms of it count. */
const keyOf = ({ kind, level, source, written }: SourceBlock): string =>
  `${kind}${level} ${written}${source === written ? '' : source}`;
const shifted = <T extends Span>(span: T, by: number): T => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

function quotationsIn(block: Block): Span[] {
  const quotations: Span[] = [];
  let open: Span | undefined;
  for (const { tokens } of block.children) {
    for (const { isQuoted, start, end } of tokens) {
      if (!isQuoted) open = undefined;
      else if (open) open.end = end;
      else quotations.push((open = { start, end }));
    }
  }
  return quotations;
}

/** What is measured of the part of a block that lies within a span of the note. */
export function measuredWithin(
  block: CheckedBlock,
  { start, end }: Span,
): Pick<Analysis, 'counts' | 'toneCues'> {
  if (start <= block.start && block.end <= end) return block;
  const source = block.parsed.source.slice(Math.max(0, start - block.start), end - block.start);
  const part = new Block({ ...block.parsed, source });
  return { counts: proseCountsOf(part), toneCues: toneCuesOf(part) };
}

/** Runs rules over a note. It remembers the last note's blocks, so after an edit only what changed is redone. */
export class Checker {
  private readonly pipeline: Pipeline;
  private analyses = new Map<string, Analysis>();
  /** Of the note whose check began last, until that ends. */
  private underWay?: { note: string; sources: SourceBlock[] };

  constructor(
    private readonly rules: readonly Rule[],
    private readonly standards: Standards,
  ) {
    this.pipeline = pipelineOf(rules, standards);
  }

  check(note: string): CheckedNote {
    return finished(this.checkInSteps(note));
  }

  /** Other checks may run between its steps, and one that is given up leaves its work to the next. */
  *checkInSteps(note: string): Steps<CheckedNote> {
    const { blocks: sources, others } = parseNote(note);
    this.underWay = { note, sources };
    const analyses = yield* this.analyze(sources);
    this.analyses = analyses;
    const checked = yield* this.conclude(note, sources, analyses);
    this.underWay = undefined;
    return { ...checked, others };
  }

  /** The blocks that touch the spans. The rules about a whole note see no others. */
  checkPart(note: string, spans: Span[]): CheckedNote {
    const sources =
      this.underWay?.note === note ? touching(this.underWay.sources, spans) : sourceBlocksAt(note, spans);
    return finished(this.conclude(note, sources, finished(this.analyze(sources))));
  }

  private *conclude(
    note: string,
    sources: SourceBlock[],
    analyses: Map<string, Analysis>,
  ): Steps<CheckedNote> {
    let section = 0;
    const blocks = sources.flatMap((source, index): CheckedBlock[] => {
      const analysis = analyses.get(keyOf(source));
      if (!analysis) return [];
      const { kind, start } = source;
      if (kind === 'heading') section++;
      const { mapping, counts, toneCues } = analysis;
      return [
        {
          kind,
          index,
          section,
          start,
          end: start + source.source.length,
          text: mapping.text,
          mapping,
          counts,
          toneCues,
          parsed: source,
          analysis,
        },
      ];
    });

    const checked: CheckedNote = {
      blocks,
      others: [],
      findings: blocks.flatMap(({ analysis, start }) =>
        analysis.findings.map((finding) => shifted(finding, start)),
      ),
      failures: blocks.flatMap(({ analysis }) => analysis.failures),
    };
    const draft = { note: note.replace(/\r(?!\n)/g, '\n'), blocks, ending: lineEndingOf(note) };
    yield* this.judge(draft, checked);
    return { ...checked, findings: vetted(checked.findings, draft) };
  }

  private *analyze(sources: SourceBlock[]): Steps<Map<string, Analysis>> {
    const analyses = new Map<string, Analysis>();
    const changed = new Map<string, SourceBlock>();
    for (const source of sources) {
      const key = keyOf(source);
      const analysis = this.analyses.get(key);
      if (analysis) analyses.set(key, analysis);
      else changed.set(key, source);
    }

    const pending = [...changed.values()];
    for (let done = 0; done < pending.length; done += BATCH_SIZE) {
      const batch = new Map(
        pending.slice(done, done + BATCH_SIZE).map((source) => [new Block(source), source]),
      );
      for (const [block, { advice, facts, failures }] of this.pipeline([...batch.keys()])) {
        const source = batch.get(block);
        if (!source) continue;
        const mapping = {
          ...block.plain,
          source: source.written,
          quotations: quotationsIn(block),
        };
        const findings = advice.flatMap(
          (given) => place(mapping, given.rule, given.span, given.advice) ?? [],
        );
        const measured = {
          counts: proseCountsOf(block),
          toneCues: toneCuesOf(block),
          unchecked: uncheckedIn(block, mapping),
        };
        const analysis = { mapping, findings, facts, failures, ...measured };
        for (const kept of [analyses, this.analyses]) kept.set(keyOf(source), analysis);
      }
      yield 1 - Math.max(0, pending.length - done - BATCH_SIZE) / sources.length;
    }
    return analyses;
  }

  private *judge(draft: Draft & { ending: string }, checked: CheckedNote): Steps<void> {
    const noteRules = this.rules.filter((rule) => 'judge' in rule);
    const uses = new Map<Rule, Use<unknown>[]>(noteRules.map((rule) => [rule, []]));
    for (const block of checked.blocks) {
      for (const { rule, span, fact } of block.analysis.facts) {
        uses.get(rule)?.push({
          start: span.start,
          end: span.end,
          fact,
          block,
          text: block.text.slice(span.start, span.end),
        });
      }
    }
    for (const rule of this.rules) {
      try {
        if ('judge' in rule) this.judgeRule(rule, uses.get(rule) ?? [], checked);
        else if ('checkDraft' in rule) this.checkDraft(rule, draft, checked);
      } catch (error) {
        checked.failures.push({ rule: rule.id, cause: messageOf(error) });
      }
      yield 1;
    }
  }

  private checkDraft(rule: DraftRule, draft: Draft & { ending: string }, { findings }: CheckedNote): void {
    const report = ({ start, end }: Span, { message, fixes: given = [], isSafe = false }: Advice): void => {
      const fixes = [...new Set(given)].map((fix) => withLineEnding(fix, draft.ending));
      findings.push({
        rule: rule.id,
        pass: rule.pass,
        start,
        end,
        message,
        fixes,
        isSafe,
      });
    };
    rule.checkDraft(draft, { standards: this.standards, report });
  }

  private judgeRule(rule: NoteRule, uses: Use<unknown>[], { blocks, findings }: CheckedNote): void {
    rule.judge(uses, {
      standards: this.standards,
      blocks,
      report(use, { firstUse, ...advice }) {
        const block = blocks[use.block.index];
        const finding = block && place(block.analysis.mapping, rule, use, advice);
        if (!finding) return;
        const firstBlock = firstUse && blocks[firstUse.block.index];
        if (firstBlock)
          finding.firstUse = shifted(sourceSpan(firstBlock.analysis.mapping, firstUse), firstBlock.start);
        findings.push(shifted(finding, block.start));
      },
    });
  }
}
