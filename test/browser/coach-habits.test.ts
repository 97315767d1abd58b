import { expect, it } from 'vitest';
import { fingerprint } from '../../src/api.js';
import { writeFingerprintNote } from '../../src/workflows/stored/fingerprint-note-format.js';
import { HABITUAL_NOTES, UNUSUAL_NOTE } from '../fakes/habitual-writer.js';
import { button, openDraft } from './coach-driver.js';
import { describeInBrowser } from './host/obsidian.js';

describeInBrowser('the writer’s habits', () => {
  it('hold, with their evidence, until a guide is chosen', async () => {
    const made = { name: 'Me', fingerprint: fingerprint(HABITUAL_NOTES), today: '2027-01-01' };
    const files = { '+ Atlas/Writing/Fingerprints/Me.md': writeFingerprintNote(undefined, made) };
    const { obsidian, page, panel, seeUnderlines } = await openDraft(UNUSUAL_NOTE, { files });
    await obsidian.runCommand('review-full');
    await seeUnderlines('style', ['Painting The Kitchen', 'rollers', 'three', 'color']);
    await panel.getByText('From your fingerprint, until you choose').click();
    await panel.getByText('Serial comma: yes (12 of 12 series)').waitFor();
    expect(await panel.innerText()).not.toContain('Target');
    await obsidian.screenshot('coach-habits');

    await obsidian.runCommand('edit-coach-profile');
    const form = page.locator('.modal');
    await form.getByText('Spelling: UK (12 of 12 words that differ)').waitFor();
    await obsidian.screenshot('coach-habits-form');
    await form.getByLabel('Style guide').selectOption('ap');
    await button(form, 'Save').click();
    await seeUnderlines('style', ['color']);
  });
});
