import type { CoachProfile } from '../../../profile.js';
import type { SentenceRule } from '../../../rule.js';
import { Phrasebook } from './phrasebook.js';
import { reportPhrases } from './reword.js';
import { CLICHES } from './tables/cliches.js';
import { HARD, INFLATED, JARGON, POMPOUS } from './tables/jargon.js';

const cliches = new Phrasebook(CLICHES);
const officeTalk = new Phrasebook(JARGON);
const pompous = new Phrasebook(POMPOUS);
const inflated = new Phrasebook(INFLATED);

const TOO_GRAND_FOR: Record<CoachProfile['vocabulary'], Phrasebook[]> = {
  simple: [pompous, inflated, new Phrasebook(HARD)],
  standard: [pompous, inflated],
  advanced: [pompous],
  technical: [pompous],
};

export const cliche: SentenceRule = {
  id: 'cliche',
  pass: 'style',
  title: 'Cliché',
  explanation:
    'Readers have met a cliché so often that they no longer picture it. Say the plain thing, or give a detail that is true only of your case.',
  limit:
    'In a note it leaves everyday idioms, such as “call it a day”. It cannot tell when a phrase is meant literally, and it has a fix only where plain words fit the same slot.',
  flags: [
    { text: 'Start with the ⟦low-hanging fruit⟧.', fix: 'easy wins' },
    { text: 'She ⟦cut to the chase⟧.', fix: 'got to the point' },
    { text: 'She ⟦thinks outside the box⟧.', fix: 'thinks creatively' },
    { text: '⟦At the end of the day⟧, price decides.', fix: 'Ultimately' },
    { text: 'These bugs are the ⟦tip of the iceberg⟧.', better: 'These bugs are the first of dozens.' },
    { text: 'The bill was a ⟦wake-up call⟧.', fix: 'warning', profile: { context: 'blog' } },
  ],
  leaves: [
    'We lock the doors at the end of the day.',
    'Leave the cables outside the box.',
    'The bill was a wake-up call.',
  ],
  checkSentence(sentence, context) {
    reportPhrases(cliches, sentence, context, (phrase) => `${phrase} is a cliché. Try your own words.`);
  },
};

export const jargon: SentenceRule = {
  id: 'jargon',
  pass: 'style',
  title: 'Business jargon',
  explanation:
    'Office jargon sounds busy but leaves the reader to guess what will happen. Everyday words name the action, and outsiders understand them too.',
  limit:
    'In a note it leaves terms that have become everyday speech, such as “pain point”. It is off at the technical vocabulary level, where readers share the language of your field.',
  flags: [
    { text: 'Let’s ⟦circle back⟧ on Friday.', fix: 'follow up' },
    { text: 'We ⟦leveraged⟧ our contacts.', fix: 'used' },
  ],
  leaves: [
    'A longer handle gives more leverage.',
    'Parking is the main pain point, and there is no magic bullet.',
    { text: 'We leveraged our contacts.', profile: { vocabulary: 'technical' } },
    'The knob moves the dial to zero.',
  ],
  checkSentence(sentence, context) {
    if (context.standards.vocabulary === 'technical') return;
    reportPhrases(officeTalk, sentence, context, (phrase) => `${phrase} is jargon. Plain words say more.`);
  },
};

export const inflatedWord: SentenceRule = {
  id: 'inflated-word',
  pass: 'style',
  title: 'Inflated word',
  explanation:
    'A grand word that means no more than a common one only slows the reader down. The simpler your vocabulary level, the more words this rule questions.',
  limit: 'It is off in legal writing, where many such words are terms of art.',
  flags: [
    { text: 'The app ⟦utilizes⟧ the camera.', fix: 'uses' },
    { text: 'Work has ⟦commenced⟧ on the roof.', fix: 'begun' },
    { text: 'We ⟦ascertained⟧ the cause.', fix: 'learned' },
    { text: 'She ⟦obtained⟧ a permit.', fix: 'got', profile: { vocabulary: 'simple' } },
  ],
  leaves: [
    'She obtained a permit.',
    { text: 'We ascertained the cause.', profile: { vocabulary: 'advanced' } },
    { text: 'The lease commences in May.', profile: { context: 'legal' } },
  ],
  checkSentence(sentence, context) {
    if (context.standards.context === 'legal') return;
    for (const book of TOO_GRAND_FOR[context.standards.vocabulary])
      reportPhrases(book, sentence, context, (phrase) => `A plainer word than ${phrase} would do.`);
  },
};
