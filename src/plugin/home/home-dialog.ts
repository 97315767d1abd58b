import { Setting } from 'obsidian';
import { messageOf } from '../../core/user-error.js';
import type { PluginContext } from '../context.js';
import { Dialog } from '../ui/dialog.js';
import { topicsOf, type HomeActions, type Topic } from './topics.js';

interface Standing {
  topic: Topic;
  learned?: string;
  gap?: string;
  problem?: string;
}

/** The one starting point: what has been learned, and the next step. */
export class HomeDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly actions: HomeActions,
  ) {
    super(context);
  }

  protected async start(): Promise<void> {
    const body = this.screen('Idiolect');
    const standingOf = (topic: Topic): Promise<Standing> =>
      Promise.all([topic.learned(), topic.gap?.()]).then(
        ([learned, gap]) => ({ topic, learned, gap }),
        (error: unknown) => ({ topic, problem: messageOf(error) }),
      );
    const standings = await Promise.all(topicsOf(this.context, this.actions).map(standingOf));
    const next = standings.find(
      ({ topic, learned, gap, problem }) => topic.isStep && (!learned || gap) && !problem,
    );
    const isNew = standings.every(({ learned }) => !learned);
    const opening = isNew
      ? 'Idiolect learns how you write, on this device. Nothing has been learned yet.'
      : 'This is what Idiolect has learned.';
    body.createEl('p', { text: next ? `${opening} The next step is “${next.topic.button}”.` : opening });
    for (const standing of standings) this.addRow(body, standing, standing === next);
  }

  private addRow(body: HTMLElement, { topic, learned, gap, problem = gap }: Standing, isNext: boolean): void {
    const row = new Setting(body).setName(topic.name).setDesc(problem ?? learned ?? topic.promise);
    row.descEl.toggleClass('idiolect-problem', problem !== undefined);
    const open = async (): Promise<void> => {
      this.close();
      await topic.open();
    };
    const button = this.addButton(topic.button, open, row.controlEl);
    if (isNext) button.setCta().buttonEl.focus();
  }
}
