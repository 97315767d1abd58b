import { withInstructions } from '../../core/coach/learning/own-rules.js';
import { withPreferences } from '../../core/coach/learning/preferences-applied.js';
import type { Preferences } from '../../core/coach/learning/preferences.js';
import {
  CONTEXTS,
  DEFAULT_PROFILE,
  type CoachProfile,
  type WritingContext,
} from '../../core/coach/profile.js';
import { intentOf } from '../../core/decks/read/syntax.js';
import { EMPTY_RULEBOOK, rulesFor } from '../../core/decks/style/rules.js';
import { listed } from '../../core/text/words.js';
import { tidyPath, type Settings } from '../settings.js';
import type { StoredProfile } from '../stored/coach-note.js';
import {
  hasProperty,
  isNo,
  propertiesOf,
  readProperties,
  type Properties,
  withProperties,
} from '../../core/note/properties.js';
import type { LearnedHabits } from './learned-habits.js';

/** The profile to review a note with, or the reason that the coach leaves it alone. */
export type NoteCoaching =
  { profile: CoachProfile; namedContext?: WritingContext; warning?: string } | { offBecause: string };

export interface CoachSetup {
  stored: StoredProfile | undefined;
  settings: Settings;
  learned?: LearnedHabits;
  preferences?: Preferences;
  /** Outranks the note's property. */
  context?: WritingContext;
}

export function excludedFolder(path: string, folders: string): string | undefined {
  const names = folders.split('\n').map(tidyPath).filter(Boolean);
  return names.find((folder) => path.normalize('NFC').toLowerCase().startsWith(`${folder.toLowerCase()}/`));
}

export function profileIn(
  context: WritingContext | undefined,
  { stored, settings, learned, preferences }: CoachSetup,
): { profile: CoachProfile; warning?: string } {
  const profile = withInstructions(
    { ...DEFAULT_PROFILE, ...stored, dialect: settings.spelling },
    stored?.instructions,
  );
  const { habits, warning } = learned?.(context) ?? {};
  return {
    profile: withPreferences({ ...profile, context: context ?? profile.context, habits }, preferences),
    warning,
  };
}

/** `path` is relative to the vault. */
export function coachingOf(path: string, note: string, setup: CoachSetup): NoteCoaching {
  const property = propertiesOf(note);
  const folder = excludedFolder(path, setup.settings.excludedFolders);
  if (folder) return { offBecause: `The folder ${folder} is excluded in the settings.` };
  if (property('idiolect_coach').some(isNo))
    return { offBecause: 'Its property idiolect_coach switches the coach off.' };
  if (property('idiolect').length > 0) return { offBecause: 'It is one of Idiolect’s own notes.' };
  if (hasProperty(note, 'excalidraw-plugin')) return { offBecause: 'It is a drawing.' };

  const named = property('idiolect_context')[0]?.toLowerCase() ?? '';
  const namedContext = setup.context ?? CONTEXTS.find((known) => known === named);
  const { profile, warning } = profileIn(namedContext, setup);
  const { rulebook = EMPTY_RULEBOOK } = setup.learned?.(namedContext) ?? {};
  const deckRules = rulesFor(rulebook, intentOf(path, property));
  const isUnknown = named !== '' && !namedContext;
  return {
    profile: Object.keys(deckRules).length > 0 ? { ...profile, deckRules } : profile,
    namedContext,
    warning: isUnknown ? `idiolect_context should be ${listed(CONTEXTS, 'or')}, so it is ignored.` : warning,
  };
}

/** The note with its context named, or no longer named. Frontmatter that held nothing else goes with it. */
export function withContext(note: string, context: WritingContext | undefined): string {
  if (!context && !('idiolect_context' in readProperties(note))) return note;
  return withProperties(note, { idiolect_context: context }).replace(/^---\r?\n---(?:\r?\n|$)/, '');
}

/** The names by which a note is known: its title and its aliases. */
export function titlesOf(path: string, properties: Properties = {}): string[] {
  const title = path.slice(path.lastIndexOf('/') + 1).replace(/\.md$/i, '');
  return [title, ...[properties['aliases']].flat().filter((alias) => typeof alias === 'string')];
}
