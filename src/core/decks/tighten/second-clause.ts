// Where a bullet can go on as a sub-bullet. The word that joins the two parts goes with the second.
import { quotableSpans } from '../../english/sentence-spans.js';
import { REPORTING } from '../../english/word-classes.js';
import { countWords } from '../../text/words.js';
import { isClause, phrasingOf, tokensOf } from '../style/phrasing.js';
import { PLAIN_VERBS } from '../style/verbs.js';
import { withoutFixed } from './fixed.js';

const CONNECTIVES = String.raw`because|so that|so (?=(?:we|you|they|it|the) )|but(?! also| for)|although|even though|whereas|despite|thanks to|due to|as well as|such as|including|compared (?:with|to)|while|by (?=\p{Ll}+ing )`;
const AFTER_COMMA = String.raw`which|so|as|since|yet|especially|mainly|mostly|largely|with|up from|down from|(?:\S+ ){0,2}(?:more|less|fewer|later|earlier|higher|lower) than|(?:driven|led|\p{Ll}{3,}ed)(?: \p{Ll}+ly)? (?:by|on)|\p{Ll}{2,}ing`;
const BOUNDARY = new RegExp(
  String.raw`(?<mark> ?— ?| [–-] |[;:] | (?=\([^()]*\)\.?$))|, (?=(?:${AFTER_COMMA}) )|(?<and>,? (?=and ))|,? (?=(?:${CONNECTIVES})\b)`,
  'gu',
);
/** Its reach may cover the second part, as in "We did not close it because of the cost". */
const NEGATION = /\b(?:not|no|never|nobody|none|nothing|neither|cannot|only|few)\b|n['’]t\b/i;
/** What follows may belong to the clause that such a word opens. */
const OPEN_CLAUSE = /\b(?:if|unless|when|whether|until|once|provided|either|both|between|that|who)\b[^,]*$/i;
const OPENS_SIDE_CLAUSE =
  /^\W*(?:because|although|though|while|since|after|before|as|despite|whereas)\b[^,]*$/i;
const DANGLING =
  /\b(?:is|are|was|were|be|been|the|a|an|to|of|and|or|but|this|these|mainly|mostly|largely|partly|just|only|simply|even|all|anything|nothing|everything|everyone|not)$/i;
/** A range, a route or a subtraction. */
const JOINS_A_PAIR =
  /(?:[\d%\uFFFC]|\d\p{L}{1,2}) ?[—–-] ?\p{Sc}?[\d\uFFFC]|\p{Lu}\p{L}* ?[—–-] ?\p{Lu}|=|\bequals\b/u;
/** Markdown would not read it as the plain start of an item. */
const MISREAD = /^(?:[-+*>#|]\s|[>#]|\d+[.)]\s|\[.\]|```|~~~)|\^[\w-]+$|<br/;
/** Such a phrase adds a time, a means or an aim. One that may restrict the claim, as "for members" does, is not among them. */
const CLOSING_PHRASE =
  / (?=(?:(?:before|by|at) the (?:end|start) of|in time for|ahead of|over the (?:next|last|past|coming)|since|using|through|across|in line with|without \p{Ll}+ing|with (?:\d+|two|three|four|five|six)|to (?:ensure|avoid|prevent|reduce|improve|cut|save|keep|help|support|meet|speed)) )/gu;
/** Whatever follows may be what is allowed, asked or said. */
const GOVERNS_REST = /\b(?:may|free|allow|permit|ask|want|tell|told|urge|forc|enabl|fail|refus|too|enough)/i;
/** A subject that only announces the point, as in "The aim of the trial is to". */
const ANNOUNCEMENT =
  /^(?:(?:The|Our|One of) (?:\p{L}+ ){0,3}?(?:goal|aim|purpose|objective|plan|step|priorit(?:y|ie)|challenge|problem|risk|reason|concern|issue|lesson|finding|benefit)s?\b[^,;:—]*? (?:is|was)(?: to| that|(?= (?:the|an?|our) )))(?= )/u;
const LEAST_WORDS = 3;

interface Parts {
  head: string;
  tail: string;
}

const isReadable = ({ head, tail }: Parts): boolean => !MISREAD.test(tail) && !/<[a-z]/i.test(head);

function isBalanced(text: string): boolean {
  const times = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const isPaired = [/\*\*/g, /\*/g, /\b_+|_+\b/g, /==/g, /~~/g, /"/g].every((mark) => times(mark) % 2 === 0);
  return (
    isPaired &&
    times(/[(“«]/g) === times(/[)”»]/g) &&
    times(/(?:^|\s)['‘]\p{L}/gu) <= times(/\S['’](?!\p{L})/gu)
  );
}

const isStatement = (text: string): boolean =>
  /^(?:verb|ing|past|sentence)$/.test(phrasingOf(text)) || isClause(tokensOf(text));

/** "And" joins nouns too, so it takes a verb, or a subject and its verb, right after it. */
function opensClause(joined: string, hasComma: boolean): boolean {
  const rest = joined.replace(/^(?:often|also|still|now|usually|never|always) /, '');
  if (/^(?:we|they|it|will|has|have|is|are|was|were|must|should|can|then) /.test(rest)) return true;
  return /^(?:verb|past)$/.test(phrasingOf(rest)) || (hasComma && phrasingOf(rest) === 'sentence');
}

function isClauseBoundary(text: string, { 0: joint, index, groups = {} }: RegExpExecArray): boolean {
  const [head, tail] = [text.slice(0, index), text.slice(index + joint.length)];
  if (groups['mark']) {
    const isOneOfSeveral = joint.trim() !== '' && text.split(joint).length > 2;
    return !isOneOfSeveral && !(/[—–-]/.test(joint) && JOINS_A_PAIR.test(text));
  }
  const hasComma = joint.startsWith(',');
  if (!hasComma && (NEGATION.test(head) || OPEN_CLAUSE.test(head))) return false;
  if (/^\W*(?:if|unless|when)\b[^,]*$/i.test(head)) return false;
  // In "The pier, which is old, must close" the verb is still to come.
  if (!isStatement(head) && (tail.includes(', ') || !hasComma)) return false;
  if (groups['and'])
    return opensClause(tail.slice('and '.length), hasComma) && !/, [^,]*$/.test(head.slice(-30));
  return true;
}

/** "If it rains, we stay in" has its condition above, and what depends on it below. So has an aim. */
function afterCondition(source: string, text: string): Parts | undefined {
  const [, condition = '', rest = ''] =
    /^((?:If|Unless|When|Once|To) [^,;:—]+), ([^,;:—.]+)\.?$/.exec(text) ?? [];
  const inner = condition.replace(/^\S+ /, '');
  const hasVerb = condition.startsWith('To ')
    ? PLAIN_VERBS.has(inner.split(' ')[0] ?? '') || phrasingOf(inner) === 'verb'
    : isClause(tokensOf(inner));
  const isWhole = isBalanced(condition) && hasVerb && isStatement(rest);
  if (!isWhole || /^(?:and|or|but) /.test(rest)) return undefined;
  return { head: `${source.slice(0, condition.length)}:`, tail: source.slice(condition.length + 1).trim() };
}

function afterAnnouncement(source: string, text: string): Parts[] {
  const head = ANNOUNCEMENT.exec(text)?.[0];
  // In "The plan failed and the grant is the only hope" the "is" belongs to a second clause.
  if (!head || !isBalanced(head) || NEGATION.test(head) || /\b(?:and|or|but|if|when|because)\b/.test(head))
    return [];
  return [{ head: `${source.slice(0, head.length)}:`, tail: source.slice(head.length).trim() }];
}

function beforeClosingPhrase(source: string, text: string): Parts[] {
  return [...text.matchAll(CLOSING_PHRASE)].flatMap(({ index }) => {
    const head = text.slice(0, index);
    const tokens = tokensOf(head);
    const isOpen =
      [NEGATION, OPEN_CLAUSE, OPENS_SIDE_CLAUSE, GOVERNS_REST, DANGLING].some((sign) => sign.test(head)) ||
      tokens.some(({ lower, lemma }) => REPORTING.has(lemma) || REPORTING.has(lower.replace(/s$/, '')));
    const endsPhrase =
      /^(?:NOUN|PROPN|NUM|ADV|ADJ)$/.test(tokens.at(-1)?.pos ?? '') || / (?:up|down)$/.test(head);
    if (isOpen || !endsPhrase || !isBalanced(head) || !isStatement(head)) return [];
    return { head: source.slice(0, index), tail: source.slice(index).trim() };
  });
}

/** A bullet of one clause is parted only if that brings both parts within the limit, and then as evenly as can be. */
function withinClause(source: string, text: string, fits: (part: string) => boolean): Parts | undefined {
  const unevenness = ({ head, tail }: Parts): number => Math.abs(countWords(head) - countWords(tail));
  return [...afterAnnouncement(source, text), ...beforeClosingPhrase(source, text)]
    .filter(
      (parts) =>
        isReadable(parts) &&
        [parts.head, parts.tail].every((part) => fits(part) && countWords(part) >= LEAST_WORDS),
    )
    .sort((a, b) => unevenness(a) - unevenness(b))[0];
}

/** The longest head that fits, or else the shortest. A condition without a comma before it is never parted from its clause. */
export function atSecondClause(source: string, fits: (part: string) => boolean): Parts | undefined {
  const text = withoutFixed(source).replace(/\s/g, ' ');
  const stops = quotableSpans(text)
    .slice(0, -1)
    .filter(({ end }) => /(?:\p{Ll}{3}|[\d%])\.$/u.test(text.slice(0, end)))
    .map(({ end }) => ({ start: end, end }));
  const joints = [...text.matchAll(BOUNDARY)]
    .filter((match) => isClauseBoundary(text, match))
    .map(({ 0: joint, index }) => ({ start: joint === ': ' ? index + 1 : index, end: index + joint.length }));
  const choices = [...stops, ...joints]
    .sort((a, b) => a.start - b.start)
    .filter(({ start, end }) => {
      const head = text.slice(0, start);
      const isLongEnough = countWords(head) >= LEAST_WORDS && countWords(text.slice(end)) >= LEAST_WORDS;
      return isLongEnough && isBalanced(head) && !DANGLING.test(head) && !OPENS_SIDE_CLAUSE.test(head);
    })
    .map(({ start, end }) => ({ head: source.slice(0, start).trimEnd(), tail: source.slice(end).trim() }))
    .concat(afterCondition(source, text) ?? [])
    .filter(isReadable);
  return choices.findLast(({ head }) => fits(head)) ?? choices[0] ?? withinClause(source, text, fits);
}
