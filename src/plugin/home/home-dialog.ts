import { setIcon, Setting, type ButtonComponent } from 'obsidian';
import { messageOf } from '../../core/user-error.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { nextStep, type Progress } from './next-step.js';
import { stepsOf, type Step } from './steps.js';
import { topicsOf } from './topics.js';

export interface HomeActions {
  draftMail: () => void;
  /** Gives nothing while no note is open. */
  openNoteCheck: () => (() => void) | undefined;
}

const failure = (error: unknown): Progress => ({ state: 'failed', text: messageOf(error) });

/** The one starting point: the first steps with the next one marked, and below them what else there is. */
export class HomeDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly actions: HomeActions,
  ) {
    super(context);
    this.modalEl.addClass('idiolect-home');
  }

  protected async start(): Promise<void> {
    const body = this.screen('Idiolect');
    const { context, actions } = this;
    const [steps, topics] = await Promise.all([
      Promise.all(
        stepsOf(context, actions.openNoteCheck()).map(async (step) => ({
          ...step,
          ...(await step.progress().catch(failure)),
        })),
      ),
      Promise.all(
        topicsOf(context, actions.draftMail).map(async (topic) => ({
          ...topic,
          ...(await topic.describe().then((text): Progress => ({ state: 'open', text }), failure)),
        })),
      ),
    ]);
    const next = nextStep(steps);
    const opening = 'Idiolect learns how you write, on this device.';
    body.createEl('p', { text: next === undefined ? opening : `${opening} Next is step ${next + 1}.` });

    const stepsEl = body.createDiv({ attr: { role: 'list' } });
    const buttons = steps.map((step, index) => this.addStep(stepsEl, step, index + 1));
    const topicsEl = body.createDiv('idiolect-topics');
    new Setting(topicsEl).setName('More').setHeading();
    for (const topic of topics) this.addRow(topicsEl, topic, topic.open);

    // With no step left, what people come back for is the last one.
    const suggested = buttons.at(next ?? -1);
    if (suggested && !suggested.disabled) suggested.setCta().buttonEl.focus();
  }

  private addStep(parent: HTMLElement, step: Step & Progress, place: number): ButtonComponent {
    const stepEl = parent.createDiv({
      cls: ['idiolect-step', `is-${step.state}`],
      attr: { role: 'listitem' },
    });
    const isDone = step.state === 'done';
    const label = `Step ${place}, ${isDone ? 'done' : 'not done'}`;
    const markEl = stepEl.createDiv({
      cls: 'idiolect-step-mark',
      attr: { role: 'img', 'aria-label': label },
    });
    if (isDone) setIcon(markEl, 'check');
    else markEl.setText(String(place));
    const comeBack = (): void => new HomeDialog(this.context, this.actions).open();
    return this.addRow(stepEl, step, () => step.open(comeBack)).setDisabled(step.state === 'blocked');
  }

  private addRow(
    parent: HTMLElement,
    { name, button, state, text }: Pick<Step, 'name' | 'button'> & Progress,
    open: () => void | Promise<void>,
  ): ButtonComponent {
    const row = new Setting(parent).setName(name).setDesc(text);
    row.descEl.toggleClass('idiolect-problem', state === 'stale' || state === 'failed');
    const leaveFor = async (): Promise<void> => {
      this.close();
      await open();
    };
    return this.addButton(button, leaveFor, row.controlEl);
  }
}
