// What the form of one message says of who wrote it: the writer, by their counts, or an assistant.
import { endsWithPunctuation, hasExclamation, hasList, startsWithCapital } from '../messages/markers.js';
import { TOKENS, withoutTokens, withTokens } from '../messages/sample.js';
import { counted, countWords } from '../text/words.js';
import type { Markers } from './voice-profile.js';

export interface Sign {
  /** The log of how much likelier an assistant is to write so than the writer. Negative if it speaks for them. */
  weight: number;
  rule: string;
  /** What to do about it, if it speaks against them. */
  message: string;
}

export type FormFigures = Markers & { listPercent?: number };

interface Trait {
  rule: string;
  has(text: string): boolean | undefined;
  field:
    'capitalizedPercent' | 'finalPunctuationPercent' | 'exclamationPercent' | 'emojiPercent' | 'listPercent';
  /** The share of an assistant's drafts that have it. Estimated, not measured. */
  assistants: number;
  advice: string;
  /** Completes "40% of your messages …". */
  does: string;
}

const TRAITS: Trait[] = [
  {
    rule: 'voice-capitals',
    has: startsWithCapital,
    field: 'capitalizedPercent',
    assistants: 0.95,
    advice: 'Start in lower case',
    does: 'start with a capital',
  },
  {
    rule: 'voice-final-punctuation',
    has: endsWithPunctuation,
    field: 'finalPunctuationPercent',
    assistants: 0.9,
    advice: 'Leave off the final punctuation',
    does: 'end with punctuation',
  },
  {
    rule: 'voice-unused-mark',
    has: hasExclamation,
    field: 'exclamationPercent',
    assistants: 0.4,
    advice: 'Drop the exclamation marks',
    does: 'have one',
  },
  {
    rule: 'voice-unused-mark',
    has: (text) => text.includes(TOKENS.emoji),
    field: 'emojiPercent',
    assistants: 0.15,
    advice: 'Drop the emoji',
    does: 'have one',
  },
  {
    rule: 'voice-formatting',
    has: hasList,
    field: 'listPercent',
    assistants: 0.2,
    advice: 'Write the list as sentences',
    does: 'have a list',
  },
];

/** No one trait decides, and a slip of the writer's, such as a missing capital, never counts against them. */
const WEIGHT = { most: 2, least: -1, overP75: 0.4, overP90: 1 };

function traitSign(trait: Trait, text: string, markers: FormFigures): Sign[] {
  const { rule, field, assistants, advice, does } = trait;
  const [has, percent] = [trait.has(text), markers[field]];
  if (has === undefined || percent === undefined) return [];
  const own = ((percent / 100) * markers.samples + 1) / (markers.samples + 2);
  const weight = Math.log(has ? assistants / own : Math.min(1, (1 - assistants) / (1 - own)));
  const share = percent === 0 ? 'none' : `${percent < 50 ? 'only ' : ''}${percent}%`;
  const message = `${advice}: ${share} of your ${counted(markers.samples, 'message')} ${does}.`;
  return [{ rule, message, weight: Math.max(WEIGHT.least, Math.min(WEIGHT.most, weight)) }];
}

function lengthSign(text: string, { medianWords, p75Words, p90Words }: Markers): Sign[] {
  const words = countWords(withoutTokens(text));
  if (words <= (p75Words ?? p90Words)) return [];
  const message = `Shorten it if you can: it has ${counted(words, 'word')}, and your usual message about ${Math.round(medianWords)}.`;
  return [{ rule: 'voice-length', message, weight: words > p90Words ? WEIGHT.overP90 : WEIGHT.overP75 }];
}

/** `body` is the message without its greeting and sign-off. */
export function formSigns(body: string, markers: FormFigures): Sign[] {
  const text = withTokens(body);
  return [...TRAITS.flatMap((trait) => traitSign(trait, text, markers)), ...lengthSign(text, markers)];
}
