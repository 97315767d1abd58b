import type { Sentence } from '../../../english/nodes.js';
import type { Token } from '../../../english/token.js';
import type { NoteRule } from '../../rule.js';
import { isOwn } from '../../../english/forms/prose.js';

/** Facts come in pairs: the word that sets the mood, and then the one that breaks it. */
interface Mood {
  advice?: { message: string; fixes: string[] };
}

/** "Would" before these is politeness or opinion, and no conditional. */
const SOFTENED =
  /^(?:like|love|prefer|rather|say|think|argue|suggest|recommend|guess|expect|imagine|hope|seem|appreciate|be|have|not|never)$/;
const GIVES_REASON =
  /\b(?:if|unless|otherwise|but|however|whereas|without|instead|though|although|said|thought)\b/i;
const UNREAL_CONDITION =
  /^If (?:I|he|she|it) were\b|^If (?:I|we|you|they|he|she) had (?:more|enough|a|the)\b/;

const ADDITION = /^(?:also|then)$/;

function isModal({ tokens }: Sentence, token: Token): boolean {
  if (token.pos !== 'AUX' || !isOwn(token)) return false;
  if (token.text !== 'would') return token.text === 'will';
  const verb = tokens.slice(token.index + 1, token.index + 3).find(({ lower }) => !ADDITION.test(lower));
  return !SOFTENED.test(verb?.lower ?? '');
}

/** "If I were you, I will…" */
function unrealPair({ text, tokens }: Sentence): [Token, Token] | undefined {
  if (!UNREAL_CONDITION.test(text)) return undefined;
  const comma = tokens.find((token) => token.text === ',');
  const [verb, modal] = [tokens[2], comma && tokens[comma.index + 2]];
  return verb && modal?.text === 'will' ? [verb, modal] : undefined;
}

/** Whether the modal adds to the thought before it: "…and would…", "It will also…", "It will then…". */
function continues({ tokens }: Sentence, { index }: Token): boolean {
  const [before = '', after = ''] = [tokens[index - 1]?.lower, tokens[index + 1]?.lower];
  return before === 'and' || (index === 1 && /^(?:it|they|we|he|she)$/.test(before) && ADDITION.test(after));
}

export const willAndWould: NoteRule<Mood> = {
  id: 'will-and-would',
  pass: 'consistency',
  title: '“Will” mixed with “would”',
  explanation:
    '“Will” says that something is going to happen, and “would” that it depends on something else. Switching between them for one plan leaves the reader unsure whether it has been decided.',
  limit:
    'It reports a switch only where one thought plainly continues, and “will” after an unreal condition.',
  flags: [
    { text: 'The new plan would cut our costs. It ⟦will⟧ also save time.', fix: 'would' },
    { text: 'We will hire two cooks and ⟦would⟧ train them in May.', fix: 'will' },
    { text: 'If I were you, I ⟦will⟧ take the job.', fix: 'would' },
  ],
  leaves: [
    'We will arrive at noon and would like a table outside.',
    'We will launch in May. A delay would cost too much.',
    'The plan will cut costs. It would also save time if we had the staff.',
  ],
  gather(block, { keep }) {
    if (!/\bw(?:ill|ould)\b/.test(block.text)) return;
    const keepPair = (first: Token, second: Token, fix: string): void => {
      const message = `“${second.text}” does not match the earlier “${first.text}”. Is this certain, or conditional?`;
      keep(first, {});
      keep(second, { advice: { message, fixes: [fix] } });
    };
    let previous: Token | undefined;
    for (const sentence of block.children) {
      const unreal = unrealPair(sentence);
      if (unreal) keepPair(...unreal, 'would');
      const modals = GIVES_REASON.test(sentence.text)
        ? []
        : sentence.tokens.filter((token) => isModal(sentence, token));
      if (modals.length === 0) previous = undefined;
      for (const modal of modals) {
        if (previous && previous.text !== modal.text && continues(sentence, modal))
          keepPair(previous, modal, previous.text);
        else previous = modal;
      }
    }
  },
  judge(uses, { report }) {
    uses.forEach((use, index) => {
      if (use.fact.advice) report(use, { ...use.fact.advice, firstUse: uses[index - 1] });
    });
  },
};
