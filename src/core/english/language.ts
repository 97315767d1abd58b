import { wordSet } from '../text/word-set.js';
import type { Token } from './token.js';

/** Each list leaves out the words that the other side also uses, such as "die", "was", "a" and "in". */
const ENGLISH =
  wordSet(`the and of to that it for with you this are be have not but they from at by or we my your
  has had were been would can could should which what when there their about if how than then its it's don't`);
const FOREIGN =
  wordSet(`der das und ist nicht ein eine einen ich sie wir mit für auf den dem von zu sich auch wird sind aber noch
  nach bei oder wie wenn dass le les des une et est pas que qui dans pour sur avec nous vous je il elle ce cette du au aux mais
  très el los las una por para con del se su es pero como más muy porque este esta lo al hay sí la de en un
  che di non per della sono gli più anche è ho não uma com os dos da em mas são você het een van ik niet op zijn voor ook maar
  och att det är jag inte på som og er ikke jeg til af av med nie się jest że na ja ei ve bir bu için yang dan ini itu`);

/** These also turn up in English jottings, as in "pour two cups per batch", so each counts for half. */
const ALSO_ENGLISH = wordSet('per pour est con com os op med hay den van til em');

/** Short text with no telling word counts as English. So does English that quotes another language. */
export function isEnglish(tokens: Token[]): boolean {
  let english = 0;
  let foreign = 0;
  let latinLetters = 0;
  let otherLetters = 0;
  const hasOwnEnglish = tokens.some(({ lower, isQuoted }) => !isQuoted && ENGLISH.has(lower));
  for (const { kind, text, lower, index, isShielded, isQuoted } of tokens) {
    if (kind !== 'word' || isShielded || (isQuoted && hasOwnEnglish && !ENGLISH.has(lower))) continue;
    const isCommon = ENGLISH.has(lower);
    if (isCommon || /\p{sc=Latin}/u.test(text)) latinLetters += text.length;
    else otherLetters += text.length;
    if (isCommon) english++;
    else if (FOREIGN.has(index === 0 ? lower : text)) foreign += ALSO_ENGLISH.has(lower) ? 0.5 : 1;
    else if (/[\u00df-\u017e]/.test(text) && /^\p{Ll}/u.test(text)) foreign += 0.5;
  }
  return otherLetters <= latinLetters && (foreign <= english || foreign < 1.5);
}
