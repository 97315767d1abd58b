import type { FormulaCounts } from '../english/formulas/formula.js';
import { stemOf, type Token } from '../english/token.js';
import { STOP_WORDS } from '../english/stop-words.js';
import { wordSet } from '../text/word-set.js';
import { Frequencies } from './frequencies.js';
import { recurringFormulas, topicFreeWords } from './message-vocabulary.js';
import { ratio } from './metrics.js';
import { isWord } from './own-prose.js';

export interface Vocabulary {
  topWords: string[];
  typeTokenRatio: number;
  signaturePhrases: string[];
}

const TOP_WORDS = 50;
const MOST_PHRASES = 20;
const LEAST_PHRASE_USES = 3;
const CAPACITY = 200_000;
const LISTABLE = /^\p{L}[\p{L}\p{M}'-]{0,39}$/u;
/** "The garden" and "of data" are subjects, not turns of phrase. */
const LOOSE_PAIR = /^(?:the|a|an|and|or|to|my|our|your|their|his|her|its|of(?! course$)) \S+$/;
/** The stop words that may close a phrase, as in "in terms of". */
const CLOSERS = wordSet('of to');
/** A pair is dropped when one longer phrase has this share of its uses. */
const ABSORBED = 0.7;

/** Also "should've" and "it'd", which no list has in full. */
const isStopWord = (token: Token): boolean => STOP_WORDS.has(token.lower) || STOP_WORDS.has(stemOf(token));

export class VocabularyCounter {
  private readonly all = new Frequencies(CAPACITY);
  private readonly content = new Frequencies(CAPACITY);
  private readonly phrases = new Frequencies(CAPACITY);
  private total = 0;

  add(sentence: Token[]): void {
    let run: string[] = [];
    let followsContent = false;
    for (const token of sentence) {
      const { lower } = token;
      if (isWord(token)) {
        this.total++;
        this.all.add(lower);
      }
      if (token.isQuoted || token.isShielded || !LISTABLE.test(lower)) {
        run = [];
        continue;
      }
      const isContent = lower.length > 1 && !isStopWord(token);
      if (isContent) this.content.add(lower);
      if (isContent && run.length > 0) this.phrases.add(`${run.at(-1)} ${lower}`);
      const endsPhrase = isContent || (followsContent && CLOSERS.has(lower));
      if (endsPhrase && run.length > 1) this.phrases.add(`${run.join(' ')} ${lower}`);
      followsContent = isContent;
      run = [...run.slice(-1), lower];
    }
  }

  build(): Vocabulary {
    const phrases = this.phrases.ranked(LEAST_PHRASE_USES).filter((phrase) => !LOOSE_PAIR.test(phrase));
    return this.listing(this.content.ranked(1), this.withoutParts(phrases));
  }

  /** For messages. Every word and phrase comes from a bundled list, so none tells what they were about. */
  buildTopicFree(formulas: FormulaCounts): Vocabulary {
    return this.listing(
      topicFreeWords(this.content.ranked(1)),
      recurringFormulas(formulas, LEAST_PHRASE_USES),
    );
  }

  private listing(words: string[], phrases: string[]): Vocabulary {
    return {
      topWords: words.slice(0, TOP_WORDS),
      typeTokenRatio: ratio(this.all.distinct, this.total),
      signaturePhrases: phrases.slice(0, MOST_PHRASES),
    };
  }

  /** Drops a pair that occurs mostly inside one longer phrase. */
  private withoutParts(phrases: string[]): string[] {
    const parts = new Set<string>();
    for (const phrase of phrases) {
      const words = phrase.split(' ');
      if (words.length < 3) continue;
      for (const pair of [words.slice(0, 2).join(' '), words.slice(1).join(' ')]) {
        if (this.phrases.of(phrase) >= ABSORBED * this.phrases.of(pair)) parts.add(pair);
      }
    }
    return phrases.filter((phrase) => !parts.has(phrase));
  }
}
