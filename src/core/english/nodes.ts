// The one parse that every rule reads. It is a retext (nlcst) tree that also carries tagged tokens.
import type { Paragraph, Sentence as SentenceNode, SentenceContent } from 'nlcst';
import type { Span } from '../text/span.js';
import type { BlockKind, SourceBlock } from '../note/blocks.js';
import { isEnglish } from './language.js';
import { plainTextOf, type PlainText } from '../note/plain-text.js';
import { splitSentences } from './sentences.js';
import { tag } from './tagger.js';
import type { Token } from './token.js';
import { tokenize } from './tokenize.js';

type Position = NonNullable<SentenceNode['position']>;

/** A block counts as one line. */
export function positionOf({ start, end }: Span): Position {
  return {
    start: { line: 1, column: start + 1, offset: start },
    end: { line: 1, column: end + 1, offset: end },
  };
}

function nodesOf(token: Token): SentenceContent[] {
  const position = positionOf(token);
  const node: SentenceContent =
    token.kind === 'punctuation'
      ? { type: 'PunctuationNode', value: token.text, position }
      : { type: 'WordNode', children: [{ type: 'TextNode', value: token.text }], position };
  if (!token.gap || token.index === 0) return [node];
  const gap = positionOf({ start: token.start - token.gap.length, end: token.start });
  return [{ type: 'WhiteSpaceNode', value: token.gap, position: gap }, node];
}

export class Sentence implements SentenceNode, Span {
  readonly type = 'SentenceNode';
  readonly start: number;
  readonly end: number;
  /** The tokens that are not punctuation. */
  readonly words: Token[];

  constructor(
    readonly tokens: Token[],
    readonly block: Block,
  ) {
    this.start = tokens[0]?.start ?? 0;
    this.end = tokens.at(-1)?.end ?? 0;
    this.words = tokens.filter((token) => token.kind !== 'punctuation');
  }

  get text(): string {
    return this.block.text.slice(this.start, this.end);
  }

  /** Whether it closes with `.`, `?` or `!`, as a heading, a label or a jotting does not. */
  get isTerminated(): boolean {
    return /[.?!][)\]"'”’]*$/.test(this.text.slice(-5));
  }

  /** Built when asked for, since only stock retext plugins walk it. */
  get children(): SentenceContent[] {
    return this.tokens.flatMap(nodesOf);
  }

  get position(): Position {
    return positionOf(this);
  }
}

export class Block implements Paragraph {
  readonly type = 'ParagraphNode';
  readonly kind: BlockKind;
  readonly level: number;
  readonly plain: PlainText;
  /** Its sentences. There are none if it is in another language. */
  readonly children: Sentence[];

  constructor({ kind, level, source }: Pick<SourceBlock, 'kind' | 'level' | 'source'>) {
    this.kind = kind;
    this.level = level;
    this.plain = plainTextOf(source);
    const tokens = tokenize(this.plain);
    const sentences = splitSentences(tokens);
    const isProse = (sentence: Token[]): boolean =>
      sentence.some(({ kind }) => kind === 'word' || kind === 'number') && isEnglish(sentence);
    const english = isEnglish(tokens) ? sentences.filter(isProse) : [];
    for (const sentence of english) tag(sentence);
    this.children = english.map((sentence) => new Sentence(sentence, this));
  }

  get text(): string {
    return this.plain.text;
  }
}
