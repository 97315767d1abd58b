import * as v from 'valibot';
import { LinkResolver } from '../../core/note/link-resolver.js';
import type { VaultNote } from '../../core/stubs/expansion.js';
import type { LinkFormat } from '../../core/stubs/link-writer.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { isGenerated, notesInScope, readScope, type Scope } from './scope.js';

/** The whole vault, for reading many notes quickly. */
export interface WholeVault {
  files: VaultFiles;
  settings: Settings;
  /** Of every file, attachments too. */
  paths: string[];
  /** Undefined, or a rejection, costs only that note. */
  readNote(path: string): Promise<string | undefined>;
  /** Awaited between batches with a share from 0 to 1. If it throws, the work ends. */
  onProgress?(share: number): Promise<void>;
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

export function resolverOf({ paths }: WholeVault): LinkResolver {
  const resolver = new LinkResolver();
  for (const path of paths) resolver.add(path);
  return resolver;
}

/** The notes in any folder, less templates and excluded files. */
export function writtenPaths(paths: string[], scope: Scope): string[] {
  return notesInScope(
    paths.filter((path) => /\.md$/i.test(path)),
    { ...scope, folders: [''] },
  );
}

/** Every note that the user wrote, whatever the scope of the search. */
export async function* writtenNotes(vault: WholeVault): AsyncGenerator<VaultNote> {
  const paths = writtenPaths(vault.paths, await readScope(vault.files, vault.settings));
  for (let from = 0; from < paths.length; from += BATCH) {
    await vault.onProgress?.(from / paths.length);
    const batch = paths.slice(from, from + BATCH);
    const texts = await Promise.all(batch.map((path) => vault.readNote(path).catch(() => undefined)));
    for (const [index, path] of batch.entries()) {
      const text = texts[index];
      if (text !== undefined && !isGenerated(text)) yield { path, text };
    }
  }
}
