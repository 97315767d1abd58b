// The counts from which every metric but the vocabulary is worked out.
import type { Token } from '../english/token.js';
import { isWord, type Paragraph } from './own-prose.js';
import {
  BEFORE_ORDER,
  CONTRACTED_WITH_S,
  OBJECT_STARTS,
  ORDER_VERBS,
  ORDER_VERBS_WITH_OBJECT,
  TONE_CUES,
} from './tone-words.js';

export const COUNTED = [
  'words',
  'sentences',
  'squaredLengths',
  'shortSentences',
  'longSentences',
  'paragraphs',
  'paragraphSentences',
  'questions',
  'commas',
  'emDashes',
  'enDashes',
  'doubleHyphens',
  'semicolons',
  'ellipses',
  'exclamations',
  'asides',
  'emoji',
  'emphases',
  'contractions',
  'firstPerson',
  'lowercaseStarts',
  'conjunctionStarts',
  'imperatives',
  'hedges',
  'certainties',
  'slang',
  'feelings',
  'interjections',
] as const;
export type Counted = (typeof COUNTED)[number];
export type Counts = Record<Counted, number>;

/** What the other counts are set against. */
export const TOTALS = ['words', 'sentences', 'paragraphs'] as const;
/** A fingerprint lacks the counts that were added after it was measured. Such a count is unknown, not 0. */
export type StoredCounts = Pick<Counts, (typeof TOTALS)[number]> & Partial<Counts>;

/** The fewest words of each bar of the histogram. The first two bars are short sentences, the last two long. */
export const LENGTH_STEPS = [1, 4, 8, 12, 16, 21, 26, 36];
const SHORT_UNDER = 8;
const LONG_OVER = 25;
const LEAST_WORDS_OF_ASIDE = 3;

const MARKS = new Map<string, Counted>([
  [',', 'commas'],
  [';', 'semicolons'],
  ['—', 'emDashes'],
  ['–', 'enDashes'],
  ['--', 'doubleHyphens'],
  ['…', 'ellipses'],
  ['!', 'exclamations'],
]);
const FIRST_PERSON = /^(?:i|i'(?:m|ve|d|ll)|me|my|mine|myself)$/;

function markOf({ text }: Token): Counted | undefined {
  if (text.startsWith('...')) return 'ellipses';
  return (
    MARKS.get(text) ??
    (/\p{Emoji_Presentation}/u.test(text) && !/\p{Emoji_Modifier}/u.test(text) ? 'emoji' : undefined)
  );
}

function isQuestion(tokens: Token[]): boolean {
  return /\?[!?)\]"'”’\s\uFFFC\p{So}]*$/u.test(
    tokens
      .slice(-6)
      .map(({ text }) => text)
      .join(''),
  );
}

function isOrder(words: Token[]): boolean {
  const [verb = '', next = ''] = words
    .slice(BEFORE_ORDER.has(words[0]?.lower ?? '') ? 1 : 0, 3)
    .map(({ lower }) => lower);
  return ORDER_VERBS.has(verb) || (ORDER_VERBS_WITH_OBJECT.has(verb) && OBJECT_STARTS.has(next));
}

export class StyleCounter {
  readonly counts = Object.fromEntries(COUNTED.map((name) => [name, 0])) as Counts;
  /** The number of sentences for each of `LENGTH_STEPS`. */
  readonly lengths = LENGTH_STEPS.map(() => 0);

  static of(paragraphs: Paragraph[]): StyleCounter {
    return paragraphs.reduce((counter, paragraph) => counter.add(paragraph), new StyleCounter());
  }

  add({ sentences, isListItem, emphases }: Paragraph): this {
    this.counts.emphases += emphases;
    if (!isListItem) {
      this.counts.paragraphs++;
      this.counts.paragraphSentences += sentences.length;
    }
    for (const tokens of sentences) {
      const words = tokens.filter(isWord);
      this.addLength(words.length);
      this.addMarks(tokens);
      this.addWording(tokens);
      if (isQuestion(tokens)) this.counts.questions++;
      else if (!words[0]?.isQuoted && isOrder(words)) this.counts.imperatives++;
      if (!isListItem && /^\p{Ll}+(?:['’]\p{Ll}+)?$/u.test(tokens[0]?.text ?? ''))
        this.counts.lowercaseStarts++;
      if (/^(?:and|but|so)$/.test(tokens[0]?.lower ?? '')) this.counts.conjunctionStarts++;
    }
    return this;
  }

  private addLength(words: number): void {
    this.counts.sentences++;
    this.counts.words += words;
    this.counts.squaredLengths += words ** 2;
    if (words < SHORT_UNDER) this.counts.shortSentences++;
    if (words > LONG_OVER) this.counts.longSentences++;
    const bar = LENGTH_STEPS.filter((least) => words >= least).length - 1;
    this.lengths[bar] = (this.lengths[bar] ?? 0) + 1;
  }

  /** A run of one mark, such as `!!!`, counts once. */
  private addMarks(tokens: Token[]): void {
    let wordsInBrackets: number | undefined;
    tokens.forEach((token, index) => {
      if (isWord(token) && wordsInBrackets !== undefined) wordsInBrackets++;
      if (token.kind !== 'punctuation' || token.isShielded) return;
      if (token.text === '(') wordsInBrackets = 0;
      if (token.text === ')') {
        if ((wordsInBrackets ?? 0) >= LEAST_WORDS_OF_ASIDE) this.counts.asides++;
        wordsInBrackets = undefined;
      }
      const mark = markOf(token);
      const repeats = token.gap === '' && tokens[index - 1]?.text === token.text;
      if (mark && !repeats) this.counts[mark]++;
    });
  }

  /** Words in quotation marks and the titles of links are not the writer's choice. */
  private addWording(tokens: Token[]): void {
    const own = tokens.filter(({ isQuoted, isShielded }) => !isQuoted && !isShielded);
    for (const { lower, clitic } of own) {
      if (clitic === "'s" ? CONTRACTED_WITH_S.has(lower) : clitic !== '') this.counts.contractions++;
      if (FIRST_PERSON.test(lower)) this.counts.firstPerson++;
    }
    for (const { row } of TONE_CUES.find(own)) this.counts[row.cue]++;
  }
}
