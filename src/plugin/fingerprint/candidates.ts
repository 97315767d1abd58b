// The four ways to choose texts.
import { getAllTags, TFile, TFolder, Vault, type App, type TAbstractFile } from 'obsidian';
import { decodeLeniently } from '../../core/text/decode.js';
import { hasTag, isTextFile, type Candidate } from '../../workflows/fingerprint/gather.js';
import { tagName } from '../../core/note/tags.js';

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
