import type { Span } from '../../text/span.js';
import type { Token } from '../token.js';
import { choicesOf, contextTest, wordTest, type ContextTest, type PlaceTest } from './match.js';
import { addOpenings, openingsIn } from './openings.js';
import { isOptional, stepsOf, type Pattern, type Phrase } from './pattern.js';

export interface Match<Row> extends Span {
  row: Row;
  /** Those that the row's `words` matched. */
  tokens: Token[];
}

/** Most branches are leaves, so their parts are made only when needed. */
interface Branch<Row> {
  bySpelling?: Map<string, Branch<Row>>;
  byTest?: { test: PlaceTest; branch: Branch<Row> }[];
  endings?: { row: Row; fits: ContextTest }[];
}

/** All branches have one shape, which keeps the walk fast. */
const newBranch = <Row>(): Branch<Row> => ({ bySpelling: undefined, byTest: undefined, endings: undefined });

function childOf<Row>(parent: Branch<Row>, choice: string | PlaceTest): Branch<Row> {
  const known =
    typeof choice === 'string'
      ? parent.bySpelling?.get(choice)
      : parent.byTest?.find(({ test }) => test === choice)?.branch;
  if (known) return known;
  const branch = newBranch<Row>();
  if (typeof choice === 'string') (parent.bySpelling ??= new Map()).set(choice, branch);
  else parent.byTest = (parent.byTest ?? []).concat({ test: choice, branch });
  return branch;
}

/** Word classes in a row multiply. Past this many branches, a class is one test and not a branch for each word. */
const MOST_BRANCHES = 64;

/** Adds the phrase to each branch, and gives the branches where it ends. */
function grow<Row>(branches: Branch<Row>[], phrase: Phrase): Branch<Row>[] {
  let ends = branches;
  for (const step of stepsOf(phrase)) {
    if (isOptional(step)) ends = [...ends, ...grow(ends, step.phrase)];
    else {
      const each = [...new Set(choicesOf(step))];
      const isTooWide = ends.length > 1 && each.length > 1 && ends.length * each.length > MOST_BRANCHES;
      const choices = isTooWide ? [wordTest(step)] : each;
      ends = ends.flatMap((end) => choices.map((choice) => childOf(end, choice)));
    }
  }
  return ends;
}

function indexOf<Row extends Pattern>(rows: readonly Row[]): { root: Branch<Row>; bit: number } {
  const root = newBranch<Row>();
  for (const row of rows) {
    const own = [{ row, fits: contextTest(row) }];
    for (const end of grow([root], row.words)) end.endings = end.endings?.concat(own) ?? own;
  }
  const bit = addOpenings(
    [...(root.bySpelling ?? [])].map(([word, { bySpelling, byTest, endings }]) => [
      word,
      byTest || endings ? undefined : bySpelling?.keys(),
    ]),
  );
  return { root, bit };
}

/** Adds the matches that start at `first` and have come to `from` just before `index`. */
function follow<Row>(
  from: Branch<Row>,
  tokens: Token[],
  first: number,
  index: number,
  matches: Match<Row>[],
): void {
  const token = tokens[index];
  if (!token) return;
  const spelled = from.bySpelling?.get(token.lower);
  if (spelled) enter(spelled, tokens, first, index, matches);
  if (!from.byTest) return;
  for (const { test, branch } of from.byTest)
    if (test(token, tokens[index - 1])) enter(branch, tokens, first, index, matches);
}

function enter<Row>(
  branch: Branch<Row>,
  tokens: Token[],
  first: number,
  last: number,
  matches: Match<Row>[],
): void {
  if (branch.endings) {
    for (const { row, fits } of branch.endings) {
      if (!fits(tokens, first, last)) continue;
      const [start = 0, end = 0] = [tokens[first]?.start, tokens[last]?.end];
      matches.push({ row, tokens: tokens.slice(first, last + 1), start, end });
    }
  }
  follow(branch, tokens, first, last + 1, matches);
}

/**
 * Finds many patterns in one walk over a sentence. A row is a pattern with any fields of your own.
 * It is fastest when `words` begins with spellings, not a tag. The index is built on first use.
 */
export class PatternTable<Row extends Pattern> {
  private index?: { root: Branch<Row>; bit: number };

  constructor(private readonly rows: readonly Row[]) {}

  /** The longest match at each place, left to right and without overlaps. The earlier row wins a tie. */
  find(tokens: Token[]): Match<Row>[] {
    const all = this.findAll(tokens);
    if (all.length < 2) return all;
    const kept: Match<Row>[] = [];
    for (const match of all) {
      const last = kept.at(-1);
      if (!last || match.start >= last.end) kept.push(match);
      else if (match.start === last.start && match.end > last.end) kept[kept.length - 1] = match;
    }
    return kept;
  }

  /** Every match, even one within another, in the order of their first words. */
  findAll(tokens: Token[]): Match<Row>[] {
    const { root, bit } = (this.index ??= indexOf(this.rows));
    const matches: Match<Row>[] = [];
    const openings = openingsIn(tokens);
    const opensAnywhere = root.byTest !== undefined;
    if (!opensAnywhere && !((openings[tokens.length] ?? 0) & bit)) return matches;
    for (let first = 0; first < tokens.length; first++)
      if (opensAnywhere || (openings[first] ?? 0) & bit) follow(root, tokens, first, first, matches);
    return matches;
  }
}
