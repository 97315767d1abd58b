import type { Component, TAbstractFile } from 'obsidian';
import { readLastChange } from '../../workflows/stored/last-change.js';
import { voiceNotePath } from '../../workflows/stored/voice-note.js';
import { foldedPath } from '../../workflows/ports.js';
import type { PluginContext } from '../context.js';

/** Whether there is a learning run to undo. Its record is a hidden file, which the palette cannot wait for. */
export class Undoable {
  exists = false;

  constructor(private readonly context: PluginContext) {}

  /** A run writes its record before the notes, here and on the command line. Call it once the layout is ready. */
  watch(owner: Component): void {
    const { vault } = this.context.app;
    const onWrite = ({ path }: TAbstractFile): void => {
      if (this.exists) return;
      const { targetFile, profileFolder } = this.context.settings();
      if ([targetFile, voiceNotePath(profileFolder)].map(foldedPath).includes(foldedPath(path)))
        void this.look();
    };
    owner.registerEvent(vault.on('create', onWrite));
    owner.registerEvent(vault.on('modify', onWrite));
    void this.look();
  }

  /** A damaged record counts, so that the command can say what is wrong with it. */
  async look(): Promise<void> {
    this.exists = await readLastChange(this.context.files).then(Boolean, () => true);
  }
}
