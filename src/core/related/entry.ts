import { partsOf } from './note-parts.js';
import { BREAK, type Vocabulary } from './vocabulary.js';

export interface Name {
  written: string;
  /** Word ids. */
  words: number[];
}

/** A note as the index holds it: word ids in place of its text. */
export interface Entry {
  path: string;
  names: Name[];
  tags: string[];
  linkTargets: string[];
  /** When it was begun, in days since 1970, or NaN. */
  day: number;
  words: Int32Array;
}

/** Slices of a note would keep all of it in memory. */
function detached(texts: string[]): string[] {
  return texts.map((text) => ` ${text}`.slice(1));
}

export function entryOf(path: string, text: string, vocabulary: Vocabulary): Entry {
  const { names, tags, linkTargets, day, prose } = partsOf(path, text);
  const toName = (written: string): Name => ({
    written,
    words: [...vocabulary.read(written)].filter((word) => word !== BREAK),
  });
  return {
    path,
    names: detached(names)
      .map(toName)
      .filter(({ words }) => words.length > 0),
    tags: detached(tags),
    linkTargets: detached(linkTargets),
    day,
    words: vocabulary.read(prose),
  };
}
