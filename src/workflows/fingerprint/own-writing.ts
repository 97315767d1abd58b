// What counts as the user's own writing. No voice is learned from anything else.
import { withoutModelText } from '../../core/model/marks.js';
import { withoutExpansions } from '../../core/stubs/earlier-expansions.js';
import { HEADINGS } from '../../core/stubs/render.js';
import { excludedFolder } from '../coach/note-profile.js';
import { exclusionsOf, isGenerated, readScope } from '../notes/scope.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { isNo, propertiesOf } from '../../core/note/properties.js';
import { isTagUnder, tagsOf } from '../../core/note/tags.js';
import type { LeftOutReason } from './left-out.js';

const SOURCES = /^\+ ?Sources\//i;
const AGENT_MANUAL = /(?:^|\/)(?:GEMINI|CLAUDE|AGENTS)\.md$/;
const INSERTED_HEADING = new RegExp(`^## (?:${Object.values(HEADINGS).join('|')})\\s+(?=> ?From \\[)`, 'gm');

/**
 * A note less what Idiolect inserted. Every note passes through here before it is learned from. Quotations and
 * code need no removing, since the fingerprint reads neither as prose.
 */
export function ownTextOfNote(note: string): string {
  return withoutModelText(withoutExpansions(note.replace(INSERTED_HEADING, '')));
}

export const isSource = (path: string): boolean => SOURCES.test(path);

/** Each test gives the reason to leave a note out, or undefined to keep it. */
export interface OwnWritingTests {
  /** For paths in the vault. */
  byPath(path: string): LeftOutReason | undefined;
  byText(note: string): LeftOutReason | undefined;
}

/** Why a note's properties say that it is not the user's writing, wherever it lies. */
export function disownedBy(note: string): LeftOutReason | undefined {
  if (isGenerated(note)) return 'generated';
  const property = propertiesOf(note);
  if (property('idiolect_voice').some(isNo)) return 'optedOut';
  return tagsOf(property).some((tag) => isTagUnder(tag, 'clippings')) ? 'clipping' : undefined;
}

/** With `isSomeoneElses`, only what is nobody's writing is left out, since a colleague's texts may well be sources. */
export async function ownWritingTests(
  files: VaultFiles,
  settings: Settings,
  isSomeoneElses: boolean,
): Promise<OwnWritingTests> {
  const exclusionOf = exclusionsOf(await readScope(files, settings));
  return {
    byPath(path) {
      const exclusion = AGENT_MANUAL.test(path) ? 'manual' : exclusionOf(path);
      if (isSomeoneElses) return exclusion === 'excluded' ? undefined : exclusion;
      if (exclusion) return exclusion;
      if (isSource(path)) return 'source';
      return excludedFolder(path, settings.excludedFolders) ? 'excluded' : undefined;
    },
    byText(note) {
      const reason = disownedBy(note);
      return isSomeoneElses && reason !== 'generated' ? undefined : reason;
    },
  };
}
