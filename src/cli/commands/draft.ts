import { openExports } from '../../connectors/exports/open-exports.js';
import {
  describeContact,
  styleOf,
  withCorrected,
  type ContactProfile,
} from '../../core/mail/contacts/profile.js';
import { composeDraft } from '../../core/mail/draft/compose.js';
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
import { LANGUAGES } from '../../core/mail/style.js';
import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import {
  findContact,
  hasContactNotes,
  recordUse,
  runAgeCheck,
  saveContact,
  SYNC_NOTICE,
} from '../../workflows/mail/contacts.js';
import { afterFindingNothing, recallContact } from '../../workflows/mail/know-contact.js';
import { contactFromExport } from '../../workflows/mail/learn-contact.js';
import { readMailKit } from '../../workflows/mail/mail-kit.js';
import type { ProfileStore } from '../../workflows/ports.js';
import {
  matchPeople,
  PEOPLE_FOLDER,
  readPeople,
  recipientLabel,
  type Recipient,
} from '../../workflows/mail/people.js';
import { isPrivateAt } from '../../workflows/privacy.js';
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

Prints a draft. It never sends. With --history it proposes a contact profile, and --yes saves that.

  --to WHO           a person in ${PEOPLE_FOLDER}, or any address
  --say TEXT         your message, or the first detail that the use case needs
  --use-case ID      an id such as UC-001, or a name such as cancel (default: a free message)
  --detail NAME=TEXT another detail, such as when=Thursday; repeat it for each
  --language en|de   in place of the contact's language
  --history SOURCE   an .mbox file, an .eml file or a folder, to learn how you write to this person
  --me WHO           your address in that history; repeat it for each`;

async function recipientFor(store: ProfileStore, typed: string): Promise<Recipient> {
  const [first, ...others] = matchPeople(await readPeople(store), typed);
  if (!first) throw new UserError(`Nobody in ${PEOPLE_FOLDER} matches “${typed}”. Give an email address.`);
  if (others.length > 0)
    throw new UserError(
      `“${typed}” could be ${listed([first, ...others].map(recipientLabel), 'or')}. Give the address.`,
    );
  return first;
}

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

interface Known {
  profile?: ContactProfile;
  /** What to save, if the user agrees. */
  inferred?: ContactProfile;
  lines: string[];
}

async function whatIsKnown(
  store: ProfileStore,
  { blacklist }: MailKit,
  contact: Recipient,
  history: string[],
  ownAddresses: string[],
): Promise<Known> {
  const query = { contact, ownAddresses, blacklist };
  const known = await recallContact(store, query);
  if (history.length === 0 || !known.mayHaveProfile) return known;
  const found = await contactFromExport(await openExports(await exportFilesAt(history), () => {}), query);
  if ('noProfile' in found) return afterFindingNothing(known, found);
  const stored = await findContact(store, contact.address);
  const profile = withCorrected(found.profile, stored?.corrections ?? {});
  return { profile, inferred: found.profile, lines: describeContact(profile) };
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
    const { kit, problems } = await readMailKit(store);
    for (const problem of problems) warn(problem);
    const useCase = useCaseFor(kit, values['use-case']);
    const details = detailsFor(useCase, values.say, values.detail);
    const recipient = await recipientFor(store, values.to);
    const own = (values.me ?? []).map((address) => address.toLowerCase());
    const { profile, inferred, lines } = await whatIsKnown(store, kit, recipient, values.history ?? [], own);

    const named = { ...recipient, name: recipient.name || (profile?.name ?? '') };
    const made = composeDraft({ recipient: named, style: styleOf(profile), useCase, details, language }, kit);
    const { subject, variants } = made;
    const gates = gatesOf([subject, ...variants.map(({ body }) => body)].join('\n'), made.gateSettings);
    const blocking = gates.find(({ level }) => level === 'block');
    if (blocking) throw new UserError(blocking.message);
    for (const { name, body } of variants)
      terminal.say(`--- ${name} ---`, draftAsText({ subject, body }, made.language), '');
    const remarks = [...lines, ...made.remarks];
    terminal.say(...remarks, ...gates.map(({ message }) => message));
    const isFinal =
      gates.every(({ level }) => level === 'notice') ||
      values.yes ||
      (await terminal.agrees('Is that what you mean?'));
    if (!isFinal) terminal.say('This draft is not final until you confirm that, with --yes.');

    if (inferred && !(await hasContactNotes(store))) terminal.say(SYNC_NOTICE);
    const applied =
      inferred !== undefined &&
      (await terminal.mayWrite(() => terminal.agrees('Save this contact profile?')));
    const trashed = applied ? await runAgeCheck(store, kit.lastAgeCheck, recipient.address) : [];
    if (applied)
      await saveContact(store, inferred, await isPrivateAt(vault, recipient.path, await vault.settings()));
    else if (profile && values.yes && !values['dry-run']) await recordUse(store, recipient.address);
    if (applied)
      terminal.say(
        'Saved the contact profile.',
        ...trashed.map((path) => `Moved to the trash, after a year without use: ${path}`),
      );
    terminal.result({
      to: recipient.address,
      language: made.language,
      subject,
      variants,
      gates,
      isFinal,
      remarks,
      profile,
      applied,
      trashed,
    });
  },
};
