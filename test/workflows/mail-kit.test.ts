import { expect, it } from 'vitest';
import { composeDraft } from '../../src/core/mail/draft/compose.js';
import { SHIPPED_KIT } from '../../src/core/mail/draft/kit.js';
import { createMailNotes, readMailKit, saveOwnName, saveUseCase } from '../../src/workflows/mail/mail-kit.js';
import { MemoryVault, storeOn } from '../fakes/memory-vault.js';

const FORM = {
  name: '../Keys: "spare"',
  goal: 'Lend keys',
  triggers: ['keys'],
  language: 'de',
  subject: 'Schlüssel',
  text: 'Für {raum}.',
};

async function storeWithNotes() {
  const files = new MemoryVault();
  const store = storeOn(files);
  await createMailNotes(store);
  const edit = (path, from, to) => (files.files[path] = files.files[path].replace(from, to));
  return { store, notes: files.files, edit };
}

it('reads back from its notes exactly what is shipped', async () => {
  const { store, notes } = await storeWithNotes();
  expect(Object.keys(notes)).toHaveLength(14);
  expect(await readMailKit(store)).toEqual({ kit: SHIPPED_KIT, problems: [] });
});

it('follows edits, and keeps them', async () => {
  const { store, edit } = await storeWithNotes();
  edit('W/Mail signatures.md', 'Kind regards', 'Yours');
  edit('W/Mail preferences.md', 'gate_legal: true', 'gate_legal: false');
  edit('W/Use cases/UC-001 Cancel.md', 'enabled: true', 'enabled: false');
  await saveOwnName(store, 'Mara: "M"');
  await createMailNotes(store);
  const { kit } = await readMailKit(store);
  expect([kit.name, kit.signatures.formal_en[0], kit.useCases[0].id]).toEqual([
    'Mara: "M"',
    'Yours,',
    'UC-002',
  ]);
  expect(kit.gates).not.toContain('legal');
});

it('names a damaged note, leaves it alone and goes on with the defaults', async () => {
  const { store, notes, edit } = await storeWithNotes();
  const damaged = edit('W/Mail preferences.md', 'rules: []', 'rules: [be nice]');
  edit('W/Use cases/UC-002 Reschedule.md', 'idiolect_format: 1', 'idiolect_format: 2');
  const { kit, problems } = await readMailKit(store);
  expect(kit).toEqual(SHIPPED_KIT);
  expect(problems).toEqual([
    expect.stringMatching(/UC-002.*format 2/),
    expect.stringMatching(/Mail preferences.*“be nice”/),
  ]);
  await createMailNotes(store);
  expect(notes['W/Mail preferences.md']).toBe(damaged);
});

it('saves a use case under the next id, inside its folder', async () => {
  const { store } = await storeWithNotes();
  const first = await saveUseCase(store, FORM);
  expect(first.path).toBe('W/Use cases/UC-011 Keys spare.md');
  expect((await saveUseCase(store, FORM)).useCase.id).toBe('UC-012');
  expect((await readMailKit(store)).kit.useCases.at(-2)).toEqual(first.useCase);
});

it('fills a detail that was edited into another letter case', async () => {
  const { store, edit } = await storeWithNotes();
  edit('W/Use cases/UC-001 Cancel.md', /I have to cancel \{what\}/, '{What} is off');
  const { kit } = await readMailKit(store);
  const [useCase] = kit.useCases;
  const recipient = { name: '', address: 'desk@ferry.example' };
  const draft = composeDraft({ recipient, style: {}, useCase, details: { what: 'the crossing' } }, kit);
  expect(draft.variants[0].body).toContain('The crossing is off.');
  expect(useCase.optional).toEqual(['reason', 'message']);
});

it('asks once for a detail that a new use case spells in two ways', async () => {
  const { store } = await storeWithNotes();
  const { useCase } = await saveUseCase(store, {
    ...FORM,
    subject: '{Raum}',
    text: 'Für {raum}.\n{Message}',
  });
  expect([useCase.required, useCase.optional]).toEqual([['Raum', 'message'], []]);
  expect(useCase.wording.de.lines).toEqual(['Für {Raum}.', '{message}']);
});
