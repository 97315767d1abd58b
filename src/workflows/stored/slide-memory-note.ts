import * as v from 'valibot';
import { NOTE_FORMATS } from '../../core/decks/slide.js';
import type { DeckRecord } from '../../core/decks/style/memory.js';
import { jsonLine } from '../../core/text/escape.js';
import { lineEndingOf } from '../../core/text/line-endings.js';
import { UserError } from '../../core/user-error.js';
import { parseJsonInProse, withInertStrings } from './json-in-prose.js';
import { StoredNote } from './stored-note.js';

/** Up to the end of the comment, however a formatter has wrapped it. The data holds no `%`. */
const DATA = /%%\s+idiolect:slides\b(?:<br ?\/?>|\\)?([^%]*)(?:%%)?/;

const Counts = v.record(v.string(), v.pipe(v.number(), v.minValue(0)));
const evidence = { samples: Counts, counts: Counts };
const Memory = v.array(
  v.object({
    name: v.string(),
    format: v.picklist([...NOTE_FORMATS, 'pptx']),
    intent: v.optional(v.string()),
    sketch: v.array(v.string()),
    studied: v.object(evidence),
    studiedAt: v.number(),
    kept: v.object(evidence),
    keptIds: v.array(v.string()),
    raw: v.array(v.object({ id: v.string(), ...evidence })),
  }),
);

export const MEMORY_NOTE = new StoredNote({
  kind: 'slide-memory',
  folder: 'Decks',
  body: '\nThe figures behind the deck rulebook, from one device. They hold no text of any slide.\n\n%% idiolect:slides\n\n%%\n',
  read(_fields, _properties, note): DeckRecord[] {
    const memory = v.safeParse(Memory, parseJsonInProse(DATA.exec(note)?.[1] ?? ''));
    if (memory.success) return memory.output;
    throw new UserError('its data is damaged. Delete the note and study your decks again.');
  },
});

export function withMemory(existing: string | undefined, memory: DeckRecord[], today: string): string {
  const note = existing ?? MEMORY_NOTE.create(today, 'Slide memory');
  const lines = ['%% idiolect:slides', withInertStrings(jsonLine(memory)), '%%'];
  return note.replace(DATA, () => lines.join(lineEndingOf(note)));
}
