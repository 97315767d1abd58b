import { blockedBy } from '../../core/mail/contacts/blacklist.js';
import { categoryNoted } from '../../core/mail/contacts/category.js';
import { describeContact, styleOf, type ContactProfile } from '../../core/mail/contacts/profile.js';
import { composeDraft, type Draft } from '../../core/mail/draft/compose.js';
import {
  mannerOf,
  type DraftRequest,
  type Manner,
  type MannerRequest,
} from '../../core/mail/draft/manner.js';
import type { Frame } from '../../core/mail/draft/frame.js';
import { SHIPPED_KIT, type MailKit } from '../../core/mail/draft/kit.js';
import type { OutgoingMail } from '../../core/mail/outgoing.js';
import type { ReceivedMail } from '../../core/mail/reply/received-mail.js';
import type { Language } from '../../core/messages/language.js';
import type { Mailbox } from '../../core/messages/mail.js';
import { messageOf } from '../../core/user-error.js';
import type { DraftOccasion } from '../coach/review.js';
import { mailAction, type ModelAction } from '../model/actions.js';
import { readSendable, sendable } from '../model/privacy.js';
import type { ProfileStore } from '../ports.js';
import { isPrivateAt } from '../privacy.js';
import type { Settings } from '../settings.js';
import {
  correctContact,
  findContact,
  hasContactNotes,
  previewContact,
  recordUse,
  saveContact,
  settleAgeCheck,
  unusedContacts,
} from './contacts.js';
import { saveDraftNote } from './draft-note.js';
import { noProfileBecause, type ContactFinding, type ContactQuery } from './learn-contact.js';
import { readMailKit } from './mail-kit.js';
import { readMailVoice } from './mail-voice.js';
import type { Recipient } from './people.js';

const SYNC_NOTICE =
  'Idiolect keeps a note on how you write to each contact: their address, your greeting and closing, and figures, but no mail. These notes sync with your vault.';

export interface MailPorts {
  store(): ProfileStore;
  settings(): Settings;
}

/** What a draft to one contact can go by. */
export interface Acquaintance {
  profile?: ContactProfile;
  /** What was inferred from mail, until it is saved. `profile` is this with the user's corrections. */
  unsaved?: ContactProfile;
  /** For the user: what the profile says, or why there is none. */
  lines: string[];
  mayHaveProfile: boolean;
  /** Whether a look at the mail could tell more. */
  isStale: boolean;
}

function acquaintanceOf(profile: ContactProfile): Acquaintance {
  return { profile, lines: describeContact(profile), mayHaveProfile: true, isStale: false };
}

/** One mail to one person. Only `saveProfile`, `settleUnused`, `recordUse` and `saveAsNote` write. */
export class Correspondence {
  kit: MailKit = SHIPPED_KIT;
  known: Acquaintance = { lines: [], mayHaveProfile: false, isStale: false };
  /** The paths of the profiles that the monthly age check proposes for the trash. */
  unused: string[] = [];
  /** To be shown before the vault's first contact profile is saved. */
  syncNotice?: string;
  /** The mail that this one answers. It is never stored, and no part of what a model gets. */
  answered?: ReceivedMail;
  /** What the user should know, such as a damaged note. */
  readonly remarks: string[] = [];

  /** `namedAddresses` are the user's own, besides those of their accounts. */
  constructor(
    private readonly ports: MailPorts,
    private readonly recipient: Recipient,
    private readonly namedAddresses: string[] = [],
  ) {}

  /** Call it first. Neither a damaged profile nor a damaged template stands in the way of a draft. */
  async read(): Promise<this> {
    const store = this.ports.store();
    const { kit, problems } = await readMailKit(store);
    this.kit = kit;
    this.remarks.push(...problems);
    this.unused = await unusedContacts(store, kit.lastAgeCheck, this.recipient.address);
    if (!(await hasContactNotes(store))) this.syncNotice = SYNC_NOTICE;
    try {
      this.kit = { ...kit, voice: await readMailVoice(store) };
    } catch (error) {
      this.remarks.push(messageOf(error));
    }
    try {
      this.known = await this.recall();
    } catch (error) {
      this.remarks.push(messageOf(error));
    }
    return this;
  }

  get to(): Mailbox {
    return { address: this.recipient.address, name: this.recipient.name || (this.known.profile?.name ?? '') };
  }

  get query(): ContactQuery {
    const accounts = this.ports.settings().accounts.filter(({ service }) => service === 'email');
    const own = [...this.namedAddresses, ...accounts.map(({ label }) => label)];
    return {
      contact: this.recipient,
      ownAddresses: own.map((address) => address.toLowerCase()),
      isOwnerNamed: this.namedAddresses.length > 0,
      blacklist: this.kit.blacklist,
    };
  }

