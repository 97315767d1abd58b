import * as v from 'valibot';
import { describeRules } from '../../core/decks/style/describe.js';
import {
  EMPTY_RULEBOOK,
  FREQUENCIES,
  OMISSIONS,
  PHRASINGS,
  TITLE_STYLES,
  USES,
  type DeckRules,
  type Rulebook,
  type RuleName,
} from '../../core/decks/style/rules.js';
import { counted, listed } from '../../core/text/words.js';
import type { VaultFiles } from '../ports.js';
import { correctedProperty, correctionsAmong } from './corrections.js';
import { readProperties, withProperties, type Properties } from '../../core/note/properties.js';
import { withGeneratedBlock } from './generated-block.js';
import { oneOf, propertyReader, snakeCase } from './property-reader.js';
import { StoredNote } from './stored-note.js';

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
  articles: oneOf(OMISSIONS),
  openers: oneOf(OMISSIONS),
} satisfies Record<RuleName, unknown>;
const NAMES = Object.keys(SCHEMAS) as RuleName[];

/** The general rules have the intent ''. */
const keyOf = (intent: string, name: RuleName): string => (intent ? `for_${intent}_` : '') + snakeCase(name);
const keysOf = (intent: string): string[] => NAMES.map((name) => keyOf(intent, name));
const isOff = (value: unknown): boolean => value === OFF || value === false;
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
      if (isOff(properties[key])) return [[name, undefined]];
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

export const RULEBOOK_NOTE = new StoredNote({
  kind: 'deck-rulebook',
  title: 'Deck rulebook',
  read: (_fields, properties) => rulebookIn(properties),
});

export const rulebookPath = (profileFolder: string): string => RULEBOOK_NOTE.path(profileFolder);

/** @throws UserError if the note is damaged. */
export async function readRulebook(files: VaultFiles, profileFolder: string): Promise<Rulebook> {
  return (await RULEBOOK_NOTE.read(files, rulebookPath(profileFolder))) ?? EMPTY_RULEBOOK;
}

/** Rules are compared in their short form, since only that is kept of what was learned. */
function correctionsIn(properties: Properties): Properties {
  const learned: Properties = {};
  for (const scope of typeof properties[LEARNED] === 'string' ? properties[LEARNED].split(' ') : []) {
    const [intent = '', ...values] = scope.split('/');
    for (const [at, name] of NAMES.entries()) learned[keyOf(intent, name)] = values[at];
  }
  const shown: Properties = {};
  for (const key of ['', ...intentsIn(properties)].flatMap(keysOf)) {
    const value = properties[key] ?? '';
    if (value !== '') shown[key] = isOff(value) ? OFF : shortForm(value);
  }
  return correctionsAmong(shown, learned, properties);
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
  const before = readProperties(note);
  const corrections = correctionsIn(before);
  const rules: Properties = {};
  for (const key of intentsIn(before).flatMap(keysOf)) rules[key] = undefined;
  for (const [intent, scope] of scopesOf(learned))
    for (const name of NAMES) rules[keyOf(intent, name)] = scope[name];
  for (const key of Object.keys(corrections)) delete rules[key];
  const hasChanged = Object.entries(rules).some(([key, value]) => before[key] !== value);
  const changes = {
    version: (Number(before['version']) || 0) + Number(hasChanged || !before['version']),
    ...rules,
    ...correctedProperty(corrections),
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
  const empty = RULEBOOK_NOTE.create(today);
  const intents = Object.entries(learned.intents);
  const fitted = (): Rulebook => ({ ...learned, intents: Object.fromEntries(intents) });
  while (
    intents.length > 0 &&
    new TextEncoder().encode(written(empty, fitted(), basis)).length >= LARGEST_BYTES
  )
    intents.pop();
  return written(note ?? empty, fitted(), basis);
}
