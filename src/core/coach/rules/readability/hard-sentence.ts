import retextReadability from 'retext-readability';
import { remembered } from '../../../english/lexicon/remembered.js';
import { gradeLevelOf } from '../../../english/measures/flesch.js';
import { syllablesOf } from '../../../english/measures/syllables.js';
import type { Token } from '../../../english/token.js';
import { listed } from '../../../text/words.js';
import { retextCheck } from '../../engine/retext-plugin.js';
import type { Standards } from '../../profile.js';
import type { SentenceRule } from '../../rule.js';
import { runningWords } from './running-words.js';

/** The formulas say little about a shorter sentence, and a longer one is too long whatever its words. */
const SHORTEST = 20;
const LONGEST = 100;
/** The target is for the average, and single sentences stray far from that in the best of prose. */
const GRADES_OF_SLACK = 6;
/** Notes on a technical subject cannot do without its long words. */
const GRADE_UNASKED = 16;
const AGE_AT_GRADE_ZERO = 5;
const LEAST_SYLLABLES_OF_LONG_WORD = 4;
const MOST_WORDS_NAMED = 3;

/** A habit can loosen the limit, but only a choice can tighten it. */
function gradeLimit({ targets, usual }: Standards): number {
  const most = targets.gradeLevel?.[1];
  return most === undefined || usual.difficulty ? Math.max(most ?? 0, GRADE_UNASKED) : most;
}

/** The writer cannot shorten a name or the title of a note, and a compound is as hard as its parts. */
function burdenOf(word: Token): number {
  const isGiven = word.isShielded || (word.index > 0 && word.text !== word.lower) || word.text.includes('-');
  return isGiven ? Math.min(2, syllablesOf(word)) : syllablesOf(word);
}

/** Four of its seven formulas must agree. */
const checkForGrade = remembered((grade) =>
  retextCheck([retextReadability, { age: Number(grade) + AGE_AT_GRADE_ZERO }]),
);

function adviceFor(words: Token[]): string {
  const long = words.filter((word) => burdenOf(word) >= LEAST_SYLLABLES_OF_LONG_WORD);
  const longest = new Set(long.sort((a, b) => burdenOf(b) - burdenOf(a)).map(({ lower }) => `“${lower}”`));
  const named = listed([...longest].slice(0, MOST_WORDS_NAMED));
  return named ? `Split it, or find plainer words than ${named}.` : 'Split it, or use plainer words.';
}

export const hardSentence: SentenceRule = {
  id: 'hard-sentence',
  pass: 'readability',
  title: 'Hard-to-read sentence',
  explanation:
    'Long words and long sentences each slow a reader, and together they force a second reading. Keep the terms that your subject needs, and give them short sentences and plain words around them.',
  limit:
    'It flags only sentences of 20 to 100 words that are about seven grades or more above your target, or above grade 16 if you have none. The formulas count syllables and rare words, and cannot tell whether your readers know a term.',
  flags: [
    {
      text: '⟦The implementation of the organizational restructuring necessitates considerable coordination between departments whose responsibilities have historically been characterized by ambiguity and duplication.⟧',
      better:
        'To reorganize, the departments must work together. Their duties have long been unclear, and often overlap.',
    },
    {
      text: '⟦Our latest collection combines traditional materials with modern production methods to deliver furniture that remains comfortable through many years of daily use.⟧',
      profile: { context: 'marketing' },
    },
  ],
  leaves: [
    'Our latest collection combines traditional materials with modern production methods to deliver furniture that remains comfortable through many years of daily use.',
    'Internationalization necessitates considerable coordination.',
    'We flew from Philadelphia to Indianapolis with Alexandria Montgomery to visit the International Association of Agricultural Universities and the Environmental Protection Agency.',
  ],
  checkSentence(sentence, { standards, report }) {
    if (sentence.words.length < SHORTEST || sentence.words.length > LONGEST) return;
    const words = runningWords(sentence);
    if (words.length < SHORTEST) return;
    const hardestGrade = gradeLimit(standards) + GRADES_OF_SLACK;
    const syllables = words.reduce((sum, word) => sum + burdenOf(word), 0);
    // retext-readability is slow, and seldom objects to a sentence that is only just over the line.
    if (gradeLevelOf(words.length, syllables / words.length) <= hardestGrade + 1) return;

    const findHard = checkForGrade(String(hardestGrade));
    if (findHard([sentence]).length === 0) return;
    report(sentence, { message: `This sentence is hard to read. ${adviceFor(words)}` });
  },
};
