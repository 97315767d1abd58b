import { caseOfHeading, headingIn, type Heading, type HeadingFact } from '../../../english/forms/headings.js';
import type { Block } from '../../../english/nodes.js';
import type { BlockSummary, GatherContext, Use } from '../../rule.js';

export type { HeadingFact };

export function gatherHeading(block: Block, { keep }: GatherContext<HeadingFact>): void {
  const heading = headingIn(block);
  if (heading) keep(heading.span, heading.fact);
}

export function readHeading(use: Use<HeadingFact>, blocks: BlockSummary[]): Heading | undefined {
  const { index, section } = use.block;
  let body = '';
  for (let at = index + 1; blocks[at]?.section === section; at++) body += `\n${blocks[at]?.text}`;
  return caseOfHeading(use, body);
}
