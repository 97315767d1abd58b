import type { Span } from '../../../text/span.js';
import { measuresOf } from '../../../english/measures/measures.js';
import { totalOf } from '../../../english/measures/prose-counts.js';
import type { Block } from '../../../english/nodes.js';
import { isOffhand, REGISTERS, type Register, type Standards } from '../../profile.js';
import type { GatherContext, NoteRule, SentenceRule, Use } from '../../rule.js';
import { COLLOQUIAL, SLANG, STIFF } from '../../tone/phrases.js';
import { registerOf } from '../../tone/registers.js';
import { Phrasebook } from '../style/wording/phrasebook.js';
import { reportPhrases } from '../style/wording/reword.js';

const slang = new Phrasebook(SLANG);
const stiff = new Phrasebook(STIFF);

const OUT_OF_PLACE: Record<Register, Phrasebook[]> = {
  formal: [slang, new Phrasebook(COLLOQUIAL)],
  professional: [slang],
  conversational: [stiff],
  casual: [stiff],
};

/** Less text than this has no register that can be measured. */
const LEAST_WORDS = { paragraph: 20, note: 40 };
const OPENING_WORDS = 4;
/** On the formality scale of 1 to 5. */
const LEAST_SHIFT = { note: 2.5, elsewhere: 2 };
const LEAST_STEPS_OFF_TARGET = 2;

/** A note may sound like a note, unless its writer has chosen a tone. Fiction and chat have voices of their own. */
function targetOf({ context, tone, toneByContext, usual }: Standards): Register | undefined {
  if (toneByContext[context]) return tone;
  if (context === 'note') return usual.formality ? undefined : tone;
  return context === 'creative' || isOffhand(context) ? undefined : tone;
}

