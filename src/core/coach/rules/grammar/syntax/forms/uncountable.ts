import { isFullStop, isLowerCase, spanOf } from '../../../../../english/scan.js';
import { wordSet } from '../../../../../text/word-set.js';
import { pluralOf } from '../../../../../english/inflect.js';
import type { SentenceRule } from '../../../../rule.js';
import { numberOf, readingsOf } from '../../../../../english/readings.js';
import { UNCOUNTABLE } from '../../../../../english/noun-classes.js';
import { atEachToken, inStyleOf, onWords } from '../token-check.js';
import { AUXILIARIES, COORDINATORS, isFunctionWord } from '../../../../../english/word-classes.js';

const NO_PLURAL = `advice information equipment furniture luggage baggage homework housework software hardware
  feedback knowledge garbage machinery jewelry scenery traffic pollution clothing wildlife malware research evidence stuff`;
const FALSE_PLURALS = new Map([...wordSet(NO_PLURAL)].map((noun) => [pluralOf(noun), noun]));
const TAKES_ARTICLE_AT_TIMES = wordSet('knowledge vocabulary happiness music courage fun');

const checkPlural = onWords([...FALSE_PLURALS.keys()], (noun, { near, report }) => {
  const singular = FALSE_PLURALS.get(noun.lower);
  if (!singular || !isLowerCase(noun) || (readingsOf(noun).third && !/^(?:DET|ADJ|ADP)$/.test(near(-1).pos)))
    return;
  const message = `“${singular}” is uncountable, so it has no plural.`;
  if (near(-1).lower !== 'many') report(noun, { message, fixes: [singular] });
  else report(spanOf(near(-1), noun), { message, fixes: [inStyleOf(near(-1), `much ${singular}`)] });
});

const checkQuantity = onWords(['a', 'an', 'many', 'much'], (word, { near, report }) => {
  const [noun, next] = [near(1), near(2)];
  if (!isLowerCase(noun)) return;
  // A capital in mid-sentence is a label: "grade A equipment".
  if (word.text === 'A' && near(-1).kind === 'word') return;
  if (!isFullStop(next) && !isFunctionWord(next)) return;
  if (COORDINATORS.has(next.lower) && near(3).pos !== 'PRON') return;
  if (word.lower === 'much') {
    if (numberOf(noun) !== 'plural' || noun.pos !== 'NOUN' || !/^(?:too|so|how)$/.test(near(-1).lower))
      return;
    if (near(-1).lower === 'how' && !AUXILIARIES.has(next.lower)) return;
    report(word, {
      message: `“${noun.text}” can be counted, so use “many”.`,
      fixes: [inStyleOf(word, 'many')],
    });
  } else if (UNCOUNTABLE.has(noun.lower) && !TAKES_ARTICLE_AT_TIMES.has(noun.lower)) {
    const fixes = word.lower === 'many' ? [`much ${noun.text}`] : [noun.text, `some ${noun.text}`];
    const message = `“${noun.text}” is uncountable, so it does not go with “${word.lower}”.`;
    report(spanOf(word, noun), { message, fixes: fixes.map((fix) => inStyleOf(word, fix)) });
  }
});

export const uncountableNoun: SentenceRule = {
  id: 'uncountable-noun',
  pass: 'grammar',
  title: 'Countable or uncountable',
  explanation:
    'Nouns such as “advice”, “information” and “equipment” are not counted in English. They have no plural and take “much” or “some”, while things that can be counted take “many” or “a”.',
  flags: [
    { text: 'Thanks for the ⟦advices⟧.', fix: 'advice' },
    { text: 'Can I give you ⟦an advice⟧?', fix: 'advice' },
    { text: 'We don’t have ⟦many furniture⟧.', fix: 'much furniture' },
    { text: 'There are too ⟦much⟧ cars in town.', fix: 'many' },
  ],
  leaves: [
    'She writes an advice column.',
    'He has a knowledge of birds.',
    'So much depends on the weather.',
    'They raised their series A money.',
  ],
  checkSentence: atEachToken(checkPlural, checkQuantity),
};
