// Wording that a manual comes with, and that is there to be replaced. It is known by checksum.
import { checksum } from '../../text/checksum.js';
import { oneLine } from '../../text/line-endings.js';
import { DEFAULT_BULLETS } from './format.js';

const OPENBRAIN_STARTER = ['czdwey', 'djtvcj', '16y946y', '1jn1cob', 'p5lcfa'];
const SAMPLE_VAULT = ['1nfo2nd', '1o02j9o', '1kb6b63', '1ct9byj', '1k9n3lm'];
const BULLETS = [...OPENBRAIN_STARTER, ...SAMPLE_VAULT, ...Object.values(DEFAULT_BULLETS).map(checksum)];

/** Of the same two manuals, without the marks for italics. */
const FOOTERS = ['bi1zxu', '14gmk57'];

/** The starter's general bullet has two blanks, a name and a voice, before its fixed ending. */
const TEMPLATE = { blanks: /^match .{1,80}? voice — .*?\. (?=Default until )/, ending: 'mr1h1c' };

export function isShippedBullet(text: string): boolean {
  return BULLETS.includes(checksum(text));
}

export function isShippedFooter(footer: string): boolean {
  return FOOTERS.includes(checksum(oneLine(footer.slice(1, -1))));
}

/** Whether this is the starter's general bullet with the user's set-up answers in its blanks. */
export function isFilledTemplate(text: string): boolean {
  return TEMPLATE.blanks.test(text) && checksum(text.replace(TEMPLATE.blanks, '')) === TEMPLATE.ending;
}
