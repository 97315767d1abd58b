import type { Span } from '../../../../text/span.js';
import type { Sentence } from '../../../../english/nodes.js';
import { isOffhand, type Standards, type StyleGuide } from '../../../profile.js';
import type { Advice, JudgeContext, NoteRule, RuleInfo, Use } from '../../../rule.js';
import { proseOf } from '../../forms/prose.js';

/** A place that departs from the house style. Its message goes on from "AP style" or "Your house style". */
export type Breach = Span & Advice;

const GUIDE_NAMES: Record<StyleGuide, string> = {
  ap: 'AP',
  chicago: 'Chicago',
  apa: 'APA',
  custom: 'Your house',
};

/** In a private note a habit is mentioned once. In writing for others, every place is shown. */
export function reportBreaches<Fact>(
  breaches: [Use<Fact>, Advice][],
  { standards, report }: JudgeContext<Fact>,
): void {
  const isOnce = isOffhand(standards.context) && breaches.length > 1;
  const count = isOnce ? ` This comes up ${breaches.length} times in the note.` : '';
  for (const [use, advice] of isOnce ? breaches.slice(0, 1) : breaches) {
    report(use, {
      ...advice,
      message: `${GUIDE_NAMES[standards.styleGuide]} style ${advice.message}${count}`,
    });
  }
}

/** A rule that looks for breaches in running prose. */
export function guideRule(
  info: Omit<RuleInfo, 'pass'>,
  breachesIn: (sentence: Sentence, standards: Standards) => Breach[],
): NoteRule<Advice> {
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
      );
    },
  };
}
