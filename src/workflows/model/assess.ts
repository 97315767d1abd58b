// The check of meaning and the voice check. They need the dictionary and the tagger, and so run in the worker.
import { standardsOf, type CoachProfile } from '../../core/coach/profile.js';
import { changesOf, rewritten } from '../../core/coach/rewrite.js';
import { RULES } from '../../core/coach/rules/index.js';
import { reviewerFor } from '../coach/reviewer.js';
import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { canScore } from '../../core/fingerprint/likeness/signature.js';
import { voiceMatch } from '../../core/fingerprint/match.js';
import { CITATION, withCitationLast } from '../../core/model/citations.js';
import { checkCited, checkMail, checkRewording } from '../../core/model/fact-check.js';
import type { Comparison } from '../../core/model/meaning/compare.js';
import { shielded } from '../../core/model/prompt.js';
import { withoutRepeats } from '../../core/model/repeats.js';
import { defused, unwrapped } from '../../core/model/shield.js';
import { inShapeOf, shapeOf } from '../../core/decks/slide-piece.js';
import type { Action, Part, Piece } from '../../core/model/task.js';
import { UserError } from '../../core/user-error.js';

const AS_DECK = '---\nidiolect_deck: true\n---\n';
const MOST_ROUNDS = 3;

export interface Submission {
  action: Action;
  piece: Piece;
  reply: string;
  profile: CoachProfile;
  fingerprint?: Fingerprint;
}

export interface Assessment {
  parts: Part[];
  /** How it departs from the user's voice, after the mechanical fixes. */
  misses: string[];
  /** Undefined with no fingerprint, or too little text. */
  score?: number;
}

/** Applies the voice pass's safe fixes, and a slide's mechanical ones. Fixes that overlap take another round. */
function inVoice(text: string, { action, profile }: Submission): { text: string; misses: string[] } {
  const isSlide = action === 'slides';
  const rules = RULES.filter(({ pass, id }) => pass === 'voice' && (id === 'deck-rulebook') === isSlide);
  const reviewer = reviewerFor(standardsOf(profile), rules);
  const lead = isSlide ? AS_DECK : '';
  for (let note = lead + text, round = 0; ; round++) {
    const { findings } = reviewer.review(note, { mode: 'quick' });
    const changes = changesOf(findings.map((finding) => ({ ...finding, isSafe: finding.isSafe || isSlide })));
    const mended = rewritten(note, changes);
    if (mended === note || round === MOST_ROUNDS)
      return { text: note.slice(lead.length), misses: [...new Set(findings.map(({ message }) => message))] };
    note = mended;
  }
}

function newParagraphs(reply: string, { existing = '' }: Piece): string[] {
  return withoutRepeats(reply.split(/\n\s*\n/).map(withCitationLast), existing);
}

function checked(action: Action, input: string, output: string, sources: string[]): Comparison {
  if (action === 'expand') return checkCited(output, input, sources);
  return action === 'mail' ? checkMail(input, output) : checkRewording(input, output, action === 'slides');
}

export function assess(submission: Submission): Assessment {
  const { action, piece, reply, fingerprint } = submission;
  const { shield, text: input, sources } = shielded(piece);
  const whole = unwrapped(reply, input);
  if (!whole) throw new UserError('The model’s reply was empty.');
  const misses = new Set<string>();
  const parts = (action === 'expand' ? newParagraphs(whole, piece) : [whole]).map((written): Part => {
    const safe = defused(written);
    const shaped = action === 'slides' ? inShapeOf(input, safe.text) : safe.text;
    if (!shaped?.trim()) {
      const problem =
        action === 'slides' ? `It is not ${shapeOf(input)}, as the original is.` : 'It has no text.';
      return { text: safe.text, problems: [problem], isUnusable: true };
    }
    const { text, misses: left } = inVoice(shaped.trim(), submission);
    for (const miss of left) misses.add(miss);
    const { problems, ...words } = checked(action, input, text, sources);
    return {
      ...words,
      text: shield.restore(text),
      problems: [...safe.removed.map((name) => `It had ${name}, which was disarmed.`), ...problems],
    };
  });
  const prose = parts.map(({ text }) => text.replace(CITATION, '')).join('\n\n');
  const isScored = fingerprint && canScore(fingerprint.signature) && action !== 'slides';
  const match = isScored ? voiceMatch(fingerprint, prose) : undefined;
  return {
    parts,
    misses: [...misses, ...(match?.differences ?? [])],
    score: match?.isTooShort === false ? match.score : undefined,
  };
}
