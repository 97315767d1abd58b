import { stemmer } from 'stemmer';
import { STOP_WORDS } from '../english/stop-words.js';
import { wordSet } from '../text/word-set.js';

/** In a vault that is mostly English, these would otherwise be rare enough to relate any two German notes. */
const OTHER_STOP_WORDS = wordSet(`
  der die das den dem des und ist nicht ein eine einen einem einer ich sie wir mit fur auf von zu zum zur sich auch
  wird sind aber noch nach bei oder wie wenn dass im es er aus um als le les une et est pas que qui dans pour sur
  avec nous vous je il elle ce cette du au aux mais el los las una por para con del se su pero como lo al la de en un
  che di non della sono gli nao uma os dos da em het een van ik niet op zijn voor ook maar och att det jag inte
  и в во не на что с как а по но из у за от о это для к
  و في من الى على عن مع ان او ما لا هذا هذه ذلك الذي التي كان قد هو هي
  של את על עם אל זה זו לא כי גם אם או הוא היא אני`);

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const PIECE = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}'])+`, 'gu');
const LONGEST_WORD = 40;
/** Inflected languages without a stemmer of their own match on this many first letters. */
const PREFIX = 6;

/** Vowel marks of Hebrew and Arabic, which most writers leave out, and the stroke that stretches an Arabic word. */
const VOWEL_MARKS = /[\u0591-\u05c7\u0610-\u061a\u064b-\u0652\u0656-\u065f\u0670\u06d6-\u06ed]|\u0640/g;
/** Accents, and the hamza and madda on an Arabic letter. */
const ACCENTS = /[\u0300-\u036f\u0653-\u0655]/g;
/** "The", alone or after the letters for "and", "so", "with", "like" and "for". */
const ARABIC_ARTICLE = /^[اٱ]ل(?=(?:\p{L}\p{M}*){2})|^[وف]?(?:[بك]?[اٱ]ل|لل)(?=(?:\p{L}\p{M}*){3})/u;

function pairsOf(run: string): string[] {
  const letters = [...run];
  return letters.length < 2 ? letters : letters.slice(1).map((letter, index) => letters[index] + letter);
}

/** The lower-case words of a run of text. Scripts without spaces give overlapping pairs of characters. */
export function wordsOfRun(run: string): string[] {
  const plain = run.normalize('NFKC').toLowerCase().replaceAll('’', "'");
  return [...plain.matchAll(PIECE)].flatMap(([piece, unspaced]) =>
    unspaced ? pairsOf(unspaced) : piece.replace(/^'+|'+$/g, '') || [],
  );
}

/** What all forms of a lower-case word share, or undefined for a word that tells nothing. */
export function termOf(word: string): string | undefined {
  if (STOP_WORDS.has(word) || word.length > LONGEST_WORD) return undefined;
  const unpointed = word.normalize('NFD').replace(VOWEL_MARKS, '');
  if (OTHER_STOP_WORDS.has(unpointed.replace(ACCENTS, ''))) return undefined;
  // The article goes first, since a hamza tells a word's own first letter from it.
  const bare = unpointed.replace(ARABIC_ARTICLE, '').replace(ACCENTS, '').replace(/'s$/, '');
  if (/^(?:\d+|[a-z]?|\p{sc=Hiragana}+)$/u.test(bare) || OTHER_STOP_WORDS.has(bare)) return undefined;
  if (/^[a-z]+$/.test(bare)) return stemmer(bare);
  return /^[\p{sc=Cyrillic}\p{sc=Greek}]+$/u.test(bare) ? bare.slice(0, PREFIX) : bare;
}
