import { languageOf } from '../messages/language.js';
import { countWords } from '../text/words.js';
import { anyOf, HEADING_MARK, LIST_MARK, TASK_BOX } from '../note/syntax.js';
import { CITATION, citedNumbers } from './citations.js';
import { Facts } from './facts.js';
import { flippedSentences, isNegated, losesNegation, shareOf, unmatchedSentences } from './sentence-check.js';
import { placeholdersIn } from './shield.js';

/** The least share of one text's content words that the other must have. */
const LEAST_SHARED = { rewording: 0.3, cited: 0.5 };
const HEADING = new RegExp(`^${HEADING_MARK}`, 'm');
const TASK = anyOf(String.raw`^[ \t]*${LIST_MARK} ${TASK_BOX}`);
const CHATTER = /\blet me know if you\b|\bI(?: have|['’]ve) (?:rewritten|reworded|revised)\b/i;
/** Each must come back as often as it went in. */
const MARKUP: [pattern: RegExp, name: string][] = [
  [anyOf(String.raw`^[ \t]*${LIST_MARK} `), 'list items'],
  [/==/g, 'highlights'],
  [/::/g, 'fields'],
];
/** A mail must not give these unless the user did. */
const UNASKED: [pattern: RegExp, name: string][] = [
  [
    /\b(?:because|due to|owing to|(?:as|since) (?:I|we)|c[ao]me up|weil|wegen|aufgrund|da (?:ich|wir)|dazwischen\w*)\b/i,
    'a reason',
  ],
  [/\b(?:i will|i['’]ll|we will|we['’]ll|promise|ich werde|wir werden|verspreche)\b/i, 'a promise'],
  [/\b(?:love(?! to\b)|miss you|hugs?|darling|vermisse|kuss)\b/i, 'affection'],
  [
    /^(?:dear|hi|hello|hey|good (?:morning|afternoon|evening)|hallo|liebe[r]? \S+,|sehr geehrte[r]?)(?!\p{L})/iu,
    'a greeting',
  ],
  [
    /^(?:best|cheers|(?:\w+ )?(?:regards|wishes|sincerely|grüßen?)|mit freundlichen grüßen)[,.!]?$/im,
    'a closing',
  ],
  [/\b(?:[Dd]u|[Dd]i(?:r|ch))\b/, 'Du'],
  [/[\p{Ll},] Sie\b|Ihnen/u, 'Sie'],
];

function factsOf(input: string, output: string): { given: Facts; written: Facts } {
  const isGerman = languageOf(input) === 'de';
  return { given: new Facts(input, isGerman), written: new Facts(output, isGerman) };
}

function invented(input: string, output: string, where: string): string[] {
  const { given, written } = factsOf(input, output);
  const problems = given
    .lacking(written)
    .map(({ kind, text }) => `The ${kind} “${text}” is not in ${where}.`);
  const isKnown = (placeholder: string): boolean => input.includes(placeholder);
  return placeholdersIn(output).every(isKnown)
    ? problems
    : [...problems, `It has a placeholder that is not in ${where}.`];
}

/** Both texts still have their placeholders. */
export function checkRewording(input: string, output: string): string[] {
  const { given, written } = factsOf(input, output);
  const problems = [
    ...invented(input, output, 'the original'),
    ...written.lacking(given).map(({ kind, text }) => `It drops the ${kind} “${text}”.`),
  ];
  const sorted = (text: string): string => placeholdersIn(text).sort().join(' ');
  const boxes = (text: string): string =>
    text
      .match(TASK)
      ?.map((box) => box.slice(-3))
      .join('') ?? '';
  if (sorted(input) !== sorted(output))
    problems.push('It drops or repeats code, math, a comment or an image.');
  if (HEADING.test(output) && !HEADING.test(input)) problems.push('It adds a heading.');
  if (boxes(input) !== boxes(output)) problems.push('It changes the checkboxes.');
  for (const [pattern, name] of MARKUP)
    if (input.match(pattern)?.length !== output.match(pattern)?.length)
      problems.push(`It changes the ${name}.`);
  if (CHATTER.test(output) && !CHATTER.test(input)) problems.push('It has a remark of the model’s own.');
  if (shareOf(output, input) < LEAST_SHARED.rewording || countWords(output) > 2 * countWords(input) + 15)
    return [...problems, 'Much of it is not in the original.'];
  const flipped = flippedSentences(input, output);
  if (flipped.length === 0 && losesNegation(input, output)) problems.push('It drops a negation.');
  return [
    ...problems,
    ...flipped.map((opening) => `It adds or drops a negation in “${opening}”.`),
    ...unmatchedSentences(output, input).map((opening) => `“${opening}” is not in the original.`),
    ...unmatchedSentences(input, output).map((opening) => `It drops “${opening}”.`),
  ];
}

export function checkMail(input: string, output: string): string[] {
  const unasked = UNASKED.filter(([pattern]) => pattern.test(output) && !pattern.test(input));
  return [...checkRewording(input, output), ...unasked.map(([, name]) => `It adds ${name}.`)];
}

/** A paragraph is held to the sources that it cites, and to the stub. */
export function checkCited(paragraph: string, stub: string, sources: string[]): string[] {
  const numbers = citedNumbers(paragraph);
  const cited = numbers.flatMap((number) => sources[number - 1] ?? []);
  const text = paragraph.replace(CITATION, '');
  if (numbers.length === 0)
    return ['It cites no source.', ...invented([stub, ...sources].join('\n'), text, 'any source')];
  const material = [stub, ...cited].join('\n');
  return [
    ...(cited.length < numbers.length ? ['It cites a source that it was not given.'] : []),
    ...invented(material, text, 'the sources that it cites'),
    ...(isNegated(text) && !isNegated(material) ? ['It has a negation that its sources do not.'] : []),
    ...(shareOf(text, material, 1) < LEAST_SHARED.cited || countWords(text) === 0
      ? ['Much of it is not in the sources that it cites.']
      : []),
  ];
}
