import { Notice } from 'obsidian';
import {
  applyConnection,
  COMMAND_LINE_HINT,
  hasSkill,
  proposeConnection,
  type Connection,
  type Intent,
} from '../../workflows/agent/connect.js';
import { SKILL } from '../../workflows/agent/skill.js';
import type { PluginContext } from '../context.js';
import { obsidianPlaces } from '../ports/places.js';
import { Dialog } from '../ui/dialog.js';
import { renderDiff } from '../ui/diff-view.js';

export function proposeInVault(context: PluginContext, intent: Intent): Promise<Connection> {
  const places = { ...obsidianPlaces(context.app), files: context.files };
  return proposeConnection(places, context.settings(), intent);
}

/** The preview of the skill and of its sentence in section 6, and the way to remove both. */
export class AgentDialog extends Dialog {
  constructor(
    context: PluginContext,
    private readonly onConnected?: () => void,
  ) {
    super(context);
    this.modalEl.addClass('mod-wide');
  }

  protected async start(): Promise<void> {
    const body = this.screen('Connect my agent');
    const connection = await proposeInVault(this.context, 'connect');
    body.createEl('p', {
      text: 'For an AI agent that works in this vault’s folder. A short skill tells it to look up how you write, to check each draft before you see it, and never to send.',
    });
    this.showChanges(body, connection);
    const skillEl = body.createEl('details', 'idiolect-more');
    skillEl.createEl('summary', { text: 'What the skill says' });
    skillEl.createEl('pre', { cls: 'idiolect-skill', text: SKILL });
    body.createEl('p', { cls: 'idiolect-muted', text: COMMAND_LINE_HINT });

    if (connection.hasChanges)
      this.offerToApply(
        connection,
        hasSkill(connection) ? 'Refresh' : 'Connect',
        'Your agent has the skill.',
      );
    if (hasSkill(connection) || connection.diff.length === 0)
      this.addButton('Remove the skill', () => this.previewRemoval());
    this.addCloseButton(connection.hasChanges ? 'Cancel' : 'Close');
  }

  private async previewRemoval(): Promise<void> {
    const removal = await proposeInVault(this.context, 'remove');
    this.showChanges(this.screen('Remove the skill?'), removal);
    if (removal.hasChanges) this.offerToApply(removal, 'Remove', 'Removed what Idiolect had written.');
    this.addCloseButton();
  }

  private showChanges(body: HTMLElement, { remarks, diff }: Connection): void {
    const listEl = body.createEl('ul');
    for (const text of remarks) listEl.createEl('li', { text });
    if (diff.length > 0) renderDiff(body, diff);
  }

  private offerToApply(connection: Connection, button: string, outcome: string): void {
    this.addButton(button, async () => {
      await applyConnection(this.context.files, connection);
      new Notice(outcome);
      this.close();
      if (connection.intent === 'connect') this.onConnected?.();
    }).setCta();
  }
}
