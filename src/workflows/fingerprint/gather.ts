import { checksum } from '../../core/text/checksum.js';
import { findFrontmatter } from '../../core/note/frontmatter.js';
import { TEXT_EXTENSIONS } from '../../core/text/file-name.js';
import { LARGEST_NOTE } from '../notes/scope.js';
import { isTagUnder, tagName } from '../../core/note/tags.js';
import type { LeftOut, LeftOutReason } from './left-out.js';
import type { OwnWritingTests } from './own-writing.js';

/** A note or text file that the user chose, singly or by its folder or tag. */
export interface Candidate {
  /** Relative to the vault, unless `isOutsideVault`. */
  path: string;
  isOutsideVault?: boolean;
  /** In bytes. */
  size: number;
  /** A rejection costs only this text. */
  read(): Promise<string>;
}

export interface Gathered {
  texts: { path: string; text: string }[];
  leftOut: LeftOut[];
}

const BATCH = 50;

export function isTextFile(path: string): boolean {
  return TEXT_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** As in Obsidian's search, a tag stands for those nested under it too. */
export function hasTag(tags: readonly string[], wanted: string): boolean {
  return tags.some((tag) => isTagUnder(tagName(tag), tagName(wanted)));
}

async function examine(
  candidate: Candidate,
  tests: OwnWritingTests,
): Promise<{ text: string } | LeftOutReason> {
  const reason = candidate.isOutsideVault ? undefined : tests.byPath(candidate.path);
  if (reason) return reason;
  if (candidate.size > LARGEST_NOTE) return 'tooLarge';
  const text = await candidate.read().catch(() => undefined);
  if (text === undefined || text.includes('\0')) return 'unreadable';
  return tests.byText(text) ?? { text };
}

/** Reads the candidates that pass the tests. `onProgress` is awaited between batches, and ends the work by throwing. */
export async function gatherTexts(
  candidates: readonly Candidate[],
  tests: OwnWritingTests,
  onProgress?: (share: number) => Promise<void>,
): Promise<Gathered> {
  const gathered: Gathered = { texts: [], leftOut: [] };
  for (let from = 0; from < candidates.length; from += BATCH) {
    await onProgress?.(from / candidates.length);
    const batch = candidates.slice(from, from + BATCH);
    const results = await Promise.all(
      batch.map(async (candidate) => ({ path: candidate.path, found: await examine(candidate, tests) })),
    );
    for (const { path, found } of results) {
      if (typeof found === 'string') gathered.leftOut.push({ path, reason: found });
      else gathered.texts.push({ path, text: found.text });
    }
  }
  return gathered;
}

/** Gives a function that is true for a text it has seen before, whatever its properties and spacing. */
export function copyDetector(): (text: string) => boolean {
  const seen = new Set<string>();
  return (text) => {
    const body = text.slice(findFrontmatter(text)?.end).normalize('NFC').replace(/\s+/g, '');
    const key = `${body.length} ${checksum(body)}`;
    const isCopy = body !== '' && seen.has(key);
    seen.add(key);
    return isCopy;
  };
}
