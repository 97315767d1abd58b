import type { App, Plugin } from 'obsidian';

export interface OfferedCommand {
  id: string;
  name: string;
  /** Whether the palette offers it now. A hotkey or another plugin can run it all the same. */
  applies: () => boolean;
  run: () => void;
}

export const hasNotes = ({ vault }: App): boolean => vault.getMarkdownFiles().length > 0;

export function addOfferedCommand(plugin: Plugin, { id, name, applies, run }: OfferedCommand): void {
  const checkCallback = (isChecking: boolean): boolean => {
    if (!isChecking) run();
    return !isChecking || applies();
  };
  plugin.addCommand({ id, name, checkCallback });
}
