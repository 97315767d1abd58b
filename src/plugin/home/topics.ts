// What Idiolect can learn, in the order that suits a new user.
import { describeRules } from '../../core/decks/style/describe.js';
import { counted, listed } from '../../core/text/words.js';
import { hasSkill } from '../../workflows/agent/connect.js';
import { readVaultState } from '../../workflows/learn/propose.js';
import { standingOf } from '../../workflows/learn/standing.js';
import { countContacts } from '../../workflows/mail/contacts.js';
import { readRulebook } from '../../workflows/stored/rulebook-note.js';
import { AgentDialog, proposeInVault } from '../agent/connect-dialog.js';
import { SOUND_LIKE_ME } from '../agent/sound-dialog.js';
import type { PluginContext } from '../context.js';
import { showDashboard } from '../dashboard/register.js';
import { StudyDialog } from '../decks/study-dialog.js';
import { MakeDialog } from '../fingerprint/make-dialog.js';
import { storedNames } from '../fingerprint/stored.js';
import { StartDialog } from '../learn/start-dialog.js';
import { vaultStore } from '../ports/profile-store.js';

export interface Topic {
  name: string;
  /** What it is good for, shown until something is learned. */
  promise: string;
  /** Undefined while nothing is. */
  learned(): Promise<string | undefined>;
  /** Says so if what was learned has no effect. The topic is then still to be done. */
  gap?(): Promise<string | undefined>;
  button: string;
  open(): void | Promise<void>;
  /** Whether it can be the next step. The others learn from everyday use. */
  isStep: boolean;
}

export interface HomeActions {
  draftMail: () => void;
  soundLikeMe: () => void;
}

export function topicsOf(context: PluginContext, { draftMail, soundLikeMe }: HomeActions): Topic[] {
  const settings = context.settings();
  const voice = readVaultState(context.files, settings).then(standingOf);
  const agent = proposeInVault(context, 'connect');
  return [
    {
      name: 'Your messages',
      promise: `Learn from the mail and Slack you sent, so that your agent drafts in your voice from ${settings.targetFile}.`,
      async learned() {
        const standing = await voice;
        return standing && `Learned on ${standing.date}: ${standing.channels}.`;
      },
      gap: async () => (await voice)?.gap,
      button: 'Learn my style',
      open: () => new StartDialog(context, { isDryRun: false }).open(),
      isStep: true,
    },
    {
      name: 'Your agent',
      promise: 'Give it a skill, so that it checks each draft against your voice before you see it.',
      learned: async () => (hasSkill(await agent) ? 'It has the skill to check its drafts.' : undefined),
      async gap() {
        const connection = await agent;
        return hasSkill(connection) && connection.hasChanges ? 'Its skill needs refreshing.' : undefined;
      },
      button: 'Connect my agent',
      open: () => new AgentDialog(context).open(),
      isStep: true,
    },
    {
      name: 'Your notes',
      promise: 'Measure how you write, to tell whether a text sounds like you. It takes 600 words.',
      async learned() {
        const names = storedNames(context);
        return names.length > 0 ? `Fingerprints: ${listed(names)}.` : undefined;
      },
      button: 'Make a fingerprint',
      open: () => new MakeDialog(context).open(),
      isStep: true,
    },
    {
      name: 'The open note',
      promise: 'Put it into your voice, or only a selection, such as a pasted chatbot answer.',
      learned: async () => undefined,
      button: SOUND_LIKE_ME,
      open: soundLikeMe,
      isStep: false,
    },
    {
      name: 'The coach',
      promise:
        'It works already: open a note and type. It learns from the fixes that you accept and dismiss.',
      async learned() {
        const { events } = await context.history.read();
        const count = (...kinds: string[]): number =>
          events.filter(({ kind }) => kinds.includes(kind)).length;
        const [reviews, decisions] = [count('review'), count('accept', 'dismiss')];
        return reviews + decisions > 0
          ? `${counted(reviews, 'review')} and ${counted(decisions, 'decision')} so far.`
          : undefined;
      },
      button: 'Show the dashboard',
      open: () => showDashboard(context.app.workspace),
      isStep: false,
    },
    {
      name: 'Your contacts',
      promise: 'Get a draft with the greeting, language and closing that you use with that person.',
      async learned() {
        const contacts = await countContacts(vaultStore(context));
        return contacts > 0 ? `${counted(contacts, 'contact profile')}.` : undefined;
      },
      button: 'Draft an email',
      open: draftMail,
      isStep: false,
    },
    {
      name: 'Your slides',
      promise: 'Learn your slide style from your decks, to tighten and outline new ones.',
      async learned() {
        const { general } = await readRulebook(context.files, settings.profileFolder);
        const topics = describeRules(general).map(([topic]) => topic.toLowerCase());
        return topics.length > 0 ? `Rules for ${listed(topics)}.` : undefined;
      },
      button: 'Study my decks',
      open: () => new StudyDialog(context).open(),
      isStep: true,
    },
  ];
}
