import { expect, it } from 'vitest';
import { AGENT_MAIL, MENDED_MAIL } from '../fakes/drafts.js';
import { scratchVault } from '../fakes/scratch-vault.js';
import { ME } from '../fakes/two-writers.js';
import { button, openDraft } from './coach-driver.js';
import { apply, MANUAL, previewExport } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

describeInBrowser('the voice pass', () => {
  it('holds a draft to the context chosen in the panel, once that is learned, and mends it in one step', async () => {
    const options = {
      files: { 'GEMINI.md': MANUAL },
      data: { windowDays: 36_500, hasOfferedDiscovery: true },
    };
    const { obsidian, panel, card, text, clickUnderline, seeUnderlines } = await openDraft(
      AGENT_MAIL,
      options,
    );
    const head = '---\nidiolect_context: email\n---\n';
    await obsidian.runCommand('review');
    await panel.getByLabel('Context').selectOption('Email');
    await panel.getByText(/^Your voice was not checked/).waitFor();
    expect(await text()).toBe(head + AGENT_MAIL);
    await obsidian.screenshot('voice-not-learned');

    await previewExport(obsidian);
    await apply(obsidian);
    await panel.getByText('Found 5 issues (1 grammar, 4 voice).').waitFor();
    await panel.getByText('Your voice is checked against 14 emails.').waitFor();
    await clickUnderline('Dear Tomas,');
    await card.getByText('You usually open with “Hi <name>,” (71% of 14 emails).').waitFor();
    await obsidian.screenshot('voice-findings');

    await button(panel, /^Fix all/).click();
    await expect.poll(text).toBe(head + MENDED_MAIL);
    await panel.getByText('Found no issues in a quick review.').waitFor();
    await seeUnderlines('voice', []);
    await panel.getByLabel('Context').selectOption('My default');
    await expect.poll(text).toBe(MENDED_MAIL);
  });

  it('flags a phrase that the user’s notes never have, and offers to cut it or to use their own', async () => {
    const noteOn = (thing) =>
      `Also, the ${thing} is fine, so we rowed out to the rock and cleaned the glass. `.repeat(50);
    const vault = scratchVault({
      'Log/1.md': noteOn('lamp'),
      'Log/2.md': noteOn('bell'),
      'Log/3.md': noteOn('boat'),
    });
    vault.run('fingerprint', 'Log', '--yes');
    const { obsidian, card, text, clickUnderline, seeUnderlines } = await openDraft(
      'Great question! The lens is here. Additionally, the crate is damp.\n',
      { files: { [ME]: vault.read(ME) } },
    );
    await obsidian.runCommand('review');
    await seeUnderlines('voice', ['Great question! ', 'Additionally, the']);
    await clickUnderline('Additionally, the');
    await card.getByText('You never say “Additionally” (none in 2,400 words). You say “Also”.').waitFor();
    await obsidian.screenshot('voice-formula');
    await button(card, /Also, the/).click();
    await expect.poll(text).toBe('Great question! The lens is here. Also, the crate is damp.\n');
  });

  it('takes habits as a value through the plugin’s API', async () => {
    const { page } = await openDraft('');
    const { findings } = await page.evaluate(() =>
      window.host.plugin.api.review('It came—but late.', {
        habits: { emDashes: { per1000Words: 0, evidence: 'none in 40 emails' } },
      }),
    );
    expect(findings).toMatchObject([{ rule: 'voice-em-dash', start: 7, end: 8 }]);
  });
});
