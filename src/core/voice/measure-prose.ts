// This holds the tokenizer and the lexicon, so the plugin runs it in the worker only.
import { withoutTokens, type Sample } from '../messages/sample.js';
import type { FormulaCounts } from '../text/formulas/formula.js';
import { findFormulas } from '../text/formulas/formulas.js';
import { countWords } from '../text/words.js';
import type { Buckets } from './learn-voice.js';
import { readMessage, type ReadMessage } from './read-message.js';
import { sum } from './statistics.js';
import { BUCKETS, LEAST_SAMPLES, type Prose, type ProseByBucket } from './voice-profile.js';

/** With more messages in another language than this, a finding about English would misdescribe the writer. */
const MOST_FOREIGN_SHARE = 0.3;

function countFormulas(messages: ReadMessage[]): FormulaCounts {
  const counts: FormulaCounts = {};
  for (const { paragraphs } of messages) {
    const uses = paragraphs.flat().flatMap((sentence) => findFormulas(sentence));
    for (const id of new Set(uses.map(({ formula }) => formula.id))) counts[id] = (counts[id] ?? 0) + 1;
  }
  return counts;
}

/** Formulas are counted in the whole message, as "Thanks in advance" may be its sign-off. */
function measureBucket(samples: Sample[]): Prose {
  const messages = samples.map(({ text }) => ({ text, ...readMessage(text) }));
  const english = messages.filter((message) => message.isEnglish);
  if (english.length < Math.max(LEAST_SAMPLES, samples.length * (1 - MOST_FOREIGN_SHARE))) return {};
  return {
    formulas: countFormulas(english),
    totalWords: sum(english.map(({ text }) => countWords(withoutTokens(text)))),
  };
}

export function measureProse(buckets: Buckets): ProseByBucket {
  return Object.fromEntries(BUCKETS.map((bucket) => [bucket, measureBucket(buckets[bucket])]));
}
