// Runs stock retext plugins on our parse.
import type { ParagraphContent, Root } from 'nlcst';
import { retext } from 'retext';
import type { Pluggable } from 'unified';
import { VFile } from 'vfile';
import { inCaseOf } from '../../text/letter-case.js';
import { textAt, type Span } from '../../text/span.js';
import { positionOf, type Block, type Sentence } from '../../english/nodes.js';
import type { RetextRule, RuleInfo } from '../rule.js';

export type Message = VFile['messages'][number] & { isSafe?: boolean; isConfident?: boolean };

/** Its span in the block's plain text. A message that names no stretch is about the whole block. */
export function spanOf({ place }: Message, { text }: Block): Span {
  const { start, end } = place && 'start' in place ? place : {};
  return { start: start?.offset ?? 0, end: end?.offset ?? text.length };
}

/** Plain nodes, as retext's own parser gives them. A plugin may change them without harm to other rules. */
function treeOf(sentences: Sentence[]): Root {
  const children = sentences.flatMap((sentence, index): ParagraphContent[] => {
    const { type, children, position, start, tokens } = sentence;
    const gap = tokens[0]?.gap;
    if (index === 0 || !gap) return [{ type, children, position }];
    return [
      { type: 'WhiteSpaceNode', value: gap, position: positionOf({ start: start - gap.length, end: start }) },
      { type, children, position },
    ];
  });
  return { type: 'RootNode', children: [{ type: 'ParagraphNode', children }] };
}

/** Gives the plugin's messages on some sentences of one block. The plugin is set up on first use. */
export function retextCheck(plugin: Pluggable): (sentences: Sentence[]) => Message[] {
  const processor = retext().use([plugin]);
  return (sentences) => {
    const file = new VFile({ value: sentences[0]?.block.text });
    processor.runSync(treeOf(sentences), file);
    return file.messages;
  };
}

/**
 * A stock retext plugin, or `[plugin, options]`, as a rule: `retextRule(retextSimplify, { id: 'simplify', pass: 'style' })`.
 * Add a title, an explanation and examples, and it teaches as any other rule does.
 */
export function retextRule(
  plugin: Pluggable,
  info: Pick<RuleInfo, 'id' | 'pass'> & Partial<RuleInfo>,
): RetextRule {
  const check = retextCheck(plugin);
  return {
    title: inCaseOf('Title', info.id.replaceAll('-', ' ')),
    explanation: 'This advice comes from a retext plugin.',
    flags: [],
    leaves: [],
    ...info,
    checkFile(block, file) {
      for (const message of check(block.children)) {
        const found = textAt(block.text, spanOf(message, block));
        message.ancestors = [block];
        // Many plugins use the matched phrase as its id, quote with backticks, and suggest only lower case.
        message.ruleId = info.id;
        message.reason = message.reason.replace(/`([^`]*)`/g, '“$1”');
        message.expected = message.expected?.map((fix) =>
          fix.toLowerCase() === found.toLowerCase() || /\p{Lu}/u.test(fix) ? fix : inCaseOf(found, fix),
        );
        file.messages.push(message);
      }
    },
  };
}
