import type { FormulaCounts } from '../english/formulas/formula.js';
import { tallyFormulas } from '../english/formulas/formulas.js';
import { counted } from '../text/words.js';
import { UserError } from '../user-error.js';
import { ConventionCounter, type ConventionCounts } from './convention-counter.js';
import { SignatureBuilder } from './likeness/signature-builder.js';
import type { StoredSignature } from './likeness/signature.js';
import {
  formattingOf,
  sentenceStructureOf,
  toneOf,
  type Formatting,
  type SentenceStructure,
  type Tone,
} from './metrics.js';
import { outlineOf, paragraphsOf, type Layout, type Paragraph } from './own-prose.js';
import { StyleCounter, type StoredCounts } from './style-counter.js';
import { VocabularyCounter, type Vocabulary } from './vocabulary.js';

export const LEAST_SAMPLES = 3;
export const SAMPLE_WORDS = 200;

/** The keys of the exported JSON. Other tools read it, so none may be added or renamed. */
export interface StyleProfile {
  version: string;
  createdAt: string;
  sampleCount: number;
  totalWords: number;
  vocabulary: Vocabulary;
  sentenceStructure: SentenceStructure;
  tone: Tone;
  formatting: Formatting;
}

export interface Fingerprint extends StyleProfile {
  /** How many texts were used, and how many were skipped. */
  texts: Record<TextOutcome, number>;
  /** The counts behind the metrics. */
  habits: StoredCounts;
  /** The number of sentences for each of `LENGTH_STEPS`. */
  sentenceLengths: number[];
  signature: StoredSignature;
  /** Missing if they were not counted, which says nothing of what the writer uses. */
  formulas?: FormulaCounts;
  /** Missing for messages, and if they were not counted. */
  conventions?: ConventionCounts;
}

export type TextOutcome = 'used' | 'notEnglish' | 'noProse';

export interface FingerprintOptions {
  /** Limits the vocabulary to topic-free words and formulas. */
  isMessages?: boolean;
}

/** Reads each text once and keeps only counts. */
export class Fingerprinter {
  private readonly counter = new StyleCounter();
  private readonly vocabulary = new VocabularyCounter();
  private readonly conventions = new ConventionCounter();
  private readonly signature = new SignatureBuilder();
  private readonly formulas: FormulaCounts = {};
  private readonly layout: Layout = { headingDepth: 0, lists: 0, codeBlocks: 0 };
  private readonly texts = { used: 0, notEnglish: 0, noProse: 0 };
  private sampleCount = 0;
  /** Short texts that do not yet make a sample. */
  private pool = { prose: [] as string[], words: 0 };
  /** Held back, so that what is left in the pool at the end can join it. */
  private lastSample: string[] = [];

  constructor(private readonly options: FingerprintOptions = {}) {}

  /** 0 once there is enough for `finish`. */
  get missingWords(): number {
    return Math.max(0, (LEAST_SAMPLES - this.sampleCount) * SAMPLE_WORDS - this.pool.words);
  }

  /** `onProgress` is told the offset reached after each paragraph. */
  add(markdown: string, onProgress?: (offset: number) => void): { outcome: TextOutcome; words: number } {
    const { blocks, layout, sources } = outlineOf(markdown);
    const prose: string[] = [];
    const words = { english: 0, foreign: 0 };
    // Short paragraphs pass for English in any language, so they wait until most of the text is.
    const waiting: Paragraph[] = [];
    const countWaiting = (): void => {
      for (const paragraph of waiting.splice(0)) {
        this.counter.add(paragraph);
        for (const sentence of paragraph.sentences) {
          this.vocabulary.add(sentence);
          tallyFormulas(sentence, this.formulas);
        }
        prose.push(paragraph.text);
      }
    };
    for (const paragraph of paragraphsOf(blocks)) {
      words[paragraph.isEnglish ? 'english' : 'foreign'] += paragraph.words;
      if (paragraph.isEnglish) waiting.push(paragraph);
      if (words.english >= SAMPLE_WORDS && words.english > words.foreign) countWaiting();
      onProgress?.(paragraph.end);
    }
    if (prose.length === 0 && words.english <= words.foreign) {
      const outcome = words.foreign > 0 ? 'notEnglish' : 'noProse';
      this.texts[outcome]++;
      return { outcome, words: 0 };
    }
    countWaiting();
    this.texts.used++;
    this.addLayout(layout);
    if (!this.options.isMessages) this.conventions.add(sources);
    this.addProse(prose.join('\n\n'), words.english);
    return { outcome: 'used', words: words.english };
  }

  /**
   * Call it once, after the last text. `createdAt` is an ISO timestamp.
   * @throws UserError that says how much is missing, if there are too few samples.
   */
  finish(createdAt: string): Fingerprint {
    if (this.missingWords > 0) throw new UserError(this.shortfall());
    this.signature.add([...this.lastSample, ...this.pool.prose].join('\n\n'));
    const { counts, lengths } = this.counter;
    const { isMessages } = this.options;
    return {
      version: '1.0.0',
      createdAt,
      sampleCount: this.sampleCount,
      totalWords: counts.words,
      vocabulary: isMessages ? this.vocabulary.buildTopicFree(this.formulas) : this.vocabulary.build(),
      sentenceStructure: sentenceStructureOf(counts),
      tone: toneOf(counts),
      formatting: formattingOf(counts, this.layout),
      texts: this.texts,
      habits: counts,
      sentenceLengths: lengths,
      signature: this.signature.build({ isMessages }),
      formulas: this.formulas,
      ...(!isMessages && { conventions: this.conventions.build() }),
    };
  }

  private addLayout({ headingDepth, lists, codeBlocks }: Layout): void {
    this.layout.headingDepth = Math.max(this.layout.headingDepth, headingDepth);
    this.layout.lists += lists;
    this.layout.codeBlocks += codeBlocks;
  }

  private addProse(prose: string, words: number): void {
    if (words >= SAMPLE_WORDS) return this.addSample([prose]);
    this.pool.prose.push(prose);
    this.pool.words += words;
    if (this.pool.words < SAMPLE_WORDS) return;
    this.addSample(this.pool.prose);
    this.pool = { prose: [], words: 0 };
  }

  private addSample(prose: string[]): void {
    if (this.sampleCount++ > 0) this.signature.add(this.lastSample.join('\n\n'));
    this.lastSample = prose;
  }

  private shortfall(): string {
    const { notEnglish } = this.texts;
    const found = `${counted(this.counter.counts.words, 'word')} of prose, in ${counted(this.sampleCount, 'full sample')}`;
    const texts = counted(LEAST_SAMPLES - this.sampleCount, 'more text');
    const skipped = notEnglish > 0 ? ` Skipped as not English: ${counted(notEnglish, 'text')}.` : '';
    return (
      `Too little text: a fingerprint needs ${LEAST_SAMPLES} samples of ${SAMPLE_WORDS} words, and this has ${found}. ` +
      `Add at least ${counted(this.missingWords, 'word')}, in ${texts}.${skipped}`
    );
  }
}
