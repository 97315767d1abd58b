import { expect, it } from 'vitest';
import { button, DRAFT, openDraft, PROFILE } from './coach-driver.js';
import { dialogOf, press } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const SLOW = { timeout: 20_000 };

describeInBrowser("the coach's panel and dialogs", () => {
  it('shows a full review, jumps to a finding, fixes one, and exports the report', async () => {
    const { obsidian, panel, card, text } = await openDraft();
    await obsidian.runCommand('review-full');
    await panel.getByText(/^Found \d+ issues \(4 grammar, \d style/).waitFor();
    expect(await panel.innerText()).toMatch(
      /Grade level\s+[\d.]+[^]*Overall tone:[^]*Top 3 priorities[^]*Grammar and mechanics/,
    );
    expect(await panel.locator('.idiolect-priorities li').count()).toBe(3);
    await obsidian.screenshot('coach-full');

    await panel.locator('.idiolect-row .idiolect-jump', { hasText: 'could of packed' }).click();
    await button(card, 'have').waitFor();
    await button(panel, 'receive').click();
    expect(await text()).toContain('We will receive');
    await panel.getByText(/3 grammar/).waitFor();

    await button(panel, 'Export').click();
    await expect
      .poll(async () => Object.keys(await obsidian.files()).join())
      .toContain('Reviews/Review of Draft');
    const [, report] = Object.entries(await obsidian.files()).find(([path]) => path.includes('Reviews/'));
    expect(report).toMatch(
      /idiolect: review[^]*## Writing Analysis Report[^]*\(3 issues\)[^]*### Top 3 Priorities/,
    );
  });

  it('teaches in coach mode, and reviews only a selection', async () => {
    const { obsidian, panel, withEditor, seeUnderlines } = await openDraft();
    await obsidian.runCommand('review-coach');
    await panel.getByText('The principle:').first().waitFor();
    expect(await panel.innerText()).toMatch(
      /What I found: “recieve”[^]*The fix: “recieve” → “receive”[^]*Example in the wild:[^]*Your pattern:/,
    );
    await obsidian.screenshot('coach-lessons');

    await withEditor((open) => open.setSelection({ line: 2, ch: 0 }, { line: 2, ch: 36 }));
    await button(panel, 'Quick').click();
    await panel.getByText('Found 1 issue (1 grammar) in the selection.').waitFor();
    await seeUnderlines('grammar', ['recieve', 'of', 'and and', 'the the']);
  });

  it('rewrites with the changes that the user accepts, as one undo step', async () => {
    const { obsidian, page, editor, text } = await openDraft();
    await obsidian.runCommand('rewrite');
    const change = (words) =>
      dialogOf(obsidian).locator('.idiolect-change', { hasText: words }).getByRole('checkbox');
    await change('recieve →').check();
    await change('and and →').uncheck();
    await obsidian.screenshot('coach-rewrite');
    await button(dialogOf(obsidian), /^Apply \d+ change/).click();
    expect(await text()).toMatch(
      /will receive[^]*\[\[Skarv Point\]\] team could have[^]*`lift --chekc`[^]*and and[^]*#logistcs/,
    );
    await editor.focus();
    await page.keyboard.press('ControlOrMeta+z');
    expect(await text()).toBe(DRAFT);
  });

  it('says in the card and the rewrite that links will not follow a fix in a heading', async () => {
    const { obsidian, page, card, clickUnderline } = await openDraft(
      '## How to recieve mail\n\nIt is a seperate room.',
    );
    await clickUnderline('recieve');
    await card.getByText('Links to this heading').waitFor();
    await obsidian.screenshot('heading-card');
    await page.keyboard.press('Escape');
    await obsidian.runCommand('rewrite');
    const row = dialogOf(obsidian).locator('.idiolect-change', { hasText: 'Links to this heading' });
    expect(await row.getByRole('checkbox').isChecked()).toBe(false);
    await obsidian.screenshot('heading-rewrite');
  });

  it('asks the three questions after the first review, and not before', async () => {
    const { obsidian, page, panel } = await openDraft();
    await page.locator('.status-bar-item', { hasText: 'issues' }).click();
    await panel.getByText(/^Found/).waitFor();
    expect(await button(panel, 'Answer them').count()).toBe(0);
    await obsidian.runCommand('review-full');
    await button(panel, 'Answer them').click();
    await dialogOf(obsidian).getByLabel('What kind of writing').selectOption('academic');
    await dialogOf(obsidian).getByLabel('style guide').selectOption('apa');
    await obsidian.screenshot('coach-discovery');
    await press(obsidian, 'Save');
    await panel.getByText('Target (academic)').waitFor();
    expect(await obsidian.readFile(PROFILE)).toMatch(
      /context: academic[^]*vocabulary: advanced[^]*style_guide: apa/,
    );
    expect(await button(panel, 'Answer them').count()).toBe(0);
  });

  it('sets the guide, the tone and the readability target, each without losing the others', async () => {
    const { obsidian } = await openDraft();
    const field = (label) => dialogOf(obsidian).getByLabel(label, { exact: true });
    const set = async (command, fillIn, saved) => {
      await obsidian.runCommand(command);
      await fillIn();
      await obsidian.screenshot(`coach-${command}`);
      await press(obsidian, 'Save');
      await dialogOf(obsidian).waitFor({ state: 'detached' });
      expect(await obsidian.readFile(PROFILE)).toContain(saved);
    };
    await set('set-style-guide', () => field('Serial comma').selectOption('always'), 'serial_comma: always');
    await set('set-tone', () => field('Email').selectOption('casual'), 'tone_email: casual');
    await set('set-readability', () => field('Grade level').fill('9'), 'grade_level: 9');
    const profile = await obsidian.readFile(PROFILE);
    expect(profile).toContain('serial_comma: always');
    expect(profile).toContain('tone_email: casual');
  });

  it("edits the profile, refuses a bad value, and follows the user's own rule at once", async () => {
    const { obsidian, underlines } = await openDraft();
    await obsidian.runCommand('edit-coach-profile');
    await dialogOf(obsidian).getByLabel('Sentence length').fill('300');
    await dialogOf(obsidian).getByLabel('My own rules').fill('prefer cart over trolley');
    await press(obsidian, 'Save');
    await dialogOf(obsidian).getByText('sentence_length should be a number from 10 to 30').waitFor();
    expect(await obsidian.readFile(PROFILE)).toBeNull();
    await obsidian.screenshot('coach-profile');
    await dialogOf(obsidian).getByLabel('Sentence length').fill('14');
    await press(obsidian, 'Save');
    await expect.poll(() => underlines('style'), SLOW).toContain('trolley');
  });

  it('goes on with the defaults when the profile is damaged, and says so', async () => {
    const damaged = '---\nidiolect: coach-profile\nidiolect_format: 99\ntone: casual\n---\n';
    const { obsidian, panel } = await openDraft(DRAFT, { files: { [PROFILE]: damaged } });
    await obsidian.runCommand('review');
    await panel.getByText(/Coach profile\.md was left as it is: it has format 99/).waitFor();
    await panel.getByText(/4 grammar/).waitFor();
    expect(await obsidian.readFile(PROFILE)).toBe(damaged);
  });

  it('follows the settings for spelling and excluded folders', async () => {
    const files = { 'Clippings/Page.md': 'We recieve it.' };
    const { obsidian, page, panel, seeUnderlines } = await openDraft('The colour is seperate.', { files });
    await seeUnderlines('grammar', ['seperate']);
    const tab = await obsidian.openSettings();
    await tab.locator('.setting-item', { hasText: 'US or UK' }).locator('select').selectOption('us');
    await tab.locator('.setting-item', { hasText: 'Excluded folders' }).locator('textarea').fill('Clippings');
    await obsidian.screenshot('coach-settings');
    await page.keyboard.press('Escape');
    await seeUnderlines('grammar', ['colour', 'seperate']);
    await obsidian.openNote('Clippings/Page.md');
    await obsidian.runCommand('review');
    await panel.getByText('The folder Clippings is excluded').waitFor();
  });

  it('checks consistency, showing the first use and the conflicting one', async () => {
    const { obsidian } = await openDraft(
      'Send the email today. The email is short.\n\nHer e-mail came later.\n',
    );
    await obsidian.runCommand('check-consistency');
    await button(dialogOf(obsidian), 'Line 1: “email”').waitFor();
    await button(dialogOf(obsidian), 'Line 3: “e-mail”').waitFor();
    await obsidian.screenshot('coach-consistency');
  });

  it('offers a long note section by section', async () => {
    const filler = Array.from(
      { length: 500 },
      (_, n) => `Crate ${n + 100} holds the brass fittings from the old lamp room.`,
    );
    const { obsidian, panel } = await openDraft(
      `# Stores\n\n${filler.join('\n\n')}\n\nIt is seperate.\n\n${DRAFT}`,
    );
    await obsidian.runCommand('review-quick');
    await panel.getByText(/5 grammar/).waitFor();
    await panel.getByLabel('Review one section').selectOption({ label: 'Moving the lens' });
    await panel.getByText(/4 grammar.*in the selection/).waitFor();
  });

  it('works on a phone', async () => {
    const { obsidian, panel, card, underlines, clickUnderline } = await openDraft(DRAFT, { phone: true });
    await expect.poll(underlines, SLOW).toContain('of');
    await clickUnderline('recieve');
    const box = await card.boundingBox();
    expect(box.x + box.width).toBeLessThanOrEqual(390);
    await obsidian.screenshot('coach-phone-card');
    await obsidian.runCommand('review-full');
    await panel.getByText('Top 3 priorities').waitFor();
    await obsidian.screenshot('coach-phone-panel');
  });
});
