import { diffLines } from '../../core/text/line-diff.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { fingerprintKept, proposeTightening, studyDeck } from '../../workflows/decks/analyse.js';
import { DeckEditor } from '../../workflows/decks/keep.js';
import { previewStudy, rememberKept, saveStudy, type DeckStore } from '../../workflows/decks/remember.js';
import { mayBeDeck, rulebookLines, studyAll } from '../../workflows/decks/study.js';
import { ownWritingTests } from '../../workflows/fingerprint/own-writing.js';
import { readRulebook, rulebookPath } from '../../workflows/stored/rulebook-note.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { exportFilesAt } from '../disk-exports.js';
import { DiskVault } from '../disk-vault.js';
import { isOutside, locate, vaultPath } from '../notes.js';
import { Terminal, warn } from '../terminal.js';
import { diskStore, thisDevice } from '../vault-history.js';

const OPTIONS = { ...COMMON_OPTIONS, slide: { type: 'string' } } as const;

const deckStore = async (vault: DiskVault): Promise<DeckStore> => ({
  ...(await diskStore(vault)),
  device: thisDevice(),
  now: Date.now(),
});

async function learn(paths: string[], vault: DiskVault, terminal: Terminal): Promise<void> {
  const located = await Promise.all(paths.map(async (path) => (await locate(path, vault)).path));
  const files = (await exportFilesAt(located))
    .map((file) => ({
      ...file,
      path: vaultPath(file.path, vault),
      isOutsideVault: isOutside(file.path, vault),
    }))
    .filter(({ path, isInFolder }) => !isInFolder || (mayBeDeck(path) && !/(?:^|\/)\.[^./]/.test(path)));
  const ownWriting = await ownWritingTests(vault, await vault.settings(), false);
  const { decks, leftOut } = await studyAll(files, ownWriting, studyDeck);
  for (const { path, cause } of leftOut) warn(`${path} is left out. ${cause}`);
  const store = await deckStore(vault);
  const { rulebook, slides, decks: allDecks } = await previewStudy(store, decks);
  terminal.say(
    `From ${counted(slides, 'slide')} in ${counted(allDecks, 'deck')}:`,
    ...rulebookLines(rulebook).map((line) => line.join(': ')),
  );
  const applied = await terminal.mayWrite(() => terminal.agrees('Save this rulebook?'));
  if (applied) {
    await saveStudy(store, decks);
    terminal.say(`Saved ${rulebookPath(store.profileFolder)}.`);
  }
  terminal.result({ applied, slides, decks: allDecks, rulebook, leftOut });
}

async function tighten(
  given: string,
  number: number | undefined,
  vault: DiskVault,
  terminal: Terminal,
): Promise<void> {
  const path = vaultPath((await locate(given, vault)).path, vault);
  const note = /\.md$/i.test(path) ? await vault.read(path) : undefined;
  if (note === undefined)
    throw new UserError(`${given} is not a Markdown note. A .pptx file can be studied, but not tightened.`);
  const store = await deckStore(vault);
  const rulebook = await readRulebook(vault, store.profileFolder);
  const { deck, syntax, slides } = proposeTightening({
    path,
    note,
    rulebook,
    only: number ? { number } : undefined,
  });
  const notable = slides.filter(({ changes, left }) => changes.length + left.length > 0);
  for (const { number: place, title, changes, left, before, text } of notable) {
    terminal.say(
      `Slide ${place}: ${title}`,
      ...changes.map(({ kind, reasons }) => `  ${kind}: ${reasons.join(' ')}`),
    );
    if (changes.length > 0) terminal.showDiff(diffLines(before, text));
    terminal.say(...left.map((message) => `  Left for you: ${message}`), '');
  }
  const changed = notable.filter(({ changes }) => changes.length > 0);
  if (changed.length === 0) terminal.say('There is nothing to tighten.');
  const applied =
    changed.length > 0 &&
    (await terminal.mayWrite(() => terminal.agrees(`Keep ${counted(changed.length, 'slide')}?`)));
  if (applied) {
    await new DeckEditor(vault, path, note).keep(changed.map((slide) => [slide, slide.text]));
    terminal.say(`Tightened ${counted(changed.length, 'slide')}.`);
    await rememberKept(
      store,
      await vault.settings(),
      deck,
      changed.flatMap(({ text }) => fingerprintKept({ syntax, proposed: text, kept: text })),
    );
  }
  terminal.result({ applied, format: syntax.format, intent: deck.intent, slides: notable });
}

export const deck: Command = {
  summary: 'learn your slide style, or tighten a deck by it',
  help: `Usage: idiolect deck learn PATH... [options]
       idiolect deck tighten NOTE [options]

A PATH is a Markdown deck, a .pptx file or a folder.

  --slide N          tighten only this slide`,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const [action, first, ...others] = positionals;
    if (values.slide !== undefined && !/^[1-9]\d*$/.test(values.slide))
      throw new UsageError('--slide takes a number from 1.');
    const [vault, terminal] = [await DiskVault.open(values.vault), new Terminal(values)];
    if (action === 'learn' && first) return learn([first, ...others], vault, terminal);
    if (action === 'tighten' && first && others.length === 0)
      return tighten(first, Number(values.slide) || undefined, vault, terminal);
    throw new UsageError('Give "deck learn" with paths, or "deck tighten" with one note.');
  },
};
