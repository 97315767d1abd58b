// What the coach says about prose that needs no coaching, so that a change to a rule shows its noise as a diff.
// To accept a diff that you have read, run: npx vitest run test/core/coach/good-prose -u
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DEFAULT_PROFILE, standardsOf } from '../../../src/core/coach/profile.js';
import { Reviewer } from '../../../src/core/coach/review.js';

const FOLDER = new URL('good-prose/', import.meta.url);
const CHARACTERS_AROUND = 30;
/** A note is held to less than writing for others is. */
const CONTEXTS = ['note', 'report'];

function described(note, { rule, start, end, message, fixes, isSafe }) {
  const before = note.slice(Math.max(0, start - CHARACTERS_AROUND), start).replace(/[^]*\n/, '');
  const after = note.slice(end, end + CHARACTERS_AROUND).replace(/\n[^]*/, '');
  const lines = [`${rule}: ${message}`, `${before}⟦${note.slice(start, end)}⟧${after}`.trim()];
  if (fixes.length > 0) lines.push(`${isSafe ? 'safe fix' : 'fix'}: ${fixes.join(' / ')}`);
  return lines.join('\n    ');
}

it('the findings on good prose are the known ones', async () => {
  const names = readdirSync(FOLDER).sort();
  const parts = names.flatMap((name) =>
    CONTEXTS.flatMap((context) => {
      const note = readFileSync(new URL(name, FOLDER), 'utf8').replaceAll('\r\n', '\n');
      const reviewer = new Reviewer(standardsOf({ ...DEFAULT_PROFILE, context }));
      const { findings, failures } = reviewer.review(note, { mode: 'full' });
      expect(failures).toEqual([]);
      return [
        `== ${name}, as a ${context}: ${findings.length} found`,
        ...findings.map((finding) => described(note, finding)),
      ];
    }),
  );
  await expect(`${parts.join('\n\n')}\n`).toMatchFileSnapshot('good-prose.findings.txt');
});
