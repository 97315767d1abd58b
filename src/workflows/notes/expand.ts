import { notYetIn } from '../../core/stubs/arrange.js';
import { withoutExpansions } from '../../core/stubs/earlier-expansions.js';
import type { GatheredPassage } from '../../core/stubs/expansion.js';
import { LinkResolver } from '../../core/note/link-resolver.js';
import { LinkWriter } from '../../core/stubs/link-writer.js';
import { withoutPropertyTags } from '../../core/stubs/property-tags.js';
import { HEADINGS, withExpansion } from '../../core/stubs/render.js';
import { isStubTag, withoutInlineStubTags } from '../../core/stubs/stub.js';
import { messageOf, UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';
import { withPrivateMark } from '../privacy.js';
import { propertiesOf, readProperties } from '../../core/note/properties.js';
import { inFile } from '../stored/stored-note.js';
import { tagsOf } from '../../core/note/tags.js';
import { readLinkFormat, scanWrittenNotes, type WholeVault } from './expand-vault.js';
import type { NoteSearch } from './note-search.js';
import { isGenerated } from './scope.js';
import type { Gathering } from './stub-scans.js';

export interface ExpansionProposal extends Gathering {
  writer: LinkWriter;
}

export interface ExpansionChoice {
  passages: GatheredPassage[];
  removesTag: boolean;
  /** Otherwise a private passage makes the note private. */
  staysUnmarked?: boolean;
}

const RELATED_NOTES = 10;
/** Of the progress bar, if the search must index many notes first. */
const SHARE_OF_INDEXING = 0.7;
const OUR_HEADINGS = new RegExp(`^## (?:${Object.values(HEADINGS).join('|')})$`, 'gm');

export async function proposeExpansion(
  path: string,
  vault: WholeVault,
  search: NoteSearch,
): Promise<ExpansionProposal> {
  const text = await vault.files.read(path);
  if (text === undefined) throw new UserError(`${path} does not exist.`);
  if (isGenerated(text)) throw new UserError(`${path} is written by a plugin, so it is not expanded.`);
  const { paths, settings, scanners } = vault;
  const query = { path, text: withoutExpansions(text).replace(OUR_HEADINGS, '') };
  let shareOfSearch = 0;
  const related = await search.related(query, { limit: RELATED_NOTES }, (share) => {
    shareOfSearch = SHARE_OF_INDEXING;
    vault.onProgress?.(share * shareOfSearch);
  });
  const request = {
    paths,
    note: { path, text },
    related,
    privacy: { privateFolders: settings.privateFolders },
  };
  const gathering = await scanWrittenNotes(vault, scanners.gatherPassages, request, shareOfSearch);
  const format = await readLinkFormat(vault.files);
  return { ...gathering, writer: new LinkWriter(path, new LinkResolver(paths), format) };
}

export function whyNothing({ stub, alreadyPresent }: ExpansionProposal): string {
  const [title] = stub.names;
  return alreadyPresent > 0
    ? `“${title}” already holds what the vault says about it, so there is nothing to add.`
    : `The vault says nothing about “${title}” yet, so there is nothing to add.`;
}

export function withoutStubTag(note: string, path: string): string {
  const untagged = withoutInlineStubTags(note);
  if (!tagsOf(propertiesOf(untagged)).some(isStubTag)) return untagged;
  try {
    // Only properties that can be read are edited.
    readProperties(untagged);
    return withoutPropertyTags(untagged, isStubTag);
  } catch (error) {
    throw new UserError(
      `Nothing was written. The tag cannot be removed from ${path}, because ${messageOf(error)}`,
    );
  }
}

export function needsPrivateMark({ isStubPrivate }: ExpansionProposal, passages: GatheredPassage[]): boolean {
  return !isStubPrivate && passages.some((passage) => passage.isPrivate);
}

/** One write, to the note as it is now. */
export async function applyExpansion(
  files: VaultFiles,
  proposal: ExpansionProposal,
  { passages, removesTag, staysUnmarked }: ExpansionChoice,
): Promise<void> {
  const { stub, writer } = proposal;
  const getsMark = !staysUnmarked && needsPrivateMark(proposal, passages);
  await files.update(stub.path, (note) => {
    if (note === undefined)
      throw new UserError(`${stub.path} has been moved or deleted, so nothing was written.`);
    const untagged = removesTag ? withoutStubTag(note, stub.path) : note;
    const marked = getsMark ? inFile(stub.path, () => withPrivateMark(untagged)) : untagged;
    return withExpansion(marked, notYetIn(note, passages), writer);
  });
}
