import { NAME_PLACEHOLDER, openerOf, readGreeting } from '../../../messages/greeting.js';
import { NO_PATTERN } from '../../../messages/markers.js';
import type { DraftRule } from '../../rule.js';
import { messageIn, openWords } from './draft.js';
import { withHabits } from './examples.js';

const CLOSING_MARK = /\s*[,:;!.–—-]*$/;

function partsOf(greeting: string): { opener: string; addressee: string; mark: string } {
  const opener = openerOf(greeting);
  const mark = CLOSING_MARK.exec(greeting)?.[0] ?? '';
  const addressee = greeting.slice(opener.length, greeting.length - mark.length).replace(/^,?\s*/, '');
  return { opener, addressee, mark };
}

/** The writer's greeting for the same addressee, who is named only if the writer names people. */
function reworded(pattern: string, addressee: string, keptMark?: string): string[] {
  const { opener, addressee: named, mark } = partsOf(pattern);
  const words = `${opener} ${named && addressee}`.trim();
  return words ? [words + (keptMark ?? mark)] : [];
}

const HI = withHabits({ greeting: { patterns: ['Hi <name>,'], evidence: '90% of 40 emails' } });
const NONE = withHabits({ greeting: { patterns: [NO_PATTERN], evidence: '95% of 40 emails' } });

export const greeting: DraftRule = {
  id: 'voice-greeting',
  pass: 'voice',
  title: 'Your greeting',
  explanation:
    'The greeting is the first thing that a reader hears. One that you never use sets another distance than yours.',
  limit: 'Any of your three commonest greetings passes. A missing one has no fix if it needs a name.',
  flags: [
    { text: '⟦Dear Tomas,⟧\n\nThe lens is here.', fix: 'Hi Tomas,', profile: HI },
    { text: 'Subject: Lens\n\n⟦The⟧ lens is here.', profile: HI },
    { text: '⟦Hello all,\n\n⟧The lens is here.', fix: '', profile: NONE },
  ],
  leaves: [
    { text: 'Hi team,\n\nThe lens is here.', profile: HI },
    { text: '# To Tomas\n\nHi [[Tomas Berg|Tomas]],\n\nThe lens is here.', profile: HI },
    { text: 'The lens is here.', profile: NONE },
  ],
  checkDraft(draft, { standards, report }) {
    const habit = standards.habits?.greeting;
    const message = habit && messageIn(draft);
    const [usual] = habit?.patterns ?? [];
    const first = message?.blocks[0];
    if (!habit || !message || !first || !usual) return;
    const advice =
      usual === NO_PATTERN
        ? `You usually skip the greeting (${habit.evidence}).`
        : `You usually open with “${usual}” (${habit.evidence}).`;
    const source = draft.note.slice(message.start, first.end);
    const line = source.split(/[\r\n]/, 1)[0]?.trimEnd() ?? '';
    const found = readGreeting(line.replaceAll('\u00a0', ' '), []);
    // A name may be a link or a placeholder, which only the plain text or the opener shows to be a greeting.
    const isMarkedUp = !found && (openerOf(line) !== '' || readGreeting(first.text, []) !== undefined);
    if (isMarkedUp && !(openerOf(line) && line.endsWith(','))) return;

    if (!found && !isMarkedUp) {
      const word = openWords(first).find(({ start }) => start >= message.start);
      if (!word || habit.patterns.includes(NO_PATTERN)) return;
      const canAdd =
        word.start === message.start && first.kind === 'paragraph' && !usual.includes(NAME_PLACEHOLDER);
      const fixes = canAdd ? [`${usual}\n\n${draft.note.slice(word.start, word.end)}`] : [];
      return report(word, { message: advice, fixes });
    }

    const written = line.slice(0, line.length - (found?.rest.length ?? 0)).trimEnd();
    const { opener, addressee, mark } = partsOf(written);
    const own = habit.patterns.filter((pattern) => pattern !== NO_PATTERN);
    if (own.some((pattern) => openerOf(pattern).toLowerCase() === opener.toLowerCase())) return;
    // On a line that goes on, the next word's capital depends on the mark.
    const keptMark = written === line ? undefined : mark;
    const greetings = own.flatMap((pattern) => reworded(pattern, addressee, keptMark));
    const span = { start: message.start, end: message.start + written.length };
    // Without an opener, "Agenda:" has the same shape as a name.
    const isGreeting = opener !== '';
    if (usual !== NO_PATTERN) {
      const isUsual = reworded(usual, addressee).length > 0;
      return report(span, { message: advice, fixes: greetings, isSafe: isGreeting && isUsual });
    }
    const gap = /^\s*/.exec(draft.note.slice(span.end))?.[0] ?? '';
    const fixes = ['', ...greetings.map((other) => other + gap.replaceAll('\r', ''))];
    report(
      { ...span, end: span.end + gap.length },
      { message: advice, fixes, isSafe: isGreeting && written === line },
    );
  },
};
