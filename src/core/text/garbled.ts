/** How Windows-1252 shows the bytes from 0x80 to 0xBF, which continue a character in UTF-8. */
const CONTINUATION = String.raw`[\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`;

/** What text looks like once it has been read in the wrong charset, here or by a mail program before. */
const SIGNS: { sign: string; pattern: RegExp }[] = [
  { sign: 'a byte that fits no character', pattern: /[\uFFFD\u0081\u008d\u008f\u0090\u009d]/ },
  { sign: 'UTF-16 or ISO-2022 read byte by byte', pattern: /\p{Cc}(?:\$[@B]|\w\0)/u },
  { sign: 'UTF-8 read byte by byte', pattern: new RegExp(`[ÂÃ]${CONTINUATION}|â€|ðŸ`) },
  {
    sign: 'another script read as Western letters',
    pattern: /([¡-ÿ])(?!\1)([¡-ÿ])(?!\1|\2)[¡-ÿ]{3}|(?:[‚ƒ][¡-ÿ]){2}/,
  },
  { sign: 'a symbol in place of a letter', pattern: /[a-z][¡£¥±³¶¹¼¾¿][a-zà-ÿ]/ },
  { sign: 'a capital in place of a quote or dash', pattern: /[a-z]{2}[ÐÑÕ][a-z]|[a-z] [ÐÑ] [a-z]/ },
  { sign: 'one Cyrillic charset read as another', pattern: /(?:^|\s)[а-я][А-Я]{4}/ },
  { sign: 'an accent read as another script', pattern: /[A-Za-z][а-яА-Я]{1,2}[a-z]/ },
];

export function isGarbled(text: string): boolean {
  return SIGNS.some(({ pattern }) => pattern.test(text));
}
