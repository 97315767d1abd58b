import { oneLine } from '../../../../text/line-endings.js';
import { listed } from '../../../../text/words.js';
import type { BlockSummary, NoteRule } from '../../../rule.js';
import { withHabits } from '../examples.js';
import { factsIn, type Fact } from './facts.js';
import { tellingClues } from './telling.js';

/** How many words stand before each block, and last how many there are in all. */
function wordsBefore(blocks: BlockSummary[]): number[] {
  let words = 0;
  return [0, ...blocks.map(({ counts }) => (words += counts.words))];
}

/** In a note this long, so few mild phrases are often the writer's own, and deserve one remark between them. */
const FAINT = { leastWords: 100, mostPhrases: 4 };

function isFaint(clues: Fact[], words: number): boolean {
  return words >= FAINT.leastWords && clues.length <= FAINT.mostPhrases;
}

const TERSE = withHabits({
  formulas: {
    kind: 'messages',
    words: 3000,
    messages: 100,
    counts: { also: 9, hth: 12, 'keep-in-mind': 3 },
    evidence: 'none in 100 emails',
  },
});

export const unusedFormula: NoteRule<Fact> = {
  id: 'voice-formula',
  pass: 'voice',
  title: 'A phrase that you never use',
  explanation:
    'Everyone has set ways to open, ask, hedge and close. One that your own writing never has sounds like someone else. Cut it, or say it your way.',
  limit:
    'It knows a fixed list of phrases. A mild one is flagged only among other signs of another voice, and a fix is offered only where it leaves a whole sentence.',
  flags: [
    { text: '⟦It’s worth noting that the⟧ lens is cracked.', fix: 'The', profile: TERSE },
    { text: '⟦Great question! ⟧The lens is in the cellar.', fix: '', profile: TERSE },
    {
      text: 'The lens ⟦plays a crucial role⟧ in the tour.',
      better: 'The tour needs the lens.',
      profile: TERSE,
    },
  ],
  leaves: [
    { text: 'Keep in mind that the lens is cracked.', profile: TERSE },
    { text: 'He began with "Great question" again.', profile: TERSE },
    { text: 'We tried various lamps.', profile: TERSE },
    'It’s worth noting that the lens is cracked.',
  ],
  gather({ children }, { standards, keep }) {
    const habit = standards.habits?.formulas;
    if (!habit) return;
    for (const sentence of children) for (const { span, fact } of factsIn(sentence, habit)) keep(span, fact);
  },
  judge(uses, { standards, blocks, report }) {
    if (!uses.some(({ fact }) => fact.advice)) return;
    const before = wordsBefore(blocks);
    const clues = uses.map((use) => {
      const { index, counts, text } = use.block;
      return { ...use.fact, use, position: (before[index] ?? 0) + (counts.words * use.start) / text.length };
    });
    const telling = tellingClues(clues, before.at(-1) ?? 0, ({ advice }) => advice !== undefined);
    const isOnce = standards.habits?.formulas?.kind === 'notes' && isFaint(telling, before.at(-1) ?? 0);
    const [first, ...others] = telling.filter(
      ({ advice, isBlatant }) => isOnce && !isBlatant && !advice?.fixes?.length,
    );
    const named = listed([...new Set(others.map(({ use }) => `“${oneLine(use.text)}”`))]);
    for (const clue of telling) {
      const { use, advice } = clue;
      if (!advice || others.includes(clue)) continue;
      const more = clue === first && named ? ` The same goes for ${named}.` : '';
      report(use, { ...advice, message: advice.message + more });
    }
  },
};
