// What the coach holds a note to, counted as the coach counts it. The voice match reads none of it.
import { countsIn, sizeOf } from '../english/forms/counts.js';
import { showsDialect, spellingsIn } from '../english/forms/dialects.js';
import { caseOfHeading, headingIn } from '../english/forms/headings.js';
import { proseOf } from '../english/forms/prose.js';
import { seriesIn } from '../english/forms/series.js';
import { formalityOf } from '../english/measures/formality.js';
import { proseCountsOf, totalOf } from '../english/measures/prose-counts.js';
import { Block } from '../english/nodes.js';
import type { SourceBlock } from '../note/blocks.js';
import { ratio } from './metrics.js';
import { normalized } from './own-prose.js';

export type Choice =
  | `series${'With' | 'Without'}Comma`
  | `${'small' | 'large'}${'Words' | 'Numerals'}`
  | `${'title' | 'sentence'}Headings`
  | `${'us' | 'uk'}Spellings`;

export interface ConventionCounts {
  /** How often the writer made each. One that is missing was never made. */
  choices: Partial<Record<Choice, number>>;
  /** Without headings, labels and other fragments, and so are the words and syllables. */
  sentences: number;
  words: number;
  syllables: number;
  /** On the coach's scale, which weighs other signs than the fingerprint's `tone.formality`. */
  formality: number;
}

/** Tagging is slow, and one long text should not speak for all. */
const MOST_WORDS_OF_A_TEXT = 2000;

export class ConventionCounter {
  private readonly choices: ConventionCounts['choices'] = {};
  private prose = totalOf([]);

  add(sources: SourceBlock[]): void {
    const blocks: Block[] = [];
    const limit = this.prose.words + MOST_WORDS_OF_A_TEXT;
    for (const { kind, level, source } of sources) {
      if (this.prose.words >= limit) break;
      if (kind === 'comment' || kind === 'cell') continue;
      const block = new Block({ kind, level, source: normalized(source) });
      this.prose = totalOf([this.prose, proseCountsOf(block)]);
      this.addWording(block);
      blocks.push(block);
    }
    this.addSpellings(blocks);
    this.addHeadings(blocks);
  }

  build(): ConventionCounts {
    const { sentences, sentenceWords, sentenceSyllables, weightedRatings, ratingWeights } = this.prose;
    return {
      choices: this.choices,
      sentences,
      words: sentenceWords,
      syllables: sentenceSyllables,
      formality: ratio(formalityOf(weightedRatings / (ratingWeights || 1)), 1),
    };
  }

  private count(choice: Choice): void {
    this.choices[choice] = (this.choices[choice] ?? 0) + 1;
  }

  private addWording(block: Block): void {
    for (const sentence of proseOf(block)) {
      for (const { hasComma } of seriesIn(sentence))
        this.count(`series${hasComma ? 'With' : 'Without'}Comma`);
      for (const count of countsIn(sentence)) {
        const size = sizeOf(count);
        if (size) this.count(`${size}${count.isSpelled ? 'Words' : 'Numerals'}`);
      }
    }
  }

  /** A word counts once in a text, since it may be the text's subject. */
  private addSpellings(blocks: Block[]): void {
    const byWord = new Map(blocks.flatMap(spellingsIn).map(([{ lower }, spelling]) => [lower, spelling]));
    for (const spelling of byWord.values())
      if (showsDialect(spelling)) this.count(spelling.form === 'US' ? 'usSpellings' : 'ukSpellings');
  }

  private addHeadings(blocks: Block[]): void {
    let body = '';
    for (const block of [...blocks].reverse()) {
      const heading = block.level > 1 ? headingIn(block) : undefined;
      const written = heading && caseOfHeading(heading, body)?.written;
      if (written) this.count(`${written}Headings`);
      body = block.kind === 'heading' ? '' : `\n${block.text}${body}`;
    }
  }
}
