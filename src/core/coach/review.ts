import { oneLine } from '../text/line-endings.js';
import { textAt, type Span } from '../text/span.js';
import { measuresOf, type Measures } from '../english/measures/measures.js';
import { totalOf } from '../english/measures/prose-counts.js';
import { OPAQUE } from '../note/mask.js';
import { sum } from '../statistics.js';
import { finished, type Steps } from '../steps.js';
import { settledFindings } from './early-findings.js';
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
  LONGEST_LABEL,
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

/** What can be said of a part of a note before the rest is read. */
export interface EarlyReview extends Pick<Review, 'lessons'> {
  /** Those that the review of the whole note will have too. */
  findings: Finding[];
  /** Those that it may have, and that must wait for it. */
  unsettled: Finding[];
}

/** Slides are not written in sentences. */
const NOT_FOR_SLIDES = ['sentence-fragment', 'sentence-capital'];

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
  review(note: string, options: ReviewOptions = {}): Review {
    return finished(this.reviewInSteps(note, options), options.onProgress);
  }

  /** The blocks that touch the spans, which are in order. A review that follows does not read them again. */
  reviewEarly(note: string, spans: Span[], mode?: Depth): EarlyReview {
    assertReviewable(note.length);
    const { standards } = this;
    const part = this.checker.checkPart(note, spans);
    const words = sum(part.blocks.map(({ kind, counts }) => (kind === 'comment' ? 0 : counts.words)));
    const leastMode = mode ?? (words <= MOST_WORDS_OF_QUICK ? 'quick' : 'full');
    const findings = settledFindings(
      { ...part, note, standards },
      this.rulesFor(note, part.findings).filter((rule) => runs(rule, mode ?? 'full', Infinity, standards)),
      (rule) => runs(rule, leastMode, words, standards),
    );
    const settled = new Set(findings);
    const unsettled = part.findings.filter((finding) => !settled.has(finding));
    return { findings, unsettled, lessons: this.lessonsOf(note, findings) };
  }

  *reviewInSteps(note: string, { mode: chosenMode, selection }: ReviewOptions = {}): Steps<Review> {
    assertReviewable(note.length);
    const checked = yield* this.checker.checkInSteps(note);
    yield 1;
    const { start = 0, end = note.length } = selection ?? {};
    const touched = checked.blocks.filter(
      (block) => block.kind !== 'comment' && block.start < end && start < block.end,
    );
    const blockWords = sum(touched.map(({ counts }) => counts.words));
    const parts = touched.map((block) => measuredWithin(block, { start, end }));
    const measures = measuresOf(totalOf(parts.map(({ counts }) => counts)));
    const mode = chosenMode ?? (measures.words <= MOST_WORDS_OF_QUICK ? 'quick' : 'full');

    const { reinforced = [] } = this.standards.learned ?? {};
    const ranks = new Map(
      this.rulesFor(note, checked.findings)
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
    const { context, tone, sentenceLength, targets, usual, habits } = this.standards;
    const voice = basisOf(habits);
    const paragraphs = checked.blocks.filter(
      ({ kind, text }) => (kind === 'paragraph' || kind === 'item') && text.trim(),
    );
    return {
      mode,
      findings,
      ...(reinforced.length > 0 && { reinforced }),
      lessons: this.lessonsOf(note, findings),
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

  private rulesFor(note: string, findings: Finding[]): Rule[] {
    const isExcused =
      findings.some(({ rule }) => NOT_FOR_SLIDES.includes(rule)) && this.standards.decks?.isDeck(note);
    return this.rules.filter(({ id }) => !isExcused || !NOT_FOR_SLIDES.includes(id));
  }

  private lessonsOf(note: string, findings: Finding[]): Review['lessons'] {
    const firstFound = new Map([...findings].reverse().map((finding) => [finding.rule, finding]));
    const lessons = this.rules.flatMap((rule) => {
      const finding = firstFound.get(rule.id);
      return finding ? [[rule.id, lessonOf(rule, textAt(note, finding))] as const] : [];
    });
    return Object.fromEntries(lessons);
  }
}
