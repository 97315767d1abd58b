import type { Root } from 'nlcst';
import { retext } from 'retext';
import type { Plugin } from 'unified';
import { VFile } from 'vfile';
import type { Span } from '../../text/span.js';
import { Block } from '../../english/nodes.js';
import { messageOf } from '../../user-error.js';
import type { Standards } from '../profile.js';
import type { Advice, Rule } from '../rule.js';

/** What the rules made of one block. Spans are in its plain text. */
export interface BlockResults {
  advice: { rule: Rule; span: Span; advice: Advice }[];
  facts: { rule: Rule; span: Span; fact: unknown }[];
  failures: RuleFailure[];
}

export interface RuleFailure {
  rule: string;
  cause: string;
}

type ResultsByBlock = Map<Block, BlockResults>;

declare module 'vfile' {
  interface DataMap {
    results: ResultsByBlock;
  }
}

function apply(rule: Rule, block: Block, standards: Standards, results: BlockResults): void {
  // Only the span is copied: a token or a sentence would keep the whole parse alive.
  const report = ({ start, end }: Span, advice: Advice): void => {
    results.advice.push({ rule, span: { start, end }, advice });
  };
  const keep = ({ start, end }: Span, fact: unknown): void => {
    results.facts.push({ rule, span: { start, end }, fact });
  };
  if ('gather' in rule) rule.gather(block, { standards, keep });
  else if ('checkBlock' in rule) rule.checkBlock(block, { standards, report });
  else if ('checkSentence' in rule)
    for (const sentence of block.children) rule.checkSentence(sentence, { standards, report });
}

/** A rule as a retext plugin. If it throws, it loses only its own findings in that block. */
function pluginOf(rule: Rule, standards: Standards): Plugin<[], Root> {
  return () => (tree, file) => {
    for (const block of tree.children) {
      if (!(block instanceof Block) || block.children.length === 0) continue;
      const results = file.data.results?.get(block);
      if (!results || (block.kind === 'comment' && rule.pass !== 'grammar')) continue;
      try {
        apply(rule, block, standards, results);
      } catch (error) {
        results.failures.push({ rule: rule.id, cause: messageOf(error) });
      }
    }
  };
}

export type Pipeline = (blocks: Block[]) => ResultsByBlock;

export function pipelineOf(rules: readonly Rule[], standards: Standards): Pipeline {
  const processor = retext().use(rules.map((rule) => pluginOf(rule, standards)));
  return (blocks) => {
    const results = new Map<Block, BlockResults>(
      blocks.map((block) => [block, { advice: [], facts: [], failures: [] }]),
    );
    const tree: Root = { type: 'RootNode', children: blocks };
    processor.runSync(tree, new VFile({ data: { results } }));
    return results;
  };
}
