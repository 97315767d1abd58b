import type { Token } from '../../english/token.js';
import { countEach, median, percentWhere, sum, type CountsByKey } from '../../statistics.js';
import { TRAIT_IDS } from '../traits.js';
import type { Prose } from '../voice-profile.js';
import { askOf, openingOf, TRAIT_TESTS } from './find-traits.js';
import type { ReadMessage } from './read-message.js';
import { readSentence, type Sentence } from './sentence.js';

/** Reading no further keeps one long message from outweighing many short ones. */
const SENTENCES_PER_MESSAGE = 15;
/** More words than this without a stop are pasted data. */
const LONGEST_SENTENCE_TOKENS = 150;
const LEAST_GAPS = 20;

/** A trait that comes mostly from one message is left out, as it may be that message's alone. */
function countTraits(messages: Sentence[][]): CountsByKey {
  const entries = TRAIT_IDS.flatMap((id) => {
    const counts = messages.map((sentences) => sentences.filter(TRAIT_TESTS[id]).length);
    const isFromOne = counts.some((count) => count > 2 && count * 2 > sum(counts));
    return isFromOne ? [] : [[id, sum(counts)] as const];
  });
  return Object.fromEntries(entries);
}

function twoSpacesPercent(paragraphs: Token[][][]): number | undefined {
  const gaps = paragraphs
    .flatMap((sentences) => sentences.slice(1).map(([first]) => first?.gap ?? ''))
    .filter((gap) => !gap.includes('\n'));
  return gaps.length < LEAST_GAPS ? undefined : percentWhere(gaps, (gap) => gap.length > 1);
}

/** `bodies` are English messages without greeting and sign-off. */
export function measureSentences(bodies: ReadMessage[]): Prose {
  const messages = bodies.map(({ paragraphs }) =>
    paragraphs
      .flat()
      .filter((tokens) => tokens.length <= LONGEST_SENTENCE_TOKENS)
      .slice(0, SENTENCES_PER_MESSAGE)
      .map(readSentence),
  );
  const sentences = messages.flat();
  const paragraphs = bodies.flatMap((body) => body.paragraphs);
  return {
    sentences: sentences.length,
    sentenceWords: median(sentences.map(({ words }) => words)),
    paragraphSentences: Math.round(paragraphs.flat().length / (paragraphs.length || 1)),
    twoSpacesPercent: twoSpacesPercent(paragraphs),
    traits: countTraits(messages),
    openings: countEach(messages.flatMap(([first]) => (first ? openingOf(first) : []))),
    asks: countEach(sentences.flatMap((sentence) => askOf(sentence) ?? [])),
  };
}
