import { isPartOfCode } from '../../../../english/scan.js';
import { wordSet } from '../../../../text/word-set.js';
import { inCaseOf } from '../../../../text/letter-case.js';
import { isWord } from '../../../../english/lexicon/dictionary.js';
import { ARTICLE_OR_OWNER, PARTICIPLE, PERSON, POSSIBLE_VERB } from '../../../../english/patterns/classes.js';
import { contextTest } from '../../../../english/patterns/match.js';
import { anyOf, anyWords, endingIn, formOf, not, optional } from '../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADVERB,
  CLAUSE_START,
  DETERMINER,
  NOUN,
  PRONOUN,
} from '../../../../english/patterns/tags.js';
import { WH_WORDS } from '../../../../english/word-classes.js';
import type { SentenceRule } from '../../../rule.js';

const MAY_REPEAT =
  wordSet(`had that her very really so no yes yeah many much long far big more ever never again well now there blah ha etc bye bla yum tut hush chop knock boo
  night win go way too super please oh hear tick tap bang beep choo wink nudge la ho hip fifty cha goody pretty`);

/** In these the first word ends one phrase and the second starts the next. */
const isSlip = contextTest({
  unless: [
    {
      after: [
        anyOf(WH_WORDS, 'all'),
        optional(anyOf(PRONOUN, DETERMINER)),
        optional(anyOf(NOUN, ADVERB)),
        anyOf(PRONOUN, NOUN),
      ],
      before: not(PARTICIPLE, endingIn('ing')),
    },
    { after: [CLAUSE_START, PERSON], before: ARTICLE_OR_OWNER },
    {
      after: [
        formOf('log, sign, check, turn, go, move, come, work, give, fill, opt'),
        optional(anyOf('it, them')),
      ],
    },
  ],
});
/** A verb's own “to” may meet that of an infinitive: "the book I turn to to check a date". */
const endsRelativeClause = contextTest({
  after: [
    anyOf(NOUN, ADJECTIVE, PRONOUN, WH_WORDS),
    anyOf(PERSON, 'to'),
    anyWords(2),
    formOf(
      'turn, go, come, listen, refer, talk, speak, write, look, resort, point, agree, connect, subscribe',
    ),
  ],
  before: POSSIBLE_VERB,
});
const MAY_MEET = /^(?:is|was|do|in|on|you|it)$/;
const NEVER_TWICE = /^(?:the|an|we|they|their|our|your)$/;
const TWO_DETERMINERS = /^(?:the (?:a|an|my|your|our|their|his)|an? (?:the|an?)|(?:my|your|our|their) the)$/;

export const doubledWord: SentenceRule = {
  id: 'doubled-word',
  pass: 'grammar',
  title: 'Doubled words',
  explanation:
    'A word typed twice, or left behind by an edit, is hard to see because the eye skips it. Remove one.',
  flags: [
    { text: 'We walked to ⟦the the⟧ station.', fix: 'the' },
    { text: '⟦It it⟧ was ⟦the a⟧ long walk.', fix: 'It' },
  ],
  leaves: [
    'She had had enough of Bora Bora.',
    'What it is is a very very old map.',
    'Log in in the morning.',
    'It is the song I listen to to relax.',
    'I told you you were right.',
    'The tent leaks. Fun fun!',
  ],
  checkSentence(sentence, { report }) {
    const { tokens } = sentence;
    for (const first of sentence.words) {
      const { index, lower, text } = first;
      const second = tokens[index + 1];
      if (
        first.kind !== 'word' ||
        second?.kind !== 'word' ||
        (second.text !== second.lower && second.text !== 'I')
      )
        continue;
      if (second.lower !== lower && first.pos !== 'DET' && first.pos !== 'PRON') continue;
      if (
        (text !== lower && text !== 'I' && index > 0) ||
        isPartOfCode(first, sentence) ||
        isPartOfCode(second, sentence)
      )
        continue;
      const span = { start: first.start, end: second.end };
      const after = tokens[index + 2];
      if (second.lower !== lower) {
        if (
          TWO_DETERMINERS.test(`${lower} ${second.lower}`) &&
          /^(?:ADJ|NOUN)$/.test(after?.pos ?? '') &&
          !/^p(?:riori|osteriori)$/.test(after?.lower ?? '')
        )
          report(span, {
            message: `Keep either “${text}” or “${second.text}”.`,
            fixes: [text, inCaseOf(text, second.text)],
          });
        continue;
      }
      const isRun = after?.lower === lower || tokens[index - 1]?.lower === lower;
      // "Fun fun!" is all that the sentence says.
      if (sentence.words.length === 2 && after?.text.startsWith('!')) continue;
      if (isRun || MAY_REPEAT.has(lower) || !isWord(text) || /^[^ai]$/.test(lower)) continue;
      if (lower === 'to' && endsRelativeClause(tokens, index, index + 1)) continue;
      if (
        MAY_MEET.test(lower) &&
        (!isSlip(tokens, index, index + 1) ||
          (first.pos === 'PRON' && /^(?:VERB|ADP)$/.test(tokens[index - 1]?.pos ?? '')))
      )
        continue;
      report(span, {
        message: `“${text}” is written twice.`,
        fixes: [text],
        isSafe: NEVER_TWICE.test(lower),
      });
    }
  },
};
