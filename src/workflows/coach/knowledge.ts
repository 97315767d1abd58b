// Everything that the coach knows of the user's wishes, and how to forget each piece.
import { dismissalsOf, REASONS, type Dismissal } from '../../core/coach/learning/dismissals.js';
import type { CoachEvent, NewEvent } from '../../core/coach/learning/events.js';
import { ownRuleProblem, ruleNameProblem, withInstructions } from '../../core/coach/learning/own-rules.js';
import { GUIDE_RULE_IDS, isInsistedOn } from '../../core/coach/learning/preferences-applied.js';
import { preferencesOf } from '../../core/coach/learning/preferences.js';
import { evidenceOf, scopeOf, titleOf } from '../../core/coach/learning/wording.js';
import { DEFAULT_PROFILE, type HouseStyle } from '../../core/coach/profile.js';
import { counted } from '../../core/text/words.js';
import { ownRuleLines, ownRulesFrom, type StoredProfile } from '../stored/coach-note.js';

export interface Known {
  title: string;
  detail?: string;
  /** An event to record, or a change to the profile. */
  forgetting: NewEvent | ((profile: StoredProfile) => Partial<StoredProfile>);
}

const CERTAIN = 'Set by you · confidence 1.0';
const without = (list: string[], entry: string): string[] => list.filter((other) => other !== entry);

function ownRules(profile: StoredProfile): Known[] {
  const own = (title: string, forgetting: Known['forgetting'], problem?: string): Known => ({
    title,
    detail: problem ?? CERTAIN,
    forgetting,
  });
  return [
    ...ownRuleLines(profile).map((line) =>
      own(line, (now) => ownRulesFrom(without(ownRuleLines(now), line)), ownRuleProblem(line)),
    ),
    ...profile.rulesOff.map((rule) =>
      own(
        `${titleOf(rule)}: off`,
        (now) => ({ rulesOff: without(now.rulesOff, rule) }),
        ruleNameProblem(rule),
      ),
    ),
    ...Object.entries(profile.houseStyle).map(([choice, value]) =>
      own(`${titleOf(GUIDE_RULE_IDS[choice as keyof HouseStyle])}: ${value}`, (now) => ({
        houseStyle: { ...now.houseStyle, [choice]: undefined },
      })),
    ),
  ];
}

function learnedRules(events: readonly CoachEvent[], stored: StoredProfile): Known[] {
  const profile = withInstructions({ ...DEFAULT_PROFILE, ...stored }, stored.instructions);
  return preferencesOf(events).rules.map((learned) => {
    const { rule, context, action } = learned;
    const isSuppressed = action === 'suppress';
    const isOutranked = isSuppressed ? isInsistedOn(rule, profile) : profile.rulesOff.includes(rule);
    return {
      title: `${titleOf(rule)}: ${isSuppressed ? 'suppressed' : 'reinforced'} ${scopeOf(context)}`,
      detail: evidenceOf(learned) + (isOutranked ? ' · outranked by your own rule' : ''),
      forgetting: { kind: 'forget', rule, context },
    };
  });
}

function dismissedFindings(events: readonly CoachEvent[]): Known[] {
  const dismissals: Dismissal[] = [...dismissalsOf(events).values()];
  return [...new Set(dismissals.map(({ rule }) => rule))].map((rule) => {
    const ofRule = dismissals.filter((dismissal) => dismissal.rule === rule);
    const reasons = Object.entries(REASONS).flatMap(([id, text]) => {
      const times = ofRule.filter(({ reason }) => reason === id).length;
      return times > 0 ? [`“${text}” (${times})`] : [];
    });
    return {
      title: titleOf(rule),
      detail: [`${counted(ofRule.length, 'finding')} hidden`, ...reasons].join(' · '),
      forgetting: { kind: 'restore', rule },
    };
  });
}

/** Groups with nothing in them are left out. */
export function knowledgeOf(
  events: readonly CoachEvent[],
  profile: StoredProfile,
): [heading: string, known: Known[]][] {
  const entriesOf = (key: 'reasons' | 'dictionary'): Known[] =>
    (profile[key] ?? []).map((title) => ({
      title,
      forgetting: (now) => ({ [key]: without(now[key] ?? [], title) }),
    }));
  const groups: [string, Known[]][] = [
    ['Your own rules', ownRules(profile)],
    ['Learned from your decisions', learnedRules(events, profile)],
    ['Dismissed findings', dismissedFindings(events)],
    ['Reasons in your words', entriesOf('reasons')],
    ['Dictionary', entriesOf('dictionary')],
  ];
  return groups.filter(([, known]) => known.length > 0);
}
