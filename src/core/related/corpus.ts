import { Boilerplate } from './boilerplate.js';
import { entryOf, type Entry } from './entry.js';
import { Groups } from './groups.js';
import { LinkGraph } from './link-graph.js';
import { Mentions } from './mentions.js';
import { TextSearch } from './text-search.js';
import { Vocabulary } from './vocabulary.js';

/** The indexed notes, and the ways to look them up. */
export class Corpus {
  readonly entries = new Map<string, Entry>();
  readonly vocabulary = new Vocabulary();
  readonly text = new TextSearch(this.vocabulary);
  readonly mentions = new Mentions(this.vocabulary);
  readonly links = new LinkGraph();
  readonly boilerplate = new Boilerplate();
  readonly byTag = new Groups<string, Entry>();

  set(path: string, text: string): void {
    const entry = entryOf(path, text, this.vocabulary);
    this.remove(path);
    this.entries.set(path, entry);
    for (const part of [this.text, this.mentions, this.links]) part.add(entry);
    for (const tag of entry.tags) this.byTag.add(tag, entry);
    this.boilerplate.count(entry.words, 1);
  }

  remove(path: string): void {
    const entry = this.entries.get(path);
    if (!entry) return;
    this.entries.delete(path);
    for (const part of [this.text, this.mentions, this.links]) part.remove(entry);
    for (const tag of entry.tags) this.byTag.delete(tag, entry);
    this.boilerplate.count(entry.words, -1);
  }
}
