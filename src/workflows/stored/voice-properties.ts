// A voice profile as flat properties, such as `email_median_words`, so that Bases and Dataview can query it.
import * as v from 'valibot';
import { UserError } from '../../core/user-error.js';
import { clusterKey, CLUSTERS_REPORTED } from '../../core/voice/clusters.js';
import type { Cluster, Prose, VoiceProfile } from '../../core/voice/voice-profile.js';
import type { Properties } from '../../core/note/properties.js';
import { countsProperty, countsText } from './counts-property.js';

export type Figures = Record<string, number | string>;
type Part = keyof VoiceProfile;

const amount = v.message(v.pipe(v.number(), v.finite(), v.minValue(0)), 'a number, 0 or more');
const count = v.message(v.pipe(v.number(), v.integer(), v.minValue(1)), 'a whole number, 1 or more');
const percent = v.message(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 'a number from 0 to 100');
const date = v.message(v.pipe(v.string(), v.isoDate()), 'a date');
// A pattern is shown between backticks, and in a table.
const pattern = v.message(
  v.pipe(v.string(), v.regex(/^[^`|\p{Cc}]{1,100}$/u)),
  'one short line without ` or |',
);

const emDashes = { samples: count, emDashesPer100: amount };
const markers = {
  learned: date,
  ...emDashes,
  medianWords: amount,
  p25Words: v.optional(amount),
  p75Words: v.optional(amount),
  p90Words: amount,
  capitalizedPercent: v.optional(percent),
  finalPunctuationPercent: v.optional(percent),
  doubleHyphenPercent: percent,
  exclamationPercent: percent,
  emojiPercent: percent,
  contractionPercent: v.optional(percent),
  linkPercent: v.optional(percent),
  pastedCodePercent: v.optional(percent),
  oneParagraphPercent: v.optional(percent),
  twoSpacesPercent: v.optional(percent),
  englishPercent: v.optional(percent),
  totalWords: v.optional(amount),
  sentences: v.optional(amount),
  sentenceWords: v.optional(amount),
  paragraphSentences: v.optional(amount),
  formulas: v.optional(countsProperty),
  traits: v.optional(countsProperty),
  openings: v.optional(countsProperty),
  asks: v.optional(countsProperty),
};
const Slack = v.object({
  ...markers,
  mediumSamples: amount,
  boldPercent: percent,
  italicPercent: percent,
  codePercent: percent,
  listPercent: percent,
});
const PARTS = {
  email: v.object({
    ...markers,
    unbrokenPercent: percent,
    hardWrappedPercent: percent,
    longLinePercent: percent,
    nameOnOwnLinePercent: v.optional(percent),
    markdownPercent: v.optional(percent),
    listPercent: v.optional(percent),
  }),
  slackSmall: Slack,
  slackLarge: Slack,
  slack: v.object({ ...emDashes, formulas: v.optional(countsProperty) }),
};
const COUNTS_FIELDS = ['formulas', 'traits', 'openings', 'asks'] as const;
const PART_NAMES: Part[] = ['email', 'slackSmall', 'slackLarge', 'slack'];

function keyOf(part: Part, field: string): string {
  return `${part}_${field}`.replace(/[A-Z]|100/g, (start) => `_${start.toLowerCase()}`);
}

const rankKeys = (prefix: string): string[] =>
  Array.from({ length: CLUSTERS_REPORTED }, (_, rank) => `${prefix}_${rank + 1}`);
const CLUSTER_KEYS = { greetings: rankKeys('email_greeting'), signOffs: rankKeys('email_sign_off') };
const PATTERN_KEYS = [...CLUSTER_KEYS.signOffs, ...CLUSTER_KEYS.greetings];

function schemasOf(part: Part): [key: string, schema: v.GenericSchema][] {
  const fields = Object.entries(PARTS[part].entries);
  const schemas: [string, v.GenericSchema][] = fields.map(([field, schema]) => [keyOf(part, field), schema]);
  if (part !== 'email') return schemas;
  for (const key of PATTERN_KEYS) schemas.push([key, pattern], [`${key}_percent`, percent]);
  return schemas;
}

const SCHEMAS = new Map(PART_NAMES.flatMap(schemasOf));
export const FIGURE_KEYS = [...SCHEMAS.keys()];

/** The figures among some properties. An emptied one counts as missing. */
export function readFigures(properties: Properties): Figures {
  const figures: Figures = {};
  for (const [key, schema] of SCHEMAS) {
    const value = properties[key];
    if (value === undefined || value === null || value === '') continue;
    const { issues } = v.safeParse(schema, value);
    if (issues) throw new UserError(`its property ${key} should be ${issues[0].message}. Mend or delete it.`);
    figures[key] = typeof value === 'string' ? value : Number(value);
  }
  return figures;
}

function figuresOf(profile: VoiceProfile): Figures {
  const properties: Properties = {};
  for (const part of PART_NAMES) {
    for (const [field, value] of Object.entries(profile[part] ?? {})) properties[keyOf(part, field)] = value;
  }
  for (const part of PART_NAMES) {
    const prose: Prose = profile[part] ?? {};
    for (const field of COUNTS_FIELDS) {
      properties[keyOf(part, field)] = prose[field] && countsText(prose[field]);
    }
  }
  for (const list of ['greetings', 'signOffs'] as const) {
    CLUSTER_KEYS[list].forEach((key, rank) => {
      properties[key] = profile.email?.[list][rank]?.pattern;
      properties[`${key}_percent`] = profile.email?.[list][rank]?.percent;
    });
  }
  return readFigures(properties);
}

/** The parts in `learned` replace their earlier figures. The other parts stay. */
export function withLearned(earlier: Figures, learned: VoiceProfile): Figures {
  const replaced = PART_NAMES.filter((part) => learned[part]).flatMap((part) =>
    schemasOf(part).map(([key]) => key),
  );
  const kept = Object.entries(earlier).filter(([key]) => !replaced.includes(key));
  return readFigures({ ...Object.fromEntries(kept), ...figuresOf(learned) });
}

/** A pattern that the user set loses the share that was measured for another. */
export function withCorrections(measured: Figures, corrections: Figures): Figures {
  const figures = { ...measured };
  for (const key of PATTERN_KEYS) {
    if (key in corrections && corrections[key] !== measured[key]) delete figures[`${key}_percent`];
  }
  return { ...figures, ...corrections };
}

function clustersAt(figures: Figures, keys: string[]): Cluster[] {
  const clusters = new Map<string, Cluster>();
  for (const key of keys) {
    const [text, share] = [figures[key], figures[`${key}_percent`]];
    if (typeof text !== 'string' || clusters.has(clusterKey(text))) continue;
    clusters.set(clusterKey(text), { pattern: text, percent: typeof share === 'number' ? share : undefined });
  }
  return [...clusters.values()];
}

function partOf<P extends Part>(figures: Figures, part: P): v.InferOutput<(typeof PARTS)[P]> | undefined {
  const fields = Object.keys(PARTS[part].entries).map((field) => [field, figures[keyOf(part, field)]]);
  const parsed = v.safeParse(PARTS[part], Object.fromEntries(fields));
  return parsed.success ? parsed.output : undefined;
}

/** A part whose figures are incomplete counts as not learned. */
export function profileOf(figures: Figures): VoiceProfile {
  const email = partOf(figures, 'email');
  return {
    email: email && {
      ...email,
      greetings: clustersAt(figures, CLUSTER_KEYS.greetings),
      signOffs: clustersAt(figures, CLUSTER_KEYS.signOffs),
    },
    slackSmall: partOf(figures, 'slackSmall'),
    slackLarge: partOf(figures, 'slackLarge'),
    slack: partOf(figures, 'slack'),
  };
}
