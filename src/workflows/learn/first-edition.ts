// Profile notes without `composed` do not say who wrote the bullet of a channel that their run did not learn.
// Idiolect's bullets of that time had a fixed ending and a closed vocabulary, so the text itself tells.
import type { Figures } from '../stored/voice-properties.js';

const ENDING = /\. Based on \d+ (?:email|message)s?(?:, \w+ of them from mid-sized channels)?\.$/;
const CORRECTED = " Includes the user's corrections.";
const QUOTED = /`([^`]*)`/g;
const MARKS = ['.', '?', '!', '*bold*', '_italic_'];

const VOCABULARY = new Set(
  `a about aim all almost alternates always and as at backtick between blank break by capital case casual chosen
  closer code column concise detailed do each emails emoji end exclamation fact final for gmail go greeting half hard
  have in inside its keep keeps last leave line lists long lower mail marks matter may median messages most name narrow
  never nine no of off on one open or out own paragraph paragraphs program properly punctuated punctuation rarely
  relaxed same sending sentence shows sign since skip sometimes start ten terse text the time unbroken under upbeat use
  user usually which with without word words wrapped`.split(/\s+/),
);

export function isFirstEditionBullet(bullet: string, measured: Figures): boolean {
  const text = bullet.replace(CORRECTED, '');
  const quotable = [...MARKS, ...Object.values(measured)];
  const words =
    text
      .replace(ENDING, '')
      .replace(QUOTED, ' ')
      .match(/\p{L}+/gu) ?? [];
  return (
    ENDING.test(text) &&
    [...text.matchAll(QUOTED)].every(([, quoted = '']) => quotable.includes(quoted)) &&
    words.every((word) => VOCABULARY.has(word.toLowerCase()))
  );
}
