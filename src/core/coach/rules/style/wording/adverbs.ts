import type { Sentence } from '../../../../english/nodes.js';
import type { Token } from '../../../../english/token.js';
import { isOffhand } from '../../../profile.js';
import type { BlockRule } from '../../../rule.js';
import { reword } from './reword.js';
import { STRONGER, WEAKENERS } from './tables/adverbs.js';

/** In a note they must come at least this thick, and this many in a paragraph. */
const WORDS_PER_WEAKENER = 20;
const FEWEST_OF_CROWD = 3;
/** "Not very good", "the very first", "what really happened" and "quite a few" need their adverb. */
const NEEDS_IT_AFTER = /^(?:not|never|cannot|no|nor|what|who|how|so|as|this|that|if|whether)$|n't$/;
const NEEDS_IT_BEFORE =
  /^(?:much|well|few|little|first|last|same|least|best|most|next|own|not|no|so|right|like|yet|how)$/;

function weakens(adverb: Token, { tokens }: Sentence): boolean {
  if (!WEAKENERS.has(adverb.lower) || adverb.isQuoted) return false;
  const [before, after] = [tokens[adverb.index - 1], tokens[adverb.index + 1]];
  if (!before && after?.text === ',') return /^(?:actually|basically|honestly|obviously)$/.test(adverb.lower);
  if (!after || (before && adverb.text !== adverb.lower)) return false;
  if (NEEDS_IT_AFTER.test(before?.lower ?? '') || NEEDS_IT_BEFORE.test(after.lower)) return false;
  if (after.pos === 'VERB')
    return /^(?:really|actually|basically|literally|definitely|totally)$/.test(adverb.lower);
  return after.pos === 'ADJ' || after.pos === 'ADV';
}

/** Before a verb they mostly mark a contrast, and one that is repeated in a sentence makes a parallel. Neither adds to a crowd. */
function isCrowded(found: { adverb: Token; sentence: Sentence }[], words: number): boolean {
  const degrees = found.filter(({ adverb, sentence }) => sentence.tokens[adverb.index + 1]?.pos !== 'VERB');
  const count = new Set(degrees.map(({ adverb, sentence }) => `${sentence.start} ${adverb.lower}`)).size;
  return count >= FEWEST_OF_CROWD && count * WORDS_PER_WEAKENER >= words;
}

export const weakAdverb: BlockRule = {
  id: 'weak-adverb',
  pass: 'style',
  title: 'Weakening adverb',
  explanation:
    '“Very”, “really” and “actually” are meant to add force, but they suggest that the next word was not enough. Cut them, or choose a stronger word.',
  limit: 'In notes, and when you aim for a casual tone, it speaks up only where such adverbs crowd together.',
  flags: [
    { text: 'The climb left us ⟦very tired⟧.', fix: 'tired', profile: { context: 'blog' } },
    {
      text: 'It was ⟦a really odd⟧ talk, the slides were ⟦quite dull⟧ and it ran ⟦very late⟧.',
      fix: 'an odd',
    },
    { text: '⟦Basically, the⟧ plan works.', fix: 'The', profile: { context: 'email' } },
  ],
  leaves: [
    'The climb left us very tired.',
    'The flat is very cheap in winter and very dear in summer.',
    'I really thought that it would fail, but it actually worked.',
    'The guide is very long. Here is a very brief tour.',
    { text: 'It was not very good on the very first day.', profile: { context: 'report' } },
    { text: 'Quite a few asked what really happened.', profile: { context: 'report' } },
    'It can be quite elegant, but it can also be really confusing.',
  ],
  checkBlock(block, { standards, report }) {
    if (block.kind === 'heading') return;
    const found = block.children.flatMap((sentence) =>
      sentence.words.filter((word) => weakens(word, sentence)).map((adverb) => ({ adverb, sentence })),
    );
    const words = block.children.reduce((sum, sentence) => sum + sentence.words.length, 0);
    if ((isOffhand(standards.context) || standards.tone === 'casual') && !isCrowded(found, words)) return;

    let reportedTo = 0;
    for (const { adverb, sentence } of found) {
      if (adverb.start < reportedTo) continue;
      const cut = reword(sentence, [adverb], ['']);
      const pair = sentence.tokens.slice(adverb.index, adverb.index + 2);
      const stronger = /^(?:very|really)$/.test(adverb.lower) && STRONGER.get(pair[1]?.lower ?? '');
      const { fixes, ...span } = stronger ? reword(sentence, pair, [pair[1]?.text ?? '', stronger]) : cut;
      report(span, { message: `The sentence is stronger without “${adverb.lower}”.`, fixes });
      reportedTo = span.end;
    }
  },
};
