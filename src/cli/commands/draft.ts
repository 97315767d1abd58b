import { openExports } from '../../connectors/exports/open-exports.js';
import { gatesOf } from '../../core/mail/draft/gates.js';
import type { MailKit } from '../../core/mail/draft/kit.js';
import {
  findUseCase,
  FREE_MESSAGE,
  suggestUseCase,
  type Details,
  type UseCase,
} from '../../core/mail/draft/use-case.js';
import { draftAsText } from '../../core/mail/outgoing.js';
import { LANGUAGES } from '../../core/messages/language.js';
import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { Correspondence } from '../../workflows/mail/correspondence.js';
import { contactFromExport } from '../../workflows/mail/learn-contact.js';
import { matchPeople, onlyRecipient, PEOPLE_FOLDER, readPeople } from '../../workflows/mail/people.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { exportFilesAt } from '../disk-exports.js';
import { DiskVault } from '../disk-vault.js';
import { Terminal, warn } from '../terminal.js';
import { diskStore } from '../vault-history.js';

const OPTIONS = {
  ...COMMON_OPTIONS,
  to: { type: 'string' },
  say: { type: 'string' },
  'use-case': { type: 'string', default: FREE_MESSAGE },
  detail: { type: 'string', multiple: true },
  language: { type: 'string' },
  history: { type: 'string', multiple: true },
  me: { type: 'string', multiple: true },
} as const;

const HELP = `Usage: idiolect draft --to WHO --say TEXT [options]

Prints a draft. It never sends. With --history it proposes a contact profile, and once a month
it proposes to trash those that were not used for a year. --yes applies both.

  --to WHO           a person in ${PEOPLE_FOLDER}, or any address
  --say TEXT         your message, or the first detail that the use case needs
  --use-case ID      an id such as UC-001, or a name such as cancel (default: a free message)
  --detail NAME=TEXT another detail, such as when=Thursday; repeat it for each
  --language en|de   in place of the contact's language
  --history SOURCE   an .mbox file, an .eml file or a folder, to learn how you write to this person
  --me WHO           your address in that history; repeat it for each`;

function useCaseFor({ useCases }: MailKit, wanted: string): UseCase {
  const useCase = findUseCase(useCases, wanted) ?? suggestUseCase(useCases, wanted);
  if (!useCase)
    throw new UsageError(
      `--use-case takes ${listed(
        useCases.map(({ id, name }) => `${id} (${name})`),
        'or',
      )}.`,
    );
  return useCase;
}

function detailsFor({ required, optional, name }: UseCase, say: string, others: string[] = []): Details {
  const known = [...required, ...optional];
  const details: Details = {};
  for (const other of others) {
    const [, key = '', text] = /^([^=]*)=(.*)$/s.exec(other) ?? [];
    if (!known.includes(key))
      throw new UsageError(`For ${name}, --detail takes NAME=TEXT with ${listed(known, 'or')}.`);
    details[key] = text;
  }
  const open = [...required, 'message', ...optional].find((key) => known.includes(key) && !(key in details));
  if (!open) throw new UsageError(`${name} has no detail left for --say.`);
  return { ...details, [open]: say };
}

/** Shows what there is to save or to trash, and gives the user's answers. Undefined if nothing may be written. */
async function askToApply(
  { known, unused, syncNotice }: Correspondence,
  terminal: Terminal,
): Promise<{ saves: boolean; trashes: boolean } | undefined> {
  const answers = { saves: known.unsaved !== undefined, trashes: unused.length > 0 };
  if (!answers.saves && !answers.trashes) return undefined;
  if (answers.saves && syncNotice) terminal.say(syncNotice);
  for (const path of unused) terminal.say(`Proposed for the trash, after a year without use: ${path}`);
  const ask = async (): Promise<boolean> => {
    answers.saves &&= await terminal.agrees('Save this contact profile?');
    answers.trashes &&= await terminal.agrees('Move the unused profiles to the trash?');
    return answers.saves || answers.trashes;
  };
  return (await terminal.mayWrite(ask)) ? answers : undefined;
}

export const draft: Command = {
  summary: 'draft an email the way you write to that person',
  help: HELP,
  async run(args) {
    const { values } = parseArguments({ args, options: OPTIONS });
    if (!values.to?.trim() || !values.say?.trim()) throw new UsageError('Give --to and --say.');
    const language = LANGUAGES.find((known) => known === values.language);
    if (values.language !== undefined && !language) throw new UsageError('--language takes en or de.');
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const store = await diskStore(vault);
    const settings = await vault.settings();
    const ports = { store: () => store, settings: () => settings };
    const mail = await new Correspondence(
      ports,
      onlyRecipient(matchPeople(await readPeople(store), values.to), values.to),
      values.me,
    ).read();
    for (const remark of mail.remarks) warn(remark);
    const useCase = useCaseFor(mail.kit, values['use-case']);
    const details = detailsFor(useCase, values.say, values.detail);
    if (values.history && mail.known.mayHaveProfile) {
      const history = await openExports(await exportFilesAt(values.history), () => {});
      mail.known = await mail.propose(await contactFromExport(history, mail.query));
    }

    const made = mail.compose({ useCase, details, language });
    const { subject, variants } = made;
    const gates = gatesOf([subject, ...variants.map(({ body }) => body)].join('\n'), made.gateSettings);
    const blocking = gates.find(({ level }) => level === 'block');
    if (blocking) throw new UserError(blocking.message);
    for (const { name, body, added } of variants) {
      terminal.say(`--- ${name} ---`, draftAsText({ subject, body }, made.language), '');
      if (added.length > 0)
        terminal.say(`Added from your own phrases: ${listed(added.map((text) => `“${text}”`))}`, '');
    }
    const remarks = [...mail.known.lines, ...made.remarks];
    terminal.say(...remarks, ...gates.map(({ message }) => message));
    const isFinal =
      gates.every(({ level }) => level === 'notice') ||
      values.yes ||
      (await terminal.agrees('Is that what you mean?'));
    if (!isFinal) terminal.say('This draft is not final until you confirm that, with --yes.');

    const answers = await askToApply(mail, terminal);
    const applied = answers?.saves ?? false;
    if (applied) {
      await mail.saveProfile();
      terminal.say('Saved the contact profile.');
    }
    if (answers || (values.yes && !values['dry-run'])) await mail.recordUse();
    const { unused } = mail;
    const trashed = answers?.trashes ? await mail.settleUnused('trash') : [];
    for (const path of trashed) terminal.say(`Moved to the trash: ${path}`);
    terminal.result({
      to: mail.to.address,
      language: made.language,
      subject,
      variants,
      gates,
      isFinal,
      remarks,
      profile: mail.known.profile,
      applied,
      unused,
      trashed,
    });
  },
};
