import { languageOf } from '../messages/language.js';
import { countWords } from '../text/words.js';
import { anyOf, HEADING_MARK, LIST_MARK, TASK_BOX } from '../note/syntax.js';
import { CITATION, citedNumbers } from './citations.js';
import { Facts } from './facts.js';
import { compareExcerpt, compareRewording, type Comparison } from './meaning/compare.js';
import { placeholdersIn } from './shield.js';

const HEADING = new RegExp(`^${HEADING_MARK}`, 'm');
const TASK = anyOf(String.raw`^[ \t]*${LIST_MARK} ${TASK_BOX}`);
const CHATTER = /\blet me know if you\b|\bI(?: have|['’]ve) (?:rewritten|reworded|revised)\b/i;
/** Each must come back as often as it went in. */
const MARKUP: [pattern: RegExp, name: string][] = [
  [anyOf(String.raw`^[ \t]*${LIST_MARK} `), 'list items'],
  [/==/g, 'highlights'],
  [/~~/g, 'struck-out text'],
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

/** The facts that only `output` has, as they are written. */
function newFacts(input: string, output: string): string[] {
  const { given, written } = factsOf(input, output);
  return given.lacking(written).map(({ text }) => text);
}

const withProblems = (before: string[], comparison: Comparison): Comparison => ({
  ...comparison,
  problems: [...before, ...comparison.problems],
});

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
export function checkRewording(input: string, output: string, isSlide = false): Comparison {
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
  if (output.length > 2 * input.length + 300)
    return { problems: [...problems, 'Much of it is not in the original.'], newWords: [], droppedWords: [] };
  const named = [...given.lacking(written), ...written.lacking(given)].map(({ text }) => text);
  return withProblems(problems, compareRewording(input, output, named, isSlide));
}

export function checkMail(input: string, output: string): Comparison {
  const unasked = UNASKED.filter(([pattern]) => pattern.test(output) && !pattern.test(input));
  const comparison = checkRewording(input, output);
  return {
    ...comparison,
    problems: [...comparison.problems, ...unasked.map(([, name]) => `It adds ${name}.`)],
  };
}

/** A source opens with its note's title, which is no part of its first sentence. */
const withTitleApart = (source: string): string => source.replace(/^([^\n]*?): /, '$1\n\n');

/** A paragraph is held to the sources that it cites, and to the stub. */
export function checkCited(paragraph: string, stub: string, sources: string[]): Comparison {
  const numbers = citedNumbers(paragraph);
  const cited = numbers.flatMap((number) => sources[number - 1] ?? []);
  const text = paragraph.replace(CITATION, '');
  const isCited = numbers.length > 0;
  const passages = isCited ? cited : sources;
  const material = [stub, ...passages].join('\n');
  const problems = [
    ...(isCited ? [] : ['It cites no source.']),
    ...(cited.length < numbers.length ? ['It cites a source that it was not given.'] : []),
    ...(countWords(text) === 0 ? ['It has no text.'] : []),
    ...invented(material, text, isCited ? 'the sources that it cites' : 'any source'),
  ];
  const [topic = ''] = stub.split('\n');
  return withProblems(
    problems,
    compareExcerpt(
      [stub, ...passages.map(withTitleApart)].join('\n\n'),
      text,
      topic,
      newFacts(material, text),
    ),
  );
}
