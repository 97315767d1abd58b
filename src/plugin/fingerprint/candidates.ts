// The four ways to choose texts.
import { getAllTags, TFile, TFolder, Vault, type App, type TAbstractFile } from 'obsidian';
import { sum } from '../../core/statistics.js';
import { decodeLeniently } from '../../core/text/decode.js';
import { hasTag, isTextFile, type Candidate } from '../../workflows/fingerprint/gather.js';
import { tagName } from '../../core/note/tags.js';
import type { PluginContext } from '../context.js';

/** About 600 short words. */
const LEAST_BYTES = 2400;

const byPath = (a: TAbstractFile, b: TAbstractFile): number => (a.path < b.path ? -1 : 1);

/** The notes and text files among these, with those in any folder among them. */
export function textFilesIn(chosen: readonly TAbstractFile[]): TFile[] {
  const found = new Set<TFile>();
  const take = (file: TAbstractFile): void => {
    if (file instanceof TFile && isTextFile(file.path)) found.add(file);
  };
  for (const entry of chosen) {
    if (entry instanceof TFolder) Vault.recurseChildren(entry, take);
    else take(entry);
  }
  return [...found].sort(byPath);
}

/** By size alone, so false means that there cannot be enough for a fingerprint. */
export function hasEnoughNotes(context: PluginContext): boolean {
  const { vault, metadataCache } = context.app;
  const { targetFile } = context.settings();
  const isTheUsers = (file: TFile): boolean =>
    file.path !== targetFile && !metadataCache.getFileCache(file)?.frontmatter?.idiolect;
  const files = vault.getFiles().filter((file) => isTextFile(file.path) && isTheUsers(file));
  return sum(files.map(({ stat }) => stat.size)) >= LEAST_BYTES;
}

function tagsOf(app: App, file: TFile): string[] {
  const cache = app.metadataCache.getFileCache(file);
  return (cache && getAllTags(cache)) ?? [];
}

export function notesTagged(app: App, tag: string): TFile[] {
  const notes = app.vault.getMarkdownFiles();
  return notes.filter((file) => hasTag(tagsOf(app, file), tag)).sort(byPath);
}

export function allTags(app: App): string[] {
  return [...new Set(app.vault.getMarkdownFiles().flatMap((file) => tagsOf(app, file).map(tagName)))].sort();
}

/** Reads bytes, since a text file may be in another encoding than Obsidian assumes. */
export function vaultCandidate({ vault }: App, file: TFile): Candidate {
  const read = async (): Promise<string> => decodeLeniently(new Uint8Array(await vault.readBinary(file)));
  return { path: file.path, size: file.stat.size, read };
}

export function pickedCandidate(file: File): Candidate {
  const read = async (): Promise<string> => {
    if (!isTextFile(file.name)) throw new Error('Not a text file.');
    return decodeLeniently(new Uint8Array(await file.arrayBuffer()));
  };
  return { path: file.name, isOutsideVault: true, size: file.size, read };
}
