import type { Register, StyleGuide, WritingContext } from '../../core/coach/profile.js';
import type { StoredProfile } from '../stored/coach-note.js';

const VOCABULARY: Partial<Record<WritingContext, StoredProfile['vocabulary']>> = {
  marketing: 'simple',
  technical: 'technical',
  academic: 'advanced',
  legal: 'advanced',
};

/** What follows from the three questions that a new user is asked. */
export function profileFromAnswers(answers: {
  context: WritingContext;
  styleGuide?: StyleGuide;
  tone?: Register;
}): Partial<StoredProfile> {
  const { context, styleGuide, tone } = answers;
  const toleratesPassive = context === 'academic' || context === 'legal';
  return {
    context,
    styleGuide,
    tone,
    vocabulary: VOCABULARY[context] ?? 'standard',
    passive: toleratesPassive ? 'relaxed' : 'moderate',
  };
}
