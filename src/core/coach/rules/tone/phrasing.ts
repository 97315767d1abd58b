import type { Sentence } from '../../../english/nodes.js';
import { isOffhand } from '../../profile.js';
import type { SentenceRule } from '../../rule.js';
import { BARBED, CURT, HEDGES, HOSTILE } from '../../tone/phrases.js';
import { Phrasebook, type PhraseMatch } from '../style/wording/phrasebook.js';
import { reportPhrases } from '../style/wording/reword.js';

const hedges = new Phrasebook(HEDGES);
const hostile = new Phrasebook(HOSTILE);
const curt = new Phrasebook(CURT);
const barbed = new Phrasebook(BARBED);

const MOST_WORDS_BETWEEN_HEDGES = 3;
const LEAST_STACK = 3;
const DOUBLED_HEDGE = /^(?:may|might|could) (?:possibly|perhaps|maybe|potentially|conceivably)$/;

/** Groups of hedges that stand close together. */
function stacksIn(sentence: Sentence): PhraseMatch[][] {
  const stacks: PhraseMatch[][] = [];
  let reach = -1;
  for (const hedge of hedges.find(sentence)) {
    const index = hedge.tokens[0]?.index ?? 0;
    if (index > reach) stacks.push([]);
    stacks.at(-1)?.push(hedge);
    reach = index + hedge.tokens.length + MOST_WORDS_BETWEEN_HEDGES;
  }
  return stacks;
}

export const stackedHedging: SentenceRule = {
  id: 'stacked-hedging',
  pass: 'tone',
  title: 'Stacked hedges',
  explanation:
    'One hedge tells the reader how sure you are. Several in a row only sound nervous, and bury the point. Keep the one that is true.',
  limit: 'It takes three hedges close together. Outside notes, a pair such as “might possibly” is enough.',
  flags: [
    { text: '⟦I think maybe we could possibly⟧ move the date.', better: 'We could move the date.' },
    { text: 'The fix ⟦might possibly⟧ help.', fix: 'might', profile: { context: 'email' } },
  ],
  leaves: [
    'I think we could move the date.',
    'The fix might possibly help.',
    'It could be that we could do what we could.',
  ],
  checkSentence(sentence, { standards, report }) {
    for (const stack of stacksIn(sentence)) {
      const tokens = stack.flatMap((hedge) => hedge.tokens);
      const [first, last] = [tokens[0], tokens.at(-1)];
      if (!first || !last) continue;
      const span = { start: first.start, end: last.end };
      if (new Set(stack.map((hedge) => hedge.tokens.at(-1)?.lower)).size >= LEAST_STACK) {
        report(span, { message: `${stack.length} hedges in a row sound unsure. One is enough.` });
      } else if (
        !isOffhand(standards.context) &&
        DOUBLED_HEDGE.test(sentence.block.text.slice(span.start, span.end))
      ) {
        report(span, { message: `“${first.text}” already says that it is uncertain.`, fixes: [first.text] });
      }
    }
  },
};

export const aggressivePhrasing: SentenceRule = {
  id: 'aggressive-phrasing',
  pass: 'tone',
  title: 'Aggressive phrasing',
  explanation:
    'Orders and blame read more harshly than they sound, and they make people defend themselves instead of helping. Say what you need, by when, and why.',
  limit:
    'It knows set phrases only. In notes it flags just the plainly hostile ones, and in creative writing none.',
  flags: [
    {
      text: '⟦You need to do this immediately⟧.',
      better: 'Could you do this by noon? The release depends on it.',
    },
    { text: '⟦You failed to⟧ attach the file.', fix: 'You did not', profile: { context: 'email' } },
  ],
  leaves: [
    'You need to restart the app afterward.',
    { text: 'If you failed to log in, reset the password.', profile: { context: 'email' } },
    { text: 'How dare you, she thought.', profile: { context: 'creative' } },
  ],
  checkSentence(sentence, context) {
    const setting = context.standards.context;
    if (setting === 'creative') return;
    for (const book of setting === 'note' ? [hostile] : [hostile, curt])
      reportPhrases(book, sentence, context, (phrase) => `${phrase} may come across as harsh.`);
  },
};

export const passiveAggressive: SentenceRule = {
  id: 'passive-aggressive',
  pass: 'tone',
  title: 'Passive-aggressive phrasing',
  explanation:
    'Some polite phrases are widely heard as a reproach. The reader notices the sting and misses the request, so repeat the fact or ask directly.',
  limit: 'It knows set phrases only, cannot hear sarcasm, and is off in creative writing.',
  flags: [
    { text: '⟦Per my last email⟧, the form is due today.', fix: 'As I wrote' },
    { text: '⟦Thanks for finally⟧ replying.', better: 'Thanks for replying.' },
  ],
  leaves: ['My last email had the wrong date.', 'Thanks for replying so fast.'],
  checkSentence(sentence, context) {
    if (context.standards.context === 'creative') return;
    reportPhrases(barbed, sentence, context, (phrase) => `${phrase} can read as a reproach.`);
  },
};
