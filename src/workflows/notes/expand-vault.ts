import * as v from 'valibot';
import type { VaultNote } from '../../core/stubs/expansion.js';
import type { LinkFormat } from '../../core/stubs/link-writer.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { notesInScope, readScope, type Scope } from './scope.js';
import type { Scanner, StubScanners } from './stub-scans.js';

/** The whole vault, for reading many notes quickly. */
export interface WholeVault {
  files: VaultFiles;
  settings: Settings;
  /** Of every file, attachments too. */
  paths: string[];
  /** Undefined, or a rejection, costs only that note. */
  readNote(path: string): Promise<string | undefined>;
  /** If one throws, the work ends. */
  scanners: StubScanners;
  /** Given a share from 0 to 1. */
  onProgress?(share: number): void;
}

const BATCH = 50;

const AppConfig = v.object({
  useMarkdownLinks: v.fallback(v.boolean(), false),
  newLinkFormat: v.fallback(v.picklist(['shortest', 'relative', 'absolute']), 'shortest'),
});

/** A missing or damaged file gives Obsidian's defaults. */
export async function readLinkFormat(files: VaultFiles): Promise<LinkFormat> {
  try {
    const config = v.parse(
      AppConfig,
      JSON.parse((await files.read(`${files.configDir}/app.json`))?.trim() ?? '{}'),
    );
    return { isMarkdown: config.useMarkdownLinks, paths: config.newLinkFormat };
  } catch {
    return { isMarkdown: false, paths: 'shortest' };
  }
}

/** The notes in any folder, less templates and excluded files. */
export function writtenPaths(paths: string[], scope: Scope): string[] {
  return notesInScope(
    paths.filter((path) => /\.md$/i.test(path)),
    { ...scope, folders: [''] },
  );
}

async function readNotes(vault: WholeVault, paths: string[]): Promise<VaultNote[]> {
  const texts = await Promise.all(paths.map((path) => vault.readNote(path).catch(() => undefined)));
  return paths.flatMap((path, index) => (texts[index] === undefined ? [] : { path, text: texts[index] }));
}

/** Scans every note that the user wrote, whatever the scope of the search. Progress runs from `firstShare` to 1. */
export async function scanWrittenNotes<Request, Result>(
  vault: WholeVault,
  scan: Scanner<Request, Result>,
  request: Request,
  firstShare = 0,
): Promise<Result> {
  await scan({ request });
  const paths = writtenPaths(vault.paths, await readScope(vault.files, vault.settings));
  for (let from = 0; from < paths.length; from += BATCH) {
    vault.onProgress?.(firstShare + ((1 - firstShare) * from) / paths.length);
    await scan({ notes: await readNotes(vault, paths.slice(from, from + BATCH)) });
  }
  const result = await scan('end');
  if (result === undefined) throw new Error('The scan gave no result.');
  return result;
}
