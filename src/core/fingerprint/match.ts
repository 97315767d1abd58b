import type { Formula, FormulaCounts } from '../english/formulas/formula.js';
import { tallyFormulas } from '../english/formulas/formulas.js';
import { UserError } from '../user-error.js';
import { differencesFrom } from './differences.js';
import type { Fingerprint } from './fingerprint.js';
import { bandOf } from './likeness/bands.js';
import { bundledBackground } from './likeness/bundled.js';
import calibration from './likeness/calibration.json';
import { Likeness, type Reading } from './likeness/likeness.js';
import {
  logOddsOf,
  scoreOf,
  typicalScores,
  unfamiliarity,
  type Trial,
  type TypicalScores,
} from './likeness/odds.js';
import { USUAL_TOKENS } from './likeness/sample.js';
import { canScore, LEAST_WORDS_TO_JUDGE, type Signature } from './likeness/signature.js';
import { outlineOf, paragraphsOf, wordsIn, type Paragraph } from './own-prose.js';
import { reasonsFor } from './reasons.js';
import { asWritten, unusedStockFormulas } from './stock-formulas.js';
import { StyleCounter } from './style-counter.js';
import { unlikeParagraphs, type UnlikeParagraph } from './unlike-paragraphs.js';

/** How to read the scores against one fingerprint. */
export interface Scale {
  typical: TypicalScores;
  /** Whether its writing is of a kind that the background lacks, in which writers are hard to tell apart. */
  isUnfamiliar: boolean;
}

export interface VoiceMatch extends Scale {
  /** From 0 to 100. It means little if `isTooShort`. */
  score: number;
  /** The log odds behind the score: that the text is the writer's, and not a stranger's or an assistant's. */
  odds: Record<'stranger' | 'assistant', number>;
  /** Of the writer's own English prose. */
  words: number;
  /** Whether there is too little English prose to judge. */
  isTooShort: boolean;
  /** Whether most of the prose is in another language. None of it then counts. */
  isForeign: boolean;
  /** What lowered the score, in whole sentences. Empty if the text sounds like the writer. */
  reasons: string[];
  /** The habits that differ, in whole sentences, strongest first. */
  differences: string[];
  /** Least like the fingerprint first. */
  paragraphs: UnlikeParagraph[];
}

/** Under these log odds against an assistant, stock wording has cost the text points that a reader would miss. */
const STOCK_MATTERS_BELOW = 1;

function signatureOf({ signature }: Fingerprint): Signature {
  if (canScore(signature)) return signature;
  throw new UserError('This fingerprint has no signature that this version can use. Measure it again.');
}

let last: { key: string; likeness: Likeness } | undefined;

/** Unpacking takes longer than a match, and the same fingerprint mostly comes again. */
function likenessOf(signature: Signature): Likeness {
  const key = JSON.stringify(signature);
  if (last?.key !== key) last = { key, likeness: Likeness.of(signature, bundledBackground()) };
  return last.likeness;
}

const proseOf = (paragraphs: Paragraph[]): string => paragraphs.map(({ text }) => text).join('\n\n');

function stockFormulasIn(paragraphs: Paragraph[], { formulas = {} }: Fingerprint): Formula[] {
  const found: FormulaCounts = {};
  for (const sentence of paragraphs.flatMap(({ sentences }) => sentences)) tallyFormulas(sentence, found);
  return unusedStockFormulas(found, formulas);
}

/** For texts of about so many words and marks. */
export function scaleFor(fingerprint: Fingerprint, tokens = USUAL_TOKENS): Scale {
  const signature = signatureOf(fingerprint);
  return {
    typical: typicalScores(signature, tokens, calibration),
    isUnfamiliar: unfamiliarity(signature, calibration) > 0.5,
  };
}

/**
 * How much the prose of a note is like the writing behind a fingerprint.
 * With `explainsShort`, a text that is too short for a score gets reasons all the same.
 * @throws UserError if the fingerprint has to be measured again.
 */
export function voiceMatch(
  fingerprint: Fingerprint,
  markdown: string,
  { explainsShort = false } = {},
): VoiceMatch {
  const signature = signatureOf(fingerprint);
  const all = [...paragraphsOf(outlineOf(markdown).blocks)];
  const english = all.filter(({ isEnglish }) => isEnglish);
  // Short paragraphs pass for English in any language.
  const isForeign = 2 * wordsIn(english) < wordsIn(all);
  const paragraphs = isForeign ? [] : english;
  const likeness = likenessOf(signature).without(proseOf(paragraphs));
  const examine = (passage: Paragraph[]): { reading: Reading; formulas: Formula[]; trial: Trial } => {
    const reading = likeness.read(proseOf(passage));
    const formulas = stockFormulasIn(passage, fingerprint);
    return {
      reading,
      formulas,
      trial: { ...reading, signature, stockFormulas: formulas.length / reading.parts },
    };
  };

  const { reading, formulas, trial } = examine(paragraphs);
  const score = scoreOf(trial, calibration);
  const { counts } = StyleCounter.of(paragraphs);
  const isTooShort = counts.words < LEAST_WORDS_TO_JUDGE;
  const odds = logOddsOf(trial, calibration);
  const match = {
    score,
    odds,
    words: counts.words,
    isTooShort,
    isForeign,
    ...scaleFor(fingerprint, reading.tokens),
  };
  if (isTooShort)
    return {
      ...match,
      reasons: explainsShort && !isForeign ? reasonsFor(likeness, reading, []) : [],
      differences: [],
      paragraphs: [],
    };
  const isStock = odds.assistant < STOCK_MATTERS_BELOW;
  return {
    ...match,
    reasons:
      bandOf(score) === 'like'
        ? []
        : reasonsFor(likeness, reading, isStock ? asWritten(formulas, paragraphs) : undefined),
    differences: differencesFrom(fingerprint, counts),
    paragraphs: unlikeParagraphs(fingerprint, paragraphs, (passage) =>
      scoreOf(examine(passage).trial, calibration),
    ),
  };
}
