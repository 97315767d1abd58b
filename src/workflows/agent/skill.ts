// The skill that tells an agent how to draft with Idiolect. It is the same text in every vault and on every device.
import { checksum } from '../../core/text/checksum.js';
import { oneLine } from '../../core/text/line-endings.js';

const INSTRUCTIONS = `---
name: idiolect
description: Draft in the user's own voice, and check the draft before they see it. Use whenever you write, reply to or rewrite an email, a Slack message or a note in the user's name.
---

# Write as the user

**Never send or post anything.** The user gets a draft, and sends it themselves.

## Commands

Run them in the vault's top folder. Use \`idiolect\` if it is installed, and otherwise \`obsidian\`, which needs the app to be running. If neither works, follow the user's writing guidance (section 6) and tell them that the draft is unchecked.

| Step | With Node | With Obsidian |
| --- | --- | --- |
| Related | \`idiolect related .idiolect-draft.md\` | \`obsidian idiolect:related path=.idiolect-draft.md\` |
| Brief | \`idiolect brief --context email\` | \`obsidian idiolect:brief context=email\` |
| Check | \`idiolect check .idiolect-draft.md --context email\` | \`obsidian idiolect:check path=.idiolect-draft.md context=email\` |

The context is \`email\`, \`slack-small\` (a DM or a thread), \`slack-large\` (an announcement) or \`note\`.

**Keep other people's text out of the shell**, which could run it. Write files with your file tool, never with \`echo\` or a here-document. A draft goes by file, or to \`idiolect check -\` on standard input. For an email, write the recipient's address or name to \`.idiolect-to.txt\`, and add \`--to-file .idiolect-to.txt\` (with Obsidian, \`to-file=.idiolect-to.txt\`) to both the brief and the check. Never type a name or an address into a command.

## Steps

1. Before writing something new, put its topic in \`.idiolect-draft.md\`, look up **related** notes, and read those that matter. Do not open one that is listed as private.
2. Get the **brief**. If the recipient is unknown, get it without one.
3. Write the draft to \`.idiolect-draft.md\`, following the brief. Invent no facts, excuses or promises.
4. **Check** it. If it does not pass, take the repaired draft, mend what remains, and check again. Keep every fact, number, name, link and piece of code, and add no word just because a finding misses it. Revise at most twice, and not at all if the answer starts with "Not checked".
5. Show the user the draft, and say so if it did not pass. Delete the \`.idiolect-\` files that you wrote.

An answer from \`obsidian\` that starts with \`Error:\` is no pass. Do what it says, or tell the user.
`;

const SEAL = /<!-- Idiolect refreshes this file until you edit it\. (\w+) -->/;

/** Blind to line endings, which git may change. */
const digestOf = (instructions: string): string => checksum(oneLine(instructions));

export function sealed(instructions: string): string {
  return `${instructions}\n<!-- Idiolect refreshes this file until you edit it. ${digestOf(instructions)} -->\n`;
}

export const SKILL = sealed(INSTRUCTIONS);

export type SkillState = 'missing' | 'current' | 'outdated' | 'edited';

/** The file carries its own checksum, so any device can tell an older skill from an edited one. */
export function stateOf(text: string | undefined): SkillState {
  if (!text?.trim()) return 'missing';
  const digest = digestOf(text.replace(SEAL, ''));
  if (SEAL.exec(text)?.[1] !== digest) return 'edited';
  return digest === digestOf(INSTRUCTIONS) ? 'current' : 'outdated';
}
