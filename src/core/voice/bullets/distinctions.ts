// What sets a writer apart, among the traits of their sentences.
import { percent } from '../../statistics.js';
import { TRAIT_IDS, TRAITS, TYPICAL, type TraitId } from '../traits.js';
import type { Markers } from '../voice-profile.js';

export const LEAST_TO_SET_APART = 15;
const LEAST = { sentences: 40, uses: 4, ratio: 1.35, standardErrors: 2 };
/** Sentences of one message resemble each other, so each is worth less than an independent one. */
const SENTENCE_WORTH = 0.7;
/** What a writer does is easier to imitate than what they leave out. */
const WEIGHT_OF_LESS = 0.7;

export type Sentences = Pick<Markers, 'samples' | 'sentences' | 'traits'>;

interface Distinction {
  text: string;
  isMore: boolean;
  strength: number;
}

/** On this scale (Cohen's h), a difference means as much for a rare trait as for a common one. */
const angle = (share: number): number => 2 * Math.asin(Math.sqrt(Math.min(1, share)));

function distinction(id: TraitId, count: number, sentences: number): Distinction[] {
  const [own, typical] = [count / sentences, TYPICAL[id] / 100];
  const difference = Math.abs(angle(own) - angle(typical));
  if (difference * Math.sqrt(sentences * SENTENCE_WORTH) < LEAST.standardErrors) return [];
  const isMore = own >= typical * LEAST.ratio && count >= LEAST.uses;
  const isLess = own <= typical / LEAST.ratio ** 2;
  const instruction = isMore ? TRAITS[id].more : isLess && TRAITS[id].less;
  if (!instruction) return [];
  const others = TYPICAL[id] < 0.5 ? '<1' : Math.round(TYPICAL[id]);
  const text = `${instruction} (${percent(count, sentences)}% vs ${others}%)`;
  return [{ text, isMore, strength: difference * (isMore ? 1 : WEIGHT_OF_LESS) }];
}

const isEnough = ({ samples, sentences = 0 }: Sentences): boolean =>
  samples >= LEAST_TO_SET_APART && sentences >= LEAST.sentences;

/** Instructions with the writer's share of sentences and other people's, the most telling first. */
export function distinctionsOf(email: Sentences): Distinction[] {
  const { traits = {}, sentences = 0 } = email;
  if (!isEnough(email)) return [];
  return TRAIT_IDS.flatMap((id) => {
    const count = traits[id];
    return count === undefined ? [] : distinction(id, count, sentences);
  }).sort((a, b) => b.strength - a.strength);
}

/** The share of sentences from which a trait shapes how a chat message reads. */
const MARKED_IN_CHAT: Partial<Record<TraitId, number>> = {
  fragment: 20,
  question: 20,
  command: 15,
  i: 30,
  we: 15,
  hedge: 15,
  conjunction: 10,
  parenthesis: 8,
  hyphen: 5,
  ellipsis: 5,
  capitals: 3,
};

/** There are no figures for other people's chat, so these are plain shares, the most marked first. */
export function chatTraitsOf(slack: Sentences): string[] {
  const { traits = {}, sentences = 0 } = slack;
  if (!isEnough(slack)) return [];
  return TRAIT_IDS.filter((id) => (traits[id] ?? 0) >= LEAST.uses)
    .map((id) => ({ id, share: percent(traits[id] ?? 0, sentences), marked: MARKED_IN_CHAT[id] ?? Infinity }))
    .filter(({ share, marked }) => share >= marked)
    .sort((a, b) => b.share / b.marked - a.share / a.marked)
    .map(({ id, share }) => `${TRAITS[id].more} (${share}%)`);
}
