import { syntaxOf } from '../../core/decks/read/syntax.js';
import { NOTE_FORMATS, type NoteFormat } from '../../core/decks/slide.js';
import { diffLines } from '../../core/text/line-diff.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import {
  fingerprintKept,
  proposeOutline,
  proposeTightening,
  studyDeck,
} from '../../workflows/decks/analyse.js';
import { DeckEditor } from '../../workflows/decks/keep.js';
import { markedLike, readOutlineSource, saveOutline } from '../../workflows/decks/outline.js';
import {
  previewStudy,
  rememberKept,
  saveStudy,
  usualFormat,
  type DeckStore,
} from '../../workflows/decks/remember.js';
import { mayBeDeck, rulebookLines, studyAll } from '../../workflows/decks/study.js';
import { ownWritingTests } from '../../workflows/fingerprint/own-writing.js';
import { readRulebook, rulebookPath } from '../../workflows/stored/rulebook-note.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { exportFilesAt } from '../disk-exports.js';
import { DiskVault } from '../disk-vault.js';
import { isOutside, locate, vaultPath } from '../notes.js';
import { Terminal, warn } from '../terminal.js';
import { diskStore, thisDevice } from '../vault-history.js';

const OPTIONS = { ...COMMON_OPTIONS, slide: { type: 'string' }, format: { type: 'string' } } as const;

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

async function outline(
  given: string,
  chosen: NoteFormat | undefined,
  vault: DiskVault,
  terminal: Terminal,
): Promise<void> {
  const path = vaultPath((await locate(given, vault)).path, vault);
  const store = await deckStore(vault);
  const source = await readOutlineSource(vault, path, await vault.settings());
  const format = chosen ?? (await usualFormat(store));
  const { deck, leftOut } = markedLike(source, proposeOutline({ ...source, format }));
  terminal.say(deck, ...leftOut.map((passage) => `Left out: ${passage}`));
  const applied = await terminal.mayWrite(() => terminal.agrees('Keep this deck?'));
  const saved = applied ? await saveOutline(vault, source, deck) : undefined;
  if (saved) {
    terminal.say(`Saved ${saved}.`);
    const kept = fingerprintKept({ syntax: syntaxOf(format, () => []), proposed: deck, kept: deck });
    await rememberKept(
      store,
      await vault.settings(),
      { name: saved, format, intent: source.intent, sketch: [] },
      kept,
    );
  }
  terminal.result({ applied, path: saved, format, deck, leftOut });
}

export const deck: Command = {
  summary: 'learn your slide style, tighten a deck, or outline one',
  help: `Usage: idiolect deck learn PATH... [options]
       idiolect deck tighten NOTE [options]
       idiolect deck outline NOTE [options]

A PATH is a Markdown deck, a .pptx file or a folder.

  --slide N          tighten only this slide
  --format FORMAT    of an outline: ${NOTE_FORMATS.join(', ')}`,
  async run(args) {
    const { values, positionals } = parseArguments({ args, options: OPTIONS, allowPositionals: true });
    const [action, first, ...others] = positionals;
    if (values.slide !== undefined && !/^[1-9]\d*$/.test(values.slide))
      throw new UsageError('--slide takes a number from 1.');
    const format = NOTE_FORMATS.find((known) => known === values.format);
    if (values.format !== undefined && !format)
      throw new UsageError(`--format takes one of ${NOTE_FORMATS.join(', ')}.`);
    const [vault, terminal] = [await DiskVault.open(values.vault), new Terminal(values)];
    if (action === 'learn' && first) return learn([first, ...others], vault, terminal);
    if (action === 'tighten' && first && others.length === 0)
      return tighten(first, Number(values.slide) || undefined, vault, terminal);
    if (action === 'outline' && first && others.length === 0) return outline(first, format, vault, terminal);
    throw new UsageError('Give "deck learn" with paths, or "deck tighten" or "deck outline" with one note.');
  },
};
