// This folder holds the tokenizer and the tagger, so the plugin runs it in the worker only.
import { partsOfMails } from '../../messages/mail-parts.js';
import { withoutTokens } from '../../messages/sample.js';
import { findFormulas } from '../../english/formulas/formulas.js';
import { isEnglish } from '../../english/language.js';
import type { Token } from '../../english/token.js';
import { STOP_WORDS } from '../../english/stop-words.js';
import { countWords } from '../../text/words.js';
import type { Buckets } from '../learn-voice.js';
import { countEach, percent, percentWhere, sum } from '../../statistics.js';
import { LEAST_ENGLISH_PERCENT, LEAST_SAMPLES, type Prose, type ProseByBucket } from '../voice-profile.js';
import { measureSentences } from './measure-sentences.js';
import { blocksOf, readMessage, sentencesOf, type ReadMessage } from './read-message.js';

/** They are about half of English prose. A few, such as "in" and "was", are words of other languages too. */
const LEAST_STOP_WORD_SHARE = 0.2;

const tokensOf = ({ paragraphs }: ReadMessage): Token[] => paragraphs.flat(2);

/** Nothing is skipped as code, since a formula that is missed would count as never used. */
function formulasIn(text: string): string[] {
  const uses = blocksOf(text)
    .flatMap(sentencesOf)
    .flatMap((sentence) => findFormulas(sentence));
  return [...new Set(uses.map(({ formula }) => formula.id))];
}

/** A message with no telling word passes as English, so those that pass must prove it together. */
function inEnglish<Message extends { body: ReadMessage }>(messages: Message[]): Message[] {
  const passing = messages.filter(({ body }) => isEnglish(tokensOf(body)));
  const words = passing.flatMap(({ body }) => tokensOf(body)).filter(({ kind }) => kind === 'word');
  const stopWords = words.filter(({ lower }) => STOP_WORDS.has(lower));
  return stopWords.length > words.length * LEAST_STOP_WORD_SHARE ? passing : [];
}

function measureLayout(bodies: ReadMessage[]): Prose {
  return {
    oneParagraphPercent: percentWhere(bodies, ({ paragraphs }) => paragraphs.length <= 1),
    pastedCodePercent: percentWhere(bodies, ({ hasPastedCode }) => hasPastedCode),
  };
}

/** `bodies` are the texts without greeting and sign-off. Formulas count there too, as in "Thanks in advance". */
function measureBucket(texts: string[], bodies = texts): Prose {
  if (texts.length < LEAST_SAMPLES) return {};
  const messages = texts.map((text, index) => ({ text, body: readMessage(bodies[index] ?? '') }));
  const english = inEnglish(messages);
  const englishPercent = percent(english.length, messages.length);
  const anyLanguage = { englishPercent, ...measureLayout(messages.map(({ body }) => body)) };
  if (englishPercent < LEAST_ENGLISH_PERCENT) return anyLanguage;
  return {
    ...anyLanguage,
    ...measureSentences(english.map(({ body }) => body)),
    formulas: countEach(texts.flatMap(formulasIn)),
    totalWords: sum(english.map(({ text }) => countWords(withoutTokens(text)))),
  };
}

export function measureProse({ email, slackSmall, slackLarge, slackMedium }: Buckets): ProseByBucket {
  const textsOf = (samples: { text: string }[]): string[] => samples.map(({ text }) => text);
  const bodies = partsOfMails(email).map(({ body }) => body);
  const unlearned = [slackSmall, slackLarge].filter(({ length }) => length < LEAST_SAMPLES).flat();
  return {
    email: measureBucket(textsOf(email), bodies),
    slackSmall: measureBucket(textsOf(slackSmall)),
    slackLarge: measureBucket(textsOf(slackLarge)),
    slack: { formulas: countEach(textsOf([...slackMedium, ...unlearned]).flatMap(formulasIn)) },
  };
}
