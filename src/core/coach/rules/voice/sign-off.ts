import { hasKnownCloser, type Ending } from '../../../messages/sign-off.js';
import { textAt } from '../../../text/span.js';
import { NO_PATTERN } from '../../../messages/markers.js';
import type { Habits } from '../../habits.js';
import type { Draft, DraftRule, RuleContext } from '../../rule.js';
import { closingOf, endBeforePostscript, endingOf, isOwnName, type Closing } from './closing.js';
import { messageIn, openWords, type Message } from './draft.js';
import { endingAdvice } from './ending.js';
import { withHabits } from './examples.js';

type SignOffHabit = NonNullable<Habits['signOff']>;

const closerKey = (ending: Ending | undefined): string => ending?.closer?.toLowerCase() ?? '';

function advise({ patterns: [usual], evidence }: SignOffHabit): string {
  return usual === NO_PATTERN
    ? `You usually skip the sign-off (${evidence}).`
    : `You usually sign off with “${usual}” (${evidence}).`;
}

/** The patterns as they would be typed, with `keptName` in place of their own. One with a placeholder cannot be. */
function typed({ patterns, isNameOnOwnLine }: SignOffHabit, keptName?: string): string[] {
  return patterns
    .filter((pattern) => pattern !== NO_PATTERN && !pattern.includes('<'))
    .map((pattern) => {
      const { closer, name } = endingOf(pattern) ?? {};
      if (!name || !pattern.endsWith(name)) return keptName ? `${pattern}\n${keptName}` : pattern;
      const lead = pattern.slice(0, -name.length);
      const breaksLine = closer && (isNameOnOwnLine || keptName);
      return (breaksLine ? `${lead.trimEnd()}\n` : lead) + (keptName ?? name);
    });
}

/** Otherwise the first fix is one of the writer's rarer forms. */
const canTypeUsual = ({ patterns: [usual] }: SignOffHabit): boolean => !usual?.includes('<');

function reportMissing(draft: Draft, message: Message, habit: SignOffHabit, context: RuleContext): void {
  const { note } = draft;
  const end = endBeforePostscript(note, message);
  const block = message.blocks.filter(({ start }) => start < end).at(-1);
  const word =
    block &&
    openWords(block)
      .filter((open) => open.end <= end)
      .at(-1);
  if (!word || habit.patterns.includes(NO_PATTERN)) return;
  // The last word may also need its punctuation changed, and two fixes cannot share it.
  const { advice: punctuation } = endingAdvice(draft, message, end, context.standards.habits ?? {}) ?? {};
  const span = { start: word.start, end };
  const last = punctuation?.fixes?.[0] ?? textAt(note, span);
  const isAtEnd = block.kind !== 'cell' && (end < message.end || !note.slice(end).trim());
  const fixes = isAtEnd ? typed(habit).map((signOff) => `${last}\n\n${signOff}`) : [];
  const isSafe = (punctuation?.isSafe ?? true) && canTypeUsual(habit);
  context.report(span, { message: advise(habit), fixes, isSafe });
}

function reportUnusual(
  draft: Draft,
  message: Message,
  closing: Closing,
  habit: SignOffHabit,
  context: RuleContext,
): void {
  const { ending, bodyEnd, isRunIn } = closing;
  const own = habit.patterns.filter((pattern) => pattern !== NO_PATTERN);
  const hasOwnPhrases = own.some((pattern) => pattern.startsWith('<'));
  const isOwn = own.some(
    (pattern) => closerKey(endingOf(pattern.replace(' <name>', ''))) === closerKey(ending),
  );
  if (isOwn || (hasOwnPhrases && !hasKnownCloser(ending))) return;
  // At the end of a paragraph and without a name, "See you soon." is only its last sentence.
  if (isRunIn) return ending.name ? undefined : reportMissing(draft, message, habit, context);
  const advice = advise(habit);
  // Another name may be the reader's. Under a closer, on a line of its own, it is the sender's.
  const isOwnOrNone = ending.name === undefined || isOwnName(ending.name, context.standards.habits ?? {});
  const hasSignatureUnder = /^[ \t]*\r?\n[ \t]*\S/.test(draft.note.slice(closing.end));
  // The name heads the signature block, and is part of it.
  const signOffs = typed(habit, hasSignatureUnder ? ending.name : undefined);
  if (habit.patterns[0] !== NO_PATTERN) {
    const isSafe = isOwnOrNone && canTypeUsual(habit);
    return context.report(closing, { message: advice, fixes: signOffs, isSafe });
  }
  const gap = draft.note.slice(bodyEnd, closing.start).replaceAll('\r', '');
  const isSenders = isOwnOrNone || (hasKnownCloser(ending) && ending.isNameOnOwnLine);
  context.report(
    { start: bodyEnd, end: closing.end },
    {
      message: advice,
      fixes: ['', ...signOffs.map((other) => gap + other)],
      isSafe: isSenders && !hasSignatureUnder,
    },
  );
}

const BEST = withHabits({
  signOff: { patterns: ['Best, Mara', 'Mara'], isNameOnOwnLine: true, evidence: '80% of 40 emails' },
});

export const signOff: DraftRule = {
  id: 'voice-sign-off',
  pass: 'voice',
  title: 'Your sign-off',
  explanation:
    'You close most mail the same way, and your readers know it. Another closer reads as a change of mood.',
  limit: 'Any of your three commonest closers passes. A signature block under it stays as it is.',
  flags: [
    { text: 'The lens is here.\n\n⟦Kind regards,\nMara⟧', fix: 'Best,\nMara', profile: BEST },
    { text: 'The lens is here. See you ⟦soon.⟧', fix: 'soon.\n\nBest,\nMara', profile: BEST },
    {
      text: 'It is here.\n\n⟦Sincerely,\nMara Lindqvist⟧\nCurator, Harbour Museum\n\nP.S. Bring rope.',
      fix: 'Best,\nMara Lindqvist',
      profile: BEST,
    },
  ],
  leaves: [
    { text: 'The lens is here.\n\nMara', profile: BEST },
    { text: 'It is here.\n\nBest,\nMara\n\nOn Monday, Tomas wrote:\n\n> Where is it?', profile: BEST },
  ],
  checkDraft(draft, context) {
    const { habits } = context.standards;
    const message = habits?.signOff && messageIn(draft);
    if (!habits?.signOff || !message) return;
    const closing = closingOf(draft.note, message, habits);
    if (closing) reportUnusual(draft, message, closing, habits.signOff, context);
    else reportMissing(draft, message, habits.signOff, context);
  },
};
