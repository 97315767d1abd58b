// The build runs this module and keeps only what it exports, so naming a rule does not load the rules.
import { RULES } from './rules/index.js';

export const RULE_TITLES: Record<string, string> = Object.fromEntries(
  RULES.map(({ id, title }) => [id, title]),
);
