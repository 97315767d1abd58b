import { describe, expect, it } from 'vitest';
import { blockedBy, SHIPPED_BLACKLIST } from '../../src/core/mail/contacts/blacklist.js';
import { profileFromExamples } from '../../src/core/mail/contacts/infer.js';
import {
  correctContact,
  findContact,
  recordUse,
  saveContact,
  settleAgeCheck,
  unusedContacts,
} from '../../src/workflows/mail/contacts.js';
import { contactFromExport } from '../../src/workflows/mail/learn-contact.js';
import { matchPeople, readPeople } from '../../src/workflows/mail/people.js';
import { JO, MARA, PEOPLE, WEBER, WITH_JO, WITH_WEBER } from '../fakes/correspondents.js';
import { eml, exportFile, mbox, open } from '../fakes/export-files.js';
import { MemoryVault, storeOn } from '../fakes/memory-vault.js';

const storeOf = (notes = {}) => storeOn(new MemoryVault({ ...notes }));

async function learn(address, mails, ownAddresses = [MARA]) {
  const stored = [...mails]
    .reverse()
    .map(({ text, from, to, headers }) => eml(text, { From: from, To: to, ...headers }));
  const query = { contact: { address, name: '' }, ownAddresses, blacklist: SHIPPED_BLACKLIST };
  return contactFromExport(await open(exportFile('All.mbox', mbox(stored))), query);
}

describe('a contact profile', () => {
  it('takes the form from what the user sent to this person', async () => {
    const mails = [...WITH_JO, ...WITH_WEBER];
    expect((await learn(WEBER, mails)).profile).toMatchObject({
      name: 'Jürgen Weber',
      greeting: 'Sehr geehrter Herr Dr. Weber,',
      closing: 'Mit besten Grüßen',
      signedAs: 'Mara Lindqvist',
      language: 'de',
      pronoun: 'sie',
      register: 'formal',
      mailsSent: 3,
      mailsReceived: 1,
    });
    expect((await learn(JO, mails)).profile).toMatchObject({
      greeting: 'Hey Jo!',
      closing: 'Cheers,',
      register: 'private',
      warmth: 'high',
    });
  });

  it('follows the change from Sie to Du, and reads ten mails at most', async () => {
    const du = {
      ...WITH_WEBER[1],
      text: 'Hallo Jürgen,\n\nich danke dir für die Liste.\n\nLiebe Grüße\nMara',
    };
    const { profile } = await learn(WEBER, [du, ...Array(12).fill(WITH_WEBER[2])]);
    expect(profile).toMatchObject({ pronoun: 'du', greeting: 'Hallo Jürgen,', mailsSent: 10 });
  });

  it('claims nothing without history, and no greeting from received mail or a mail to a group', async () => {
    expect(await learn('new@else.example', WITH_JO)).toEqual({ noProfile: expect.stringMatching(/No mail/) });
    const toGroup = { ...WITH_JO[0], to: `${WEBER}, ${JO}` };
    expect((await learn(WEBER, [WITH_WEBER[0], toGroup])).profile.greeting).toBeUndefined();
  });

  it('takes no last word for the user’s name, and no greeting or closing of one occasion', async () => {
    const learned = async (text) => (await learn(JO, [{ ...WITH_JO[0], text }])).profile;
    expect((await learned('Hi Jo,\n\nPlease bring these:\n\nPassport\nInsulin')).signedAs).toBeUndefined();
    expect(await learned('Good morning Jo,\n\nIt is here.\n\nThanks in advance,\nMara')).toMatchObject({
      greeting: undefined,
      closing: undefined,
    });
  });

  it('is learned from pasted examples', () => {
    const pasted = WITH_JO.map(({ text }) => text).join('\r\n---\r\n');
    expect(profileFromExamples(pasted, { address: JO, name: 'Jo' })).toMatchObject({
      greeting: 'Hey Jo!',
      mailsSent: 3,
    });
  });

  it('is stored without mail text, inside its folder', async () => {
    const store = storeOf();
    const { profile } = await learn(WEBER, WITH_WEBER);
    await saveContact(store, { ...profile, name: '../../Jürgen\n: x' });
    const [[path, note]] = Object.entries(store.files.files);
    expect(path).toBe(`W/Contacts/Jürgen x (${WEBER}).md`);
    expect(note).not.toMatch(/plantedword|vitrine/i);
    expect(await findContact(store, WEBER)).toMatchObject({
      isFresh: true,
      corrections: {},
      profile: { evidence: profile.evidence },
    });
    expect((await findContact({ ...store, today: '2026-03-05' }, WEBER)).isFresh).toBe(false);
  });

  it('keeps corrections from the dialog and from the note through a refresh', async () => {
    const store = storeOf();
    const { profile } = await learn(WEBER, WITH_WEBER);
    await saveContact(store, profile);
    await correctContact(store, profile, { category: 'friends' });
    const [path] = Object.keys(store.files.files);
    store.files.files[path] = `${store.files.files[path].replace('pronoun: sie', 'pronoun: du')}My remark.\n`;
    expect(await saveContact(store, profile)).toMatchObject({
      category: 'friends',
      categoryEvidence: 'user-confirmed',
      pronoun: 'du',
      greeting: undefined,
    });
    expect(store.files.files[path]).toContain('My remark.');
  });

  it('is never overwritten when damaged', async () => {
    const damaged = `---\nidiolect: contact-profile\nidiolect_format: 1\naddress: ${JO}\nlanguage: [\n---\n`;
    const store = storeOf({ 'W/Contacts/Jo.md': damaged });
    await expect(saveContact(store, { address: JO, name: 'Jo' })).rejects.toThrow(/Jo.md was left as it is/);
    expect(store.files.files).toEqual({ 'W/Contacts/Jo.md': damaged });
  });
});

