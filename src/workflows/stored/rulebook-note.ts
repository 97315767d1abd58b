import * as v from 'valibot';
import { describeRules } from '../../core/decks/style/describe.js';
import {
  EMPTY_RULEBOOK,
  FREQUENCIES,
  PHRASINGS,
  TITLE_STYLES,
  USES,
  type DeckRules,
  type Rulebook,
  type RuleName,
} from '../../core/decks/style/rules.js';
import { counted, listed } from '../../core/text/words.js';
import type { VaultFiles } from '../ports.js';
import { withProperties, type Properties } from '../../core/note/properties.js';
import { withGeneratedBlock } from './generated-block.js';
import { oneOf, propertyReader, snakeCase } from './property-reader.js';
import { inFile, newStoredNote, readStoredNote, storedNotePath, unlessBlank } from './stored-note.js';

const KIND = 'deck-rulebook';
const LEARNED = 'idiolect_learned';
const LARGEST_BYTES = 2000;
/** As a rule's value, it keeps the rule from applying and from being learned. */
const OFF = 'off';
const OVERRIDE = /^for_([\p{L}\d]+)_/u;

const amount = v.message(v.pipe(v.number(), v.integer(), v.minValue(1)), 'a whole number from 1, or off');
/** The order is that of `idiolect_learned`, so a new rule goes last. */
const SCHEMAS = {
  usualBullets: amount,
  mostBullets: amount,
  usualBulletWords: amount,
  mostBulletWords: amount,
  phrasing: oneOf(PHRASINGS),
  bulletPeriod: oneOf(FREQUENCIES),
  titleStyle: oneOf(TITLE_STYLES),
  usualTitleWords: amount,
  mostTitleWords: amount,
  titlePeriod: oneOf(FREQUENCIES),
  speakerNotes: oneOf(FREQUENCIES),
  notesRatio: v.number('a number'),
  exclamations: oneOf(USES),
  emoji: oneOf(USES),
  emDashes: oneOf(USES),
} satisfies Record<RuleName, unknown>;
const NAMES = Object.keys(SCHEMAS) as RuleName[];

export const rulebookPath = (profileFolder: string): string => storedNotePath(profileFolder, 'Deck rulebook');

/** The general rules have the intent ''. */
const keyOf = (intent: string, name: RuleName): string => (intent ? `for_${intent}_` : '') + snakeCase(name);
const intentsIn = (properties: Properties): string[] => [
  ...new Set(Object.keys(properties).flatMap((key) => OVERRIDE.exec(key)?.[1] ?? [])),
];
const scopesOf = ({ general, intents }: Rulebook): [string, DeckRules][] => [
  ['', general],
  ...Object.entries(intents),
];
const shortForm = (value: unknown): string =>
  typeof value === 'number' ? String(value) : typeof value === 'string' ? value.slice(0, 2) : '';

function rulebookIn(properties: Properties): Rulebook {
  const read = propertyReader(properties);
  const rulesOf = (intent: string): DeckRules => {
    const entries = NAMES.flatMap((name): [RuleName, unknown][] => {
      const key = keyOf(intent, name);
      if (properties[key] === OFF || properties[key] === false) return [[name, undefined]];
      const value = read<unknown>(key, SCHEMAS[name]);
      return value === undefined ? [] : [[name, value]];
    });
    return Object.fromEntries(entries);
  };
  return {
    general: rulesOf(''),
    intents: Object.fromEntries(intentsIn(properties).map((intent) => [intent, rulesOf(intent)])),
  };
}

export const readRulebookNote = (note: string): Rulebook => rulebookIn(readStoredNote(note, KIND));

/** @throws UserError if the note is damaged. */
export async function readRulebook(files: VaultFiles, profileFolder: string): Promise<Rulebook> {
  const path = rulebookPath(profileFolder);
  const note = unlessBlank(await files.read(path, 'look'));
  return note ? inFile(path, () => readRulebookNote(note)) : EMPTY_RULEBOOK;
}

/** The rules that differ from what was learned, or did at an earlier consolidation. */
function correctedKeys(properties: Properties): string[] {
  const learned = typeof properties[LEARNED] === 'string' ? properties[LEARNED].split(' ') : [];
  const listedKeys = [properties['corrected']].flat();
  return ['', ...intentsIn(properties)].flatMap((intent) => {
    const before =
      learned
        .find((scope) => scope.startsWith(`${intent}/`))
        ?.split('/')
        .slice(1) ?? [];
    return NAMES.map((name) => keyOf(intent, name)).filter((key, at) => {
      const value = properties[key] ?? '';
      return (
        value !== '' &&
        (value === false || value === OFF || listedKeys.includes(key) || shortForm(value) !== before[at])
      );
    });
  });
}

function bodyOf({ general, intents }: Rulebook, { slides, decks }: Basis): string[] {
  const topics = describeRules(general).flatMap(([topic, text]) => [`## ${topic}`, text, '']);
  const overridden = Object.keys(intents);
  return [
    `From ${counted(slides, 'slide')} in ${counted(decks, 'deck')}. To change a rule, edit its property, or set it to off.`,
    '',
    ...(topics.length > 0 ? topics : ['A general rule takes five slides from two decks that agree.', '']),
    ...(overridden.length > 0 ? [`Rules of their own: ${listed(overridden)}.`] : []),
  ];
}

export interface Basis {
  slides: number;
  decks: number;
}

function written(note: string, learned: Rulebook, basis: Basis): string {
  const before = readStoredNote(note, KIND);
  const corrected = correctedKeys(before);
  const rules: Properties = {};
  for (const intent of intentsIn(before)) for (const name of NAMES) rules[keyOf(intent, name)] = undefined;
  for (const [intent, scope] of scopesOf(learned))
    for (const name of NAMES) rules[keyOf(intent, name)] = scope[name];
  for (const key of corrected) delete rules[key];
  const hasChanged = Object.entries(rules).some(([key, value]) => before[key] !== value);
  const changes = {
    version: (Number(before['version']) || 0) + Number(hasChanged || !before['version']),
    ...rules,
    corrected: corrected.length > 0 ? corrected : undefined,
    [LEARNED]: scopesOf(learned)
      .map(([intent, scope]) => [intent, ...NAMES.map((name) => shortForm(scope[name]))].join('/'))
      .join(' '),
  };
  return withGeneratedBlock(
    withProperties(note, changes),
    bodyOf(rulebookIn({ ...before, ...changes }), basis),
  );
}

/** What Idiolect writes stays under 2 kB. If need be, the intents with the least evidence are left out. */
export function withRulebook(
  note: string | undefined,
  learned: Rulebook,
  basis: Basis,
  today: string,
): string {
  const empty = newStoredNote('Deck rulebook', KIND, today);
  const intents = Object.entries(learned.intents);
  const fitted = (): Rulebook => ({ ...learned, intents: Object.fromEntries(intents) });
  while (
    intents.length > 0 &&
    new TextEncoder().encode(written(empty, fitted(), basis)).length >= LARGEST_BYTES
  )
    intents.pop();
  return written(note ?? empty, fitted(), basis);
}
