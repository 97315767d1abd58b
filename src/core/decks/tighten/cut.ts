// Where a line of Markdown can be cut, so that the rest can move elsewhere.
import { NUMBER_WORDS } from '../../english/numbers.js';
import { sentenceSpans } from '../../english/sentence-spans.js';
import { OPAQUE } from '../../note/mask.js';
import * as syntax from '../../note/syntax.js';
import { countWords } from '../../text/words.js';

const FIXED = syntax.anyOf(
  syntax.WIKILINK,
  syntax.MARKDOWN_LINK,
  syntax.REFERENCE_LINK,
  `!?${syntax.BRACKETED}`,
  syntax.CODE,
  syntax.MATH,
  syntax.COMMENT,
  syntax.TEMPLATE_TAG,
  syntax.WEB_ADDRESS,
  String.raw`<[^<>\n]{0,500}>|\bwww\.\S+|\B[#^]\w\S*`,
);
const CONNECTIVES =
  'because|so that|so (?=we|you|they|it|the)|in order to|thanks to|due to|as well as|such as|by (?=\\p{Ll}+ing )';
const AFTER_COMMA = 'which|so|as|since|because|including|such as|especially|with|\\p{Ll}+ing';
const BOUNDARY = new RegExp(
  ` ?— ?| [–-] |[;:] | (?=\\(.*\\)\\.?$)|, (?=(?:${AFTER_COMMA}) )|,? (?=(?:${CONNECTIVES}))`,
  'gu',
);
/** Without such a part, the rest would say something else. */
const QUALIFIES =
  /\b(?:not|no|never|only|unless|except|but|if|until|although|without|after|before|once|when|provided|assuming|subject|pending|depending|according|unverified|unconfirmed|rumou?rs?|maybe|perhaps|probably|possibly|estimated?|TBC|TBD)\b|n['’]t\b/i;
const NUMBER = new RegExp(String.raw`[\d\uFFFC]|\b(?:${[...NUMBER_WORDS, 'half'].join('|')})\b`, 'i');
/** As in "Jane - owns the rollout", where the head says nothing yet. */
const PREDICATE = /^\W+(?:will|\p{Ll}+s (?:the|an?|our|all)) /u;
const DANGLING =
  /\b(?:is|are|was|were|be|the|a|an|to|of|and|or|this|these|follows|following|mainly|partly|just|only)$/i;
const LEAST_WORDS = 3;
const LONGEST_LINE = 2000;

/** The same length, with links, images, code, math, tags and HTML filled in. */
export function withoutFixed(source: string): string {
  return source.replace(FIXED, (fixed) => OPAQUE.repeat(fixed.length));
}

function isBalanced(text: string): boolean {
  const times = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const isPaired = [/\*\*/g, /\*/g, /\b_|_\b/g, /==/g, /~~/g, /"/g].every((mark) => times(mark) % 2 === 0);
  return isPaired && times(/[(“]/g) === times(/[)”]/g);
}

/** Where the head ends: the longest that fits, or else the shortest. The tail has no number, link or condition. */
export function cutPoint(source: string, mostWords: number): number | undefined {
  if (source.length > LONGEST_LINE) return undefined;
  const text = withoutFixed(source).replace(/\s/g, ' ');
  const stops = sentenceSpans(text)
    .slice(0, -1)
    .map(({ end }) => end - 1)
    .filter((stop) => /^\p{Ll}{3}\.$/u.test(text.slice(stop - 3, stop + 1)));
  const boundaries = [...text.matchAll(BOUNDARY)].map(({ index }) => index);
  const points = [...stops, ...boundaries]
    .sort((a, b) => a - b)
    .filter((point) => {
      const [head, tail] = [text.slice(0, point), text.slice(point)];
      const standsAlone =
        countWords(head) >= LEAST_WORDS &&
        isBalanced(head) &&
        !DANGLING.test(head) &&
        !/\b(?:not|never)\b/i.test(head);
      return standsAlone && !NUMBER.test(tail) && !QUALIFIES.test(tail) && !PREDICATE.test(tail);
    });
  return points.findLast((point) => countWords(text.slice(0, point)) <= mostWords) ?? points[0];
}