  /** What `known` would be after this look at the mail. Finding nothing does not take an earlier profile away. */
  async propose(finding: ContactFinding): Promise<Acquaintance> {
    const { known } = this;
    if ('noProfile' in finding)
      return { ...known, lines: known.profile ? known.lines : [finding.noProfile], isStale: false };
    const profile = await previewContact(this.ports.store(), finding.profile);
    return { ...acquaintanceOf(profile), unsaved: finding.profile };
  }

  manner(language?: Language): Manner {
    return mannerOf({ ...this.reader, language }, this.kit);
  }

  compose(request: Omit<DraftRequest, 'recipient' | 'style'>): Draft {
    return composeDraft(
      { ...request, ...this.reader, replyTo: request.replyTo ?? (this.answered?.subject || undefined) },
      this.kit,
    );
  }

  /** For its review. The way to greet this contact, or anyone in German, outranks the user's usual greeting. */
  occasionOf({ unusualParts }: Draft): DraftOccasion {
    return {
      context: 'email',
      names: [this.to.name, this.kit.name, this.manner().name],
      ignoredHabits: unusualParts.map((part) => (part === 'closing' ? 'signOff' : part)),
    };
  }

  /** @throws UserError if the person's note is private. A contact profile that is private or unsaved is left out. */
  async modelAction(body: string, frame: Frame): Promise<ModelAction<string>> {
    const store = this.ports.store();
    const settings = this.ports.settings();
    if (this.recipient.path) await readSendable(store.files, this.recipient.path, settings);
    const stored = this.known.profile && (await findContact(store, this.to.address));
    const isSendable = stored && (await sendable(store.files, stored.path, settings));
    return mailAction(body, frame, isSendable ? stored.profile : undefined);
  }

  /** Saves what was proposed, and then the user's corrections of it. */
  async saveProfile({ unsaved } = this.known, corrections: Partial<ContactProfile> = {}): Promise<void> {
    const store = this.ports.store();
    const isPrivate = await this.isPrivate(this.recipient.path);
    if (unsaved) this.known = acquaintanceOf(await saveContact(store, unsaved, isPrivate));
    if (Object.keys(corrections).length > 0)
      this.known = acquaintanceOf(await correctContact(store, this.to, corrections, isPrivate));
    if (this.known.profile) this.syncNotice = undefined;
  }

  /** Either answer ends this month's age check. Gives the paths that went to the trash. */
  async settleUnused(answer: 'trash' | 'keep'): Promise<string[]> {
    const trashed = await settleAgeCheck(this.ports.store(), answer === 'trash' ? this.unused : []);
    this.unused = [];
    return trashed;
  }

  async recordUse(): Promise<void> {
    if (this.known.profile) await recordUse(this.ports.store(), this.to.address);
  }

  /** Gives the note's path. It is private if the person's note or their contact profile is. */
  async saveAsNote(outgoing: OutgoingMail): Promise<string> {
    const store = this.ports.store();
    const stored = this.known.profile && (await findContact(store, this.to.address));
    const isPrivate = (await this.isPrivate(this.recipient.path)) || (await this.isPrivate(stored?.path));
    return saveDraftNote(store, outgoing, isPrivate);
  }

  private get reader(): Pick<MannerRequest, 'recipient' | 'style' | 'answered'> {
    const { path, relationships = [] } = this.recipient;
    const style = styleOf(this.known.profile);
    const noted = categoryNoted(relationships);
    // A vendor's note may be named after the firm.
    const isPerson = path !== undefined && noted !== 'services';
    const category = style.category && style.category !== 'unknown' ? style.category : noted;
    return { recipient: { ...this.to, isPerson }, style: { ...style, category }, answered: this.answered };
  }

  private isPrivate(path: string | undefined): Promise<boolean> {
    return isPrivateAt(this.ports.store().files, path, this.ports.settings());
  }

  /** From the vault alone. */
  private async recall(): Promise<Acquaintance> {
    const { contact, blacklist, ownAddresses } = this.query;
    const reason = contact.address
      ? blockedBy(blacklist, contact.address, ownAddresses)
      : 'their note has no email address';
    if (reason) return { lines: [noProfileBecause(reason)], mayHaveProfile: false, isStale: false };
    const stored = await findContact(this.ports.store(), contact.address);
    if (stored) return { ...acquaintanceOf(stored.profile), isStale: !stored.isFresh };
    const basis = this.kit.voice
      ? 'greets and signs as your mail usually does'
      : 'has a standard greeting and closing';
    const lines = [`This contact has no profile yet, so the draft ${basis}.`];
    return { lines, mayHaveProfile: true, isStale: true };
  }
}

/** How to write to this recipient, from the vault alone. `remarks` name the damaged notes that were passed over. */
export async function mannerFor(
  ports: MailPorts,
  recipient: Recipient,
  language?: Language,
): Promise<Manner & { remarks: string[] }> {
  const mail = await new Correspondence(ports, recipient).read();
  return { ...mail.manner(language), remarks: mail.remarks };
}
