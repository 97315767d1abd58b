import { SHIPPED_KIT, type MailKit } from '../../core/mail/draft/kit.js';
import { useCaseFrom, type UseCaseForm } from '../../core/mail/draft/new-use-case.js';
import { withCurrentWording } from '../../core/mail/draft/unedited-wording.js';
import { nextUseCaseId, type UseCase } from '../../core/mail/draft/use-case.js';
import { UserError } from '../../core/user-error.js';
import type { ProfileStore } from '../ports.js';
import { withProperties, type Properties } from '../../core/note/properties.js';
import { MAIL_NOTES, MAIL_PREFERENCES } from '../stored/mail-notes.js';
import { inFile, unlessBlank } from '../stored/stored-note.js';
import { USE_CASE_NOTE, useCaseNote, useCaseTitle } from '../stored/use-case-note.js';

const useCasePath = ({ profileFolder }: ProfileStore, useCase: UseCase): string =>
  USE_CASE_NOTE.path(profileFolder, useCaseTitle(useCase));

export const mailPreferencesPath = (profileFolder: string): string => MAIL_PREFERENCES.path(profileFolder);

interface Registry {
  /** By id. A shipped use case with no note is not here. */
  stored: Map<string, { useCase: UseCase; isEnabled: boolean; path: string }>;
  /** The ids in notes, and those in the names of notes that could not be read. */
  takenIds: string[];
  problems: string[];
}

async function readRegistry(store: ProfileStore): Promise<Registry> {
  const registry: Registry = { stored: new Map(), takenIds: [], problems: [] };
  const paths = await store.notesIn(USE_CASE_NOTE.folder(store.profileFolder));
  for (const path of paths.sort((a, b) => a.length - b.length)) {
    try {
      const note = unlessBlank(await store.files.read(path, 'look'));
      if (!note?.toLowerCase().includes('idiolect')) continue;
      const found = inFile(path, () => USE_CASE_NOTE.parse(note));
      const twin = registry.stored.get(found.useCase.id);
      if (twin) throw new UserError(`${path} was skipped: ${twin.path} has the id ${found.useCase.id} too.`);
      registry.stored.set(found.useCase.id, { ...found, path });
      registry.takenIds.push(found.useCase.id);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      registry.problems.push(error.message);
      registry.takenIds.push(/UC-\d+/.exec(path)?.[0] ?? '');
    }
  }
  return registry;
}

/** A missing note has the shipped contents. So has a damaged one, which is named in `problems`. */
export async function readMailKit(store: ProfileStore): Promise<{ kit: MailKit; problems: string[] }> {
  const { stored, problems } = await readRegistry(store);
  const shipped = SHIPPED_KIT.useCases.filter(({ id }) => !stored.has(id));
  const own = [...stored.values()]
    .filter(({ isEnabled }) => isEnabled)
    .map(({ useCase }) => withCurrentWording(useCase));
  const kit = {
    ...SHIPPED_KIT,
    useCases: [...shipped, ...own].sort((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true })),
  };
  for (const mailNote of MAIL_NOTES) {
    try {
      Object.assign(kit, await mailNote.read(store.files, mailNote.path(store.profileFolder)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`${error.message} The defaults are used.`);
    }
  }
  return { kit, problems };
}

/** Writes the notes that are missing, so that the user can edit them. */
export async function createMailNotes(store: ProfileStore): Promise<void> {
  const create = (path: string, note: string): Promise<void> =>
    store.files.update(path, (current) => unlessBlank(current) ?? note);
  for (const mailNote of MAIL_NOTES)
    await create(mailNote.path(store.profileFolder), mailNote.create(store.today));
  const { takenIds } = await readRegistry(store);
  for (const useCase of SHIPPED_KIT.useCases.filter(({ id }) => !takenIds.includes(id)))
    await create(useCasePath(store, useCase), useCaseNote(useCase, store.today));
}

export function saveOwnName(store: ProfileStore, name: string): Promise<void> {
  return setMailPreferences(store, { my_name: name });
}

export async function setMailPreferences(store: ProfileStore, changes: Properties): Promise<void> {
  const path = mailPreferencesPath(store.profileFolder);
  await MAIL_PREFERENCES.update(store.files, path, (note) =>
    withProperties(note ?? MAIL_PREFERENCES.create(store.today), changes),
  );
}

/** Gives it the next free id. */
export async function saveUseCase(
  store: ProfileStore,
  form: UseCaseForm,
): Promise<{ useCase: UseCase; path: string }> {
  const { takenIds } = await readRegistry(store);
  const useCase = useCaseFrom(
    nextUseCaseId([...takenIds, ...SHIPPED_KIT.useCases.map(({ id }) => id)]),
    form,
  );
  const path = useCasePath(store, useCase);
  await store.files.update(path, (current) => {
    if (unlessBlank(current)) throw new UserError(`${path} exists already. Choose another name.`);
    return useCaseNote(useCase, store.today);
  });
  return { useCase, path };
}
