import type { Habits } from '../../habits.js';
import type { Example } from '../../rule.js';

export const withHabits = (habits: Habits): Example['profile'] => ({ habits });
