// The voice pass lets a writer's rare forms, and variants of their phrases, stand.
// A draft in their name should take the usual ones.
import type { Habits, PatternHabit } from '../../core/coach/habits.js';
import type { MessageContext } from '../../core/coach/profile.js';
import { messageHabits } from '../../core/voice/message-habits.js';
import type { Cluster, VoiceProfile } from '../../core/voice/voice-profile.js';

const LEAST_PERCENT = 5;

function withoutRare<Habit extends PatternHabit>(habit?: Habit, clusters: Cluster[] = []): Habit | undefined {
  const isRare = (wanted: string): boolean =>
    clusters.some(({ pattern, percent = 100 }) => pattern === wanted && percent < LEAST_PERCENT);
  return habit && { ...habit, patterns: habit.patterns.filter((pattern) => !isRare(pattern)) };
}

export function usualHabits(
  profile: VoiceProfile,
  context: MessageContext,
  uncorrected: VoiceProfile,
): Habits {
  const habits = messageHabits(profile, context, uncorrected);
  return {
    ...habits,
    formulas: habits.formulas && { ...habits.formulas, isExact: true },
    greeting: withoutRare(habits.greeting, profile.email?.greetings),
    signOff: withoutRare(habits.signOff, profile.email?.signOffs),
  };
}
