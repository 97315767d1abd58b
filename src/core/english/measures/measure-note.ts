import { sourceBlocks } from '../../note/blocks.js';
import { Block } from '../nodes.js';
import { measuresOf, type Measures } from './measures.js';
import { proseCountsOf, totalOf } from './prose-counts.js';

/** Measures the user's own English prose, without code, comments or block quotations. */
export function measureNote(markdown: string): Measures {
  const prose = sourceBlocks(markdown).filter((block) => block.kind !== 'comment');
  return measuresOf(totalOf(prose.map((block) => proseCountsOf(new Block(block)))));
}
