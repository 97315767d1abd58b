// Counts the clauses of any sentence, by its best guess, to tell its type.
// A rule must not guess, and reads clauses with ../subjects-and-verbs.ts.
import { stemOf, type Token } from '../token.js';
import { DEMONSTRATIVES, SUBORDINATORS, TIME_LINKS, WH_WORDS } from '../word-classes.js';
import { isFiniteVerb, isNominal, SPEECH_VERBS, PRONOUN_SUBJECTS } from './finite-verbs.js';
import { wordSet } from '../../text/word-set.js';

export type SentenceType = 'simple' | 'compound' | 'complex' | 'compound-complex';

/** Clauses with a finite verb. Two verbs that share a subject are one clause. */
export interface ClauseCounts {
  main: number;
  subordinate: number;
}

/** What has stood since the last finite verb. */
interface Stretch {
  link?: 'comma' | 'conjunction';
  hasSubject?: boolean;
  hasSubordinator?: boolean;
}

const PREPOSITIONS_TOO = new Set([...TIME_LINKS, 'till', 'than', 'like']);
const BREAKS = wordSet('; : - -- — – ... … (');
const BEFORE_PRONOUN_THAT = wordSet('PUNCT CCONJ ADP INTJ');

function subordinates(token: Token, tokens: Token[]): boolean {
  const [previous, next] = [tokens[token.index - 1], tokens[token.index + 1]];
  const word = stemOf(token);
  if (!next || next.kind === 'punctuation' || next.lower === 'to' || next.lower === 'of') return false;
  if (WH_WORDS.has(word)) return token.index > 2 || tokens.at(-1)?.text !== '?';
  if (word === 'that') return token.pos !== 'DET' && !BEFORE_PRONOUN_THAT.has(previous?.pos ?? 'PUNCT');
  if (PREPOSITIONS_TOO.has(word))
    return PRONOUN_SUBJECTS.has(stemOf(next)) || (token.pos === 'SCONJ' && next.pos !== 'VERB');
  return SUBORDINATORS.has(word);
}

function coordinates({ pos, lower }: Token, next?: Token): boolean {
  if (lower === 'so') return next?.pos !== 'ADJ' && next?.pos !== 'ADV' && next?.lower !== 'that';
  return pos === 'CCONJ' || BREAKS.has(lower);
}

/** Walks from one finite verb to the next, and tells each one's clause by what stands between them. */
export function countClauses(tokens: Token[]): ClauseCounts {
  const clauses: ClauseCounts = { main: 0, subordinate: 0 };
  let stretch: Stretch = {};
  let isMainAwaited = true;

  for (const token of tokens) {
    const next = tokens[token.index + 1];
    if (subordinates(token, tokens)) {
      stretch.hasSubordinator = true;
      // After "and if" a main clause is still to come.
      isMainAwaited ||= stretch.link === 'conjunction' && !stretch.hasSubject;
    } else if (coordinates(token, next)) stretch = { ...stretch, link: 'conjunction', hasSubject: false };
    else if (token.text === ',' && (stretch.hasSubject || !stretch.link))
      stretch = { ...stretch, link: 'comma', hasSubject: false };
    stretch.hasSubject ||= isNominal(token) || DEMONSTRATIVES.has(stemOf(token));

    const { link, hasSubject, hasSubordinator = false } = stretch;
    const isFirst = clauses.main + clauses.subordinate === 0;
    const isAwaited = hasSubordinator || isFirst || (link === 'conjunction' && hasSubject);
    if (!isFiniteVerb(token, tokens, isAwaited)) {
      if (token.pos === 'VERB' && link === 'conjunction' && !isMainAwaited) stretch.link = undefined;
      continue;
    }

    stretch = {};
    const sharesSubject = link === 'conjunction' && !hasSubject && !PRONOUN_SUBJECTS.has(next?.lower ?? '');
    if (sharesSubject && !hasSubordinator && !isFirst) continue;
    const reportsSpeech = link === 'comma' && SPEECH_VERBS.has(token.lemma);
    const isJoined = link !== undefined && hasSubject && !reportsSpeech;
    if (!hasSubordinator && (isMainAwaited || isJoined)) {
      clauses.main++;
      isMainAwaited = false;
    } else clauses.subordinate++;
  }
  return clauses;
}

export function typeOf({ main, subordinate }: ClauseCounts): SentenceType {
  if (main > 1) return subordinate > 0 ? 'compound-complex' : 'compound';
  return subordinate > 0 && main + subordinate > 1 ? 'complex' : 'simple';
}
