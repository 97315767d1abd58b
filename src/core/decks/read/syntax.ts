// Which tool a note is written for, as far as its properties and comments tell.
import { findFrontmatter } from '../../note/frontmatter.js';
import { UserError } from '../../user-error.js';
import type { NoteFormat, Syntax } from '../slide.js';
import { fieldsOf, isNo, propertiesOf, textsOf, type Property } from '../../note/properties.js';
import { tagsOf } from '../../note/tags.js';
import { readableFields } from '../../note/yaml.js';
import { maskNote } from '../../note/mask.js';
import { commentsIn } from './comments.js';

export const DECK_PROPERTY = 'idiolect_deck';
const EXTENDED_PROPERTIES = [
  'separator',
  'verticalSeparator',
  'notesSeparator',
  'highlightTheme',
  'slideNumber',
  'defaultTemplate',
];
const EXTENDED_THEME =
  /^(?:black|white|league|beige|sky|night|serif|simple|solarized|blood|moon|consult|mattropolis)$/;
const EXTENDED_TRANSITION = /^(?:none|fade|slide|convex|concave|zoom)$/;
const DECK_TAG = /^(?:slides?|decks?|presentations?)$/i;
const INTENTS: [string, RegExp][] = [
  ['pitch', /\b(?:pitch|investors?|fundrais\w+)\b/i],
  ['status', /\b(?:status|updates?|weekly|monthly|stand-?up)\b/i],
];

/** Undefined if the properties do not say. */
export function isDeclaredDeck(property: Property): boolean | undefined {
  const declared = property(DECK_PROPERTY);
  if (declared.length > 0) return !declared.some(isNo);
  return (
    declaredFormat(property) !== undefined || tagsOf(property).some((tag) => DECK_TAG.test(tag)) || undefined
  );
}

/** A quick test that no deck fails. */
export function mayBeDeckNote(note: string): boolean {
  return (
    isDeclaredDeck(propertiesOf(note)) ?? /^--+ *\r?$|<!--/m.test(note.slice(findFrontmatter(note)?.end ?? 0))
  );
}

export function declaredFormat(property: Property): NoteFormat | undefined {
  if (/^true$/i.test(property('marp')[0] ?? '') || property('headingDivider').length > 0) return 'marp';
  return EXTENDED_PROPERTIES.some((key) => property(key).length > 0) ? 'slides-extended' : undefined;
}

/** Other notes have a `theme` or a `transition` too, so these only hint at Slides Extended. */
export function hasExtendedLook(property: Property): boolean {
  return (
    EXTENDED_THEME.test(property('theme')[0] ?? '') ||
    EXTENDED_TRANSITION.test(property('transition')[0] ?? '')
  );
}

/** What the deck is for, such as `pitch`: its property's value, or else a word in its name, title or tags. */
export function intentOf(name: string, property: Property = () => []): string | undefined {
  const declared = property(DECK_PROPERTY)[0]?.toLowerCase() ?? '';
  const said = isNo(declared) || /^(?:true|yes|on)$/.test(declared) ? '' : declared;
  const words =
    said || [name.slice(name.lastIndexOf('/') + 1), ...property('title'), ...property('tags')].join(' ');
  const [known] = INTENTS.find(([, pattern]) => pattern.test(words.replaceAll('_', ' '))) ?? [];
  return known ?? (said.replace(/[^\p{L}\d]/gu, '').slice(0, 20) || undefined);
}

/** Slides Extended takes patterns over the whole text. Without their line breaks, they describe one line. */
function linePattern(key: string, written: string): string {
  const pattern = written
    .replaceAll('\\\\', '\\')
    .replace(/(?:\\[rns]|[\r\n])[?*+]?|^\^|\$$/g, '')
    .replace(/\((?:\?:)?[| ?]*\)/g, '')
    .trim();
  const repeats = pattern.match(/[*+{?]/g)?.length ?? 0;
  try {
    // A pattern with a repeated group or many repeats could take for ever.
    if (repeats <= 3 && !/\)[*+{]/.test(pattern) && !new RegExp(`^(?:${pattern})$`).test('')) return pattern;
  } catch {
    // It gets the message below.
  }
  throw new UserError(
    `The property ${key} is a pattern that Idiolect cannot follow. It must describe one line that is not empty.`,
  );
}

/** Marp's `headingDivider`, of which the last counts. A number means that level and those above it, a list just its levels. */
function dividerLevels(note: string): number[] {
  const directives = commentsIn(note, maskNote(note)).flatMap(({ text }) => readableFields(text));
  const [, value] =
    [...fieldsOf(note), ...directives].findLast(([name]) => /^headingDivider$/i.test(name)) ?? [];
  const levels = textsOf(value).map(Number);
  return [1, 2, 3, 4, 5, 6].filter((level) =>
    Array.isArray(value) ? levels.includes(level) : level <= (levels[0] ?? 0),
  );
}

/** `note` is for the one property that may also stand in a comment. */
export function syntaxOf(format: NoteFormat, property: Property, note = ''): Syntax {
  const pattern = (key: string, usual: string): string => linePattern(key, property(key)[0] ?? usual);
  return {
    format,
    separators: [pattern('separator', '---'), pattern('verticalSeparator', '--')],
    notesSeparator: pattern('notesSeparator', 'note:'),
    dividers: format === 'marp' ? dividerLevels(note) : [],
  };
}
