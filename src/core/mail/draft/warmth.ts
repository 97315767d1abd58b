// What the warmer variant adds: the user's own lines and text blocks, and courtesies that they are known to use.
import { COURTESIES } from '../courtesies.js';
import type { Manner } from './manner.js';
import { SHIPPED_BLOCKS } from './shipped-use-cases.js';
import { filled, type Filling } from './template.js';

const LONE_BLOCK = /^\+ \{@([^{}]+)\}$/;
/** A draft that has these words needs no such courtesy. */
const SAID_ALREADY: Record<string, RegExp> = {
  wishes: /\bhope\b|hoffe/i,
  thanks: /thank|dank/i,
  appreciation: /appreciate|schätze/i,
  understanding: /sorry|apolog|understanding|leid|entschuldig|verständnis/i,
};

/** Undefined if the writer has nothing of their own for this line. */
export function warmSentence(
  line: string,
  filling: Filling,
  { language, courtesies }: Manner,
  plainText: string,
): string | undefined {
  const block = LONE_BLOCK.exec(line)?.[1]?.toLowerCase();
  if (block === undefined) return filled(line, filling);
  const shipped = SHIPPED_BLOCKS[`${block}_${language}`];
  if (shipped === undefined || filling.block(block) !== shipped) return filled(line, filling);
  if (SAID_ALREADY[block]?.test(plainText)) return undefined;
  const own = courtesies
    .flatMap((id) => COURTESIES.find((courtesy) => courtesy.id === id) ?? [])
    .find((courtesy) => courtesy.block === block && courtesy.language === language);
  return own && filled(own.says, filling);
}
