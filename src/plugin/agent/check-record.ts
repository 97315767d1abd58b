// Kept on the device, since a check writes no file.
import type { App } from 'obsidian';

const KEY = 'idiolect-has-checked-draft';

export const hasCheckedDraft = (app: App): boolean => Boolean(app.loadLocalStorage(KEY));

export const recordCheckedDraft = (app: App): void => app.saveLocalStorage(KEY, 'true');
