import { articleFor } from '../../../../english/article.js';
import { isPartOfCode } from '../../../../english/scan.js';
import { inCaseOf } from '../../../../text/letter-case.js';
import { PLURAL } from '../../../../english/patterns/classes.js';
import { contextTest } from '../../../../english/patterns/match.js';
import { anyOf, not } from '../../../../english/patterns/pattern.js';
import {
  ADJECTIVE,
  ADPOSITION,
  ADVERB,
  AUXILIARY,
  COORDINATOR,
  DETERMINER,
  NOUN,
  PRONOUN,
  SENTENCE_END,
  SUBORDINATOR,
} from '../../../../english/patterns/tags.js';
import type { SentenceRule } from '../../../rule.js';

/** The letter "a" also names options, grades and variables. */
const isArticle = contextTest({
  unless: [
    {
      before: anyOf(
        COORDINATOR,
        AUXILIARY,
        ADPOSITION,
        SUBORDINATOR,
        PRONOUN,
        DETERMINER,
        'is, are, or, and, in, equals, as, if, of, on, at, into',
      ),
    },
    {
      after: anyOf(`plan, option, vitamin, grade, type, letter, point, part, class, group, section,
          figure, appendix, variable, /`),
    },
  ],
});

/** Between two words of a kind that takes no article, "an" is "and" without its last letter. */
const isForAnd = contextTest({
  when: [
    { after: PLURAL, before: [PLURAL, not(NOUN)] },
    { after: anyOf(ADJECTIVE, ADVERB), before: [anyOf(ADJECTIVE, ADVERB), SENTENCE_END] },
  ],
});

export const aOrAn: SentenceRule = {
  id: 'a-or-an',
  pass: 'grammar',
  title: '“A” or “an”',
  explanation:
    'Use “an” before a vowel sound and “a” before any other. The sound decides, not the letter: “an hour”, but “a university”.',
  limit: 'Acronyms and other words that people say in two ways are left alone.',
  flags: [
    { text: 'She ate ⟦a⟧ apple.', fix: 'an' },
    { text: '⟦An⟧ useful talk lasts ⟦a⟧ hour.', fix: 'A' },
    { text: 'It is ⟦a⟧ 80-page file with ⟦an⟧ PDF copy.', fix: 'an' },
    { text: 'Bring the cups ⟦an⟧ plates.', fix: 'and' },
  ],
  leaves: [
    'A European with an MBA made a one-time offer.',
    'Plan A is better if a and b differ.',
    'Write a SQL query or an SQL query.',
    'It was an unimportant detail.',
  ],
  checkSentence(sentence, { report }) {
    const { tokens } = sentence;
    for (const token of sentence.words) {
      const { lower, text, index } = token;
      if (lower !== 'a' && lower !== 'an') continue;
      const next = tokens[index + 1];
      if (!next?.gap || next.kind === 'opaque' || (text !== lower && index > 0) || text === 'AN') continue;
      const article = articleFor(next.text);
      if (!article || article === lower || /^[a-z]$/.test(next.text)) continue;
      if (isPartOfCode(token, sentence) || isPartOfCode(next, sentence) || !isArticle(tokens, index, index))
        continue;
      if (lower === 'an' && isForAnd(tokens, index, index)) {
        report(token, { message: 'Did you mean “and”?', fixes: ['and'] });
        continue;
      }
      const sound = article === 'an' ? 'a vowel' : 'a consonant';
      report(token, {
        message: `“${next.text}” starts with ${sound} sound, so it takes “${article}”.`,
        fixes: [inCaseOf(text, article)],
      });
    }
  },
};
