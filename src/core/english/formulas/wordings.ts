import type { Token } from '../token.js';

const GAP = '…';
const MOST_TOKENS_IN_GAP = 12;
const FULL_FORMS: Record<string, string> = { "can't": 'cannot', "won't": 'will not', "let's": 'let us' };
const CLITICS: Record<string, string> = {
  "n't": 'not',
  "'s": 'is',
  "'re": 'are',
  "'ve": 'have',
  "'ll": 'will',
  "'d": 'would',
  "'m": 'am',
};

interface Branch<Value> {
  next?: Map<string, Branch<Value>>;
  afterGap?: Branch<Value>;
  value?: Value;
}

/** How a wording is quoted: "plays a role" for `plays/play a (key) role,`. */
export function quoted(wording: string): string {
  return wording.replace(/\(.*?\) | \(.*?\)|\/[^ ,]+|[,:]$/g, '');
}

/** The runs of tokens that one word of a wording allows. */
function choicesOf(word: string): string[][] {
  if (word.startsWith('(')) return [[], ...choicesOf(word.slice(1, -1))];
  return word.split('/').flatMap((choice) => {
    const fullForm =
      FULL_FORMS[choice] ?? choice.replace(/n't$|'\w+$/, (clitic) => ` ${CLITICS[clitic] ?? clitic}`);
    return fullForm === choice ? [[choice]] : [[choice], fullForm.split(' ')];
  });
}

function childOf<Value>(branch: Branch<Value>, word: string): Branch<Value> {
  if (word === GAP) return (branch.afterGap ??= {});
  const child = branch.next?.get(word) ?? {};
  (branch.next ??= new Map<string, Branch<Value>>()).set(word, child);
  return child;
}

/** Unlike a `PhraseTable`, it allows gaps, and finds a wording that lies within another. See `Entry` for the form. */
export class Wordings<Value> {
  private readonly root: Branch<Value> = {};

  add(wording: string, value: Value): void {
    let ends = [this.root];
    for (const word of wording.toLowerCase().match(/\(.*?\)|[,:]|[^ ,:]+/g) ?? []) {
      const choices = choicesOf(word);
      ends = ends.flatMap((end) => choices.map((run) => run.reduce(childOf<Value>, end)));
    }
    for (const end of ends) end.value = value;
  }

  /** `onFound` is given the indexes of the first and last token. Quoted and shielded words can only fill a gap. */
  find(tokens: Token[], onFound: (value: Value, first: number, last: number) => void): void {
    const follow = (from: Branch<Value>, first: number, index: number): boolean => {
      const token = tokens[index];
      const branch = token && from.next?.get(token.lower);
      if (!branch || token.isQuoted || token.isShielded) return false;
      if (branch.value !== undefined) onFound(branch.value, first, index);
      let isFound = false;
      for (let gap = 1; branch.afterGap && !isFound && gap <= MOST_TOKENS_IN_GAP; gap++)
        isFound = follow(branch.afterGap, first, index + 1 + gap);
      return follow(branch, first, index + 1) || isFound || branch.value !== undefined;
    };
    for (let index = 0; index < tokens.length; index++) follow(this.root, index, index);
  }
}
