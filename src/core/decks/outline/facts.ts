// Which sentences of a paragraph belong on a slide.
import { NUMBER_WORDS } from '../../english/numbers.js';
import { quotableSpans } from '../../english/sentence-spans.js';
import { textAt } from '../../text/span.js';
import { withoutFixed } from '../tighten/fixed.js';

const anyWord = (words: string, flags = 'i'): RegExp =>
  new RegExp(String.raw`\b(?:${words.trim().split(/\s+/).join('|')})\b`, flags);

const SIGNS_OF_FACT = [
  // A figure, a link or code.
  /[\p{N}\p{Sc}%\uFFFC]/u,
  anyWord(`${[...NUMBER_WORDS].join(' ')} half twice doubled? tripled? halved? percent`),
  anyWord(
    `January February March April May June July August September October November December Easter Christmas`,
    '',
  ),
  anyWord(String.raw`(?:mon|tues|wednes|thurs|fri|satur|sun)day today tomorrow tonight deadline due overdue immediately
    urgent\w* (?:next|this)\s(?:week|month|quarter|year|spring|summer|autumn|fall|winter)`),
  // A duty, a decision or an outcome.
  anyWord(String.raw`must shall should will needs? ha(?:ve|s)\sto required? owes? debt decided agreed approved rejected
    refused cancell?ed postponed delayed resign\w* fail\w* lost loss broke\w* closed? unsafe danger\w* risks? injured died
    sued? signed won rose fell grew dropped missed found discovered detected confirmed banned recalled stolen
    damaged collapsed appointed hired fired replace[sd] (?:takes?|took)\sover`),
  // What limits the rest.
  anyWord(`not no never none nobody nothing cannot only unless except excluded if until provided assuming`),
  /n['’]t\b/i,
];
/** It may take back or limit the sentence before it. */
const ANSWERS =
  /^\W*(?:but|however|yet|still|instead|otherwise|or|though|although|in fact|actually|that|this|these|those|it|both)\b/i;
/** It passes a verdict on what was said before, as "They were wrong" does. */
const VERDICT =
  anyWord(String.raw`wrong false untrue myth mistaken? nonsense lie[ds]? joke joking exaggerat\w* disagree[sd]?
  den(?:y|ies|ied) disputed? doubt\w* retracted withdr[ae]wn? outdated reversed`);
/** It cannot be understood without the sentence before it. */
const LEANS = anyWord('it its they them their he she him his her such then also too so therefore most');

export interface Choice {
  /** Each point with the sentences that answer it, which must stay on its slide. */
  shown: string[][];
  rest: string[];
}

/** The first sentence, each that states a fact, and the neighbours without which those would say something else. */
export function chooseSentences(paragraph: string, keepsLast: boolean): Choice {
  const sentences = quotableSpans(paragraph).map((span) => textAt(paragraph, span));
  const isShown: boolean[] = [];
  const answers = sentences.map((sentence, at) => {
    const [text, before] = [withoutFixed(sentence), sentences[at - 1]];
    return before !== undefined && (ANSWERS.test(text) || VERDICT.test(text) || /\?\W*$/.test(before));
  });
  for (const [at, sentence] of sentences.entries()) {
    const text = withoutFixed(sentence);
    const isAnswer = isShown[at - 1] === true && answers[at] === true;
    const isAtEdge = at === 0 || (keepsLast && at === sentences.length - 1);
    isShown.push(isAtEdge || isAnswer || /:\W*$/.test(text) || SIGNS_OF_FACT.some((sign) => sign.test(text)));
  }
  for (let at = sentences.length - 1; at > 0; at--) {
    const text = sentences[at] ?? '';
    if (isShown[at] && (answers[at] === true || LEANS.test(text))) isShown[at - 1] = true;
  }
  const shown: string[][] = [];
  for (const [at, sentence] of sentences.entries()) {
    if (!isShown[at]) continue;
    const isLeadIn = keepsLast && at === sentences.length - 1;
    if (answers[at] && !isLeadIn) shown.at(-1)?.push(sentence);
    else shown.push([sentence]);
  }
  return { shown, rest: sentences.filter((_, at) => !isShown[at]) };
}
