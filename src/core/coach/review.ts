import { oneLine } from '../text/line-endings.js';
import { textAt, type Span } from '../text/span.js';
import { measuresOf, type Measures } from '../english/measures/measures.js';
import { totalOf } from '../english/measures/prose-counts.js';
import { OPAQUE } from '../note/mask.js';
import { sum } from '../statistics.js';
import { Checker, measuredWithin, type CheckedBlock } from './engine/checker.js';
import { coverageOf, type Coverage } from './engine/coverage.js';
import { withoutOverlaps } from './engine/overlaps.js';
import type { RuleFailure } from './engine/pipeline.js';
import type { Finding } from './finding.js';
import { basisOf } from './habits.js';
import { lessonOf, type Lesson } from './lesson.js';
import {
  assertReviewable,
  LEAST_WORDS_FOR_STYLE,
  MOST_WORDS_OF_QUICK,
  MOST_WORDS_WITHOUT_CONSISTENCY,
} from './limits.js';
import type { Standards } from './profile.js';
import type { Rule } from './rule.js';
import { RULES } from './rules/index.js';
import { readTone, type ToneReading } from './tone/tone.js';

/** `consistency` is that pass alone, whatever the length of the text. */
export type Depth = 'quick' | 'full' | 'consistency';

export interface Section extends Span {
  title: string;
}

/** Plain data, with all that a report needs besides the note. */
export interface Review {
  mode: Depth;
  /** In the order of the note. No two that have fixes overlap. */
  findings: Finding[];
  /** The rules whose fixes the user keeps accepting. */
  reinforced?: string[];
  /** For each rule that found something. */
  lessons: Record<string, Lesson>;
  /** What the history says of each of those rules. The caller adds it, if it has a history. */
  patterns?: Record<string, string>;
  /** Tells the reviewed text from any other. The caller adds it, if the review may go into a history. */
  digest?: string;
  coverage: Coverage;
  /** The words of all blocks that it touches. They decide which rules run, so a selected phrase keeps its findings. */
  blockWords: number;
  /** Of the selection alone, if there is one. So is `tone`. */
  measures: Measures;
  tone: ToneReading;
  aims: Pick<Standards, 'context' | 'tone' | 'sentenceLength' | 'targets' | 'usual'> & {
    /** What the voice pass went by, if it had any habit to go by. */
    voice?: string;
  };
  /** Where each paragraph or list item starts. */
  paragraphs: number[];
  /** The note cut at each heading. */
  sections: Section[];
  /** Rules that threw, each once. Their findings may be missing. */
  failures: RuleFailure[];
}

export interface ReviewOptions {
  /** Default: quick for up to 500 words, and full for more. */
  mode?: Depth;
  /** Only findings within it are given, and only its own text is measured. */
  selection?: Span;
  onProgress?: (share: number) => void;
}

/** Slides are not written in sentences. */
const NOT_FOR_SLIDES = ['sentence-fragment', 'sentence-capital'];

/** A heading or label this short does not show its language, and is taken to be in that of the note. */
const LONGEST_LABEL = 5;

function runs(rule: Rule, mode: Depth, words: number, { learned, ownRuleIds }: Standards): boolean {
  if (mode === 'consistency') return rule.pass === mode;
  if (rule.pass === 'grammar' || rule.pass === 'voice' || ownRuleIds.includes(rule.id)) return true;
  if (words < LEAST_WORDS_FOR_STYLE) return false;
  if (mode === 'quick') return rule.isCritical === true || learned?.reinforced.includes(rule.id) === true;
  return rule.pass !== 'consistency' || words > MOST_WORDS_WITHOUT_CONSISTENCY;
}

function sectionsOf(blocks: CheckedBlock[], length: number): Section[] {
  const openers = blocks.filter((block) => block.kind === 'heading' || block.index === 0);
  return openers.map(({ kind, text, start }, index) => ({
    title: kind === 'heading' ? oneLine(text.replaceAll(OPAQUE, '…')) : 'Opening',
    start,
    end: openers[index + 1]?.start ?? length,
  }));
}

