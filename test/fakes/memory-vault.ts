/** `VaultFiles` over a plain object. A path in `failing` cannot be written. */
export class MemoryVault {
  configDir = 'config';
  trashed = [];
  failing = [];

  constructor(public files = {}) {}

  async read(path) {
    return this.files[path];
  }

  async update(path, change) {
    const changed = change(this.files[path]);
    if (this.failing.includes(path)) throw new Error('The disk is full.');
    this.files[path] = changed;
  }

  async trash(path) {
    this.trashed.push(path);
    delete this.files[path];
  }
}

export function storeOn(files = new MemoryVault(), fields = {}) {
  const notesIn = async (folder) => Object.keys(files.files).filter((path) => path.startsWith(`${folder}/`));
  return { files, notesIn, profileFolder: 'W', today: '2026-02-01', device: 'desk', now: 1, ...fields };
}
