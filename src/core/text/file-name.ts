import { oneLine } from './line-endings.js';

const LONGEST_NAME = 60;
const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A name that every system accepts, that Obsidian can link to, and that stays in its folder. */
export function safeFileName(text: string, fallback: string): string {
  const plain = oneLine(text.normalize('NFC').replace(/[\\/:*?"<>|#^[\]\p{Cc}\p{Cf}]/gu, ' '));
  const name = [...plain]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return DEVICE_NAME.test(name) ? `${fallback} ${name}` : name || fallback;
}

/** The extensions of the files that hold prose. */
export const TEXT_EXTENSIONS = ['md', 'txt', 'markdown'];
