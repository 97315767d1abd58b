// One device's events of one month. It is a note, because Obsidian Sync carries only notes unless it is told otherwise.
import * as v from 'valibot';
import { CoachEventSchema, type CoachEvent } from '../../core/coach/learning/events.js';
import { linesOf } from '../../core/text/line-endings.js';
import { parseJsonInProse } from '../stored/json-in-prose.js';
import { StoredNote } from '../stored/stored-note.js';
import { propertiesOf } from '../../core/note/properties.js';

/** Never closed, so that events can be appended. Inside it, no path becomes a link or a tag. */
const FENCE = '```json';

export const HISTORY_NOTE = new StoredNote({
  kind: 'coach-history',
  folder: 'History',
  body: `What the writing coach has recorded on one device, one event on each line.\n\n${FENCE}`,
});

export interface Damage {
  path: string;
  /** Counts from 1. Missing if the whole file was skipped. */
  line?: number;
  cause: string;
}

export interface History {
  /** Oldest first, each once. */
  events: CoachEvent[];
  damaged: Damage[];
}

/** The line break comes first, so that a line which was cut short cannot swallow the next. */
export function eventLines(events: readonly CoachEvent[]): string {
  return events.map((event) => `\n${JSON.stringify(event)}`).join('');
}

/** What must precede new events if a formatter has closed the fence. */
export function reopening(file: string): string {
  const fences = file.match(/^```.*/gm) ?? [];
  return fences.at(-1)?.trim() === '```' ? `\n${FENCE}` : '';
}

/** Undefined unless all of the text is events. A formatter joins those that follow a closed fence. */
function eventsIn(text: string): CoachEvent[] | undefined {
  const values = text.split(/\s(?=\{["“”]id["“”]:)/).map(parseJsonInProse);
  const parsed = v.safeParse(v.array(CoachEventSchema), values);
  return parsed.success ? parsed.output : undefined;
}

/** Where an event ends that a formatter may have spread over several lines. */
function endOfSpread(lines: string[], start: number): number {
  let end = start + 1;
  while (end < lines.length && !/^(?:\{|```)/.test(lines[end] ?? '')) end++;
  return end;
}

/** Takes every whole event, even under a damaged heading or between the marks of a merge conflict. */
export function parseHistoryFile(path: string, text: string): History {
  const [format] = propertiesOf(text)('idiolect_format');
  if (Number(format) > HISTORY_NOTE.format)
    return { events: [], damaged: [{ path, cause: `it has format ${format}, from a newer Idiolect` }] };

  const history: History = { events: [], damaged: [] };
  let isInLog = false;
  const lines = linesOf(text);
  let readTo = 0;
  for (const [index, written] of lines.entries()) {
    const line = written.trim();
    isInLog ||= line === FENCE || line.startsWith('{"');
    if (!isInLog || index < readTo || line === '' || line.startsWith('```')) continue;
    let events = eventsIn(line);
    if (!events && line.startsWith('{')) {
      const end = endOfSpread(lines, index);
      events = eventsIn(lines.slice(index, end).join('\n'));
      if (events) readTo = end;
    }
    if (events) history.events.push(...events);
    else history.damaged.push({ path, line: index + 1, cause: 'it is not a whole event' });
  }
  return history;
}

/** Copies of one event, as a sync conflict makes them, count once. */
export function mergeHistories(histories: readonly History[]): History {
  const byId = new Map<string, CoachEvent>();
  for (const { events } of histories) for (const event of events) byId.set(event.id, event);
  return {
    events: [...byId.values()].sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1)),
    damaged: histories.flatMap(({ damaged }) => damaged),
  };
}

export function describeDamage({ path, line, cause }: Damage): string {
  return `${line === undefined ? path : `Line ${line} of ${path}`} was skipped, because ${cause}.`;
}