function keepOpening(block: Block, { keep }: GatherContext<null>): void {
  const words = block.children[0]?.words.slice(0, OPENING_WORDS) ?? [];
  const opening: Span = { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
  if (block.kind === 'paragraph' && !words[0]?.isQuoted) keep(opening, null);
}

const formalityOf = ({ block }: Use<null>): number => measuresOf(block.counts).formality;

const FORMAL_PARAGRAPH =
  'The committee has completed its assessment of the proposed acquisition. Consequently, the directors recommend a comprehensive examination of the outstanding contractual obligations.';
const CASUAL_PARAGRAPH =
  "It's kinda nuts, but I guess you guys get it. So let's just go for it and see, okay? I think it'll be awesome!";

export const offToneWording: SentenceRule = {
  id: 'off-tone-wording',
  pass: 'tone',
  title: 'Word that misses your tone',
  explanation:
    'One slangy word can undo a professional message, and one stiff word can chill a friendly one. Choose words that fit the tone you set for this kind of writing.',
  limit: 'It leaves notes and creative writing alone until you choose a tone for them.',
  flags: [
    { text: 'We are ⟦gonna⟧ ship on Monday.', fix: 'going to', profile: { tone: 'professional' } },
    { text: 'The data ⟦doesn’t⟧ support it.', fix: 'does not', profile: { tone: 'formal' } },
    { text: '⟦Furthermore⟧, the pizza is free.', fix: 'Also', profile: { tone: 'casual' } },
  ],
  leaves: [
    'We are gonna ship on Monday.',
    { text: 'We don’t ship on Monday.', profile: { tone: 'professional' } },
    { text: 'We are gonna ship.', profile: { context: 'email', toneByContext: { email: 'casual' } } },
  ],
  checkSentence(sentence, context) {
    const { usual } = context.standards;
    const tone = targetOf(context.standards);
    if (!tone) return;
    // An average does not say which words a writer would use, but slang is rare in a formal one's.
    const books = OUT_OF_PLACE[tone].filter((book) => !usual.formality || book === slang);
    const whose = usual.formality
      ? `your usual ${tone} tone (${usual.formality.evidence})`
      : `a ${tone} tone`;
    for (const book of books) {
      const fault = book === stiff ? 'stiff' : 'casual';
      reportPhrases(book, sentence, context, (phrase) => `${phrase} is too ${fault} for ${whose}.`);
    }
  },
};

export const toneShift: NoteRule<null> = {
  id: 'tone-shift',
  pass: 'tone',
  title: 'Shift of tone',
  explanation:
    'When a formal text turns chatty, or a chatty one turns formal, it reads as if two people wrote it. Pick one voice and bring the odd paragraph into line.',
  limit:
    'It compares paragraphs of 20 words or more, and needs a wide gap and telltale words. In a note it compares only within a section.',
  flags: [
    {
      text: `${FORMAL_PARAGRAPH}\n\n⟦We're gonna wing it⟧. ${CASUAL_PARAGRAPH}`,
      better: `${FORMAL_PARAGRAPH}\n\nWe will proceed without a fixed plan, although the risks are considerable.`,
    },
  ],
  leaves: [`${FORMAL_PARAGRAPH}\n\n## My take\n\nWe're gonna wing it. ${CASUAL_PARAGRAPH}`],
  gather: keepOpening,
  judge(uses, { standards: { context }, report }) {
    if (context === 'creative' || !uses.some(({ block }) => block.toneCues.casual)) return;
    const leastShift = LEAST_SHIFT[isOffhand(context) ? 'note' : 'elsewhere'];
    let first: Use<null> | undefined;
    for (const use of uses.filter(({ block }) => block.counts.words >= LEAST_WORDS.paragraph)) {
      if (!first || (isOffhand(context) && first.block.section !== use.block.section)) first = use;
      const shift = formalityOf(use) - formalityOf(first);
      const looser = shift > 0 ? use : first;
      // The measure alone takes any plain paragraph for a casual one.
      if (Math.abs(shift) < leastShift || !looser.block.toneCues.casual) continue;
      const message = `This paragraph is much more ${shift > 0 ? 'casual' : 'formal'} than an earlier one.`;
      report(use, { message, firstUse: first });
      if (shift < 0) first = use;
    }
  },
};

export const toneMismatch: NoteRule<null> = {
  id: 'tone-mismatch',
  pass: 'tone',
  title: 'Tone far from your target',
  explanation:
    'Readers judge a text by its register before they weigh its content. Full sentences and exact words make it more formal; contractions, “you” and short words relax it.',
  limit:
    'It speaks once, at the paragraph furthest off, when the whole text is two steps from the target. It leaves notes and creative writing alone until you choose a tone for them.',
  flags: [
    {
      text: `⟦We're gonna wing it⟧. ${CASUAL_PARAGRAPH} Oh, and I'll get you the stuff soon. Don't sweat it, it's all good!`,
      better: 'We plan to proceed without a fixed schedule. I will send you the materials this week.',
      profile: { tone: 'professional' },
    },
  ],
  leaves: [
    `We're gonna wing it. ${CASUAL_PARAGRAPH} Oh, and I'll get you the stuff soon. Don't sweat it, it's all good!`,
  ],
  gather: keepOpening,
  judge(uses, { standards, report }) {
    const tone = targetOf(standards);
    if (!tone) return;
    const { words, formality } = measuresOf(totalOf(uses.map(({ block }) => block.counts)));
    const register = registerOf(formality);
    const steps = REGISTERS.indexOf(register) - REGISTERS.indexOf(tone);
    if (words < LEAST_WORDS.note || Math.abs(steps) < LEAST_STEPS_OFF_TARGET) return;
    const pullOf = (use: Use<null>): number =>
      steps * (formalityOf(use) - formality) * use.block.counts.words;
    const furthest = uses.reduce((worst, use) => (pullOf(use) > pullOf(worst) ? use : worst));
    const usual = standards.usual.formality;
    const aim = usual ? `your usual tone is ${tone} (${usual.evidence})` : `you aim for ${tone}`;
    report(furthest, { message: `The text reads as ${register}, most of all here, but ${aim}.` });
  },
};
