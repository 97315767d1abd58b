import type { App } from 'obsidian';
import type { MovableVault } from '../../workflows/places/move-profile.js';
import { ObsidianVault } from './vault.js';
import { pathIn } from './vault-path.js';

/** The adapter stands in where the Vault API sees nothing, as in a hidden folder. */
export function obsidianPlaces(app: App): MovableVault {
  const { vault } = app;
  const kindOf: MovableVault['kindOf'] = async (path) => {
    const place = pathIn(vault, path);
    if (place === '/' || vault.getFolderByPath(place)) return 'folder';
    if (vault.getFileByPath(place)) return 'file';
    return (await vault.adapter.stat(place).catch(() => null))?.type;
  };
  return {
    files: new ObsidianVault(app),
    kindOf,
    async list(folder) {
      if ((await kindOf(folder)) !== 'folder') return { files: [], folders: [] };
      const place = pathIn(vault, folder);
      const known = place === '/' ? vault.getRoot() : vault.getFolderByPath(place);
      if (!known) return vault.adapter.list(place);
      const paths = known.children.map(({ path }) => path);
      return {
        files: paths.filter((path) => vault.getFileByPath(path)),
        folders: paths.filter((path) => vault.getFolderByPath(path)),
      };
    },
    async move(from, to) {
      const destination = pathIn(vault, to);
      const folder = destination.split('/').slice(0, -1).join('/');
      if (!(await kindOf(folder))) await vault.createFolder(folder);
      const file = vault.getFileByPath(pathIn(vault, from));
      await (file ? app.fileManager.renameFile(file, destination) : vault.adapter.rename(from, destination));
    },
  };
}
