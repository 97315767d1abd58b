import { notYetIn } from '../../core/stubs/arrange.js';
import { describeStub } from '../../core/stubs/describe.js';
import { withoutExpansions } from '../../core/stubs/earlier-expansions.js';
import type { Expansion, GatheredPassage, Stub } from '../../core/stubs/expansion.js';
import { rankPassages } from '../../core/related/rank-passages.js';
import { Gatherer } from '../../core/stubs/gather.js';
import { LinkWriter } from '../../core/stubs/link-writer.js';
import { withoutPropertyTags } from '../../core/stubs/property-tags.js';
import { HEADINGS, withExpansion } from '../../core/stubs/render.js';
import { isStubTag, stubKindOf, withoutInlineStubTags, type StubKind } from '../../core/stubs/stub.js';
import { messageOf, UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';
import { isPrivate, withPrivateMark } from '../privacy.js';
import { propertiesOf, readProperties } from '../../core/note/properties.js';
import { inFile } from '../stored/stored-note.js';
import { tagsOf } from '../../core/note/tags.js';
import { readLinkFormat, resolverOf, writtenNotes, type WholeVault } from './expand-vault.js';
import type { NoteSearch } from './note-search.js';
import { isGenerated } from './scope.js';

export interface ExpansionProposal extends Expansion {
  stub: Stub;
  /** Undefined for a note that is no stub, which can be expanded all the same. */
  kind?: StubKind;
  writer: LinkWriter;
  isStubPrivate: boolean;
}

export interface ExpansionChoice {
  passages: GatheredPassage[];
  removesTag: boolean;
  /** Otherwise a private passage makes the note private. */
  staysUnmarked?: boolean;
}

const RELATED_NOTES = 10;
const OUR_HEADINGS = new RegExp(`^## (?:${Object.values(HEADINGS).join('|')})$`, 'gm');

export async function proposeExpansion(
  path: string,
  vault: WholeVault,
  search: NoteSearch,
): Promise<ExpansionProposal> {
  const text = await vault.files.read(path);
  if (text === undefined) throw new UserError(`${path} does not exist.`);
  if (isGenerated(text)) throw new UserError(`${path} is written by a plugin, so it is not expanded.`);
  const stub = describeStub({ path, text });
  const resolver = resolverOf(vault);
  const query = { path, text: withoutExpansions(text).replace(OUR_HEADINGS, '') };
  const related = await search.related(query, { limit: RELATED_NOTES });
  const gatherer = new Gatherer(stub, related, resolver, rankPassages);
  for await (const note of writtenNotes(vault))
    gatherer.read(note, isPrivate(note.path, note.text, vault.settings));
  const writer = new LinkWriter(path, resolver, await readLinkFormat(vault.files));
  const isStubPrivate = isPrivate(path, text, vault.settings);
  return { ...gatherer.expansion(), stub, kind: stubKindOf(text), writer, isStubPrivate };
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
