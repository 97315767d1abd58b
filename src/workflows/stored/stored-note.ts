import { UserError } from '../../core/user-error.js';
import { inFolder, type NoteFolder, type NoteTitle } from '../places/profile-layout.js';
import type { VaultFiles } from '../ports.js';
import { asProperties, readFields, type Fields, type FieldValues } from './property-reader.js';
import { hasProperty, readProperties, withProperties, type Properties } from '../../core/note/properties.js';

/** Whether a note is one of Idiolect's, of whatever kind. Its YAML may be damaged. */
export function isStoredNote(note: string): boolean {
  return hasProperty(note, 'idiolect_format');
}

/** Obsidian makes an empty note when a link to a missing one is followed. It holds nothing to protect. */
export function unlessBlank(note: string | undefined): string | undefined {
  return note?.trim() ? note : undefined;
}

/** Runs `work`, and names the file in what it refuses. */
export function inFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${path} was left as it is: ${error.message}`) : error;
  }
}

interface Definition<Schemas extends Fields, Value> {
  /** The value of the property `idiolect`. */
  kind: string;
  /** For a kind with one note. */
  title?: NoteTitle;
  /** For a kind with many. */
  folder?: NoteFolder;
  fields?: Schemas;
  /** What a new note says below its properties. */
  body?: string;
  /**
   * The first turns a note of format 1 into one of format 2, and so on. A new field needs none. They run in memory
   * on each reading, and the file changes only when it is next written.
   */
  migrations?: ((note: string) => string)[];
  /** @throws UserError if the note is damaged. */
  read?: (fields: FieldValues<Schemas>, properties: Properties, note: string) => Value;
}

/** One kind of the notes that Idiolect keeps in the profile folder. */
export class StoredNote<Schemas extends Fields, Value = FieldValues<Schemas>> {
  readonly kind: string;
  readonly format: number;

  constructor(private readonly definition: Definition<Schemas, Value>) {
    this.kind = definition.kind;
    this.format = 1 + (definition.migrations?.length ?? 0);
  }

  folder(profileFolder: string): string {
    const { folder } = this.definition;
    return folder ? inFolder(profileFolder, folder) : profileFolder;
  }

  path(profileFolder: string, title: string | undefined = this.definition.title): string {
    return inFolder(this.folder(profileFolder), `${title}.md`);
  }

  /** The text of a new note. Unless others are given, its properties are the defaults of its fields. */
  create(
    today: string,
    title: string | undefined = this.definition.title,
    properties = this.defaults(),
  ): string {
    const head = { title, created: today, tags: [], idiolect: this.kind, idiolect_format: this.format };
    return withProperties(withProperties('', head), properties) + (this.definition.body ?? '');
  }

  /** The note in today's format. @throws UserError if it is newer or not of this kind, and so must not be written to. */
  migrated(note: string): string {
    return this.open(note).note;
  }

  /** @throws UserError if the note is damaged, newer, or not of this kind. */
  parse(stored: string): Value {
    const { fields = {} as Schemas, read } = this.definition;
    const { note, properties } = this.open(stored);
    const values = readFields(properties, fields);
    return read ? read(values, properties, note) : (values as Value);
  }

  /** As `parse`, but a missing or blank note is undefined, and an error names the file. */
  parseFile(path: string, text: string | undefined): Value | undefined {
    const note = unlessBlank(text);
    return note === undefined ? undefined : inFile(path, () => this.parse(note));
  }

  async read(files: VaultFiles, path: string): Promise<Value | undefined> {
    return this.parseFile(path, await files.read(path, 'look'));
  }

  /** What `change` makes of a file's text. It gets the note in today's format, or undefined if there is none yet. */
  revised(path: string, text: string | undefined, change: (note: string | undefined) => string): string {
    const note = unlessBlank(text);
    return inFile(path, () => change(note && this.migrated(note)));
  }

  /** Writes the revised note, and gives it. */
  async update(
    files: VaultFiles,
    path: string,
    change: (note: string | undefined) => string,
  ): Promise<string> {
    let written = '';
    await files.update(path, (text) => (written = this.revised(path, text, change)));
    return written;
  }

  private defaults(): Properties {
    return asProperties(readFields({}, this.definition.fields ?? {}));
  }

  private open(note: string): { note: string; properties: Properties } {
    if (/^---\r[^\n]/.test(note))
      throw new UserError('its lines end in CR alone. Save it with LF or CRLF line endings.');
    const properties = readProperties(note);
    if (String(properties['idiolect']).toLowerCase() !== this.kind) {
      throw new UserError(
        `it lacks the property "idiolect: ${this.kind}", so it may be a note of your own. ` +
          'Rename it, or choose another profile folder.',
      );
    }
    const format = Number(properties['idiolect_format']);
    if (format === this.format) return { note, properties };
    if (format > this.format)
      throw new UserError(`it has format ${format}, from a newer Idiolect. Update the plugin.`);
    const migrate = this.definition.migrations?.[format - 1];
    if (!migrate) throw new UserError(`its property idiolect_format should be ${this.format}.`);
    return this.open(withProperties(migrate(note), { idiolect_format: format + 1 }));
  }
}
