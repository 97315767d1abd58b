import type { Span } from '../text/span.js';

/** Universal Dependencies tags. The tagger is right about 93% of the time, and less often beside an error. */
export type PartOfSpeech =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X';

/** Its span is in the plain text of its block. White space is no token. */
export interface Token extends Span {
  /** `opaque` is code, math, a tag, an address or the like. It is tagged as a proper noun. */
  kind: 'word' | 'number' | 'punctuation' | 'opaque';
  /** `don't`, `well-known`, `e.g.` and `Dr.` are one word each. */
  text: string;
  /** In lower case, with straight apostrophes. */
  lower: string;
  /** The contracted or possessive ending (`n't`, `'s`, `'re`, `'ve`, `'ll`, `'d`, `'m`), or ''. */
  clitic: string;
  /** Of the part before the clitic: AUX for `don't`, PRON for `it's`. */
  pos: PartOfSpeech;
  /** Of the part before the clitic, in lower case. */
  lemma: string;
  /** Its place in its sentence. */
  index: number;
  /** The white space before it. */
  gap: string;
  /** Whether it is opaque or part of a wikilink. It gives context, but a finding on it is dropped. */
  isShielded: boolean;
  /** Whether it stands between double quotation marks. A finding there is dropped. */
  isQuoted: boolean;
}

const CLITIC = /(?:n't|'(?:s|re|ve|ll|d|m))$/;

export const cliticOf = (lower: string): string => CLITIC.exec(lower)?.[0] ?? '';

/** The word in lower case without its clitic: "we" for "We’re". */
export const stemOf = ({ lower, clitic }: Token): string => lower.slice(0, lower.length - clitic.length);

export const isNoun = (token: Token | undefined): boolean => token?.pos === 'NOUN' || token?.pos === 'PROPN';
