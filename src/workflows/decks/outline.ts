// What an outline is made from, and where it is kept. `proposeOutline` makes it.
import type { Outline } from '../../core/decks/outline/outline.js';
import { intentOf } from '../../core/decks/read/syntax.js';
import { rulesFor, type DeckRules } from '../../core/decks/style/rules.js';
import { propertiesOf } from '../../core/note/properties.js';
import { UserError } from '../../core/user-error.js';
import { withModelMarks } from '../model/marks.js';
import type { VaultFiles } from '../ports.js';
import { isPrivate, withPrivateMark } from '../privacy.js';
import type { Settings } from '../settings.js';
import { createNote } from '../stored/new-note.js';
import { readRulebook } from '../stored/rulebook-note.js';
import { inFile } from '../stored/stored-note.js';

/** The note, as far as the deck depends on it. */
export interface OutlineSource {
  path: string;
  name: string;
  note: string;
  intent?: string;
  rules: DeckRules;
  isPrivate: boolean;
}

const withoutExtension = (path: string): string => path.slice(0, -'.md'.length);

/** @throws UserError if there is no such note. */
export async function readOutlineSource(
  files: VaultFiles,
  path: string,
  settings: Settings,
): Promise<OutlineSource> {
  const note = /\.md$/i.test(path) ? await files.read(path) : undefined;
  if (note === undefined) throw new UserError(`${path} is not a Markdown note.`);
  const intent = intentOf(path, propertiesOf(note));
  const rules = rulesFor(await readRulebook(files, settings.profileFolder), intent);
  const name = withoutExtension(path).replace(/^.*\//, '');
  return { path, name, note, intent, rules, isPrivate: isPrivate(path, note, settings) };
}

const marked = (source: OutlineSource, deck: string): string =>
  source.isPrivate ? inFile('The deck', () => withPrivateMark(deck)) : deck;

/** The outline of a private note is private too. */
export const markedLike = (source: OutlineSource, outline: Outline): Outline => ({
  ...outline,
  deck: marked(source, outline.deck),
});

/** Writes a new note beside the source, and gives its path. */
export async function saveOutline(
  files: VaultFiles,
  source: OutlineSource,
  deck: string,
  modelMarks = new Set<string>(),
): Promise<string> {
  if (!deck.trim()) throw new UserError('The deck is empty.');
  const text = withModelMarks(marked(source, deck), modelMarks, 'The deck');
  return createNote(files, `${withoutExtension(source.path)} slides`, text);
}
