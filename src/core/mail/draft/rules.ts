import { listed } from '../../text/words.js';
import { UserError } from '../../user-error.js';
import { CATEGORIES, MAIL_REGISTERS } from '../style.js';
import { LANGUAGES } from '../../messages/language.js';
import { VARIANT_NAMES } from './use-case.js';

const SIGNATURE_KINDS = [...MAIL_REGISTERS, 'short'] as const;
export type SignatureKind = (typeof SIGNATURE_KINDS)[number];

/** Each key with the values that it takes. None means any. */
const CONDITIONS = {
  category: CATEGORIES,
  language: LANGUAGES,
  domain: [],
  address: [],
  'use case': [],
} as const;
const EFFECTS = {
  signature: SIGNATURE_KINDS,
  register: MAIL_REGISTERS,
  language: LANGUAGES,
  pronoun: ['du', 'sie'],
  variant: VARIANT_NAMES,
  account: [],
  confirm: [],
} as const;

export type Situation = Record<keyof typeof CONDITIONS, string[]>;
type ValueOf<Values extends readonly string[]> = Values extends readonly [] ? string : Values[number];
/** `confirm` holds the rule that asked for it. */
export type Effects = { [Key in keyof typeof EFFECTS]?: ValueOf<(typeof EFFECTS)[Key]> };

export interface MailRule {
  conditions: Partial<Situation>;
  effects: Effects;
}

function clausesOf(
  text: string,
  table: Record<string, readonly string[]>,
  rule: string,
): [string, string[]][] {
  const refuse = (cause: string): never => {
    throw new UserError(`The rule “${rule}” ${cause}.`);
  };
  return text.split(' and ').map((clause) => {
    const key = Object.keys(table).find((name) => `${clause} `.startsWith(`${name} `));
    if (key === undefined)
      return refuse(`has “${clause}” where it needs ${listed(Object.keys(table), 'or')}`);
    if (key === 'confirm') return [key, [rule]];
    const values = clause
      .slice(key.length)
      .replace(/^ (?:is )?/, '')
      .split(' or ');
    const allowed = table[key] ?? [];
    if (values.includes('')) return refuse(`gives no value for ${key}`);
    if (allowed.length > 0 && !values.every((value) => allowed.includes(value)))
      return refuse(`needs ${listed(allowed, 'or')} for ${key}`);
    return [key, values];
  });
}

/** Reads a line such as "if category is official or medical then signature formal and confirm". */
export function parseMailRule(rule: string): MailRule {
  const line = rule.trim().toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
  const [, condition, effect] = /^if (.+?),? then (.+)$/.exec(line) ?? [];
  if (!condition || !effect) throw new UserError(`The rule “${rule}” should read “if … then …”.`);
  return {
    conditions: Object.fromEntries(clausesOf(condition, CONDITIONS, rule)),
    effects: Object.fromEntries(clausesOf(effect, EFFECTS, rule).map(([key, [value]]) => [key, value])),
  };
}

/** Of two rules that set the same thing, the later wins. */
export function effectsIn(situation: Situation, rules: readonly MailRule[]): Effects {
  const holds = ([key, values]: [string, string[]]): boolean =>
    situation[key as keyof Situation].some((value) => values.includes(value.toLowerCase()));
  return rules
    .filter(({ conditions }) => Object.entries(conditions).every(holds))
    .reduce<Effects>((all, { effects }) => ({ ...all, ...effects }), {});
}
