/* global describe, it -- Mocha provides them. */
// What the browser tests assume of Obsidian, tried in the app itself.
import { $, $$, browser, expect } from '@wdio/globals';

const TABLE = 'The plan.\n\n| Task | State |\n| --- | --- |\n| Lens | We will recieve it soon |\n';

function openNewNote(name, text) {
  return browser.executeObsidian(
    async ({ app }, path, content) => {
      await app.workspace.getLeaf().openFile(await app.vault.create(path, content));
    },
    `${name}.md`,
    text,
  );
}

async function fixFromCard() {
  await $('.idiolect-card').$('button=receive').click();
  const text = await browser.executeObsidian(({ app }) =>
    app.workspace.getMostRecentLeaf().view.editor.getValue(),
  );
  expect(text).toContain('We will receive it soon');
}

describe('Idiolect in Obsidian', () => {
  it('underlines a typo, and fixes it from the card', async () => {
    await openNewNote('Typo', 'We will recieve it soon.\n');
    await $('.cm-content .idiolect-finding').click();
    await fixFromCard();
  });

  it('leads from the panel to a finding in a rendered table', async () => {
    await openNewNote('Table', TABLE);
    await browser.executeObsidianCommand('idiolect:review-quick');
    await $('.idiolect-panel').$('.idiolect-jump*=recieve').click();
    await fixFromCard();
  });

  it('leaves a table’s cell alone when the coach is off for the note', async () => {
    await openNewNote('Off', `---\nidiolect_coach: false\n---\n${TABLE}`);
    await $('.cm-table-widget').$('td*=recieve').click();
    await expect($('.table-cell-wrapper .cm-editor')).toExist();
    await browser.pause(3000);
    await expect($$('.cm-content .idiolect-finding')).toBeElementsArrayOfSize(0);
  });

  it('opens a dialog that Escape closes', async () => {
    await browser.executeObsidianCommand('idiolect:learn');
    await expect($('.idiolect-dialog')).toBeDisplayed();
    await browser.keys('Escape');
    await expect($('.idiolect-dialog')).not.toExist();
  });
});
