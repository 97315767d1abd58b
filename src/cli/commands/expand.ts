import { join } from 'node:path';
import { renderExpansion } from '../../core/stubs/render.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { listStubs, stubSummary } from '../../workflows/notes/expand-list.js';
import type { WholeVault } from '../../workflows/notes/expand-vault.js';
import {
  applyExpansion,
  needsPrivateMark,
  proposeExpansion,
  whyNothing,
} from '../../workflows/notes/expand.js';
import { stubScanners } from '../../workflows/notes/stub-scans.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { filesUnder, notesAt, vaultPath } from '../notes.js';
import { Terminal } from '../terminal.js';
import { readUnlessHuge, vaultSearch } from '../vault-search.js';

const OPTIONS = {
  ...COMMON_OPTIONS,
  all: { type: 'boolean', default: false },
  private: { type: 'boolean', default: false },
  list: { type: 'boolean', default: false },
  'remove-tag': { type: 'boolean', default: false },
} as const;

async function wholeVault(vault: DiskVault): Promise<WholeVault> {
  return {
    files: vault,
    settings: await vault.settings(),
    paths: (await filesUnder(vault.root)).map((file) => vaultPath(file, vault)),
    readNote: (path) => readUnlessHuge(join(vault.root, path)),
    scanners: stubScanners(),
  };
}

async function printStubs(vault: DiskVault, terminal: Terminal): Promise<void> {
  const stubs = await listStubs(await wholeVault(vault));
  terminal.say(
    ...stubs.map((stub) => `${stub.path} (${stubSummary(stub)})`),
    `${counted(stubs.length, 'stub')}.`,
  );
  terminal.result({ stubs });
}

async function oneNote(given: string[], vault: DiskVault): Promise<string> {
  const [file, ...others] = (await Promise.all(given.map((path) => notesAt(path, vault)))).flat();
  if (!file || others.length > 0) throw new UsageError('Name one note to expand, or give --list.');
  const path = vaultPath(file, vault);
  if (path.startsWith('../'))
    throw new UserError(`${file} is not in the vault. Name its vault with --vault.`);
  if (!/\.md$/i.test(path)) throw new UserError(`${file} is not a Markdown note.`);
  return path;
}

export const expand: Command = {
  summary: 'add what other notes say about a stub, quoted with its sources',
  help: `Usage: idiolect expand NOTE [options]
       idiolect expand --list [options]

  --all              take the less certain passages too, but none from a private note
  --private          take the passages from private notes, and mark this note as private
  --remove-tag       remove #stub when adding passages
  --list             list the stubs, most linked first`,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    if (values.list && positionals.length > 0) throw new UsageError('--list takes no note.');
    if (values.list) return printStubs(vault, terminal);

    const path = await oneNote(positionals, vault);
    const proposal = await proposeExpansion(path, await wholeVault(vault), await vaultSearch(vault));
    const passages = proposal.passages.filter(({ isSuggested, isPrivate }) =>
      isPrivate ? values.private : isSuggested || values.all,
    );
    const markdown = renderExpansion(passages, proposal.writer);
    const withheld = values.private ? 0 : proposal.passages.filter(({ isPrivate }) => isPrivate).length;
    const others = proposal.passages.length - passages.length - withheld;
    if (proposal.passages.length === 0) terminal.say(whyNothing(proposal));
    else terminal.say(markdown || 'There is nothing to suggest.');
    if (others > 0)
      terminal.say(`Left out: ${counted(others, 'less certain passage')}. Add --all to take them.`);
    if (withheld > 0) terminal.say(`Left out as private: ${counted(withheld, 'passage')}.`);
    if (needsPrivateMark(proposal, passages)) terminal.say(`With these, ${path} is marked as private.`);

    const amount = counted(passages.length, 'passage');
    const applied =
      passages.length > 0 && (await terminal.mayWrite(() => terminal.agrees(`Add ${amount} to ${path}?`)));
    if (applied) {
      await applyExpansion(vault, proposal, { passages, removesTag: values['remove-tag'] });
      terminal.say(`Added ${amount} to ${path}.`);
    }
    terminal.result({ applied, path, stub: proposal.kind ?? null, passages, markdown });
  },
};