/** Reviews one note again and again as it changes, redoing only the blocks that did. */
export class Reviewer {
  private readonly rules: Rule[];
  private readonly checker: Checker;

  constructor(
    private readonly standards: Standards,
    rules: readonly Rule[] = RULES,
  ) {
    const isSuppressed = ({ id, pass }: Rule): boolean =>
      pass !== 'grammar' && standards.learned?.suppressed.includes(id) === true;
    this.rules = rules.filter((rule) => !standards.rulesOff.includes(rule.id) && !isSuppressed(rule));
    this.checker = new Checker(this.rules, standards);
  }

  /** @throws UserError if the note is too long. */
  review(note: string, { mode: chosenMode, selection, onProgress }: ReviewOptions = {}): Review {
    assertReviewable(note.length);
    const checked = this.checker.check(note, onProgress);
    const { start = 0, end = note.length } = selection ?? {};
    const touched = checked.blocks.filter(
      (block) => block.kind !== 'comment' && block.start < end && start < block.end,
    );
    const blockWords = sum(touched.map(({ counts }) => counts.words));
    const parts = touched.map((block) => measuredWithin(block, { start, end }));
    const measures = measuresOf(totalOf(parts.map(({ counts }) => counts)));
    const mode = chosenMode ?? (measures.words <= MOST_WORDS_OF_QUICK ? 'quick' : 'full');

    const { reinforced = [] } = this.standards.learned ?? {};
    const isExcused =
      checked.findings.some(({ rule }) => NOT_FOR_SLIDES.includes(rule)) &&
      this.standards.decks?.isDeck(note);
    const ranks = new Map(
      this.rules
        .filter(({ id }) => !isExcused || !NOT_FOR_SLIDES.includes(id))
        .filter((rule) => runs(rule, mode, blockWords, this.standards))
        .map(({ id }, rank) => [id, rank]),
    );
    const coverage = coverageOf(note, checked, { start, end });
    const isForeign = coverage.unchecked.otherLanguage > coverage.checked;
    const labels = isForeign ? touched.filter(({ counts }) => counts.words <= LONGEST_LABEL) : [];
    const isForeignWord = (finding: Finding): boolean =>
      finding.rule === 'spelling' &&
      labels.some((label) => label.start <= finding.start && finding.end <= label.end);
    const ranked = checked.findings
      .filter((finding) => !isForeignWord(finding))
      .filter((finding) => ranks.has(finding.rule) && start <= finding.start && finding.end <= end)
      .sort((a, b) => (ranks.get(a.rule) ?? 0) - (ranks.get(b.rule) ?? 0));
    const findings = withoutOverlaps(ranked, note).sort((a, b) => a.start - b.start || a.end - b.end);
    const firstFound = new Map([...findings].reverse().map((finding) => [finding.rule, finding]));
    const lessons = this.rules.flatMap((rule) => {
      const finding = firstFound.get(rule.id);
      return finding ? [[rule.id, lessonOf(rule, textAt(note, finding))] as const] : [];
    });
    const { context, tone, sentenceLength, targets, usual, habits } = this.standards;
    const voice = basisOf(habits);
    const paragraphs = checked.blocks.filter(
      ({ kind, text }) => (kind === 'paragraph' || kind === 'item') && text.trim(),
    );
    return {
      mode,
      findings,
      ...(reinforced.length > 0 && { reinforced }),
      lessons: Object.fromEntries(lessons),
      aims: { context, tone, sentenceLength, targets, usual, ...(voice && { voice }) },
      paragraphs: paragraphs.map((block) => block.start),
      sections: sectionsOf(checked.blocks, note.length),
      coverage,
      blockWords,
      measures,
      tone: readTone(
        parts.map(({ toneCues }) => toneCues),
        measures,
      ),
      failures: [...new Map(checked.failures.map((failure) => [failure.rule, failure])).values()],
    };
  }
}
