// The plugin and the command line, on copies of one vault.
import { expect, it } from 'vitest';
import { saveContact } from '../../src/workflows/mail/contacts.js';
import { MARA, PEOPLE, WEBER, WITH_WEBER } from '../fakes/correspondents.js';
import { eml, mbox } from '../fakes/export-files.js';
import { MemoryVault, storeOn } from '../fakes/memory-vault.js';
import { scratchVault } from '../fakes/scratch-vault.js';
import { dialogOf, openVault, pick, press } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const MAILBOX = mbox(WITH_WEBER.map(({ text, from, to }) => eml(text, { From: from, To: to })));
const MESSAGE = 'Die Kiste ist da.';

/** With a profile that was last used in 2020. */
async function filesWithProfileOf(address) {
  const vault = new MemoryVault({ ...PEOPLE });
  const store = storeOn(vault, { profileFolder: '+ Atlas/Writing', today: '2020-01-01' });
  await saveContact(store, { address, name: '' });
  return vault.files;
}

function commandLine(files, settings = {}) {
  const data = { '.obsidian/plugins/idiolect/data.json': JSON.stringify(settings) };
  const vault = scratchVault({ ...files, ...data, 'All.mbox': MAILBOX });
  const draft = (to, ...flags) =>
    JSON.parse(vault.run('draft', '--to', to, '--say', MESSAGE, '--json', ...flags).stdout);
  const notes = () => vault.paths().filter((path) => path.endsWith('.md'));
  return { draft, files: () => Object.fromEntries(notes().map((path) => [path, vault.read(path)])) };
}

/** The host's clock need not be this machine's. */
const storedIn = (files) =>
  Object.entries(files)
    .filter(([path]) => path.startsWith('+ Atlas/Writing/'))
    .map(([path, note]) => [path, note.replace(/\d{4}-\d\d-\d\d/g, 'DATE')])
    .sort();

async function address(obsidian, to) {
  await obsidian.runCommand('draft-email');
  await dialogOf(obsidian).getByRole('textbox', { name: 'To' }).fill(to);
  await obsidian.page.keyboard.press('Enter');
}

async function write(obsidian) {
  await dialogOf(obsidian).locator('textarea').first().fill(MESSAGE);
  await press(obsidian, 'Write the draft');
  await dialogOf(obsidian).getByLabel('Subject').waitFor();
  return dialogOf(obsidian).getByRole('textbox', { name: 'Message' }).inputValue();
}

describeInBrowser('the plugin and the command line', () => {
  it('save and trash contact profiles only once agreed, and then store the same', async () => {
    const files = await filesWithProfileOf('old@post.example');
    // The export is of another mailbox than the connected one.
    const data = { accounts: [{ service: 'email', label: 'work@post.example', secretId: 'idiolect-work' }] };
    const cli = commandLine(files, data);
    const proposal = cli.draft('Weber', '--history', 'All.mbox');
    expect(proposal).toMatchObject({ profile: { account: MARA }, unused: [expect.stringContaining('old@')] });
    expect(cli.files()).toEqual(files);

    const obsidian = await openVault({ files, data });
    await address(obsidian, 'Weber');
    await dialogOf(obsidian).getByText('old@post.example').waitFor();
    await obsidian.screenshot('mail-age-check');
    await press(obsidian, 'Teach');
    const buffer = Buffer.from(MAILBOX);
    await pick(obsidian, 'Choose an export', { name: 'All.mbox', mimeType: 'text/plain', buffer });
    await dialogOf(obsidian).getByText(proposal.remarks[0]).waitFor();
    await obsidian.screenshot('mail-proposed');
    expect(storedIn(await obsidian.files())).toEqual(storedIn(files));

    await press(obsidian, 'Save');
    await press(obsidian, 'Move to the trash');
    expect(await write(obsidian)).toBe(proposal.variants[0].body);
    expect(cli.draft('Weber', '--history', 'All.mbox', '--yes').trashed).toEqual(proposal.unused);
    await expect.poll(async () => storedIn(await obsidian.files())).toEqual(storedIn(cli.files()));
  });

  it('write the same neutral draft to a contact whose profile is damaged', async () => {
    const files = await filesWithProfileOf(WEBER);
    const path = Object.keys(files).find((one) => one.includes('Contacts/'));
    files[path] = files[path].replace('address:', 'language: [\naddress:');
    const obsidian = await openVault({ files });
    await address(obsidian, 'Weber');
    await dialogOf(obsidian).getByText(path).waitFor();
    expect(await write(obsidian)).toBe(commandLine(files).draft('Weber').variants[0].body);
  });
});
