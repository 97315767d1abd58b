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
import { draftAsText, replySubject } from '../../core/mail/outgoing.js';
import { choicesOf, NO_POINTS } from '../../core/mail/reply/choices.js';
import type { ReceivedMail } from '../../core/mail/reply/received-mail.js';
import { LANGUAGES, type Language } from '../../core/messages/language.js';
import { listed } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { Correspondence } from '../../workflows/mail/correspondence.js';
import { contactFromExport } from '../../workflows/mail/learn-contact.js';
import {
  matchPeople,
  onlyRecipient,
  PEOPLE_FOLDER,
  readPeople,
  recipientLabel,
} from '../../workflows/mail/people.js';
import { readReceived, recipientOf } from '../../workflows/mail/read-received.js';
import { COMMON_OPTIONS, parseArguments, UsageError, type Command } from '../command.js';
import { exportFilesAt } from '../disk-exports.js';
import { DiskVault } from '../disk-vault.js';
import { readGiven } from '../notes.js';
import { Terminal, warn } from '../terminal.js';
import { diskStore } from '../vault-history.js';

const OPTIONS = {
  ...COMMON_OPTIONS,
  to: { type: 'string' },
  reply: { type: 'string' },
  say: { type: 'string' },
  'use-case': { type: 'string', default: FREE_MESSAGE },
  detail: { type: 'string', multiple: true },
  language: { type: 'string' },
  history: { type: 'string', multiple: true },
  me: { type: 'string', multiple: true },
} as const;

const HELP = `Usage: idiolect draft --to WHO --say TEXT [options]
       idiolect draft --reply FILE [--say TEXT] [options]

Prints a draft. It never sends. With --history it proposes a contact profile, and once a month
it proposes to trash those that were not used for a year. --yes applies both.

  --to WHO           a person in ${PEOPLE_FOLDER}, or any address
  --reply FILE       the mail to answer, as .eml or copied text; - is standard input. It gives the
                     recipient, subject, language and Du or Sie. Without --say, lists what it asks
  --say TEXT         your message, or the first detail that the use case needs
  --use-case ID      an id such as UC-001, or a name such as cancel (default: a free message)
  --detail NAME=TEXT another detail, such as when=Thursday; repeat it for each
  --language en|de   in place of the contact's language
  --history SOURCE   an .mbox file, an .eml file or a folder, to learn how you write to this person
  --me WHO           your address in that history; repeat it for each`;

function pointLines({ points }: ReceivedMail): string[] {
  return points.length > 0
    ? ['Points to answer:', ...points.map((point) => `- ${point}`), '']
    : [NO_POINTS, ''];
}

/** What a reply would go by, for someone who has yet to say what to answer. */
function showReading(
  mail: Correspondence,
  answered: ReceivedMail,
  terminal: Terminal,
  chosen?: Language,
): void {
  const manner = mail.manner(chosen);
  const choices = choicesOf(answered, mail.to.address, manner);
  const subject = answered.subject && replySubject(answered.subject);
  terminal.say(`To: ${recipientLabel(mail.to)}`, ...(subject ? [`Subject: ${subject}`] : []), '');
  terminal.say(...pointLines(answered), ...choices, 'Add --say with your answer to get the draft.');
  const { language, pronoun } = manner;
  terminal.result({ to: mail.to.address, language, pronoun, subject, points: answered.points, choices });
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
    const [to, say] = [values.to?.trim(), values.say?.trim()];
    if (!values.reply && !(to && say)) throw new UsageError('Give --to and --say, or --reply.');
    const language = LANGUAGES.find((known) => known === values.language);
    if (values.language !== undefined && !language) throw new UsageError('--language takes en or de.');
    const terminal = new Terminal(values);
    const vault = await DiskVault.open(values.vault);
    const store = await diskStore(vault);
    const settings = await vault.settings();
    const ports = { store: () => store, settings: () => settings };
    const answered = values.reply ? await readReceived(await readGiven(values.reply, vault)) : undefined;
    const recipient = to
      ? onlyRecipient(matchPeople(await readPeople(store), to), to)
      : answered && (await recipientOf(store, answered));
    if (!recipient) throw new UserError('The mail shows no sender’s address. Give --to.');
    const mail = await new Correspondence(ports, recipient, values.me).read();
    mail.answered = answered;
    for (const remark of mail.remarks) warn(remark);
    if (answered && !say) return showReading(mail, answered, terminal, language);
    const useCase = useCaseFor(mail.kit, values['use-case']);
    const details = detailsFor(useCase, say ?? '', values.detail);
    if (values.history && mail.known.mayHaveProfile) {
      const history = await openExports(await exportFilesAt(values.history), () => {});
      mail.known = await mail.propose(await contactFromExport(history, mail.query));
    }

    const made = mail.compose({ useCase, details, language });
    const { subject, variants } = made;
    // The subject of a reply is the sender's, and may hold braces.
    const ownSubject = answered?.subject ? '' : subject;
    const gates = gatesOf([ownSubject, ...variants.map(({ body }) => body)].join('\n'), made.gateSettings);
    const blocking = gates.find(({ level }) => level === 'block');
    if (blocking) throw new UserError(blocking.message);
    if (answered) terminal.say(`To: ${recipientLabel(mail.to)}`);
    for (const { name, body, added } of variants) {
      terminal.say(`--- ${name} ---`, draftAsText({ subject, body }, made.language), '');
      if (added.length > 0)
        terminal.say(`Added from your own phrases: ${listed(added.map((text) => `“${text}”`))}`, '');
    }
    if (answered) terminal.say(...pointLines(answered), ...(made.choices ?? []));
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
      points: answered?.points,
      choices: made.choices,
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
