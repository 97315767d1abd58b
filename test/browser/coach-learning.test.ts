import { expect, it } from 'vitest';
import { standingEvents } from '../../src/core/coach/learning/events.js';
import { parseHistoryFile } from '../../src/workflows/history/history-file.js';
import { button, openDraft, PROFILE } from './coach-driver.js';
import { dialogOf, press } from './driver.js';
import { describeInBrowser } from './host/suite.js';

const PADDED = `We left early due to the fact that it rained. Tomas stayed due to the fact that he had a coat.

The boat waited due to the fact that the tide was low. Nobody minded due to the fact that supper was late.
`;
const PHRASE = 'due to the fact that';
const MISSPELT = 'We recieve mail. They recieve crates. You recieve visitors. I recieve nothing.';
const POLL = { timeout: 20_000 };

async function historyOf(obsidian) {
  const paths = Object.keys(await obsidian.files()).filter((path) => path.includes('/History/'));
  const texts = await Promise.all(paths.map((path) => obsidian.readFile(path)));
  return standingEvents(texts.flatMap((text) => parseHistoryFile('', text).events));
}
const seeKinds = (obsidian, kinds) =>
  expect.poll(async () => (await historyOf(obsidian)).map(({ kind }) => kind), POLL).toEqual(kinds);

async function dismissThreeOfFour({ card, clickUnderline, seeUnderlines }, pass, words) {
  for (const left of [4, 3, 2]) {
    await seeUnderlines(pass, Array(left).fill(words));
    await clickUnderline(words);
    await button(card, 'Dismiss').click();
  }
}

describeInBrowser('a coach that learns', () => {
  it('drops a style rule after three dismissals, and keeps a grammar rule, across a reload', async () => {
    const draft = await openDraft(`${PADDED}\n${MISSPELT}`);
    const { obsidian, seeUnderlines } = draft;
    await dismissThreeOfFour(draft, 'style', PHRASE);
    await dismissThreeOfFour(draft, 'grammar', 'recieve');
    await seeKinds(obsidian, Array(6).fill('dismiss'));
    await obsidian.reloadPlugin();
    await seeUnderlines('', ['recieve']);
    expect(JSON.stringify(await historyOf(obsidian))).not.toMatch(/recieve|fact/);

    await obsidian.runCommand('show-learned');
    await dialogOf(obsidian).getByText('3 dismissals, 0 acceptances · confidence 0.80').waitFor();
    await obsidian.screenshot('learned');
    await button(dialogOf(obsidian), /^Forget Padded phrase: suppressed/).click();
    await seeUnderlines('style', [PHRASE]);
    await button(dialogOf(obsidian), 'Forget Spelling').click();
    await seeUnderlines('grammar', Array(4).fill('recieve'));
  });

  it('undoes a suppression from its notice', async () => {
    const draft = await openDraft(PADDED);
    await dismissThreeOfFour(draft, 'style', PHRASE);
    await draft.seeUnderlines('style', []);
    await draft.obsidian.screenshot('suppression-notice');
    await button(draft.page.locator('.notice'), 'Undo').click();
    await draft.seeUnderlines('style', [PHRASE]);
  });

  it('withdraws acceptances on undo and restores them on redo', async () => {
    const { obsidian, withEditor, seeUnderlines } = await openDraft('We saw the the lens for the the lamp.');
    await seeUnderlines('grammar', ['the the', 'the the']);
    await obsidian.runCommand('fix-all');
    await seeKinds(obsidian, ['accept', 'accept']);
    await withEditor((open) => open.undo());
    await seeKinds(obsidian, []);
    await withEditor((open) => open.redo());
    await seeKinds(obsidian, ['accept', 'accept']);
    await withEditor((open) => open.undo());
    await seeKinds(obsidian, []);
  });

  it('records a review that is asked for, and the answers in a rewrite', async () => {
    const { obsidian, seeUnderlines } = await openDraft('We saw the the lens for the the lamp.');
    await seeUnderlines('grammar', ['the the', 'the the']);
    expect(await historyOf(obsidian)).toEqual([]);
    await obsidian.runCommand('review-quick');
    await seeKinds(obsidian, ['review']);
    await obsidian.runCommand('rewrite');
    await dialogOf(obsidian).getByRole('checkbox').last().uncheck();
    await press(obsidian, 'Apply 1 change');
    await seeKinds(obsidian, ['review', 'accept', 'dismiss']);
    const [rewrite, accept] = await historyOf(obsidian);
    expect(rewrite).toMatchObject({
      path: 'Draft.md',
      mode: 'rewrite',
      issues: [{ rule: 'doubled-word', count: 2 }],
    });
    expect(accept).toMatchObject({ review: rewrite.id, context: 'note' });
    await seeUnderlines('grammar', []);
  });

  it('takes a reason, and keeps the user’s words out of the history', async () => {
    const { obsidian, card, clickUnderline, seeUnderlines } = await openDraft(PADDED);
    await clickUnderline(PHRASE);
    await obsidian.screenshot('card-with-reason');
    await button(card, 'Give a reason…').click();
    await dialogOf(obsidian).getByLabel('Reason').selectOption('audience');
    await dialogOf(obsidian).getByLabel('In your own words').fill('The trustees expect it');
    await obsidian.page.keyboard.press('Escape');
    await dialogOf(obsidian).getByText('Closing would lose what you typed.').waitFor();
    await dialogOf(obsidian).getByLabel('Stop flagging').click();
    await obsidian.screenshot('reason');
    await press(obsidian, 'Dismiss');
    await seeUnderlines('style', []);
    await seeKinds(obsidian, ['profile', 'dismiss']);
    const history = await historyOf(obsidian);
    expect(history[1].reason).toBe('audience');
    expect(JSON.stringify(history)).not.toContain('trustees');
    expect(await obsidian.readFile(PROFILE)).toContain('The trustees expect it');
  });

  it('applies a rule of the user’s own at once, and forgets it', async () => {
    const text =
      'We packed rope, boards and nails. The walk to the harbour took an hour, so we sat down by the fire to rest.';
    const { obsidian, page, underlines, seeUnderlines } = await openDraft(text);
    await obsidian.runCommand('show-learned');
    const input = dialogOf(obsidian).getByLabel('A rule of your own');
    await input.fill('be nice');
    await page.keyboard.press('Enter');
    await dialogOf(obsidian).getByRole('alert').getByText('should read like').waitFor();
    await input.fill('always the serial comma');
    await page.keyboard.press('Enter');
    await expect.poll(() => underlines('style'), POLL).toHaveLength(1);
    await dialogOf(obsidian).getByText('confidence 1.0').waitFor();
    await button(dialogOf(obsidian), 'Forget always the serial comma').click();
    await seeUnderlines('style', []);
    await seeKinds(obsidian, ['profile', 'profile']);
  });
});