describe('the blacklist', () => {
  const blacklist = { ...SHIPPED_BLACKLIST, domains: ['@Shop.example'] };
  it.each([
    ['noreply@a.example', true],
    ['billing.no_reply@a.example', true],
    ['anna@mail.shop.example', true],
    [MARA, true],
    ['anna@workshop.example', false],
    ['nora.eply@a.example', false],
  ])('on %s blocks: %s', (address, isBlocked) => {
    expect(blockedBy(blacklist, address, [MARA]) !== undefined).toBe(isBlocked);
  });

  it('knows a newsletter by its headers', async () => {
    const mail = { ...WITH_WEBER[0], headers: { 'List-Unsubscribe': '<mailto:off@a.example>' } };
    expect((await learn(WEBER, [mail])).noProfile).toMatch(/newsletters/);
  });
});

it('trashes only its own profiles of over a year, once a month', async () => {
  const store = storeOf({
    'W/Contacts/Mine.md': '---\nlast_contact_at: 2001-01-01\n---\nA contact-profile of my own.',
  });
  const longAgo = { ...store, today: '2025-01-31' };
  await saveContact(longAgo, { address: JO, name: '', lastContactAt: '2025-01-31' });
  await saveContact(longAgo, { address: WEBER, name: '', lastContactAt: '2025-02-01' });
  expect(await unusedContacts(store, '2026-02-01')).toEqual([]);
  expect(await unusedContacts(store, '2026-01-31')).toEqual([`W/Contacts/${JO}.md`]);
  expect(store.files.trashed).toEqual([]);
  await settleAgeCheck(store, Object.keys(store.files.files));
  expect(store.files.trashed).toEqual([`W/Contacts/${JO}.md`]);
  expect(store.files.files['W/Mail preferences.md']).toMatch(/last_age_check: '?2026-02-01/);
});

it.each([
  ['jurgen', [WEBER]],
  ['Joey', [JO]],
  ['jo', ['brandt@post.example', JO]],
  ['Kim <KIM@new.example>', ['kim@new.example']],
  ['Nobody', []],
])('matches %s', async (typed, addresses) => {
  expect(matchPeople(await readPeople(storeOf(PEOPLE)), typed).map(({ address }) => address)).toEqual(
    addresses,
  );
});

describe('a profile from old mail', () => {
  const old = { address: JO, name: '', lastContactAt: '2019-05-01' };
  async function oldStore() {
    const store = storeOf();
    await saveContact({ ...store, today: '2024-01-01' }, old);
    return store;
  }

  it.each([
    ['taught', (store) => saveContact(store, old)],
    ['corrected', (store) => correctContact(store, old, { greeting: 'Moin,' })],
    ['written to', (store) => recordUse(store, JO)],
  ])('stays for a year after it was %s', async (_, use) => {
    const store = await oldStore();
    await use(store);
    expect(await unusedContacts({ ...store, today: '2027-02-01' }, undefined)).toEqual([]);
    expect(await unusedContacts({ ...store, today: '2027-02-02' }, undefined)).toHaveLength(1);
  });

  it('stays if the user did not agree, or has used it since they were asked', async () => {
    const store = await oldStore();
    const shown = await unusedContacts(store);
    expect(await settleAgeCheck(store, [])).toEqual([]);
    await recordUse(store, JO);
    expect([shown.length, await settleAgeCheck(store, shown)]).toEqual([1, []]);
  });

  it('is not trashed by the draft that is addressed to it', async () => {
    const store = await oldStore();
    expect(await unusedContacts(store, undefined, JO)).toEqual([]);
    expect(await unusedContacts(store, undefined, WEBER)).toHaveLength(1);
  });
});
