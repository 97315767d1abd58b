import * as v from 'valibot';
import { parseOwnRule } from '../../core/coach/learning/own-rules.js';
import {
  CONTEXTS,
  DEFAULT_PROFILE,
  PASSIVE_LEVELS,
  REGISTERS,
  STYLE_GUIDES,
  VOCABULARY_LEVELS,
  type CoachProfile,
} from '../../core/coach/profile.js';
import type { VaultFiles } from '../ports.js';
import { withProperties, type Properties } from '../../core/note/properties.js';
import { list, oneOf, propertyReader } from './property-reader.js';
import { inFile, newStoredNote, readStoredNote, storedNotePath, unlessBlank } from './stored-note.js';

const KIND = 'coach-profile';
const TITLE = 'Coach profile';
const BODY = `
The writing coach holds your notes to the properties above. Change them here, or with the command **Edit the coach profile**.

- \`custom_rules\` are your own, such as "prefer use over utilize", "always the serial comma" or "stop flagging fragments".
- \`rules_off\` lists the ids of rules to switch off, and \`dictionary\` the words to accept.
- \`tone_email\`, \`tone_report\` and so on set the tone for one context.
`;

/** The spelling dialect is a setting of the plugin. */
export type StoredProfile = Omit<CoachProfile, 'dialect' | 'habits' | 'learned'> & {
  /** The user's own rules other than replacements, as they wrote them. */
  instructions?: string[];
  /** Why they dismissed something, in their words. */
  reasons?: string[];
};

const toneKey = (context: string): string => `tone_${context.replace('-', '_')}`;

function between(least: number, most: number): v.GenericSchema<number> {
  return v.message(
    v.pipe(v.number(), v.minValue(least), v.maxValue(most)),
    `a number from ${least} to ${most}`,
  );
}

/** @throws UserError for a rule that is not understood. */
export function ownRulesFrom(written: string[]): Pick<StoredProfile, 'replacements' | 'instructions'> {
  const lines = [...new Set(written)];
  const instructions = lines.filter((line) => !('prefer' in parseOwnRule(line)));
  return {
    replacements: lines.map(parseOwnRule).filter((own) => 'prefer' in own),
    instructions: instructions.length > 0 ? instructions : undefined,
  };
}

export function ownRuleLines({ replacements, instructions = [] }: StoredProfile): string[] {
  return [...replacements.map(({ prefer, over }) => `prefer ${prefer} over ${over}`), ...instructions];
}

function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}

function profileOf(properties: Properties): StoredProfile {
  const read = propertyReader(properties);
  const chosen: Partial<StoredProfile> = {
    styleGuide: read('style_guide', oneOf(STYLE_GUIDES)),
    context: read('context', oneOf(CONTEXTS)),
    tone: read('tone', oneOf(REGISTERS)),
    toneByContext: withoutUndefined(
      Object.fromEntries(CONTEXTS.map((context) => [context, read(toneKey(context), oneOf(REGISTERS))])),
    ),
    vocabulary: read('vocabulary', oneOf(VOCABULARY_LEVELS)),
    sentenceLength: read('sentence_length', between(10, 30)),
    gradeLevel: read('grade_level', between(1, 20)),
    passive: read('passive_voice', oneOf(PASSIVE_LEVELS)),
    flagFragments: read('flag_fragments', v.boolean('true or false')),
    houseStyle: withoutUndefined({
      serialComma: read('serial_comma', oneOf(['always', 'never', 'any'])),
      spellOutBelow: read('spell_out_below', between(0, 101)),
      percent: read('percent', oneOf(['symbol', 'word', 'any'])),
      headings: read('headings', oneOf(['title', 'sentence', 'any'])),
      dates: read('dates', oneOf(['month-first', 'day-first', 'any'])),
      abbreviations: read('abbreviations', oneOf(['periods', 'no-periods', 'any'])),
    }),
    ...ownRulesFrom(read('custom_rules', list) ?? []),
    reasons: read('dismissal_reasons', list),
    rulesOff: read('rules_off', list)?.map((id) => id.toLowerCase()),
    dictionary: read('dictionary', list),
  };
  return { ...DEFAULT_PROFILE, ...withoutUndefined(chosen) };
}

export function propertiesOf(profile: StoredProfile): Properties {
  const { houseStyle, toneByContext } = profile;
  return {
    style_guide: profile.styleGuide,
    context: profile.context,
    tone: profile.tone,
    ...Object.fromEntries(CONTEXTS.map((context) => [toneKey(context), toneByContext[context]])),
    vocabulary: profile.vocabulary,
    sentence_length: profile.sentenceLength,
    grade_level: profile.gradeLevel,
    passive_voice: profile.passive,
    flag_fragments: profile.flagFragments,
    serial_comma: houseStyle.serialComma,
    spell_out_below: houseStyle.spellOutBelow,
    percent: houseStyle.percent,
    headings: houseStyle.headings,
    dates: houseStyle.dates,
    abbreviations: houseStyle.abbreviations,
    custom_rules: ownRuleLines(profile),
    dismissal_reasons: profile.reasons,
    rules_off: profile.rulesOff,
    dictionary: profile.dictionary,
  };
}

export function coachNotePath(profileFolder: string): string {
  return storedNotePath(profileFolder, TITLE);
}

/**
 * Undefined if there is no profile yet.
 * @throws UserError naming the note, if it is damaged, newer, or not ours.
 */
export async function readCoachProfile(files: VaultFiles, path: string): Promise<StoredProfile | undefined> {
  const note = unlessBlank(await files.read(path, 'look'));
  return note === undefined ? undefined : inFile(path, () => profileOf(readStoredNote(note, KIND)));
}

/** Creates the note if need be, and rewrites only the properties that `change` alters. */
export async function updateCoachProfile(
  files: VaultFiles,
  path: string,
  today: string,
  change: (profile: StoredProfile) => Partial<StoredProfile>,
): Promise<void> {
  await files.update(path, (current) => {
    const note =
      unlessBlank(current) ??
      withProperties(newStoredNote(TITLE, KIND, today), propertiesOf(DEFAULT_PROFILE)) + BODY;
    const profile = inFile(path, () => profileOf(readStoredNote(note, KIND)));
    const before = propertiesOf(profile);
    const after = Object.entries(propertiesOf({ ...profile, ...change(profile) }));
    const changed = Object.fromEntries(
      after.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])),
    );
    // Reading it back refuses a value that the next load would.
    profileOf(changed);
    return withProperties(note, changed);
  });
}
