import { checksum } from '../../text/checksum.js';
import type { Span } from '../../text/span.js';
import type { Finding } from '../finding.js';
import { groupBy } from '../progress/series.js';
import { standingEvents, type CoachEvent, type Place } from './events.js';
import { noteId } from './notes.js';
import { fitsSketch, runsOf } from './sketch.js';

/** The reasons that are offered. The log holds their ids, so those never change. */
export const REASONS: Record<string, string> = {
  deliberate: 'I meant it this way',
  mistaken: 'The coach misread it',
  audience: 'It suits these readers',
  borrowed: 'The words are not mine',
};

export interface Dismissal {
  rule: string;
  reason?: string;
  /** Its `dismissalKey`. */
  finding: string;
  /** The `noteId` that its note has now. */
  note?: string;
  place?: Place;
  sketch?: string[];
}

const REACH = 40;
/** Both sides and the line agree. */
const FULL_LIKENESS = 3;

function withNeighbours(note: string, { start, end }: Span): [before: string, words: string, after: string] {
  return [
    /\S*[ \t]*$/.exec(note.slice(Math.max(0, start - REACH), start))?.[0] ?? '',
    note.slice(start, end),
    /^\S?(?:[ \t]+\S+)?/.exec(note.slice(end, end + REACH))?.[0] ?? '',
  ];
}

/** Knows a finding by its rule, its words and the word on each side, so it holds when the text around it moves. */
export function dismissalKey(note: string, finding: Finding): string {
  return checksum([finding.rule, ...withNeighbours(note, finding)].join('\n'));
}

/** Each place of the note that has the finding's words between the same neighbours, by where the words start. */
function twinsOf(note: string, finding: Finding): Map<number, Omit<Place, 'among'>> {
  const parts = withNeighbours(note, finding);
  const [{ length: lead }, { length }] = parts;
  const phrase = parts.join('');
  const twins = new Map<number, Omit<Place, 'among'>>();
  for (let at = phrase ? note.indexOf(phrase) : -1; at !== -1; at = note.indexOf(phrase, at + 1)) {
    const [start, end] = [at + lead, at + lead + length];
    if (withNeighbours(note, { start, end }).join('') !== phrase) continue;
    // An editor's text has no carriage returns, and the file may.
    const before = note
      .slice(Math.max(0, start - 2 * REACH), start)
      .replaceAll('\r', '')
      .slice(-REACH);
    const after = note
      .slice(end, end + 2 * REACH)
      .replaceAll('\r', '')
      .slice(0, REACH);
    twins.set(start, {
      before: checksum(before),
      after: checksum(after),
      line: checksum(`${before.split('\n').at(-1)}${after.split('\n')[0]}`),
      nth: twins.size,
    });
  }
  return twins;
}

export function placeAmongTwins(note: string, finding: Finding): Place | undefined {
  const twins = twinsOf(note, finding);
  const place = twins.get(finding.start);
  return place && { ...place, among: twins.size };
}

/** The twin whose surroundings agree best. If they were edited on both sides, its turn decides, unless twins came or went. */
function startOfDismissed(
  twins: ReturnType<typeof twinsOf>,
  place: Place,
  leastLikeness: number,
): number | undefined {
  const ranked = [...twins].map(([start, { before, after, line, nth }]) => ({
    start,
    likeness: Number(before === place.before) + Number(after === place.after) + Number(line === place.line),
    distance: Math.abs(nth - place.nth),
  }));
  const [best] = ranked.sort((a, b) => b.likeness - a.likeness || a.distance - b.distance);
  if (!best || best.likeness < leastLikeness) return undefined;
  return best.likeness > 0 || twins.size === place.among ? best.start : undefined;
}

/** The findings that stay hidden, each once. */
export function dismissalsOf(events: readonly CoachEvent[]): Map<string, Dismissal> {
  const dismissals = new Map<string, Dismissal>();
  for (const event of standingEvents(events)) {
    if (event.kind === 'dismiss' && event.finding) {
      dismissals.set(event.note ? event.id : event.finding, { ...event, finding: event.finding });
    } else if (event.kind === 'restore') {
      for (const [key, { rule }] of dismissals) if ((event.rule ?? rule) === rule) dismissals.delete(key);
    } else if (event.kind === 'move' && event.to) {
      for (const dismissal of dismissals.values())
        if (dismissal.note === event.from) dismissal.note = event.to;
    }
  }
  return dismissals;
}

/**
 * A note that is moved outside Obsidian leaves no event. So a dismissal whose note `isGone`, asked by its `noteId`,
 * holds in a note that has most of that one's text and the finding in like surroundings.
 */
export function withoutDismissed(
  path: string,
  note: string,
  findings: Finding[],
  dismissals: ReadonlyMap<string, Dismissal>,
  isGone: (id: string) => boolean,
): Finding[] {
  if (dismissals.size === 0) return findings;
  const id = noteId(path);
  const isOwn = (dismissal: Dismissal): boolean => (dismissal.note ?? id) === id;
  let runs: Set<string> | undefined;
  const hasMovedHere = ({ note: from, place, sketch }: Dismissal): boolean =>
    !!from && !!place && isGone(from) && (!sketch || fitsSketch((runs ??= runsOf(note)), sketch));
  const leastLikeness = (dismissal: Dismissal): number => {
    if (isOwn(dismissal)) return 0;
    return dismissal.sketch ? 1 : FULL_LIKENESS;
  };
  const byKey = groupBy([...dismissals.values()], ({ finding }) => finding);
  const hiddenStarts = new Map<string, (number | undefined)[]>();
  return findings.filter((finding) => {
    const key = dismissalKey(note, finding);
    const ofKey = byKey.get(key)?.filter((dismissal) => isOwn(dismissal) || hasMovedHere(dismissal));
    if (!ofKey?.length) return true;
    if (ofKey.some(({ place }) => !place)) return false;
    if (!hiddenStarts.has(key)) {
      const twins = twinsOf(note, finding);
      hiddenStarts.set(
        key,
        ofKey.map(
          (dismissal) =>
            dismissal.place && startOfDismissed(twins, dismissal.place, leastLikeness(dismissal)),
        ),
      );
    }
    return !hiddenStarts.get(key)?.includes(finding.start);
  });
}
