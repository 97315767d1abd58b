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
import { flag, list, oneOf, propertyReader, readFields, type FieldValues } from './property-reader.js';
import { StoredNote } from './stored-note.js';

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

const FIELDS = {
  styleGuide: oneOf(STYLE_GUIDES),
  context: oneOf(CONTEXTS),
  tone: oneOf(REGISTERS),
  vocabulary: oneOf(VOCABULARY_LEVELS),
  sentenceLength: between(10, 30),
  gradeLevel: between(1, 20),
  passiveVoice: oneOf(PASSIVE_LEVELS),
  flagFragments: flag,
  customRules: list,
  dismissalReasons: list,
  rulesOff: list,
  dictionary: list,
};
const HOUSE_STYLE = {
  serialComma: oneOf(['always', 'never', 'any']),
  spellOutBelow: between(0, 101),
  percent: oneOf(['symbol', 'word', 'any']),
  headings: oneOf(['title', 'sentence', 'any']),
  dates: oneOf(['month-first', 'day-first', 'any']),
  abbreviations: oneOf(['periods', 'no-periods', 'any']),
};

function profileOf(fields: FieldValues<typeof FIELDS>, properties: Properties): StoredProfile {
  const { passiveVoice, customRules = [], dismissalReasons, rulesOff, ...sameNames } = fields;
  const read = propertyReader(properties);
  const chosen: Partial<StoredProfile> = {
    ...sameNames,
    toneByContext: withoutUndefined(
      Object.fromEntries(CONTEXTS.map((context) => [context, read(toneKey(context), oneOf(REGISTERS))])),
    ),
    passive: passiveVoice,
    houseStyle: withoutUndefined(readFields(properties, HOUSE_STYLE)),
    ...ownRulesFrom(customRules),
    reasons: dismissalReasons,
    rulesOff: rulesOff?.map((id) => id.toLowerCase()),
  };
  return { ...DEFAULT_PROFILE, ...withoutUndefined(chosen) };
}

const COACH_NOTE = new StoredNote({
  kind: 'coach-profile',
  title: 'Coach profile',
  fields: FIELDS,
  body: BODY,
  read: profileOf,
});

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
  return COACH_NOTE.path(profileFolder);
}

/**
 * Undefined if there is no profile yet.
 * @throws UserError naming the note, if it is damaged, newer, or not ours.
 */
export function readCoachProfile(files: VaultFiles, path: string): Promise<StoredProfile | undefined> {
  return COACH_NOTE.read(files, path);
}

/** Creates the note if need be, and rewrites only the properties that `change` alters. */
export async function updateCoachProfile(
  files: VaultFiles,
  path: string,
  today: string,
  change: (profile: StoredProfile) => Partial<StoredProfile>,
): Promise<void> {
  await COACH_NOTE.update(files, path, (current) => {
    const note = current ?? COACH_NOTE.create(today, undefined, propertiesOf(DEFAULT_PROFILE));
    const profile = COACH_NOTE.parse(note);
    const before = propertiesOf(profile);
    const after = Object.entries(propertiesOf({ ...profile, ...change(profile) }));
    const changed = Object.fromEntries(
      after.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])),
    );
    const revised = withProperties(note, changed);
    // Reading it back refuses a value that the next load would.
    COACH_NOTE.parse(revised);
    return revised;
  });
}
