// Rules run as retext plugins and report through the file's messages. A message's place is in the plain text of
// the block that is its first ancestor.
import type { Root } from 'nlcst';
import { retext } from 'retext';
import type { Plugin } from 'unified';
import { VFile } from 'vfile';
import type { Span } from '../../text/span.js';
import { Block, positionOf } from '../../english/nodes.js';
import { messageOf } from '../../user-error.js';
import type { Standards } from '../profile.js';
import type { Advice, DraftRule, Rule, RuleContext } from '../rule.js';
import { spanOf, type Message } from './retext-plugin.js';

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

type TreeRule = Exclude<Rule, DraftRule>;

type ResultsByBlock = Map<Block, BlockResults>;

declare module 'vfile' {
  interface DataMap {
    /** Where the rules about a whole note keep their facts. */
    results: ResultsByBlock;
  }
}

function reporterOf(rule: TreeRule, block: Block, file: VFile): RuleContext['report'] {
  return (span, { message: reason, fixes, isSafe, isConfident }) => {
    const options = { ruleId: rule.id, ancestors: [block], place: positionOf(span) };
    const message: Message = file.message(reason, options);
    message.expected = fixes;
    message.isSafe = isSafe;
    message.isConfident = isConfident;
  };
}

/** The rule's shape is told once, since asking that of so many kinds of object is slow. */
function runnerOf(rule: TreeRule, standards: Standards): (block: Block, file: VFile) => void {
  if ('checkFile' in rule) return (block, file) => rule.checkFile(block, file);
  if ('checkBlock' in rule)
    return (block, file) => rule.checkBlock(block, { standards, report: reporterOf(rule, block, file) });
  if ('checkSentence' in rule) {
    return (block, file) => {
      const context = { standards, report: reporterOf(rule, block, file) };
      for (const sentence of block.children) rule.checkSentence(sentence, context);
    };
  }
  return (block, file) => {
    const facts = file.data.results?.get(block)?.facts;
    // Only the span is copied: a token or a sentence would keep the whole parse alive.
    const keep = ({ start, end }: Span, fact: unknown): void =>
      void facts?.push({ rule, span: { start, end }, fact });
    rule.gather(block, { standards, keep });
  };
}

/** A rule that throws leaves a fatal message, and loses only its own findings in that block. */
function pluginOf(rule: TreeRule, standards: Standards): Plugin<[], Root> {
  const checksComments = rule.pass === 'grammar';
  const run = runnerOf(rule, standards);
  return () => (tree, file) => {
    for (const block of tree.children) {
      if (!(block instanceof Block) || (block.kind === 'comment' && !checksComments)) continue;
      try {
        run(block, file);
      } catch (error) {
        file.message(messageOf(error), { ruleId: rule.id, ancestors: [block] }).fatal = true;
      }
    }
  };
}

export type Pipeline = (blocks: Block[]) => ResultsByBlock;

export function pipelineOf(rules: readonly Rule[], standards: Standards): Pipeline {
  const treeRules = rules.filter((rule): rule is TreeRule => !('checkDraft' in rule));
  const rulesById = new Map(treeRules.map((rule) => [rule.id, rule]));
  const processor = retext().use(treeRules.map((rule) => pluginOf(rule, standards)));
  return (blocks) => {
    const results: ResultsByBlock = new Map(
      blocks.map((block) => [block, { advice: [], facts: [], failures: [] }]),
    );
    const tree: Root = { type: 'RootNode', children: blocks.filter(({ children }) => children.length > 0) };
    const file = new VFile({ data: { results } });
    processor.runSync(tree, file);
    for (const message of file.messages as Message[]) {
      const { ruleId = '', ancestors, reason, expected, isSafe, isConfident, fatal } = message;
      const [rule, block] = [rulesById.get(ruleId), ancestors?.[0]];
      if (!rule || !(block instanceof Block)) continue;
      const advice = { message: reason, fixes: expected, isSafe, isConfident };
      if (fatal) results.get(block)?.failures.push({ rule: ruleId, cause: reason });
      else results.get(block)?.advice.push({ rule, span: spanOf(message, block), advice });
    }
    return results;
  };
}
