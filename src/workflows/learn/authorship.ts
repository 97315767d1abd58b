// Tells Idiolect's wording from the user's by its text alone, whatever file it stands in. In doubt, it is the user's.
import { checksum } from '../../core/text/checksum.js';
import { BULLET_IDS, SECTION_TITLE, type Bullets } from '../../core/voice/section/format.js';
import { bulletTexts, readSection } from '../../core/voice/section/read-section.js';
import { isShippedBullet } from '../../core/voice/section/shipped.js';
import type { LastChange } from '../stored/last-change.js';
import type { ReplacedWording } from '../stored/replaced-wording.js';
import type { LastRun } from '../stored/voice-note.js';
import { isFirstEditionBullet } from './first-edition.js';

/** Enough for several target files, and for a device that is a few runs behind. */
const MOST_REMEMBERED = 40;

/** Runs from before `composed` was stored also list, under `bullets`, whatever they found for a channel not learned. */
function composedBy(run: LastRun, seen: Bullets): string[] {
  if (run.composed) return run.composed;
  return BULLET_IDS.flatMap((id) => {
    const [recorded, text = ''] = [run.bullets[id], seen[id]];
    const wasFound = run.notLearned.some((bucket) => bucket === id);
    const isProven = !wasFound || (checksum(text) === recorded && isFirstEditionBullet(text, run.measured));
    return recorded !== undefined && isProven ? [recorded] : [];
  });
}

/** Checksums of the wording that these runs are known to have composed. `seen` are the bullets to be judged. */
export function knownWording(runs: (LastRun | undefined)[], seen: Bullets): string[] {
  return [...new Set(runs.flatMap((run) => (run ? composedBy(run, seen) : [])))];
}

/** The newest come first. */
export function withWording(known: readonly string[], texts: string[]): string[] {
  return [...new Set([...texts.filter((text) => !isShippedBullet(text)).map(checksum), ...known])].slice(
    0,
    MOST_REMEMBERED,
  );
}

export function isUsersWording(text: string | undefined, known: readonly string[]): text is string {
  return Boolean(text) && !isShippedBullet(text ?? '') && !known.includes(checksum(text ?? ''));
}

/** The user's bullets in `before` that `after` no longer has. */
export function wordingLost(
  before: Bullets,
  after: Bullets,
  known: readonly string[],
  { date, targetFile }: Pick<ReplacedWording, 'date' | 'targetFile'>,
): ReplacedWording[] {
  return BULLET_IDS.flatMap((id) => {
    const text = before[id];
    return isUsersWording(text, known) && text !== after[id] ? [{ id, text, date, targetFile }] : [];
  });
}

/** The user's wording that may be in this undo record and nowhere else. It must be saved before the record goes. */
export function wordingOnlyIn(change: LastChange | undefined): ReplacedWording[] {
  if (!change) return [];
  if (change.run) return change.unsaved;
  const items = change.replacements.flatMap(({ before }) => (before ? [`- ${before}`] : []));
  const replaced = bulletTexts(readSection([`## ${SECTION_TITLE}`, ...items].join('\n')));
  return wordingLost(replaced, {}, knownWording([change.runBefore], replaced), change);
}
