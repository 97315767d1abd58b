import { Setting, TFolder, type App, type TAbstractFile, type TFile } from 'obsidian';
import { TEXT_EXTENSIONS } from '../../core/text/file-name.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import type { Candidate } from '../../workflows/fingerprint/gather.js';
import type { Origin } from '../../workflows/fingerprint/origin.js';
import type { PluginContext } from '../context.js';
import {
  allTags,
  hasEnoughNotes,
  notesTagged,
  pickedCandidate,
  textFilesIn,
  vaultCandidate,
} from './candidates.js';
import { addChoice } from '../ui/fields.js';
import { addFolderChoice, folderLabel } from './controls.js';
import { addNotePicker } from './note-picker.js';

export interface Source {
  /** To follow "from". */
  label: string;
  candidates: Candidate[];
}

/** @throws UserError if the choice holds no text. */
export type SourceChoice = () => Source;

function fromVault(app: App, files: TFile[], label: string, whyNone: string): Source {
  if (files.length === 0) throw new UserError(whyNone);
  return { label, candidates: files.map((file) => vaultCandidate(app, file)) };
}

export function folderSource(app: App, folder: TFolder): Source {
  const label = folderLabel(folder);
  return fromVault(app, textFilesIn([folder]), label, `There is no note or text file in ${label}.`);
}

function tagSource(app: App, tag: string): Source {
  return fromVault(app, notesTagged(app, tag), `notes tagged ${tag}`, 'No note has that tag.');
}

function notesSource(app: App, chosen: TAbstractFile[]): Source {
  const files = textFilesIn(chosen);
  return fromVault(app, files, counted(files.length, 'chosen note'), 'Tick some notes.');
}

export function sourceAt(app: App, { paths, tag }: Origin): Source {
  if (tag !== undefined) return tagSource(app, tag);
  const entries = paths.flatMap(
    (path) => (path ? app.vault.getAbstractFileByPath(path) : app.vault.getRoot()) ?? [],
  );
  const [first] = entries;
  return entries.length === 1 && first instanceof TFolder
    ? folderSource(app, first)
    : notesSource(app, entries);
}

function byFolder(parent: HTMLElement, app: App, [preset]: TAbstractFile[]): SourceChoice {
  const folder = addFolderChoice(parent, app, preset instanceof TFolder ? preset : undefined);
  return () => folderSource(app, folder());
}

function byTag(parent: HTMLElement, app: App): SourceChoice {
  const options = allTags(app).map((tag) => [tag, `#${tag}`] as const);
  const choice = addChoice(parent, 'Tag', options.length > 0 ? options : [['', 'No note has a tag']]);
  return () => tagSource(app, choice.getValue());
}

function byNotes(parent: HTMLElement, app: App, preset: TAbstractFile[]): SourceChoice {
  const chosen = new Set(textFilesIn(preset));
  addNotePicker(parent, textFilesIn([app.vault.getRoot()]), chosen);
  return () => notesSource(app, [...chosen]);
}

function byFiles(parent: HTMLElement): SourceChoice {
  const accept = TEXT_EXTENSIONS.map((extension) => `.${extension}`).join(', ');
  const row = new Setting(parent).setName('Text files').setDesc(`${accept}. They are read, and not copied.`);
  const input = row.controlEl.createEl('input', {
    type: 'file',
    cls: 'idiolect-file-input',
    attr: { multiple: '', accept },
  });
  row.addButton((button) => button.setButtonText('Choose files').onClick(() => input.click()));
  input.addEventListener(
    'change',
    () => void row.setDesc(`${counted(input.files?.length ?? 0, 'file')} chosen.`),
  );
  return () => {
    const candidates = Array.from(input.files ?? [], pickedCandidate);
    if (candidates.length === 0) throw new UserError('Choose some files.');
    return { label: counted(candidates.length, 'text file'), candidates };
  };
}

const KINDS = new Map([
  ['A folder', byFolder],
  ['A tag', byTag],
  ['Chosen notes', byNotes],
  ['Text files outside the vault', byFiles],
]);

function likelyKind(context: PluginContext, preset: TAbstractFile[]): string {
  if (preset.length === 0) return hasEnoughNotes(context) ? 'A folder' : 'Text files outside the vault';
  return preset.length === 1 && preset[0] instanceof TFolder ? 'A folder' : 'Chosen notes';
}

/** `preset` is what was selected in the file explorer. */
export function addSourcePicker(
  parent: HTMLElement,
  context: PluginContext,
  preset: TAbstractFile[],
): SourceChoice {
  const { app } = context;
  const options = [...KINDS.keys()].map((label) => [label, label] as const);
  const kind = addChoice(parent, 'Take the text from', options, likelyKind(context, preset));
  const detailEl = parent.createDiv('idiolect-source');
  const draw = (): SourceChoice => {
    detailEl.empty();
    return (KINDS.get(kind.getValue()) ?? byFolder)(detailEl, app, preset);
  };
  let choice = draw();
  kind.onChange(() => {
    choice = draw();
  });
  return () => choice();
}
