import type { ExportFile } from '../../connectors/exports/export.js';
import { describeRules } from '../../core/decks/style/describe.js';
import type { StudiedDeck } from '../../core/decks/style/memory.js';
import type { Rulebook } from '../../core/decks/style/rules.js';
import { messageOf, UserError } from '../../core/user-error.js';
import { labelOf, type LeftOutReason } from '../fingerprint/left-out.js';
import type { OwnWritingTests } from '../fingerprint/own-writing.js';

export interface Study {
  decks: StudiedDeck[];
  leftOut: { path: string; cause: string }[];
}

export const mayBeDeck = (path: string): boolean =>
  /\.(?:md|pptx)$/i.test(path) && !/(?:^|\/)(?:~\$|\._|__MACOSX\/)/.test(path);

export interface DeckFile extends Pick<ExportFile, 'path' | 'isInFolder'> {
  /** Otherwise its path is relative to the vault. */
  isOutsideVault?: boolean;
}

/** @throws UserError if there is a reason. */
export function refuseAsNotOwn(reason: LeftOutReason | undefined): void {
  if (reason) throw new UserError(`It does not count as your own writing (${labelOf(reason)}).`);
}

/** The ordinary notes of a folder are passed over in silence. @throws UserError if there is no deck at all. */
export async function studyAll<File extends DeckFile>(
  files: File[],
  ownWriting: OwnWritingTests,
  study: (file: File, index: number) => Promise<StudiedDeck>,
): Promise<Study> {
  const found: Study = { decks: [], leftOut: [] };
  for (const [index, file] of files.entries()) {
    try {
      if (!file.isOutsideVault) refuseAsNotOwn(ownWriting.byPath(file.path));
      found.decks.push(await study(file, index));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!file.isInFolder || !/\.md$/i.test(file.path))
        found.leftOut.push({ path: file.path, cause: messageOf(error) });
    }
  }
  const [first] = found.leftOut;
  if (found.decks.length === 0)
    throw new UserError(
      first ? `${first.path}: ${first.cause}` : 'There is no deck of your own among these notes.',
    );
  return found;
}

export function rulebookLines({ general, intents }: Rulebook): [topic: string, text: string][] {
  const rules = describeRules(general);
  const overrides = Object.entries(intents).flatMap(([intent, own]) =>
    describeRules(own).map(([topic, text]): [string, string] => [`${topic} in a ${intent} deck`, text]),
  );
  const none: [string, string] = [
    'No general rule yet',
    'That takes five slides with bullets, from two decks that agree.',
  ];
  return [...(rules.length > 0 ? rules : [none]), ...overrides];
}
