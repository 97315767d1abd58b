import * as v from 'valibot';
import {
  ownRuleProblem,
  parseOwnRule,
  replacementLine,
  ruleNamed,
  ruleNameProblem,
} from '../../core/coach/learning/own-rules.js';
import {
  CONTEXTS,
  DEFAULT_PROFILE,
  PASSIVE_LEVELS,
  REGISTERS,
  STYLE_GUIDES,
  VOCABULARY_LEVELS,
  type CoachProfile,
} from '../../core/coach/profile.js';
import { messageOf, UserError } from '../../core/user-error.js';
import type { VaultFiles } from '../ports.js';
import { readProperties, withProperties, type Properties } from '../../core/note/properties.js';
import { asProperties, flag, list, oneOf, propertyReader, readFields } from './property-reader.js';
import { StoredNote } from './stored-note.js';

const BODY = `
The writing coach holds your notes to the properties above. Change them here, or with the command **Edit the coach profile**.

- Without \`style_guide\`, \`tone\`, \`sentence_length\` or \`grade_level\`, the coach follows your fingerprint.
- \`custom_rules\` are your own, such as "prefer use over utilize", "always the serial comma" or "stop flagging fragments".
- \`rules_off\` lists the titles or ids of rules to switch off, and \`dictionary\` the words to accept.
- \`tone_email\`, \`tone_report\` and so on set the tone for one context.
`;

/** The spelling dialect is a setting of the plugin. */
export type StoredProfile = Omit<CoachProfile, 'dialect' | 'habits' | 'learned'> & {
  /** The user's own rules other than replacements, as they wrote them. */
  instructions?: string[];
  /** Why they dismissed something, in their words. */
  reasons?: string[];
  /** By property, why its value is not used. The value stays in the note until it is replaced or left out of this. */
  unusable?: Record<string, string>;
};

const toneKey = (context: string): string => `tone_${context.replace('-', '_')}`;

function between(least: number, most: number): v.GenericSchema<number> {
  return v.message(
    v.pipe(v.number(), v.minValue(least), v.maxValue(most)),
    `a number from ${least} to ${most}`,
  );
}

/** A line that is not understood stays among the instructions, as it was written. */
export function ownRulesFrom(written: string[]): Pick<StoredProfile, 'replacements' | 'instructions'> {
  const replacements = new Map<string, StoredProfile['replacements'][number]>();
  const instructions: string[] = [];
  for (const line of new Set(written)) {
    const own = parseOwnRule(line);
    if (own && 'prefer' in own) replacements.set(replacementLine(own), own);
    else instructions.push(line);
  }
  return {
    replacements: [...replacements.values()],
    instructions: instructions.length > 0 ? instructions : undefined,
  };
}

export function ownRuleLines({ replacements, instructions = [] }: StoredProfile): string[] {
  return [...replacements.map(replacementLine), ...instructions];
}

/** Ids, for titles too. A name that no rule has stays as it was written. */
export function rulesOffFrom(names: string[]): string[] {
  return [...new Set(names.map((name) => ruleNamed(name) ?? name))];
}

/** A sentence for each own rule, and each rule to switch off, that has no effect. */
export function ruleProblems({ instructions = [], rulesOff }: StoredProfile = DEFAULT_PROFILE): string[] {
  return [...instructions.map(ownRuleProblem), ...rulesOff.map(ruleNameProblem)].flatMap(
    (problem) => problem ?? [],
  );
}

/** A sentence for each value and rule that has no effect. */
export function profileProblems(profile: StoredProfile = DEFAULT_PROFILE): string[] {
  return [...Object.values(profile.unusable ?? {}), ...ruleProblems(profile)];
}

/** YAML reads a typed line with a colon in it as a mapping. */
function linesIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(linesIn);
  if (value === null) return [];
  if (typeof value === 'object')
    return Object.entries(value).map(([key, rest]) => `${key}: ${linesIn(rest).join(', ')}`.trim());
  return [(typeof value === 'string' ? value : JSON.stringify(value)).trim()].filter(Boolean);
}

/** No entry can make the profile unreadable. */
const typedLines = v.pipe(v.unknown(), v.transform(linesIn));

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
  customRules: typedLines,
  dismissalReasons: list,
  rulesOff: typedLines,
  dictionary: typedLines,
};
const HOUSE_STYLE = {
  serialComma: oneOf(['always', 'never', 'any']),
  spellOutBelow: between(0, 101),
  percent: oneOf(['symbol', 'word', 'any']),
  headings: oneOf(['title', 'sentence', 'any']),
  dates: oneOf(['month-first', 'day-first', 'any']),
  abbreviations: oneOf(['periods', 'no-periods', 'any']),
};

const SCHEMAS = asProperties({
  ...FIELDS,
  ...HOUSE_STYLE,
  ...Object.fromEntries(CONTEXTS.map((context) => [toneKey(context), oneOf(REGISTERS)])),
}) as Record<string, v.GenericSchema>;

function unusableIn(properties: Properties): Record<string, string> {
  const read = propertyReader(properties);
  const unusable: Record<string, string> = {};
  for (const [key, schema] of Object.entries(SCHEMAS)) {
    try {
      read(key, schema);
    } catch (error) {
      const value = linesIn(properties[key]).join(', ');
      unusable[key] = `${messageOf(error)} The coach profile cannot use "${value}".`;
    }
  }
  return unusable;
}

function profileOf(written: Properties): StoredProfile {
  const unusable = unusableIn(written);
  const properties = Object.fromEntries(Object.entries(written).filter(([key]) => !unusable[key]));
  const fields = readFields(properties, FIELDS);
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
    unusable: Object.keys(unusable).length > 0 ? unusable : undefined,
    rulesOff: rulesOff && rulesOffFrom(rulesOff),
  };
  return { ...DEFAULT_PROFILE, ...withoutUndefined(chosen) };
}

const FIRST_DEFAULTS = { style_guide: 'ap', tone: 'professional', sentence_length: 18 };

/** Format 1 wrote these three into every new note, so there they are no choice. A note that lacks one was edited. */
function withoutFirstDefaults(note: string): string {
  const properties = readProperties(note);
  const defaults = Object.entries(FIRST_DEFAULTS);
  if (!defaults.every(([key]) => key in properties)) return note;
  const unchosen = defaults.filter(([key, value]) => String(properties[key]).toLowerCase() === String(value));
  return withProperties(note, Object.fromEntries(unchosen.map(([key]) => [key, undefined])));
}

const COACH_NOTE = new StoredNote({
  kind: 'coach-profile',
  title: 'Coach profile',
  body: BODY,
  migrations: [withoutFirstDefaults],
  read: (_, properties) => profileOf(properties),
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
    const next = { ...profile, ...change(profile) };
    const after = Object.entries(propertiesOf(next));
    const givenUp = Object.keys(profile.unusable ?? {}).filter((key) => !next.unusable?.[key]);
    const changed = Object.fromEntries(
      after.filter(
        ([key, value]) => givenUp.includes(key) || JSON.stringify(value) !== JSON.stringify(before[key]),
      ),
    );
    const revised = withProperties(note, changed);
    // Reading it back refuses a value that the next load would pass over. What was already unreadable may stay.
    const known = profileProblems(profile);
    const problem = profileProblems(COACH_NOTE.parse(revised)).find((found) => !known.includes(found));
    if (problem) throw new UserError(problem);
    return revised;
  });
}
