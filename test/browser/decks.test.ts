import { expect, it } from 'vitest';
import { LOOSE_SLIDE, marpDeck, terseDeck } from '../fakes/deck-authors.js';
import { dialogOf, openVault, pick, press, seeTitle } from './driver.js';
import { describeInBrowser } from './host/obsidian.js';

const RULEBOOK = '+ Atlas/Writing/Deck rulebook.md';
const STUDIED = {
  'Talks/A.md': terseDeck('Skarv'),
  'Talks/B.md': terseDeck('Holm'),
  'Talks/Note.md': 'Text.\n\n---\n\nMore.',
};
const see = (obsidian, text) => dialogOf(obsidian).getByText(text).waitFor();

describeInBrowser('decks', () => {
  it('are studied, underlined, tightened, edited, kept and consolidated', async () => {
    const slides = Array.from({ length: 6 }, (_, n) => LOOSE_SLIDE.replace('spring', `week ${n + 1}`));
    const obsidian = await openVault({ files: { ...STUDIED, 'Draft.md': marpDeck(slides) } });
    await obsidian.runCommand('study-decks');
    await dialogOf(obsidian).getByLabel('Folder').selectOption('Talks');
    await obsidian.screenshot('deck-study');
    await press(obsidian, 'Study the folder');
    await see(obsidian, 'From 10 slides in 2 decks');
    await obsidian.screenshot('deck-rules');
    await press(obsidian, 'Save the rulebook');
    await expect.poll(() => obsidian.readFile(RULEBOOK)).toContain('version: 1');

    await obsidian.openNote('Draft.md');
    await obsidian.page.locator('.cm-content .mod-voice', { hasText: 'Extending' }).first().waitFor();
    await obsidian.screenshot('deck-underlines');
    await obsidian.runCommand('tighten-deck');
    await seeTitle(obsidian, 'Slide 1');
    await obsidian.screenshot('deck-tighten');
    await press(obsidian, 'Reject');
    await press(obsidian, 'Edit');
    await dialogOf(obsidian).getByRole('textbox').fill('## Signs come first\n\n- Improve the signs');
    await obsidian.screenshot('deck-edit');
    await press(obsidian, 'Keep');
    await seeTitle(obsidian, 'Slide 3');
    expect(await obsidian.readFile(RULEBOOK)).toContain('From 10 slides');
    await press(obsidian, 'Keep all 4');
    await expect.poll(() => obsidian.notices()).toContain('Kept 5 slides.');
    const draft = await obsidian.readFile('Draft.md');
    expect(draft).toContain(
      `${slides[0]}\n\n---\n\n## Signs come first\n\n- Improve the signs\n\n---\n\n## Plans for week 3\n\n- Improve the signs\n  - because`,
    );

    await obsidian.runCommand('tighten-slide');
    await press(obsidian, 'Keep');
    await expect.poll(() => obsidian.readFile(RULEBOOK)).toMatch(/From \d\d slides in 3 decks/);
  });

  it('are read from a .pptx file, and a note that is none gets a message', async () => {
    const obsidian = await openVault({ files: STUDIED });
    await obsidian.runCommand('study-decks');
    await pick(obsidian, 'From disk', {
      name: 'Bad.pptx',
      mimeType: 'text/plain',
      buffer: Buffer.from('no zip'),
    });
    await see(obsidian, 'Bad.pptx: It is damaged');
    await pick(obsidian, 'From disk', 'test/sample/Harbour.pptx');
    await see(obsidian, 'From 4 slides in 1 deck');
    await press(obsidian, 'Cancel');
    await obsidian.openNote('Talks/Note.md');
    await obsidian.runByHotkey('tighten-slide');
    await see(obsidian, 'This note is no deck');
    expect(await obsidian.files()).toEqual(STUDIED);
  });

  it('are not studied from + Sources or from a clipping', async () => {
    const clipped = terseDeck('Ness').replace('---\n', '---\ntags: [clippings]\n');
    const files = { ...STUDIED, '+ Sources/C.md': terseDeck('Vik'), 'Talks/Clipped.md': clipped };
    const obsidian = await openVault({ files });
    await obsidian.runCommand('study-decks');
    await dialogOf(obsidian).getByLabel('Folder').selectOption('+ Sources');
    await press(obsidian, 'Study the folder');
    await see(obsidian, 'There is no deck of your own');
    await dialogOf(obsidian).getByLabel('Folder').selectOption('Talks');
    await press(obsidian, 'Study the folder');
    await see(obsidian, 'From 10 slides in 2 decks');
  });

  it('are outlined from a note', async () => {
    const note =
      '## Why\n\nVisitors rose by 8%. The weather was kind.\n\n## Steps\n\n- Mend the pier\n- Print the maps\n';
    const obsidian = await openVault({ files: { 'Plan.md': note } });
    await obsidian.openNote('Plan.md');
    await obsidian.runCommand('outline-slides');
    await dialogOf(obsidian).getByRole('listitem').getByText('The weather was kind.').waitFor();
    await obsidian.screenshot('deck-outline-left-out');
    await dialogOf(obsidian).getByLabel('Format').selectOption('Marp');
    await expect.poll(() => dialogOf(obsidian).getByRole('textbox').inputValue()).toContain('marp: true');
    expect(await dialogOf(obsidian).getByText('Left out').count()).toBe(0);
    await obsidian.screenshot('deck-outline');
    await press(obsidian, 'Keep');
    await expect
      .poll(() => obsidian.readFile('Plan slides.md'))
      .toContain('- Visitors rose by 8%.\n\n<!--\nThe weather was kind.\n-->');
    expect(await obsidian.readFile('Plan.md')).toBe(note);
  });
});
