import type { NoteRule, Use } from '../../rule.js';
import { groupBy } from './variants.js';

interface Section {
  /** Its heading, or its first sentence if it has none. */
  opening: Use<null>;
  sentences: number;
  passives: number;
}

const FEWEST_SENTENCES = 5;
const LONG_QUOTATION = /(?:^|\s)["“][^"”]{60}/;
const FEWEST_PASSIVES = 4;
const LEAST_SHARE_OF_PASSIVE = 0.6;
const MOST_SHARE_OF_ACTIVE = 0.1;
/** These sections tell what was done, and who did it hardly matters. */
const METHODS =
  /\b(?:method|material|procedure|protocol|experiment|setup|data collection|preparation|participants)/i;

function sectionOf(uses: Use<null>[]): Section[] {
  const [opening] = uses;
  // A long quotation is in someone else's voice.
  const own = uses.filter(({ block }) => block.kind === 'paragraph' && !LONG_QUOTATION.test(block.text));
  const paragraphs = own.map(({ block }) => block.counts);
  const sentences = paragraphs.reduce((sum, counts) => sum + counts.sentences, 0);
  const passives = paragraphs.reduce((sum, counts) => sum + counts.passiveSentences, 0);
  return opening && sentences >= FEWEST_SENTENCES ? [{ opening, sentences, passives }] : [];
}

const ACTIVE = 'We met in May. Ana drew the plan. Ben priced it. The board agreed. Work began in June.';
const PASSIVE =
  'The walls were painted. The roof was repaired. The doors were replaced. A fence was built. It took a week.';

export const voiceShift: NoteRule<null> = {
  id: 'voice-shift',
  pass: 'consistency',
  title: 'A passive section in an active note',
  explanation:
    'When one section says who does what and the next turns passive, the people vanish and the note seems to change author. A methods section may be passive; elsewhere, keep the voice steady.',
  limit: 'It compares sections that have five or more sentences in paragraphs without a long quotation.',
  flags: [
    {
      text: `## Plan\n\n${ACTIVE}\n\n## ⟦Repairs⟧\n\n${PASSIVE}`,
      better: `## Plan\n\n${ACTIVE}\n\n## Repairs\n\nAna painted the walls. Ben repaired the roof. We replaced the doors and built a fence. It took a week.`,
    },
  ],
  leaves: [`## Plan\n\n${ACTIVE}\n\n## Methods\n\n${PASSIVE}`, `## Repairs\n\n${PASSIVE}`],
  gather({ kind, children: [first] }, { keep }) {
    if (first && (kind === 'heading' || kind === 'paragraph')) keep(first, null);
  },
  judge(uses, { report }) {
    const sections = [...groupBy(uses, ({ block }) => String(block.section)).values()].flatMap(sectionOf);
    const active = sections.find(({ passives, sentences }) => passives / sentences <= MOST_SHARE_OF_ACTIVE);
    if (!active) return;
    for (const { opening, passives, sentences } of sections) {
      const isPassive = passives >= FEWEST_PASSIVES && passives / sentences >= LEAST_SHARE_OF_PASSIVE;
      if (!isPassive || METHODS.test(opening.text)) continue;
      const message = `${passives} of this section’s ${sentences} sentences are passive, while another section is almost all active.`;
      report(opening, { message, firstUse: active.opening });
    }
  },
};
