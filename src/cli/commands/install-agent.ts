import {
  applyConnection,
  COMMAND_LINE_HINT,
  proposeConnection,
  type Intent,
} from '../../workflows/agent/connect.js';
import { SKILL } from '../../workflows/agent/skill.js';
import type { DiskVault } from '../disk-vault.js';
import type { Terminal } from '../terminal.js';

/** `idiolect install --agent`. */
export async function installAgent(vault: DiskVault, terminal: Terminal, intent: Intent): Promise<void> {
  const connection = await proposeConnection(vault, await vault.settings(), intent);
  const { skills, targetFile, diff, remarks, hasChanges } = connection;
  const skill = skills.some(({ action }) => action === 'write') ? SKILL : undefined;
  if (skill) terminal.say(skill);
  terminal.say(...remarks);
  if (diff.length > 0) terminal.showDiff(diff);

  const question = intent === 'connect' ? 'Connect your agent?' : 'Remove the skill?';
  const applied = hasChanges && (await terminal.mayWrite(() => terminal.agrees(question)));
  if (applied) {
    await applyConnection(vault, connection);
    terminal.say(
      intent === 'connect' ? `Connected. ${COMMAND_LINE_HINT}` : 'Removed what Idiolect had written.',
    );
  }
  if (!hasChanges) terminal.say('There is nothing to change.');
  terminal.result({ applied, skills, skill, target: targetFile, diff, remarks });
}
