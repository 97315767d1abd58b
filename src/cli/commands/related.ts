import { join } from 'node:path';
import type { RelatedQuery } from '../../core/related/note-index.js';
import { excerptOf } from '../../workflows/notes/excerpt.js';
import { queryForFile } from '../../workflows/notes/note-search.js';
import { reasonsFor } from '../../workflows/notes/reasons.js';
import { relatedReport, withoutPrivateText } from '../../workflows/notes/related-report.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { DiskVault } from '../disk-vault.js';
import { notesAt, readNote, vaultPath } from '../notes.js';
import { Terminal } from '../terminal.js';
import { vaultSearch } from '../vault-search.js';

const OPTIONS = {
  ...COMMON_OPTIONS,
  text: { type: 'string' },
  limit: { type: 'string', default: '10' },
  'hide-linked': { type: 'boolean', default: false },
  private: { type: 'boolean', default: false },
} as const;

async function queryOf(given: string[], phrase: string | undefined, vault: DiskVault): Promise<RelatedQuery> {
  if (phrase?.trim() && given.length === 0) return { text: phrase };
  const [file, ...others] = (await Promise.all(given.map((path) => notesAt(path, vault)))).flat();
  if (!file || others.length > 0 || phrase !== undefined)
    throw new UsageError('Name one note, or give a phrase with --text.');
  return queryForFile(vaultPath(file, vault), await readNote(file));
}

export const related: Command = {
  summary: 'list the notes related to a note or a phrase',
  help: `Usage: idiolect related NOTE [options]
       idiolect related --text PHRASE [options]

  --text PHRASE      search for a phrase instead of a note
  --limit N          list at most N notes (default: 10)
  --hide-linked      leave out notes that NOTE already links to
  --private          quote private notes too, which are otherwise only named`,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    if (!/^[1-9]\d*$/.test(values.limit)) throw new UsageError('--limit takes a whole number from 1 up.');
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const query = await queryOf(positionals, values.text, vault);
    const search = await vaultSearch(vault);
    const found = await search.related(query, {
      limit: Number(values.limit),
      hideLinked: values['hide-linked'],
    });

    const results = [];
    for (const note of found) {
      const passage = excerptOf(await readNote(join(vault.root, note.path)).catch(() => ''), note.terms);
      results.push({ ...note, reasons: reasonsFor(note), passage });
    }
    const listed = values.private
      ? results
      : await withoutPrivateText(results, vault, await vault.settings());
    terminal.say(relatedReport(listed));
    terminal.result({ path: query.path, related: listed });
  },
};
