// The notes of the shipped use cases are copies. What the user never edited in one is not theirs, and follows the shipped text.
import { LANGUAGES } from '../../messages/language.js';
import { checksum } from '../../text/checksum.js';
import { wordSet } from '../../text/word-set.js';
import { SHIPPED_USE_CASES } from './shipped-use-cases.js';
import type { UseCase } from './use-case.js';

/** Checksums of what version 0.1.0 wrote into those notes. */
const COPIED = {
  texts:
    wordSet(`kgtfyw 2ltrnr howz62 1klc0mv 18c7cvc 1mdkivr 125rzg0 yvdlsf eitzzf 13vi2wz 1ms5kgl z6haam i0er07
  c78gs3 1b74qub 1svsv3a d4y5kq k14cj4`),
  subjects:
    wordSet(`wavbpg 713482 k9rp5o 1cuhc9c 1nn1dv9 1ygzuv0 1qqgcs7 j6occs 1xiq5c6 1bkds3c 8eqsfi 9mskc fo0z3b
  1rmfn5l 1w7njz1 17ihbjl ncud23 r2ok40`),
  warmLines: wordSet(
    `1jizotc g18390 h1tba4 114yg12 1xxi781 1emdpl 1vcrvca 1pysxi2 8ysy3e 1x8gzcq 11llpki 1eszufe`,
  ),
};

export function withCurrentWording(stored: UseCase): UseCase {
  const shipped = SHIPPED_USE_CASES.find(({ id }) => id === stored.id);
  const wording = { ...stored.wording };
  for (const language of LANGUAGES) {
    const [own, current] = [wording[language], shipped?.wording[language]];
    if (!own || !current) continue;
    wording[language] = {
      subject: COPIED.subjects.has(checksum(own.subject)) ? current.subject : own.subject,
      lines: COPIED.texts.has(checksum(own.lines.join('\n')))
        ? current.lines
        : own.lines.filter((line) => !COPIED.warmLines.has(checksum(line))),
    };
  }
  return { ...stored, wording };
}
