// What Idiolect does besides the first steps. None of it needs them.
import { describeRules } from '../../core/decks/style/describe.js';
import { counted, listed } from '../../core/text/words.js';
import { countContacts } from '../../workflows/mail/contacts.js';
import { readRulebook } from '../../workflows/stored/rulebook-note.js';
import type { PluginContext } from '../context.js';
import { showDashboard } from '../dashboard/register.js';
import { StudyDialog } from '../decks/study-dialog.js';
import { vaultStore } from '../ports/profile-store.js';

export interface Topic {
  name: string;
  /** What has been learned, or until then what it is good for. */
  describe(): Promise<string>;
  button: string;
  open: () => void | Promise<void>;
}

export function topicsOf(context: PluginContext, draftMail: () => void): Topic[] {
  const { underline, profileFolder } = context.settings();
  return [
    {
      name: 'The coach',
      async describe() {
        const { events } = await context.history.read();
        const count = (...kinds: string[]): number =>
          events.filter(({ kind }) => kinds.includes(kind)).length;
        const [reviews, decisions] = [count('review'), count('accept', 'dismiss')];
        if (reviews + decisions > 0)
          return `${counted(reviews, 'review')} and ${counted(decisions, 'decision')} so far.`;
        return underline === 'quiet'
          ? 'It is quiet until you ask for a review.'
          : 'It works already: open a note and type.';
      },
      button: 'Show the dashboard',
      open: () => showDashboard(context.app.workspace),
    },
    {
      name: 'Your contacts',
      async describe() {
        const contacts = await countContacts(vaultStore(context));
        return contacts > 0
          ? `${counted(contacts, 'contact profile')}.`
          : 'Write with the greeting and closing that you use for each.';
      },
      button: 'Draft an email',
      open: draftMail,
    },
    {
      name: 'Your slides',
      async describe() {
        const { general } = await readRulebook(context.files, profileFolder);
        const topics = describeRules(general).map(([topic]) => topic.toLowerCase());
        return topics.length > 0
          ? `Rules for ${listed(topics)}.`
          : 'Tighten and outline decks in your style.';
      },
      button: 'Study my decks',
      open: () => new StudyDialog(context).open(),
    },
  ];
}
