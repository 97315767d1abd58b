// This holds the tokenizer and the background, so the plugin runs it in the worker only.
import { Fingerprinter } from '../../core/fingerprint/fingerprint.js';
import { partsOfMails } from '../../core/messages/mail-parts.js';
import { TOKENS, type Service } from '../../core/messages/sample.js';
import type { Buckets } from '../../core/voice/learn-voice.js';
import { outcomeOf, type Outcome } from './measure-texts.js';

export type MeasuredChannel = Outcome & { service: Service; messages: number };

/** Tokens become the Markdown that the fingerprint knows them by. An indented line would be taken for code. */
function asMarkdown(message: string): string {
  return message
    .replaceAll(TOKENS.emoji, '🙂')
    .replaceAll(TOKENS.link, '`link`')
    .replaceAll(TOKENS.mention, '`mention`')
    .replaceAll(TOKENS.code, '`code`')
    .replace(/^[ \t]+/gm, '');
}

/** One result for each channel that has messages. Greetings and sign-offs are no sentences, and are left out. */
export function measureMessages(buckets: Buckets, today: string): MeasuredChannel[] {
  const { email, slackSmall, slackLarge, slackMedium } = buckets;
  const channels: [Service, string[]][] = [
    ['email', partsOfMails(email).map(({ body }) => body)],
    ['slack', [...slackSmall, ...slackLarge, ...slackMedium].map(({ text }) => text)],
  ];
  return channels
    .filter(([, texts]) => texts.length > 0)
    .map(([service, texts]) => {
      const fingerprinter = new Fingerprinter({ isMessages: true });
      for (const text of texts) fingerprinter.add(asMarkdown(text));
      // The day alone, so that a second run on the same messages changes nothing.
      return { ...outcomeOf(fingerprinter, `${today}T00:00:00Z`), service, messages: texts.length };
    });
}
