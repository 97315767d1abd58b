import type { Block, Sentence } from '../../../../english/nodes.js';

export interface Run {
  /** What its sentences share. */
  trait: string;
  last: Sentence;
  length: number;
}

/** Neighboring sentences of a paragraph with one trait. Lines set under each other are a list, and make no run. */
export function runsOf(
  block: Block,
  traitOf: (sentence: Sentence) => string | undefined,
  least: number,
): Run[] {
  if (block.kind !== 'paragraph' || block.children.length < least) return [];
  const runs: Run[] = [];
  let run: Run | undefined;
  for (const sentence of block.children) {
    const [first] = sentence.tokens;
    const trait = sentence.isTerminated && !first?.isQuoted ? traitOf(sentence) : undefined;
    if (run && run.trait === trait && !first?.gap.includes('\n')) {
      run.last = sentence;
      if (++run.length === least) runs.push(run);
    } else run = trait === undefined ? undefined : { trait, last: sentence, length: 1 };
  }
  return runs;
}
