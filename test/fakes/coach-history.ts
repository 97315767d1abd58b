import { eventLines, HISTORY_NOTE } from '../../src/workflows/history/history-file.js';

export const HISTORY = '+ Atlas/Writing/History/2026-01 laptop.md';
export const DAY = 24 * 60 * 60 * 1000;
export const START = Date.UTC(2026, 0, 5, 12);

export const historyNote = (events) =>
  HISTORY_NOTE.create('2026-01-05', '2026-01 laptop') + eventLines(events);

/** A review of a note of its own, `day` days after the start. */
export function reviewOn(day, changes = {}) {
  return {
    id: `review-${day}`,
    time: START + day * DAY,
    kind: 'review',
    path: `Notes/Log ${day}.md`,
    mode: 'full',
    context: 'note',
    words: 400,
    sentences: 25,
    passiveSentences: 2,
    adverbs: 12,
    grade: 9,
    targetGrade: 10,
    formality: 2.6,
    issues: [{ rule: 'spelling', pass: 'grammar', count: 2 }],
    ...changes,
  };
}

let decisions = 0;
export function decisionOn(day, kind, changes = {}) {
  const stamp = { id: `decision-${++decisions}`, time: START + day * DAY + decisions };
  return { ...stamp, kind, rule: 'spelling', pass: 'grammar', context: 'note', ...changes };
}

/** A writer whose grade level falls from 13 to 8, with some scatter. */
export function improvingWriter(reviews) {
  return Array.from({ length: reviews }, (_, day) => {
    const issues = [
      { rule: 'spelling', pass: 'grammar', count: 1 + (day % 3) },
      { rule: 'passive-voice', pass: 'style', count: 4 },
      ...(day % 4 === 0 ? [{ rule: 'long-sentence', pass: 'readability', count: 2 }] : []),
    ];
    const review = reviewOn(day, { grade: 13 - (5 * day) / reviews + Math.sin(day * 2) / 2, issues });
    const onPassive = { rule: 'passive-voice', pass: 'style', review: review.id };
    return [
      review,
      decisionOn(day, 'accept', { review: review.id }),
      decisionOn(day, day % 5 < (5 * day) / reviews ? 'accept' : 'dismiss', onPassive),
    ];
  }).flat();
}
