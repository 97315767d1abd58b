import { withoutExpansions } from './earlier-expansions.js';
import { ROLES, type Expansion, type GatheredPassage, type Role, type Stub } from './expansion.js';
import { Said } from './repeats.js';
import type { Candidate } from './source.js';

/** How many passages make a draft that can be read at a sitting, and how many are offered at all. */
const LIMITS: Record<Role, { suggested: number; offered: number; fromOneNote: number }> = {
  mention: { suggested: 8, offered: 30, fromOneNote: 2 },
  linked: { suggested: 3, offered: 8, fromOneNote: 2 },
  related: { suggested: 3, offered: 6, fromOneNote: 1 },
};

const dateOf = ({ path }: GatheredPassage): string => /\d{4}-\d\d-\d\d/.exec(path)?.[0] ?? '';

/** A private passage takes no other's place. Of equal weights the later date wins, since a recent note is likelier to hold. */
function bestFirst(a: Candidate, b: Candidate): number {
  return (
    Number(a.isPrivate ?? false) - Number(b.isPrivate ?? false) ||
    b.weight - a.weight ||
    dateOf(b).localeCompare(dateOf(a)) ||
    a.path.localeCompare(b.path, 'en') ||
    a.start - b.start
  );
}

function overlap(a: GatheredPassage, b: GatheredPassage): boolean {
  return a.path === b.path && a.start < b.end && b.start < a.end;
}

/** A note's passages stay together and in their own order. Dated notes come last, oldest first. */
function inReadingOrder(passages: GatheredPassage[]): GatheredPassage[] {
  const placeOf = ({ path }: GatheredPassage): number => passages.findIndex((other) => other.path === path);
  return [...passages].sort(
    (a, b) => dateOf(a).localeCompare(dateOf(b)) || placeOf(a) - placeOf(b) || a.start - b.start,
  );
}

/** Chooses as if the stub had never been expanded and then drops what it holds, so that a second run adds nothing. */
export function arrange(stub: Stub, candidates: Candidate[]): Expansion {
  const said = new Said().add(withoutExpansions(stub.text));
  const chosen: GatheredPassage[] = [];
  for (const role of ROLES) {
    const limits = LIMITS[role];
    const offered: GatheredPassage[] = [];
    for (const { weight: _weight, ...passage } of candidates
      .filter((each) => each.role === role)
      .sort(bestFirst)) {
      if (offered.length === limits.offered) break;
      if (said.has(passage.text) || [...chosen, ...offered].some((other) => overlap(passage, other)))
        continue;
      const suggested = offered.filter(({ isSuggested }) => isSuggested);
      const fromSameNote = suggested.filter(({ path }) => path === passage.path);
      const hasRoom = suggested.length < limits.suggested && fromSameNote.length < limits.fromOneNote;
      offered.push({ ...passage, isSuggested: passage.isSuggested && hasRoom });
      if (!passage.isPrivate) said.add(passage.text);
    }
    chosen.push(
      ...inReadingOrder(offered.filter(({ isSuggested }) => isSuggested)),
      ...offered.filter(({ isSuggested }) => !isSuggested),
    );
  }
  const passages = notYetIn(stub.text, chosen);
  return { passages, alreadyPresent: chosen.length - passages.length };
}

export function notYetIn<Each extends { text: string }>(note: string, passages: readonly Each[]): Each[] {
  const present = new Said();
  for (const block of note.split(/\n\s*\n/)) present.add(block);
  return passages.filter(({ text }) => !present.has(text));
}
