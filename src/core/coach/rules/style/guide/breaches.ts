import type { Span } from '../../../../text/span.js';
import type { Sentence } from '../../../../english/nodes.js';
import { GUIDE_NAMES, isOffhand, type HouseStyle, type Standards } from '../../../profile.js';
import type { Advice, JudgeContext, NoteRule, RuleInfo, Use } from '../../../rule.js';
import { proseOf } from '../../../../english/forms/prose.js';

/** For the rules' examples. */
export const AP = { styleGuide: 'ap' } as const;

/** Its message goes on from "AP style" or "Your house style". A `habit` is a whole sentence, and takes its place. */
export type BreachAdvice = Advice & { habit?: string };

/** A place that departs from the house style. */
export type Breach = Span & BreachAdvice;

/** In a private note a habit is mentioned once. In writing for others, every place is shown. */
export function reportBreaches<Fact>(
  breaches: [Use<Fact>, BreachAdvice][],
  { standards, report }: JudgeContext<Fact>,
  choice?: keyof HouseStyle,
): void {
  const { context, styleGuide = 'custom', departures } = standards;
  const isOnce = isOffhand(context) && breaches.length > 1;
  const count = isOnce ? ` This comes up ${breaches.length} times in the note.` : '';
  const isOwn = styleGuide === 'custom' || (choice && departures[choice] !== undefined);
  const source = isOwn ? 'Your house' : GUIDE_NAMES[styleGuide];
  for (const [use, { habit, ...advice }] of isOnce ? breaches.slice(0, 1) : breaches)
    report(use, { ...advice, message: (habit ?? `${source} style ${advice.message}`) + count });
}

/** A rule that looks for breaches in running prose. */
export function guideRule(
  { choice, ...info }: Omit<RuleInfo, 'pass'> & { choice: keyof HouseStyle },
  breachesIn: (sentence: Sentence, standards: Standards) => Breach[],
): NoteRule<BreachAdvice> {
  return {
    ...info,
    pass: 'style',
    gather(block, { standards, keep }) {
      for (const sentence of proseOf(block)) {
        for (const { start, end, ...advice } of breachesIn(sentence, standards)) keep({ start, end }, advice);
      }
    },
    judge(uses, context) {
      reportBreaches(
        uses.map((use) => [use, use.fact]),
        context,
        choice,
      );
    },
  };
}
