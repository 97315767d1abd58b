import { Notice } from 'obsidian';
import { conventionLines } from '../../core/coach/conventions.js';
import { DEFAULT_PROFILE } from '../../core/coach/profile.js';
import { profileFromAnswers } from '../../workflows/coach/discovery.js';
import { readHabits } from '../../workflows/coach/learned-habits.js';
import { coachNotePath, readCoachProfile, type StoredProfile } from '../../workflows/stored/coach-note.js';
import type { PluginContext } from '../context.js';
import { FormDialog } from '../ui/form-dialog.js';
import { changeCoachProfile } from './coach.js';
import * as fields from './profile-fields.js';

const styleGuide = fields.styleGuideField('Style guide');
const tone = fields.toneField('Tone');

const FORMS = {
  all: {
    title: 'Coach profile',
    fields: [
      fields.contextField('Usual kind of writing'),
      styleGuide,
      tone,
      fields.vocabularyField,
      fields.passiveField,
      fields.readabilityField,
      fields.fragmentsField,
      fields.ownRulesField,
      fields.houseStyleField,
      fields.toneByContextField,
    ],
  },
  styleGuide: { title: 'Set the style guide', fields: [styleGuide, fields.houseStyleField] },
  tone: { title: 'Set the tone', fields: [tone, fields.toneByContextField] },
  readability: { title: 'Set the readability target', fields: [fields.readabilityField] },
  discovery: {
    title: 'Three questions',
    fields: [
      fields.contextField('What kind of writing do you do most?'),
      fields.styleGuideField('Do you follow a style guide?'),
      fields.toneField('How would you describe your tone?'),
    ],
  },
};

export type ProfileForm = keyof typeof FORMS;

export class ProfileDialog extends FormDialog {
  constructor(
    context: PluginContext,
    private readonly form: ProfileForm,
  ) {
    super(context);
  }

  protected async start(): Promise<void> {
    const body = this.screen(FORMS[this.form].title);
    const path = coachNotePath(this.context.settings().profileFolder);
    const profile = (await readCoachProfile(this.context.files, path)) ?? DEFAULT_PROFILE;
    await this.showHabits(body);
    const readers = [fields.unusableField, ...FORMS[this.form].fields].map((field) => field(body, profile));
    this.addButton('Save', async () => {
      const chosen = readers.reduce<Partial<StoredProfile>>((all, read) => ({ ...all, ...read() }), {});
      const changes = this.form === 'discovery' ? profileFromAnswers({ ...profile, ...chosen }) : chosen;
      await changeCoachProfile(this.context, () => changes);
      new Notice(`Saved to ${path}.`);
      this.leave();
    }).setCta();
    this.addCloseButton();
  }

  private async showHabits(body: HTMLElement): Promise<void> {
    const learned = await readHabits(this.context.files, this.context.settings().profileFolder);
    const lines = conventionLines(learned().habits?.conventions ?? {});
    const text =
      lines.length > 0
        ? 'Where you make no choice, the coach follows these habits from your fingerprint:'
        : 'Where you make no choice, the coach asks only that a note be consistent. With a fingerprint of enough notes, it follows your habits.';
    body.createEl('p', { cls: 'idiolect-muted', text });
    if (lines.length === 0) return;
    const list = body.createEl('ul', 'idiolect-muted');
    for (const line of lines) list.createEl('li', { text: line });
  }
}
