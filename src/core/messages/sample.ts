import type { Audience } from './audience.js';

/** Things in a message that are not the user's prose. Each is replaced by its token before measuring. */
export const TOKENS = {
  link: '⟨link⟩',
  mention: '⟨mention⟩',
  code: '⟨code⟩',
  emoji: '⟨emoji⟩',
} as const;

const ANY_TOKEN = new RegExp(Object.values(TOKENS).join('|'), 'g');
const LINK = /<?\b(?:https?:\/\/|www\.|mailto:)[^\s<>]*[^\s<>.,;:!?)\]'"]>?/gi;
const ADDRESS = /<?\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+>?/g;
// Pictographs that are text by default, such as © and ™, count only with the emoji selector.
const PICTOGRAPH = String.raw`(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)`;
const EMOJI = new RegExp(
  String.raw`${PICTOGRAPH}(?:${PICTOGRAPH}|\uFE0F|\u200D\p{Extended_Pictographic})*`,
  'gu',
);
const EMOTICON = /(^|\s)[:;=]-?[()DPp](?=\s|$)/g;

/** Normalizes accents and spaces, and puts tokens in place of links, addresses and emoji. */
export function withTokens(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(LINK, TOKENS.link)
    .replace(ADDRESS, TOKENS.link)
    .replace(EMOJI, TOKENS.emoji)
    .replace(EMOTICON, `$1${TOKENS.emoji}`);
}

export function withoutTokens(text: string): string {
  return text.replace(ANY_TOKEN, ' ');
}

/** The user's own words from one message. Samples live in memory only. */
interface OwnWords {
  /** Epoch milliseconds. */
  sentAt: number;
  /** Tells copies of one message from different messages; '' if the source gave none. */
  id: string;
  text: string;
}

export interface MailSample extends OwnWords {
  service: 'email';
  /** Lower-case words from the name and address of the sender, and of the recipients. */
  senderWords: string[];
  recipientWords: string[];
}

/** What it takes to tell a mail's greeting and sign-off. */
export type MailWords = Pick<MailSample, 'text' | 'senderWords' | 'recipientWords'>;

export type SlackFormat = 'bold' | 'italic' | 'code' | 'list';

export interface SlackSample extends OwnWords {
  service: 'slack';
  audience: Audience;
  formats: SlackFormat[];
}

export type Sample = MailSample | SlackSample;
export type Service = Sample['service'];

/** Why a message is left out, with what a report calls one such message and several. */
export const SKIP_REASONS = {
  draft: ['draft', 'drafts'],
  automatic: ['automatic reply', 'automatic replies'],
  calendar: ['calendar message', 'calendar messages'],
  reaction: ['emoji reaction', 'emoji reactions'],
  'not-mail': ['filed as spam or chat', 'filed as spam or chat'],
  app: ['post by an app', 'posts by apps'],
  event: ['join or other notice', 'joins and other notices'],
  duplicate: ['duplicate', 'duplicates'],
  empty: ['with no words of your own', 'with no words of your own'],
  unreadable: [
    'that is damaged or in a wrong or unknown character set',
    'that are damaged or in a wrong or unknown character set',
  ],
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;
